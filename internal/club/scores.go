package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// Typed is a box as a form showed it, and as it was sent back. A score of 0 is a game not bowled.
type Typed struct {
	Entrant, Box int
	Was, Score   int
}

// Type enters totals. It leaves out, and returns, those whose box someone else has changed meanwhile, each with
// that score as its Was. Those for anyone who is not there, or not on the lane if that is not 0, come back as strays.
func (n Night) Type(lane int, typed []Typed) (_ Night, clashes, strays []Typed) {
	n = n.clone()
	for _, t := range typed {
		i := slices.IndexFunc(n.Entrants, func(e Entrant) bool { return e.ID == t.Entrant && (lane == 0 || e.Lane == lane) })
		if t.Score == t.Was {
			continue
		}
		if i < 0 || t.Box < 0 || t.Box >= MaxGames {
			strays = append(strays, t)
			continue
		}
		switch game := n.Entrants[i].Game(t.Box); game.Score() {
		case t.Score:
		case t.Was:
			result := scorebook.StoredResult(t.Score, game.Scoring(), nil)
			if game = (Game{Bowled: true, Result: result, batch: game.batch, details: game.details}); t.Score == 0 {
				game = Game{}
			}
			n.Entrants[i].put(t.Box, game)
		default:
			t.Was = game.Score()
			clashes = append(clashes, t)
		}
	}
	return n, clashes, strays
}

// LaneSheet is a fresh sheet for those on a lane, with the night's handicaps.
func (n Night) LaneSheet(lane int) (_ bowling.Sheet, err error) {
	sheet, people := bowling.NewSheet(bowling.Standard, bowling.Handicap{}), n.OnLane(lane)
	if len(people) == 0 || len(people) > bowling.MaxBowlers {
		return sheet, ErrLaneSize
	}
	if n.Settings.Handicap == PercentHandicap {
		sheet = sheet.OrHandicap(n.Settings.Formula)
	}
	for _, e := range people {
		profile := bowling.Profile{Name: e.Name}
		switch n.Settings.Handicap {
		case FlatHandicap:
			profile.Flat = e.Flat
		case PercentHandicap:
			profile.Average = e.Average
		}
		if sheet, err = sheet.Join(profile); err != nil {
			return sheet, err
		}
	}
	return sheet, nil
}

type cardBox struct {
	card scorebook.CardID
	box  int
}

// Concerns reports whether a move on a lane's sheet changes its night: the first ball of a game, or a result.
func Concerns(before, after scorebook.Card) bool {
	return before.ID == after.ID && (!before.Sheet.Started() && after.Sheet.Started() || len(after.Sheet.ChangedResults(before.Sheet)) > 0)
}

// Follow brings the night up to date with a move on a lane's sheet. Only those on
// that lane count, and a total that was typed is never overwritten.
func (n Night) Follow(lane int, before, after scorebook.Card) Night {
	n = n.clone()
	box := n.boxFor(lane, after.ID)
	for _, bowler := range after.Sheet.ChangedResults(before.Sheet) {
		i := n.index(bowler.Name)
		if i < 0 || n.Entrants[i].Lane != lane || box >= MaxGames {
			continue
		}
		game, finished := n.Entrants[i].Game(box), bowler.Game.Finished()
		switch isTyped := game.Bowled && !game.fromSheet; {
		case isTyped && finished && game.Score() != bowler.Game.Total():
			game.Disputed = bowler.Game.Total()
		case finished:
			game = Game{Bowled: true, Result: scorebook.ResultOf(bowler.Game), fromSheet: true}
		case isTyped:
			game.Disputed = 0
		default:
			game = Game{}
		}
		n.Entrants[i].put(box, game)
	}
	return n
}

// boxFor settles at a game's first ball which box it fills: the one after the last that most of the lane have bowled.
// It also comes after any that the sheet has filled, since people leave.
func (n *Night) boxFor(lane int, card scorebook.CardID) int {
	if i := slices.IndexFunc(n.cards, func(c cardBox) bool { return c.card == card }); i >= 0 {
		return n.cards[i].box
	}
	people, box := n.OnLane(lane), 0
	for used := range n.Boxes() {
		bowled := slices.DeleteFunc(slices.Clone(people), func(e Entrant) bool { return !e.Game(used).Bowled })
		if 2*len(bowled) > len(people) || slices.ContainsFunc(bowled, func(e Entrant) bool { return e.Game(used).fromSheet }) {
			box = used + 1
		}
	}
	n.cards = append(slices.Clip(n.cards[max(0, len(n.cards)+1-maxCards):]), cardBox{card, box})
	return box
}
