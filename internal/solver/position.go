package solver

import (
	"slices"

	"strike/internal/baseball"
)

// position is what a run of clues leaves open.
type position struct {
	set []rank
	sym symmetry
	// node is the same position in the book, or nil once play has left it.
	node *node
	// fromBook turns the book's guesses so far into the player's.
	fromBook []relabeling
}

func (s *space) opening(book *node) position {
	return position{set: s.all, sym: s.relabelings(), node: book, fromBook: s.relabelings()}
}

func (s *space) after(p position, clue baseball.Clue) position {
	guess, class := s.rankOfCode(clue.Guess), classOf(clue.Verdict)
	next := position{
		set:      slices.DeleteFunc(slices.Clone(p.set), func(secret rank) bool { return s.class(secret, guess) != class }),
		sym:      p.sym.after(s.digits[guess]),
		fromBook: s.bookMatches(p, guess),
	}
	if len(next.fromBook) > 0 && len(next.set) > 0 {
		next.node = p.node.next[class]
	}
	return next
}

// bookMatches returns the relabelings under which guess is the book's move.
func (s *space) bookMatches(p position, guess rank) []relabeling {
	if p.node == nil {
		return nil
	}
	return keepMapping(p.fromBook, s.digits[p.node.guess], s.digits[guess])
}

// bookGuess is the book's move, in the player's digits and places.
func (s *space) bookGuess(p position) rank {
	return s.rankOf(p.fromBook[0].apply(s.digits[p.node.guess]))
}
