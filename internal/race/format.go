package race

import (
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
	w.Count(len(r.runners))
	for _, runner := range r.runners {
		if w.Count(runner.ID); r.round > 0 {
			runner.Game.Pack(w)
			w.Bool(runner.Late)
			w.Count(runner.arrival)
			w.Count(runner.earlier)
		}
	}
}

// Unpack reverses Race.Pack.
func Unpack(from *wire.Reader) Race {
	r := New(baseball.Variant(from.Bits(2)), time.Duration(from.Count(3600))*time.Second)
	if r.round = from.Count(wire.MaxCount); r.round > 0 {
		r.dealt, r.began, r.over = baseball.UnpackGame(from), from.Time(), from.Bool()
	}
	for range from.Count(MaxRunners) {
		runner := Runner{ID: from.Count(wire.MaxCount)}
		if r.round > 0 {
			runner.Game, runner.Late = baseball.UnpackGame(from), from.Bool()
			runner.arrival, runner.earlier = from.Count(wire.MaxCount), from.Count(wire.MaxCount)
		}
		r.runners = append(r.runners, runner)
	}
	return r
}
