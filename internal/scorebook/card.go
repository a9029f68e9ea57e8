package scorebook

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// CardID tells one card from the next. It is below CardIDs.
type CardID int

// CardIDs is the number of different card IDs.
const CardIDs = 1 << cardIDBits

// Card is a sheet in play, with what a book needs to file its games once only.
type Card struct {
	ID    CardID
	Sheet bowling.Sheet
	// Date is the day on which the first bowler finished, or none before that.
	Date calendar.Date
}

// File brings the book up to date with bowlers on a card: a finished game is
// added or updated, and one that is no longer finished is withdrawn.
func (b Book) File(card Card, bowlers ...bowling.Bowler) (Book, error) {
	draft := Book{b.Entries(), card.ID}
	for i := range draft.entries {
		draft.entries[i].fromCard = draft.entries[i].fromCard && b.card == card.ID
	}
	for _, bowler := range bowlers {
		entry := Entry{card.Date, bowler.Name, bowler.Game, true}
		switch filed, finished := draft.find(card, bowler), bowler.Game.Finished(); {
		case filed >= 0 && finished:
			draft.entries[filed] = entry
		case filed >= 0:
			draft = draft.Delete(filed, filed+1)
		case finished:
			draft.entries = append(draft.entries, entry)
		}
	}
	return b.with(draft.entries, draft.card)
}

// Unfiled returns the bowlers on a card whose finished game the book lacks.
func (b Book) Unfiled(card Card) []bowling.Bowler {
	return slices.DeleteFunc(card.Sheet.Bowlers(), func(bowler bowling.Bowler) bool {
		filed := b.find(card, bowler)
		return !bowler.Game.Finished() || filed >= 0 && b.entries[filed].Game == bowler.Game
	})
}

func (b Book) find(card Card, bowler bowling.Bowler) int {
	return slices.IndexFunc(b.entries, func(e Entry) bool { return b.card == card.ID && e.fromCard && e.Bowler == bowler.Name })
}
