package race

import (
	"slices"
	"time"

	"strike/internal/baseball"
	"strike/internal/wire"
)

// Pack writes the race as a part of a larger format: the variant (2); counts of the clock's seconds and the rounds; once
// there is a round, its fresh game, its time and whether it is over (1); a count of runners. For each: a count for its
// ID and, once there is a round, its game, late (1), and counts of its place in the order of solving and of its earlier
// points. It shows the secret.
func (r Race) Pack(w *wire.Writer) {
	w.Bits(int(r.variant), 2)
	w.Count(int(r.clock / time.Second))
	if w.Count(r.round); r.round > 0 {
		r.dealt.Pack(w)
		w.Time(r.began)
		w.Bool(r.over)
	}
	r.packRunners(w, r.runners)
}

func (r Race) packRunners(w *wire.Writer, runners []Runner) {
	w.Count(len(runners))
	for _, runner := range runners {
		if w.Count(runner.ID); r.round > 0 {
			runner.Game.Pack(w)
			w.Bool(runner.Late)
			w.Count(runner.arrival)
			w.Count(runner.earlier)
		}
	}
}

// PackPast writes what Pack leaves out: the removed runners, in the same layout. Then for each runner, the removed last:
// a count of past rounds, and for each the counts of its rank, guesses and points.
func (r Race) PackPast(w *wire.Writer) {
	r.packRunners(w, r.removed)
	for _, runner := range slices.Concat(r.runners, r.removed) {
		w.Count(len(runner.past))
		for _, result := range runner.past {
			w.Count(result.Rank)
			w.Count(result.Guesses)
			w.Count(result.Points)
		}
	}
}

// Unpack reverses Race.Pack.
func Unpack(from *wire.Reader) Race {
	r := New(baseball.Variant(from.Bits(2)), time.Duration(from.Count(3600))*time.Second)
	if r.round = from.Count(wire.MaxCount); r.round > 0 {
		r.dealt, r.began, r.over = baseball.UnpackGame(from), from.Time(), from.Bool()
	}
	r.runners = r.unpackRunners(from)
	return r
}

func (r Race) unpackRunners(from *wire.Reader) (runners []Runner) {
	for range from.Count(MaxRunners) {
		runner := Runner{ID: from.Count(wire.MaxCount)}
		if r.round > 0 {
			runner.Game, runner.Late = baseball.UnpackGame(from), from.Bool()
			runner.arrival, runner.earlier = from.Count(wire.MaxCount), from.Count(wire.MaxCount)
		}
		runners = append(runners, runner)
	}
	return runners
}

// UnpackPast reverses PackPast, for a race that Unpack has read.
func (r Race) UnpackPast(from *wire.Reader) Race {
	const withRemoved = 2 * MaxRunners
	r.runners, r.removed = slices.Clone(r.runners), r.unpackRunners(from)
	for _, runners := range [][]Runner{r.runners, r.removed} {
		for i := range runners {
			runners[i].past = make([]Result, from.Count(KeptRounds))
			for round := range runners[i].past {
				runners[i].past[round] = Result{from.Count(withRemoved + 1), from.Count(baseball.GuessLimit), from.Count(withRemoved + 1)}
			}
		}
	}
	return r
}
