package solver

import (
	"cmp"
	"context"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// unlimited is a limit above any total, or a budget that never runs out.
const unlimited = math.MaxInt / 2

// finding is what is known of a set of possible secrets. A total is the number
// of guesses needed to win, added up over every secret in the set.
type finding struct {
	total  int  // the least total if exact, else a lower bound
	guess  rank // reaches the total, if exact
	exact  bool
	widest uint8 // the widest spread of any guess
}

// noRival is a finding that every guess beats.
func noRival() finding { return finding{total: unlimited, widest: classCount + 1} }

// search is a branch-and-bound search for the least total. It is used by one
// goroutine, and its memo goes when it does.
type search struct {
	*space
	ctx       context.Context //nolint:containedctx // A search lives within one call.
	memo      map[string]finding
	memoLimit int
	// budget is the work left, in comparisons of a code with a block.
	budget  int
	stopped bool

	key     []byte
	spreads []spreads
	levels  []*scratch
	depth   int
}

// scratch is the working memory of one level of the search.
type scratch struct {
	spreads []spreads
	blocks  []block
	options []option
	store   []rank
}

// option is a guess worth trying.
type option struct {
	guess    rank
	floor    int
	estimate float64
}

func newSearch(ctx context.Context, space *space, budget, memoLimit int) *search {
	return &search{space: space, ctx: ctx, memo: map[string]finding{}, memoLimit: memoLimit, budget: budget}
}

// floor is a lower bound on the total of any set of the given size within a
// set whose widest spread is known. One secret at most is found by the first
// guess, and each later guess finds at most one for each run of verdicts.
func floor(size, widest int) int {
	if size == 0 {
		return 0
	}
	return max(2*size-1, 3*size-widest) + max(0, size-1-widest*widest)
}

// solve returns an exact finding if the least total is below limit. Otherwise
// it may return a lower bound, of at least limit. Once the search has stopped,
// its findings mean nothing.
func (s *search) solve(set []rank, sym symmetry, limit int) finding {
	known := s.bound(set)
	if known.exact || known.total >= limit || s.mustStop() {
		return known
	}
	level := s.enter()
	defer s.leave()
	level.spreads, _ = s.appendSpreads(level.spreads[:0], set)
	level.blocks = s.appendBlocks(level.blocks[:0], set)
	s.budget -= len(set) * len(s.blocks)

	// Widely spread guesses come first: they tend to be best, and the floor
	// under all the others rises as the spread narrows.
	best := finding{total: limit, widest: known.widest}
	for spread := int(known.widest); spread > 1 && max(known.total, 3*len(set)-spread) < best.total; spread-- {
		for _, o := range s.options(level, len(set), sym, spread, best) {
			if max(known.total, o.floor) >= best.total {
				continue
			}
			total := s.totalAfter(set, sym, o.guess, best)
			if s.stopped {
				return known
			}
			if total < best.total {
				best.total, best.guess, best.exact = total, o.guess, true
			}
		}
	}
	s.remember(set, best)
	return best
}

// options lists the guesses of one spread that might beat rival, the most promising first.
func (s *search) options(level *scratch, size int, sym symmetry, spread int, rival finding) []option {
	options := level.options[:0]
	for i, counted := range level.spreads {
		for guesses := counted.exactly(spread); guesses != 0; guesses &= guesses - 1 {
			o := option{guess: rank(64*i + bits.TrailingZeros64(guesses)), floor: size}
			if !sym.leads(s.digits[o.guess]) {
				continue
			}
			s.budget -= 4 * len(level.blocks)
			for _, part := range s.partSizes(level.blocks, o.guess) {
				o.floor += floor(part, int(rival.widest))
				o.estimate += s.typical[part]
			}
			if o.floor < rival.total {
				options = append(options, o)
			}
		}
	}
	slices.SortFunc(options, func(a, b option) int {
		return cmp.Or(cmp.Compare(a.estimate, b.estimate), cmp.Compare(a.guess, b.guess))
	})
	level.options = options
	return options
}

// totalAfter returns the least total of a set when guess comes first, or some
// total no better than rival's as soon as it is clear that guess cannot beat it.
func (s *search) totalAfter(set []rank, sym symmetry, guess rank, rival finding) int {
	level := s.enter()
	defer s.leave()
	level.store = slices.Grow(level.store[:0], len(set))[:len(set)]
	parts := s.split(set, guess, level.store)
	slices.SortFunc(parts[:], func(a, b []rank) int { return len(a) - len(b) })
	s.budget -= 2 * len(set)

	// Each part's share of the total is tightened twice, cheapest way first.
	var shares [classCount]int
	total := len(set)
	for i, part := range &parts {
		shares[i] = floor(len(part), int(rival.widest))
		total += shares[i]
	}
	for i := classCount - 1; i >= 0 && len(parts[i]) > 2 && total < rival.total; i-- {
		share := s.bound(parts[i]).total
		total, shares[i] = total+share-shares[i], share
	}
	if total < rival.total {
		sym = sym.after(s.digits[guess])
	}
	for i, part := range &parts {
		if len(part) > 2 && total < rival.total {
			others := total - shares[i]
			total = others + s.solve(part, sym, rival.total-others).total
		}
	}
	return total
}

// bound returns what can be known of a set without looking ahead.
func (s *search) bound(set []rank) finding {
	if guess, ok := s.separator(set); ok {
		return finding{total: 2*len(set) - 1, guess: guess, exact: true, widest: uint8(len(set) + 1)}
	}
	s.budget -= 16
	if known, ok := s.memo[string(s.keyOf(set))]; ok {
		return known
	}
	var widest int
	s.spreads, widest = s.appendSpreads(s.spreads[:0], set)
	s.budget -= (len(set) + 2) * len(s.blocks)
	known := finding{total: floor(len(set), widest), widest: uint8(widest)}
	s.remember(set, known)
	return known
}

// separator finds a possible secret that tells all the others apart. No guess does better.
func (s *space) separator(set []rank) (rank, bool) {
	if len(set) > classCount {
		return 0, false
	}
next:
	for _, guess := range set {
		seen := 0
		for _, secret := range set {
			class := 1 << s.class(secret, guess)
			if seen&class != 0 {
				continue next
			}
			seen |= class
		}
		return guess, true
	}
	return 0, false
}

func (s *search) keyOf(set []rank) []byte {
	s.key = s.key[:0]
	for _, secret := range set {
		s.key = binary.LittleEndian.AppendUint16(s.key, uint16(secret))
	}
	return s.key
}

func (s *search) remember(set []rank, known finding) {
	if len(s.memo) >= s.memoLimit {
		clear(s.memo)
	}
	s.memo[string(s.keyOf(set))] = known
}

func (s *search) mustStop() bool {
	s.stopped = s.stopped || s.budget < 0 || s.ctx.Err() != nil
	return s.stopped
}

func (s *search) enter() *scratch {
	if s.depth == len(s.levels) {
		s.levels = append(s.levels, new(scratch))
	}
	s.depth++
	return s.levels[s.depth-1]
}

func (s *search) leave() { s.depth-- }
