package room

import (
	"slices"
	"time"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

const (
	// maxEarlier is how many games before the current one can still be filed.
	maxEarlier = 12
	// sheetMoves is how many moves are known again, such as the balls that two phones entered while one was offline.
	sheetMoves = 64
)

// LiveSheet is a bowling sheet that any holder of one secret can score on.
type LiveSheet struct {
	Card   scorebook.Card
	Scorer Seat
	Moves  Moves
	// Closes is when scoring stops on a lane's sheet. On any other it is zero.
	Closes   time.Time
	LaneInfo LaneInfo
	// earlier is the finished cards of the series, oldest first. They stay packed, since only filing needs them.
	earlier []string
}

// LaneInfo is what a lane's sheet shows besides its game.
type LaneInfo struct {
	Lane, Games int
	// Uncounted is the bowlers whose game will not count, and LeftOut those for whom the sheet has no room.
	Uncounted, LeftOut []bowling.Name
}

// WithLineUp returns a lane's sheet with a new card. A change of bowlers counts as a move, so that no ball lands in a box that it was not meant for.
func (s LiveSheet) WithLineUp(card scorebook.Card, closes time.Time, lane LaneInfo) LiveSheet {
	if !card.Sheet.SameNames(s.Card.Sheet) {
		s.Moves = s.Moves.add(0, sheetMoves)
	}
	s.Card, s.Closes, s.LaneInfo = card, closes, lane
	return s
}

// ClosedBy stops the scoring at a time, unless it stops earlier.
func (s LiveSheet) ClosedBy(now time.Time) LiveSheet {
	if now.Before(s.Closes) {
		s.Closes, s.LaneInfo = now, LaneInfo{Lane: s.LaneInfo.Lane}
	}
	return s
}

// Admits reports whether a seat may score.
func (s LiveSheet) Admits(seat Seat, now time.Time) bool {
	return seat == s.Scorer && (s.Closes.IsZero() || now.Before(s.Closes))
}

// NewSheet moves a card into a room.
func NewSheet(card scorebook.Card, scorer Seat, now time.Time) Room {
	return Room{Kind: Sheet, Moved: now, Sheet: LiveSheet{Card: card, Scorer: scorer}}
}

// With returns the sheet after a move that made a card.
func (s LiveSheet) With(card scorebook.Card, move MoveHash) LiveSheet {
	if card.ID != s.Card.ID {
		if cards := s.Cards(); len(cards) > 1 && cards[len(cards)-2].ID == card.ID {
			s.earlier = s.earlier[:len(s.earlier)-1] // The restart was undone.
		} else if s.Card.Sheet.AnyFinished() {
			s.earlier = append(slices.Clip(s.earlier[max(0, len(s.earlier)+1-maxEarlier):]), string(s.Card.Within(0).Encode()))
		}
	}
	s.Card, s.Moves = card, s.Moves.add(move, sheetMoves)
	return s
}

// Cards lists the games of the series, the current one last.
func (s LiveSheet) Cards() []scorebook.Card {
	var cards []scorebook.Card
	for _, packed := range s.earlier {
		if card, err := scorebook.DecodeCard([]byte(packed)); err == nil {
			cards = append(cards, card)
		}
	}
	return append(cards, s.Card)
}
