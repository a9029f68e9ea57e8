package solver

import (
	"slices"

	"strike/internal/baseball"
)

// position is what a run of clues leaves open.
type position struct {
	set []rank
	sym symmetry
	// node is the same position in the strategy, or nil once play has left it.
	node *node
	// fromStrategy turns the strategy's guesses so far into the player's.
	fromStrategy []relabeling
}

func (s *space) opening(strategy *node) position {
	return position{set: s.all, sym: s.relabelings(), node: strategy, fromStrategy: s.relabelings()}
}

func (s *space) after(p position, clue baseball.Clue) position {
	guess, class := s.rankOfCode(clue.Guess), classOf(clue.Verdict)
	next := position{
		set:          slices.DeleteFunc(slices.Clone(p.set), func(secret rank) bool { return s.class(secret, guess) != class }),
		sym:          p.sym.after(s.digits[guess]),
		fromStrategy: s.strategyMatches(p, guess),
	}
	if len(next.fromStrategy) > 0 && len(next.set) > 0 {
		next.node = p.node.next[class]
	}
	return next
}

// strategyMatches returns the relabelings under which guess is the strategy's move.
func (s *space) strategyMatches(p position, guess rank) []relabeling {
	if p.node == nil {
		return nil
	}
	return keepMapping(p.fromStrategy, s.digits[p.node.guess], s.digits[guess])
}

// strategyGuess is the strategy's move, in the player's digits and places.
func (s *space) strategyGuess(p position) rank {
	return s.rankOf(p.fromStrategy[0].apply(s.digits[p.node.guess]))
}
