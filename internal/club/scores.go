package club

import (
	"slices"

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
	return n.TypeFor(func(e Entrant) bool { return lane == 0 || e.Lane == lane }, typed)
}

// TypeFor is Type for some of the entrants.
func (n Night) TypeFor(isAllowed func(Entrant) bool, typed []Typed) (_ Night, clashes, strays []Typed) {
	n = n.clone()
	for _, t := range typed {
		i := slices.IndexFunc(n.Entrants, func(e Entrant) bool { return e.ID == t.Entrant && isAllowed(e) })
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
			edited := scorebook.Entry{Result: game.Result, Past: game.Past}.WithResult(scorebook.StoredResult(t.Score, game.Scoring(), nil))
			if game = (Game{Bowled: true, Result: edited.Result, ID: game.ID, Details: game.Details, Past: edited.Past}); t.Score == 0 {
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
