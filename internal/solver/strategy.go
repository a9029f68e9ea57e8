package solver

import (
	"context"
	"embed"
	"fmt"
	"strings"

	"strike/internal/baseball"
)

//go:generate go run ./gen -into strategies

//go:embed strategies/*.txt
var strategyFiles embed.FS

// A strategy leaves out sets this small: guessing either secret is optimal.
const trivialSize = 2

// node is a position in a strategy: the stored, optimal way to play a whole game.
type node struct {
	guess rank
	total int
	next  [classCount]*node
}

// StrategyName is the name of the file that holds a variant's strategy.
func StrategyName(variant baseball.Variant) string {
	return strings.ReplaceAll(variant.String(), " ", "-") + ".txt"
}

// ComputeStrategy solves a variant exhaustively. The strategy has a line for each
// position, depth first: the verdict that leads there, and the guess to make.
func ComputeStrategy(ctx context.Context, variant baseball.Variant) (strategy string, total int, err error) {
	const memoLimit = 1 << 23
	s := newSearch(ctx, newSpace(variant), unlimited, memoLimit)
	var text strings.Builder
	total = s.writeStrategy(&text, s.all, s.relabelings(), "", "open")
	return text.String(), total, ctx.Err()
}

func (s *search) writeStrategy(text *strings.Builder, set []rank, sym symmetry, indent, label string) int {
	best := s.solve(set, sym, unlimited)
	fmt.Fprintf(text, "%s%s %s\n", indent, label, s.codes[best.guess])
	for _, part := range s.split(set, best.guess, make([]rank, len(set))) {
		if len(part) > trivialSize && !s.stopped {
			verdict := baseball.Judge(s.codes[part[0]], s.codes[best.guess])
			s.writeStrategy(text, part, sym.after(s.digits[best.guess]), indent+"\t", verdict.String())
		}
	}
	return best.total
}

func (s *space) loadStrategy() (*node, error) {
	text, err := strategyFiles.ReadFile("strategies/" + StrategyName(s.variant))
	if err != nil {
		return nil, err
	}
	words := strings.Fields(string(text))
	return s.readNode(&words, s.all)
}

func (s *space) readNode(words *[]string, set []rank) (*node, error) {
	if len(*words) < 2 {
		return nil, fmt.Errorf("the strategy for %s ends early", s.variant)
	}
	guess, err := s.variant.Parse((*words)[1])
	if err != nil {
		return nil, fmt.Errorf("the strategy for %s guesses %q: %w", s.variant, (*words)[1], err)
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
