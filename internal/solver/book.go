package solver

import (
	"context"
	"embed"
	"fmt"
	"strings"

	"strike/internal/baseball"
)

//go:generate go run ./gen -into books

//go:embed books/*.txt
var bookFiles embed.FS

// A book leaves out sets this small: guessing either secret is optimal.
const trivialSize = 2

// node is a position in a book, which is an optimal strategy for a whole game.
type node struct {
	guess rank
	total int
	next  [classCount]*node
}

// BookName is the name of the file that holds a variant's book.
func BookName(variant baseball.Variant) string {
	return strings.ReplaceAll(variant.String(), " ", "-") + ".txt"
}

// ComputeBook solves a variant exhaustively. The book has a line for each
// position, depth first: the verdict that leads there, and the guess to make.
func ComputeBook(ctx context.Context, variant baseball.Variant) (book string, total int, err error) {
	const memoLimit = 1 << 23
	s := newSearch(ctx, newSpace(variant), unlimited, memoLimit)
	var text strings.Builder
	total = s.writeBook(&text, s.all, s.relabelings(), "", "open")
	return text.String(), total, ctx.Err()
}

func (s *search) writeBook(text *strings.Builder, set []rank, sym symmetry, indent, label string) int {
	best := s.solve(set, sym, unlimited)
	fmt.Fprintf(text, "%s%s %s\n", indent, label, s.codes[best.guess])
	for _, part := range s.split(set, best.guess, make([]rank, len(set))) {
		if len(part) > trivialSize && !s.stopped {
			verdict := baseball.Judge(s.codes[part[0]], s.codes[best.guess])
			s.writeBook(text, part, sym.after(s.digits[best.guess]), indent+"\t", verdict.String())
		}
	}
	return best.total
}

func (s *space) loadBook() (*node, error) {
	text, err := bookFiles.ReadFile("books/" + BookName(s.variant))
	if err != nil {
		return nil, err
	}
	words := strings.Fields(string(text))
	return s.readNode(&words, s.all)
}

func (s *space) readNode(words *[]string, set []rank) (*node, error) {
	if len(*words) < 2 {
		return nil, fmt.Errorf("the book for %s ends early", s.variant)
	}
	guess, err := s.variant.Parse((*words)[1])
	if err != nil {
		return nil, fmt.Errorf("the book for %s guesses %q: %w", s.variant, (*words)[1], err)
	}
	*words = (*words)[2:]
	n := &node{guess: s.rankOfCode(guess), total: len(set)}
	for class, part := range s.split(set, n.guess, make([]rank, len(set))) {
		if len(part) <= trivialSize {
			n.total += max(0, 2*len(part)-1)
			continue
		}
		if n.next[class], err = s.readNode(words, part); err != nil {
			return nil, err
		}
		n.total += n.next[class].total
	}
	return n, nil
}
