package league

import (
	"cmp"
	"slices"
)

// Result is a match as it stands.
type Result struct {
	Match
	// Sides is in the order of the Teams. A bye forfeits every game.
	Sides [2]Side
	// Counts is false until the match is under way, and Finished means that all its points are settled.
	Counts, Finished bool
}

// Score works out a match. nightBegun says whether anyone has bowled on its date, since a bye's points may need no score.
func (r Rules) Score(match Match, lineUps [2]LineUp, nightBegun bool) Result {
	result := Result{Match: match, Sides: [2]Side{r.side(lineUps[0]), r.side(lineUps[1])}}
	hasSheet := lineUps != [2]LineUp{}
	gaveUp := func(side int) bool {
		return lineUps[side] != LineUp{} && r.standing(result.Sides[side], series) == Forfeited
	}
	if result.Counts = hasSheet && (nightBegun || gaveUp(0) || gaveUp(1)); result.Counts {
		for game := range r.Games {
			r.settle(&result.Sides, game)
		}
		r.settle(&result.Sides, series)
		result.Finished = result.Sides[0].Won+result.Sides[0].Lost == r.AtStake() && result.Sides[1].Won+result.Sides[1].Lost == r.AtStake()
	}
	if match.IsOverridden() {
		result.Counts, result.Finished = true, true
		for i, won := range match.Override.Won {
			result.Sides[i].Won, result.Sides[i].Lost = won, max(0, r.AtStake()-won)
		}
	}
	return result
}

// series stands for all the games, where one game's index is expected.
const series = -1

func (s *Scores) at(game int) *Score {
	if game == series {
		return &s.Series
	}
	return &s.Games[game]
}

// standing is a side's progress in a game. Its series is forfeited only if every game is.
func (r Rules) standing(side Side, game int) Progress {
	if game == series {
		return slices.Min(side.Progress[:r.Games])
	}
	return side.Progress[game]
}

// settle gives out the points of one game, or of the series, as far as they are decided.
func (r Rules) settle(sides *[2]Side, game int) {
	team, head := r.Team.Game, r.Head.Game
	if game == series {
		team, head = r.Team.Series, r.Head.Series
	}
	for i := range sides {
		own, other := &sides[i], &sides[1-i]
		ours, theirs := r.standing(*own, game), r.standing(*other, game)
		contest := func(score *Score, against Score, stake Points) {
			halves, decided := r.halvesWon(ours, theirs, *score, against)
			if score.Won = stake * halves / 2; decided {
				own.Won, own.Lost = own.Won+score.Won, own.Lost+stake-score.Won
			}
		}
		contest(own.at(game), *other.at(game), team)
		for place := range own.Rows {
			contest(own.Rows[place].at(game), *other.Rows[place].at(game), head)
		}
	}
}

// halvesWon is 2 for a win, 1 for a tie, and otherwise 0.
func (r Rules) halvesWon(ours, theirs Progress, score, against Score) (_ Points, decided bool) {
	switch {
	case ours == Forfeited:
		return 0, true
	case theirs == Forfeited && !r.Earned:
		return 2, true
	case ours < Complete || theirs < Complete:
		return 0, false
	case theirs == Complete:
		return Points(1 + cmp.Compare(score.Total(), against.Total())), true
	case score.Scratch >= score.target:
		return 2, true
	}
	return 0, true
}
