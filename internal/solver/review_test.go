package solver

import (
	"math"
	"math/rand/v2"
	"testing"

	"strike/internal/baseball"
)

// randomWin makes some random guesses, and then the right one.
func randomWin(random *rand.Rand, variant baseball.Variant, guesses int) baseball.Game {
	secret := variant.Code(random.IntN(variant.Size()))
	game := baseball.NewGame(variant, secret)
	for range guesses {
		game, _ = game.Guess(variant.Code(random.IntN(variant.Size())).String())
	}
	game, _ = game.Guess(secret.String())
	return game
}

func TestSkillAndLuckAccountForEveryGuess(t *testing.T) {
	t.Parallel()
	coach, random := newTestCoach(t), rand.New(rand.NewPCG(5, 5))
	for _, variant := range []baseball.Variant{0, 0, 0, 0, 0, 1, 1, 1, 1, 2} {
		game := randomWin(random, variant, 1+random.IntN(8))
		review, err := coach.Review(t.Context(), game)
		cost, luck := review.Totals()
		if got := coach.Optimum(variant) + cost - luck; err != nil || math.Abs(got-float64(game.Turns())) > 1e-9 {
			t.Errorf("%v accounts for %v guesses (%v)", game.Clues(), got, err)
		}
		for i, step := range review {
			if step.Cost < 0 || step.After != len(variant.Possible(game.Clues()[:i+1])) || !step.Exact && variant.Length() == 3 {
				t.Errorf("step %d of %v: %+v", i+1, game.Clues(), step)
			}
		}
	}
}

func TestAUselessGuessCostsOneAndNamesTheClueItIgnored(t *testing.T) {
	t.Parallel()
	secret, _ := baseball.ThreeOfNine.Parse("789")
	game := baseball.NewGame(baseball.ThreeOfNine, secret)
	for _, guess := range []string{"123", "321"} {
		game, _ = game.Guess(guess)
	}
	game, _ = game.GiveUp()
	review, err := newTestCoach(t).Review(t.Context(), game)
	if err != nil {
		t.Fatal(err)
	}
	first, second := review[0], review[1]
	if first.Cost != 0 || first.Before != 504 || first.After != 120 || first.Ignored != 0 {
		t.Errorf("first: %+v", first)
	}
	if second.Cost != 1 || math.Abs(second.Luck) > 1e-9 || second.Ignored != 1 || second.Best.String() != "456" {
		t.Errorf("second: %+v", second)
	}
}

func TestRoundingHidesNoCostAndKeepsTheTotals(t *testing.T) {
	t.Parallel()
	rounded := Review{{Cost: 0.002, Luck: 0.004}, {Cost: 1e-15, Luck: 0.004}, {}, {Cost: 0.5, Luck: 0.004}}.Rounded()
	for i, want := range []Step{{Cost: 0.01}, {Luck: 0.01}, {}, {Cost: 0.49}} {
		if rounded[i] != want {
			t.Errorf("step %d: got %+v, want %+v", i+1, rounded[i], want)
		}
	}
}
