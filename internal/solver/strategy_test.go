package solver

import (
	"slices"
	"testing"

	"strike/internal/baseball"
)

// followHints plays every secret that fits the clues, and returns the guesses needed in all and at most.
func followHints(t *testing.T, coach *Coach, variant baseball.Variant, clues []baseball.Clue, secrets []baseball.Code) (total, most int) {
	t.Helper()
	guess := variant.Code(variant.Size() / 3) // Any first guess is as good as the strategy's own.
	if len(clues) > 0 {
		hint, err := coach.Hint(t.Context(), variant, clues)
		if err != nil || !hint.Exact {
			t.Fatalf("after %v: got %+v, %v", clues, hint, err)
		}
		guess = hint.Guess
	}
	parts := map[baseball.Clue][]baseball.Code{}
	for _, secret := range secrets {
		if clue := (baseball.Clue{Guess: guess, Verdict: baseball.Judge(secret, guess)}); !clue.Wins() {
			parts[clue] = append(parts[clue], secret)
		}
	}
	for clue, part := range parts {
		partTotal, partMost := followHints(t, coach, variant, append(slices.Clip(clues), clue), part)
		total, most = total+partTotal, max(most, partMost)
	}
	return total + len(secrets), most + 1
}

func TestEachStrategyIsOptimalAgainstEverySecret(t *testing.T) {
	t.Parallel()
	coach := newTestCoach(t)
	for variant, want := range map[baseball.Variant]int{
		baseball.ThreeOfNine: 2337, baseball.ThreeOfTen: 3575, baseball.FourOfNine: 14914, baseball.FourOfTen: 26274,
	} {
		total, most := followHints(t, coach, variant, nil, variant.Codes())
		if total != want || coach.Optimum(variant) != float64(want)/float64(variant.Size()) {
			t.Errorf("%s takes %d guesses and claims a mean of %v, want %d", variant, total, coach.Optimum(variant), want)
		}
		if variant == baseball.ThreeOfNine && most > 6 {
			t.Errorf("the default game can take %d guesses", most)
		}
	}
}

func TestTheSmallStrategiesAreCurrent(t *testing.T) {
	t.Parallel()
	for _, variant := range []baseball.Variant{baseball.ThreeOfNine, baseball.ThreeOfTen} {
		computed, _, err := ComputeStrategy(t.Context(), variant)
		embedded, _ := strategyFiles.ReadFile("strategies/" + StrategyName(variant))
		if err != nil || computed != string(embedded) {
			t.Errorf("the strategy for %s is outdated: run go generate ./internal/solver (%v)", variant, err)
		}
	}
}
