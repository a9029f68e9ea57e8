package solver

import (
	"context"
	"errors"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"strike/internal/baseball"
)

// unpruned is the definition of the least total: every guess, at every
// position, with no bound or symmetry. A set of secrets is a bit mask.
type unpruned struct {
	guesses [][]uint // by guess: the secrets that give each verdict but the win
	known   map[uint]int
}

func partsOf(secrets []baseball.Code, guess baseball.Code) []uint {
	parts := map[baseball.Verdict]uint{}
	for i, secret := range secrets {
		if secret != guess {
			parts[baseball.Judge(secret, guess)] |= 1 << i
		}
	}
	return slices.Collect(maps.Values(parts))
}

func (u unpruned) least(set uint) int {
	best, known := u.known[set]
	if !known {
		best = unlimited
		for _, parts := range u.guesses {
			best = min(best, u.after(set, parts))
		}
		u.known[set] = best
	}
	return best
}

func (u unpruned) after(set uint, parts []uint) int {
	total := bits.OnesCount(set)
	for _, part := range parts {
		if set&part == set {
			return unlimited // The guess tells nothing.
		}
		if set&part != 0 {
			total += u.least(set & part)
		}
	}
	return total
}

func newTestCoach(t testing.TB) *Coach {
	t.Helper()
	coach, err := NewCoach(1)
	if err != nil {
		t.Fatal(err)
	}
	return coach
}

// randomClues guesses at random until few enough secrets are left.
func randomClues(random *rand.Rand, variant baseball.Variant, enough func([]baseball.Clue) bool) []baseball.Clue {
	var clues []baseball.Clue
	for secret := variant.Code(random.IntN(variant.Size())); !enough(clues); {
		if guess := variant.Code(random.IntN(variant.Size())); guess != secret {
			clues = append(clues, baseball.Clue{Guess: guess, Verdict: baseball.Judge(secret, guess)})
		}
	}
	return clues
}

func TestHintsAgreeWithAnUnprunedSearch(t *testing.T) {
	t.Parallel()
	coach, random := newTestCoach(t), rand.New(rand.NewPCG(3, 3))
	for variant := range baseball.Variant(baseball.VariantCount) {
		largest := [...]int{16, 14, 9, 8}[variant]
		for tried := 0; tried < 12-2*int(variant); {
			clues := randomClues(random, variant, func(clues []baseball.Clue) bool { return len(variant.Possible(clues)) <= largest })
			secrets := variant.Possible(clues)
			if len(secrets) < largest/2 {
				continue
			}
			tried++
			naive, all := unpruned{known: map[uint]int{}}, uint(1)<<len(secrets)-1
			for _, guess := range variant.Codes() {
				naive.guesses = append(naive.guesses, partsOf(secrets, guess))
			}
			hint, err := coach.Hint(t.Context(), variant, clues)
			if got, want := naive.after(all, partsOf(secrets, hint.Guess)), naive.least(all); err != nil || !hint.Exact || got != want {
				t.Errorf("%s after %v: %+v leads to %d, and the least is %d (%v)", variant, clues, hint, got, want, err)
			}
		}
	}
}

func TestSymmetryAndAForgetfulMemoDoNotChangeATotal(t *testing.T) {
	t.Parallel()
	coach, random := newTestCoach(t), rand.New(rand.NewPCG(4, 4))
	for i := range 24 {
		variant := baseball.Variant(i % 2)
		s, p := coach.spaces[variant], coach.openings[variant]
		for _, clue := range randomClues(random, variant, func(clues []baseball.Clue) bool { return len(variant.Possible(clues)) <= 70 }) {
			p = s.after(p, clue)
		}
		best := newSearch(t.Context(), s, unlimited, 64).choose(p)
		plain := newSearch(t.Context(), s, unlimited, requestMemoLimit)
		want := plain.solve(p.set, nil, unlimited).total
		if reached := plain.totalAfter(p.set, nil, best.guess, noRival()); int(best.total) != want || reached != want {
			t.Errorf("position %d: claims %v and reaches %d, want %d", i, best.total, reached, want)
		}
	}
}

func offStrategyClues(t *testing.T) []baseball.Clue {
	t.Helper()
	var clues []baseball.Clue
	for _, text := range []string{"0123", "1032"} {
		guess, err := baseball.FourOfTen.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		clues = append(clues, baseball.Clue{Guess: guess, Verdict: baseball.Verdict{Balls: 1}})
	}
	return clues
}

func TestALargePositionOffTheStrategyIsAnEstimate(t *testing.T) {
	t.Parallel()
	hint, err := newTestCoach(t).Hint(t.Context(), baseball.FourOfTen, offStrategyClues(t))
	if err != nil || hint.Exact || hint.Guess.Len() != 4 {
		t.Errorf("got %+v, %v", hint, err)
	}
}

func TestASearchStopsWhenItsRequestIsCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	coach := newTestCoach(t)
	s := newSearch(ctx, coach.spaces[baseball.FourOfTen], unlimited, requestMemoLimit)
	if s.solve(s.all, nil, unlimited); !s.stopped || unlimited-s.budget > positionBudget {
		t.Errorf("stopped %t, after %d units of work", s.stopped, unlimited-s.budget)
	}
	if _, err := coach.Hint(ctx, baseball.FourOfTen, offStrategyClues(t)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAFullGateRefusesSearchesButNotTheStrategy(t *testing.T) {
	t.Parallel()
	coach := newTestCoach(t)
	for range cap(coach.gate.admitted) {
		coach.gate.admitted <- struct{}{}
	}
	if _, err := coach.Hint(t.Context(), baseball.FourOfTen, offStrategyClues(t)); !errors.Is(err, ErrBusy) {
		t.Errorf("off the strategy: got %v", err)
	}
	if hint, err := coach.Hint(t.Context(), baseball.FourOfTen, offStrategyClues(t)[:1]); err != nil || !hint.Exact {
		t.Errorf("on the strategy: got %+v, %v", hint, err)
	}
}
