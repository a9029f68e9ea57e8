// Package solver plays number baseball with the fewest guesses on average,
// choosing among all legal guesses. docs/coach.md explains the method.
package solver

import (
	"context"

	"strike/internal/baseball"
)

const (
	// positionBudget is the work allowed for one position of a four-digit game.
	// It counts operations, not time, so every replica gives the same answer.
	positionBudget = 4_000_000
	// requestMemoLimit bounds the positions that one request remembers.
	requestMemoLimit = 1 << 15
)

// Coach gives hints and reviews games. It is safe for concurrent use, and
// keeps nothing between calls.
type Coach struct {
	spaces   [baseball.VariantCount]*space
	openings [baseball.VariantCount]position
	gate     gate
}

// NewCoach loads the strategies. At most slots searches will run at once.
func NewCoach(slots int) (*Coach, error) {
	c := &Coach{gate: newGate(slots)}
	for variant := range baseball.Variant(baseball.VariantCount) {
		s := newSpace(variant)
		strategy, err := s.loadStrategy()
		if err != nil {
			return nil, err
		}
		c.spaces[variant], c.openings[variant] = s, s.opening(strategy)
	}
	return c, nil
}

// Optimum is the mean number of guesses with best play.
func (c *Coach) Optimum(variant baseball.Variant) float64 {
	return float64(c.openings[variant].node.total) / float64(variant.Size())
}

// Hint returns the best guess after the clues. It fails with ErrBusy under
// load, and with baseball.ErrContradiction if no secret fits.
func (c *Coach) Hint(ctx context.Context, variant baseball.Variant, clues []baseball.Clue) (baseball.Hint, error) {
	s, p := c.spaces[variant], c.openings[variant]
	for _, clue := range clues {
		p = s.after(p, clue)
	}
	if len(p.set) == 0 {
		return baseball.Hint{}, baseball.ErrContradiction
	}
	best, known := s.lookUp(p)
	if !known {
		err := c.gate.pass(ctx, func() { best = newSearch(ctx, s, budgetFor(variant, 1), requestMemoLimit).choose(p) })
		if err != nil {
			return baseball.Hint{}, err
		}
	}
	return baseball.Hint{Guess: s.codes[best.guess], Exact: best.exact}, nil
}

// budgetFor is the work allowed for so many positions. Three-digit games are
// small enough to search to the end.
func budgetFor(variant baseball.Variant, positions int) int {
	if variant.Length() == 3 {
		return unlimited
	}
	return positions * positionBudget
}

// choice is a guess, with the total that it leads to.
type choice struct {
	guess rank
	total float64
	exact bool
}

// lookUp returns the best guess where no search is needed.
func (s *space) lookUp(p position) (choice, bool) {
	if p.node != nil {
		return choice{s.strategyGuess(p), float64(p.node.total), true}, true
	}
	guess, ok := s.separator(p.set)
	return choice{guess, float64(2*len(p.set) - 1), true}, ok
}

// choose returns the best guess, or an estimate of it if the budget runs out.
func (s *search) choose(p position) choice {
	if best, known := s.lookUp(p); known {
		return best
	}
	if found := s.solve(p.set, p.sym, unlimited); !s.stopped {
		return choice{found.guess, float64(found.total), true}
	}
	guess, total := s.estimateBest(p.set)
	return choice{guess: guess, total: total}
}
