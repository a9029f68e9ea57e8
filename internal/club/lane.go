package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// LaneSheet is a fresh sheet for those on a lane. It has no handicaps, since the night's may still change.
func (n Night) LaneSheet(lane int) (_ bowling.Sheet, err error) {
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

// maxCards is how many of a night's games on sheets are remembered.
const maxCards = 1000

// CardBox is the box that one game on a lane's sheet fills.
type CardBox struct {
	Card scorebook.CardID
	Box  int
}

// Uncounted is a game on a lane's sheet by someone who is not on that lane, or one after the night's last.
type Uncounted struct {
	Lane, Box, Score int
	Name             bowling.Name
}

// Uncounted lists those that the organiser has not typed in since.
func (n Night) Uncounted() []Uncounted {
	return slices.DeleteFunc(slices.Clone(n.Unplaced), func(u Uncounted) bool {
		e, _ := n.Find(u.Name)
		return slices.Contains(e.Scores(), u.Score)
	})
}

// IsExtra reports whether a game was left out only for coming after the night's last.
func (n Night) IsExtra(u Uncounted) bool {
	e, _ := n.Find(u.Name)
	return e.Lane == u.Lane
}

// ChangesNight reports whether a move on a lane's sheet changes its night: the first ball of a game, or a result.
func ChangesNight(before, after scorebook.Card) bool {
	return before.ID == after.ID && (!before.Sheet.Started() && after.Sheet.Started() || len(after.Sheet.ChangedResults(before.Sheet)) > 0)
}

// Follow brings a night up to date with a move on a lane's sheet. Only those on
// that lane count, and a score from elsewhere is never overwritten.
func (c Club) Follow(n Night, lane int, before, after scorebook.Card) Night {
	n = n.clone()
	box := n.boxFor(lane, after.ID)
	for _, bowler := range after.Sheet.ChangedResults(before.Sheet) {
		bowler.Name, _ = c.nameIn(n, bowler.Name)
		n.Unplaced = slices.DeleteFunc(slices.Clone(n.Unplaced), func(u Uncounted) bool { return u.Lane == lane && u.Box == box && u.Name == bowler.Name })
		if i := n.index(bowler.Name); i >= 0 && n.Entrants[i].Lane == lane && box < n.Boxes() {
			n.Entrants[i].put(box, n.Entrants[i].Game(box).afterSheet(lane, bowler.Game))
		} else if bowler.Game.Finished() && len(n.Unplaced) < MaxEntrants {
			n.Unplaced = append(n.Unplaced, Uncounted{lane, box, bowler.Game.Total(), bowler.Name})
		}
	}
	return n
}

func (g Game) afterSheet(lane int, bowled bowling.Game) Game {
	switch isOthers := g.Bowled && g.Lane != lane; {
	case isOthers && bowled.Finished() && g.Score() != bowled.Total():
		g.Disputed = bowled.Total()
	case bowled.Finished():
		g = Game{Bowled: true, Result: scorebook.ResultOf(bowled), Lane: lane}
	case isOthers:
		g.Disputed = 0
	default:
		g = Game{}
	}
	return g
}

// boxFor settles at a game's first ball which box it fills: the one after the last that most of the lane have bowled.
// It also comes after any that the sheet has filled, since people leave.
func (n *Night) boxFor(lane int, card scorebook.CardID) int {
	if i := slices.IndexFunc(n.Cards, func(c CardBox) bool { return c.Card == card }); i >= 0 {
		return n.Cards[i].Box
	}
	people, box := n.OnLane(lane), 0
	for used := range n.Boxes() {
		bowled := slices.DeleteFunc(slices.Clone(people), func(e Entrant) bool { return !e.Game(used).Bowled })
		if 2*len(bowled) > len(people) || slices.ContainsFunc(bowled, func(e Entrant) bool { return e.Game(used).Lane == lane }) {
			box = used + 1
		}
	}
	n.Cards = append(slices.Clip(n.Cards[max(0, len(n.Cards)+1-maxCards):]), CardBox{card, box})
	return box
}
