package duel_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/duel"
)

// round is a second, naive account of one round.
type round struct {
	secrets     [2]string
	guesses     [2][]string
	turn, first duel.Side
	deadline    time.Time
}

func (r round) solved(side duel.Side) bool {
	return slices.Contains(r.guesses[side], r.secrets[side.Other()])
}

// play makes random moves in both accounts, and returns the winner, or -1 for a draw.
func (r round) play(t *testing.T, random *rand.Rand, d *duel.Duel, now *time.Time) duel.Side {
	t.Helper()
	for r.turn != r.first || !r.solved(0) && !r.solved(1) {
		if _, shown := d.Secret(0); shown || d.Phase(r.turn) != duel.Playing || d.Phase(r.turn.Other()) != duel.Waiting {
			t.Fatalf("after %v, side %d is %s; a secret is shown: %t", r.guesses, r.turn, d.Phase(r.turn), shown)
		}
		side, guess := duel.Side(random.IntN(2)), d.Variant().Code(random.IntN(6)).String()
		*now = now.Add(time.Duration(random.IntN(13)) * time.Second)
		if *d = d.At(*now); d.Clock() > 0 && !now.Before(r.deadline) {
			return r.turn.Other()
		}
		if random.IntN(40) == 0 && !r.solved(side) {
			*d, _ = d.Resign(side)
			return side.Other()
		}
		next, err := d.Guess(side, guess, *now)
		if allowed := side == r.turn && !slices.Contains(r.guesses[side], guess); allowed != (err == nil) {
			t.Fatalf("after %v, side %d guessing %s gives %v", r.guesses, side, guess, err)
		} else if allowed {
			r.guesses[side], r.turn, r.deadline = append(r.guesses[side], guess), side.Other(), now.Add(d.Clock())
		}
		solo, err := duel.DecodeSolo(duel.Solo{Duel: next}.Encode())
		if *d = solo.Duel; err != nil {
			t.Fatal(err)
		}
	}
	if r.solved(0) == r.solved(1) {
		return -1
	} else if r.solved(0) {
		return 0
	}
	return 1
}

func TestRandomDuelsAgreeWithANaiveAccount(t *testing.T) {
	t.Parallel()
	random, now, draws := rand.New(rand.NewPCG(1, 2)), time.UnixMilli(1e12), 0
	for range 200 {
		d, want := duel.New(baseball.Variant(random.IntN(baseball.VariantCount)), time.Duration(random.IntN(2))*30*time.Second), duel.Score{}
		for number := range 4 {
			r := round{turn: duel.Side(number % 2), first: duel.Side(number % 2), deadline: now.Add(d.Clock())}
			for _, side := range random.Perm(2) {
				r.secrets[side] = d.Variant().Code(random.IntN(6)).String()
				d, _ = d.Rematch(duel.Side(side)).Choose(duel.Side(side), r.secrets[side], now)
			}
			if winner := r.play(t, random, &d, &now); winner < 0 {
				want.Draws, draws = want.Draws+1, draws+1
			} else {
				want.Wins[winner]++
			}
			if secret, _ := d.Secret(1); d.Score() != want || d.Phase(0) != duel.Finished || secret.String() != r.secrets[1] {
				t.Fatalf("got %+v, %s and the secret %s; want %+v and %s", d.Score(), d.Phase(0), secret, want, r.secrets[1])
			}
		}
	}
	if draws == 0 {
		t.Error("no round was drawn")
	}
}

func TestASecretCannotBeChanged(t *testing.T) {
	t.Parallel()
	d, _ := duel.New(baseball.ThreeOfNine, 0).Choose(0, "123", time.Time{})
	if _, err := d.Rematch(0).Choose(0, "456", time.Time{}); !errors.Is(err, duel.ErrNotChoosing) {
		t.Errorf("got %v", err)
	}
}

func TestTheEasyComputerIsSlowerThanTheNormalOne(t *testing.T) {
	t.Parallel()
	random, guesses := rand.New(rand.NewPCG(3, 4)), map[duel.Strength]int{}
	for _, strength := range []duel.Strength{duel.Easy, duel.Normal} {
		for rank := 0; rank < 504; rank += 5 {
			for game := baseball.NewGame(baseball.ThreeOfNine, baseball.ThreeOfNine.Code(rank)); game.State() == baseball.Playing; guesses[strength]++ {
				candidates := strength.Candidates(game)
				game, _ = game.Guess(candidates[random.IntN(len(candidates))].String())
			}
		}
	}
	if guesses[duel.Easy] < guesses[duel.Normal]*5/4 || guesses[duel.Normal] > 530 {
		t.Errorf("101 games took %v guesses", guesses)
	}
}
