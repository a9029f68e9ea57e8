package solver

import (
	"context"
	"math"
	"slices"

	"strike/internal/baseball"
)

// reviewPositions is the budget of a whole review, in positions.
const reviewPositions = 4

// Step judges one guess. Over a won game, the optimum plus every Cost, less
// every Luck, is the number of guesses taken.
type Step struct {
	baseball.Clue
	Before, After int           // secrets possible
	Best          baseball.Code // a best guess in that position
	Cost          float64       // expected guesses lost against best play
	Luck          float64       // expected guesses saved by the verdict; negative if lost
	Exact         bool          // false if Best, Cost or Luck rests on an estimate
	Ignored       int           // the first earlier guess, from 1, whose clue rules this one out; else 0
}

// Review is a judged game.
type Review []Step

// Totals adds up the cost and the luck.
func (r Review) Totals() (cost, luck float64) {
	for _, step := range r {
		cost, luck = cost+step.Cost, luck+step.Luck
	}
	return cost, luck
}

// Rounded puts each cost and luck in hundredths, so that the steps as shown add up to the totals as shown.
// What one step loses in rounding is carried to the next, and a guess that cost anything costs at least 0.01.
func (r Review) Rounded() Review {
	const noise = 1e-9 // what floating point leaves of a zero
	rounded := slices.Clone(r)
	var costCarried, luckCarried float64
	for i, step := range r {
		var cost, luck float64
		if step.Cost > noise {
			cost = max(0.01, hundredths(step.Cost+costCarried))
		}
		if math.Abs(step.Luck) > noise {
			luck = hundredths(step.Luck + luckCarried)
		}
		rounded[i].Cost, rounded[i].Luck = cost, luck
		costCarried += step.Cost - cost
		luckCarried += step.Luck - luck
	}
	return rounded
}

// Skill is the share of the guesses, luck aside, that best play would also have needed, out of 100.
// The guesses that an unsolved game still needed count against it. Only a flawless win gets 100.
func (r Review) Skill(optimum float64) int {
	cost, luck := r.Rounded().Totals()
	if len(r) == 0 || !r[len(r)-1].Wins() {
		cost += max(1, optimum+cost-luck-float64(len(r)))
	}
	if cost == 0 {
		return 100
	}
	return min(99, int(math.Round(100*optimum/(optimum+cost))))
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }

// Review judges each guess of a game.
func (c *Coach) Review(ctx context.Context, game baseball.Game) (Review, error) {
	s, clues := c.spaces[game.Variant()], game.Clues()
	positions := []position{c.openings[game.Variant()]}
	for i, clue := range clues {
		positions = append(positions, s.after(positions[i], clue))
	}
	var review Review
	err := c.gate.pass(ctx, func() {
		review = newSearch(ctx, s, budgetFor(s.variant, reviewPositions), requestMemoLimit).review(clues, positions)
	})
	return review, err
}

// review works back from the end, so that the budget goes first to the small
// positions that it can settle.
func (s *search) review(clues []baseball.Clue, positions []position) Review {
	review := make(Review, len(clues))
	next := choice{exact: true}
	if len(clues) > 0 && !clues[len(clues)-1].Wins() {
		next = s.choose(positions[len(clues)])
	}
	for i, clue := range slices.Backward(clues) {
		if s.ctx.Err() != nil {
			return nil
		}
		p := positions[i]
		best := s.choose(p)
		excess, exact := s.excess(p, s.rankOfCode(clue.Guess), best)
		before, after := float64(len(p.set)), float64(len(positions[i+1].set))
		review[i] = Step{
			Clue:    clue,
			Before:  len(p.set),
			After:   len(positions[i+1].set),
			Best:    s.codes[best.guess],
			Cost:    excess / before,
			Luck:    (best.total+excess)/before - 1 - next.total/after,
			Exact:   exact && next.exact,
			Ignored: baseball.FirstAgainst(clues[:i], clue.Guess) + 1,
		}
		next = best
	}
	return review
}

// excess is how much higher the total is after guess than after best.
func (s *search) excess(p position, guess rank, best choice) (_ float64, exact bool) {
	if guess == best.guess || len(s.strategyMatches(p, guess)) > 0 {
		return 0, best.exact
	}
	if total := s.totalAfter(p.set, p.sym, guess, noRival()); best.exact && !s.stopped {
		return float64(total) - best.total, true
	}
	blocks := s.appendBlocks(nil, p.set)
	return max(0, s.estimateAfter(blocks, len(p.set), guess)-s.estimateAfter(blocks, len(p.set), best.guess)), false
}
