package race

import (
	"cmp"
	"slices"
)

// Standing is a runner's place in the latest round, and in the table.
type Standing struct {
	Runner
	// Rank counts from 1. Those who have not solved it share the last, and one who is Late has 0.
	Rank int
	// Points is the sum over finished rounds. Solving one earns a point, and one for each player ranked lower.
	Points int
	// won is the latest round's share of them.
	won int
}

// Standings ranks by fewest guesses, and then by who was first. The rest follow in the order they joined.
func (r Race) Standings() []Standing {
	var solved, unsolved, late []Standing
	for _, runner := range r.runners {
		standing := Standing{Runner: runner, Points: runner.earlier}
		for back := range runner.past {
			standing.Points -= r.pointsLost(runner, back+1)
		}
		switch {
		case runner.Solved():
			solved = append(solved, standing)
		case runner.Late:
			late = append(late, standing)
		default:
			unsolved = append(unsolved, standing)
		}
	}
	slices.SortFunc(solved, func(a, b Standing) int { return cmp.Or(a.Game.Turns()-b.Game.Turns(), a.arrival-b.arrival) })
	for i := range solved {
		if solved[i].Rank = i + 1; r.over {
			solved[i].won = len(solved) + len(unsolved) - i
			solved[i].Points += solved[i].won
		}
	}
	for i := range unsolved {
		unsolved[i].Rank = len(solved) + 1
	}
	return slices.Concat(solved, unsolved, late)
}

// Table ranks by points. Equal points share a rank.
func (r Race) Table() []Standing {
	table := r.Standings()
	slices.SortStableFunc(table, func(a, b Standing) int { return b.Points - a.Points })
	for i := range table {
		if table[i].Rank = i + 1; i > 0 && table[i].Points == table[i-1].Points {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}
