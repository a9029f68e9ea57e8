package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// LaneSheet is a lane's sheet as the night's line-up makes it.
type LaneSheet struct {
	Card scorebook.Card
	// Uncounted is those on the sheet whose game will not count, and LeftOut those on the lane for whom it has no room.
	Uncounted, LeftOut []bowling.Name
}

// FreshSheet has the names of those on a lane.
func (n Night) FreshSheet(lane int) (_ bowling.Sheet, err error) {
	sheet, people := bowling.NewSheet(bowling.Standard, bowling.Handicap{}), n.OnLane(lane)
	if len(people) == 0 || len(people) > bowling.MaxBowlers {
		return sheet, ErrLaneSize
	}
	for _, e := range people {
		if sheet, err = sheet.Join(bowling.Profile{Name: e.Name}); err != nil {
			return sheet, err
		}
	}
	return sheet, nil
}

// LaneSheet gives a card the lane's bowlers, with their handicaps, earlier games and any total typed over this one.
// Others stay on it if they were added there, or until the game that they have begun is over.
// Nobody is asked to bowl a game that they have begun on one of the other lanes' cards.
func (c Club) LaneSheet(n Night, lane int, card scorebook.Card, others []scorebook.Card) (s LaneSheet) {
	at, started := n.boxFor(lane, card.ID), card.Sheet.Started()
	hasBegun := func(e Entrant) bool {
		return e.Game(at.Box).Card != 0 || slices.ContainsFunc(others, func(other scorebook.Card) bool {
			row := other.Sheet.Find(e.Name)
			return row >= 0 && other.Sheet.Bowler(row).Game.Started() && slices.Contains(n.Cards, CardBox{other.ID, at.Box})
		})
	}
	var lineUp []bowling.Listed
	isListed := func(name bowling.Name) bool {
		return slices.ContainsFunc(lineUp, func(l bowling.Listed) bool { return l.Name.Same(name) })
	}
	s.Card = card
	for row, bowler := range card.Sheet.Bowlers() {
		name, _ := c.nameIn(n, bowler.Name)
		if e, _ := n.Find(name); !isListed(name) && (e.Lane == lane || bowler.Game.Started() || n.wasAdded(lane, name)) {
			listed := n.listed(name, row, at.Box, !started && hasBegun(e))
			if box, counts := n.placeFor(name, lane, at); counts {
				listed.Score = e.Game(box).onSheet()
			}
			lineUp = append(lineUp, listed)
			// The card remembers a new name, so that games which were saved under the old one follow.
			renamed, _ := s.Card.Sheet.Edit(row, bowling.Profile{Name: name})
			s.Card = s.Card.With(renamed)
		}
	}
	for _, e := range n.OnLane(lane) {
		switch {
		case isListed(e.Name):
		case len(lineUp) == bowling.MaxBowlers:
			s.LeftOut = append(s.LeftOut, e.Name)
		default:
			// Someone from another lane catches up, while a latecomer starts with the next game.
			isLate := started && (e.FormerLane == 0 || card.Sheet.Finished())
			lineUp = append(lineUp, n.listed(e.Name, -1, at.Box, isLate || hasBegun(e)))
		}
	}
	var formula bowling.Handicap
	if n.Settings.Handicap == PercentHandicap {
		formula = n.Settings.Formula
	}
	s.Card.Sheet = card.Sheet.WithLineUp(formula, lineUp)
	for _, bowler := range s.Card.Sheet.Bowlers() {
		if _, counts := n.placeFor(bowler.Name, lane, at); !counts && bowler.Counts() {
			s.Uncounted = append(s.Uncounted, bowler.Name)
		}
	}
	return s
}

// listed has only the figure that the night's rule uses, since a sheet adds both.
func (n Night) listed(name bowling.Name, row, box int, waits bool) bowling.Listed {
	e, _ := n.Find(name)
	listed := bowling.Listed{Profile: bowling.Profile{Name: name}, Row: row, Waits: waits || e.IsAbsent(box), Earlier: make([]bowling.Result, box)}
	if n.Settings.Handicap == FlatHandicap {
		listed.Flat = e.Flat
	}
	if n.Settings.Handicap == PercentHandicap {
		listed.Average = e.Average
	}
	for i := range box {
		listed.Earlier[i] = e.Game(i).onSheet()
	}
	return listed
}

func (g Game) onSheet() bowling.Result {
	return bowling.Result{Pins: int16(g.Score()), Bowled: g.Bowled}
}
