package race_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/race"
	"strike/internal/wire"
)

// account is a second, naive account of one round.
type account struct {
	// guesses is by ID, and finishers is IDs in the order of solving.
	guesses   map[int]int
	finishers []int
}

func (a account) rank(id int) int {
	rank, own := 1, slices.Index(a.finishers, id)
	for i, other := range a.finishers {
		if own < 0 || a.guesses[other] < a.guesses[id] || a.guesses[other] == a.guesses[id] && i < own {
			rank++
		}
	}
	return rank
}

func stored(t *testing.T, r race.Race) race.Race {
	t.Helper()
	w := wire.NewWriter(1)
	r.Pack(w)
	from := wire.NewReader(w.Bytes(), 1)
	if r = race.Unpack(from); from.Close() != nil {
		t.Fatal("the race does not come back")
	}
	return r
}

func TestRandomRacesAgreeWithANaiveAccount(t *testing.T) {
	t.Parallel()
	const variant = baseball.FourOfTen
	random, now := rand.New(rand.NewPCG(5, 6)), time.UnixMilli(1e12)
	for range 100 {
		r, players, points := race.New(variant, time.Duration(random.IntN(2))*time.Minute).Join(1), 1, map[int]int{}
		for range 3 {
			secret, began, a := variant.Code(random.IntN(5)), now, account{guesses: map[int]int{}}
			r, _ = r.Start(secret, now)
			for len(a.finishers) < players && (r.Clock() == 0 || now.Sub(began) < r.Clock()) {
				if _, shown := r.Secret(); shown || !r.Running() {
					t.Fatalf("the round ended with %d of %d done", len(a.finishers), players)
				}
				if random.IntN(8) == 0 && players < 9 {
					players++
					r = r.Join(players)
				}
				id := 1 + random.IntN(players)
				guess := variant.Code(min(4, (a.guesses[id]+id)%5))
				next, err := r.Guess(id, guess.String(), now)
				if (err != nil) != slices.Contains(a.finishers, id) {
					t.Fatalf("a guess by %d gives %v", id, err)
				} else if err == nil {
					if a.guesses[id]++; guess == secret {
						a.finishers = append(a.finishers, id)
					}
				}
				now = now.Add(2 * time.Second)
				r = stored(t, next).At(now)
			}
			for _, id := range a.finishers {
				points[id] += players - a.rank(id) + 1
			}
			for _, s := range r.Standings() {
				if !r.Over() || s.Rank != a.rank(s.ID) || s.Points != points[s.ID] {
					t.Fatalf("player %d has rank %d and %d points; want %d and %d", s.ID, s.Rank, s.Points, a.rank(s.ID), points[s.ID])
				}
			}
		}
	}
}

func TestComingLateAndBeingRemoved(t *testing.T) {
	t.Parallel()
	secret := baseball.ThreeOfNine.Code(0)
	r, _ := race.New(baseball.ThreeOfNine, 0).Join(1).Join(2).Start(secret, time.Time{})
	r, _ = r.Guess(1, secret.String(), time.Time{})
	r = r.Remove(2).Join(3).Join(4)
	if table := r.Table(); !r.Over() || table[0].Points != 1 || !table[1].Late || table[1].Rank != 2 || table[2].Rank != 2 {
		t.Errorf("got %+v", table)
	}
}

func TestOnlyTheLatestRoundsAreKeptOneByOne(t *testing.T) {
	t.Parallel()
	const rounds = race.KeptRounds + 5
	secret, r := baseball.ThreeOfNine.Code(0), race.New(baseball.ThreeOfNine, 0).Join(1)
	for range rounds {
		r, _ = r.Start(secret, time.Time{})
		r, _ = r.Guess(1, secret.String(), time.Time{})
	}
	s := r.Standings()[0]
	if s.Points != rounds || r.Result(s, 5) != (race.Result{}) || r.Result(s, 6) != (race.Result{Rank: 1, Guesses: 1, Points: 1}) {
		t.Errorf("got %d points, %+v and %+v", s.Points, r.Result(s, 5), r.Result(s, 6))
	}
}

// A round is the players who solve it, in order. The others make no guess.
func play(r race.Race, round []int) race.Race {
	secret := baseball.ThreeOfNine.Code(0)
	r, _ = r.Start(secret, time.Time{})
	for _, id := range round {
		r, _ = r.Guess(id, secret.String(), time.Time{})
	}
	return r.End()
}

func resultsOf(r race.Race) (all []race.Result) {
	for _, s := range r.Standings() {
		all = append(all, race.Result{Rank: s.ID, Points: s.Points})
		for round := range r.Round() {
			all = append(all, r.Result(s, round+1))
		}
	}
	return all
}

func TestARemovedPlayerCountsInNoRoundUntilLetBackIn(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 8))
	for range 200 {
		without := race.New(baseball.ThreeOfNine, 0).Join(1).Join(2).Join(3)
		with := without.Join(4).Join(5)
		rounds := make([][]int, 1+random.IntN(4))
		for i := range rounds {
			for _, place := range random.Perm(5)[:random.IntN(6)] {
				rounds[i] = append(rounds[i], place+1)
			}
			with, without = play(with, rounds[i]), play(without, rounds[i])
		}
		removed := play(with.Remove(4).Remove(5), []int{2})
		if got, want := resultsOf(removed), resultsOf(play(without, []int{2})); !slices.Equal(got, want) {
			t.Fatalf("rounds %v, removed: got %v, want %v", rounds, got, want)
		}
		back := removed.Join(5).Join(4)
		for _, s := range with.Standings() {
			again := back.Standings()[slices.IndexFunc(back.Standings(), func(other race.Standing) bool { return other.ID == s.ID })]
			for round := range rounds {
				if got, want := back.Result(again, round+1), with.Result(s, round+1); got != want {
					t.Fatalf("rounds %v, player %d let back in: got %v, want %v", rounds, s.ID, got, want)
				}
			}
		}
	}
}

func TestARemovalStillHoldsForRoundsThatAreNoLongerKept(t *testing.T) {
	t.Parallel()
	r := play(race.New(baseball.ThreeOfNine, 0).Join(1).Join(2), []int{1, 2}).Remove(2)
	for rounds := 1; rounds < race.KeptRounds+3; rounds++ {
		if points := r.Standings()[0].Points; points != rounds {
			t.Fatalf("%d points after %d rounds", points, rounds)
		}
		r = play(r, []int{1})
	}
}
