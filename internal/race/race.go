// Package race holds the rules of number baseball for a crowd on one secret.
// Its values are immutable, and it is told the time and the secret.
package race

import (
	"slices"
	"time"

	"strike/internal/baseball"
	"strike/internal/fault"
)

// MaxRunners is the most players in a race.
const MaxRunners = 200

// The refusals.
var (
	ErrNobody     = fault.New(fault.Invalid, "nobody-racing")
	ErrNotRunning = fault.New(fault.Invalid, "not-running")
)

// Runner is one player.
type Runner struct {
	ID   int
	Game baseball.Game
	// Late means that they came after the latest round, and have no part in it.
	Late bool
	// arrival counts from 1 in the order of solving, and is 0 until then.
	arrival int
	// earlier is their points before the latest round. Like past, it counts the removed players too.
	earlier int
	// past is their results in the rounds before the latest, as far back as they are kept.
	past []Result
}

// Solved reports whether the runner has found the latest secret.
func (r Runner) Solved() bool { return r.arrival > 0 }

// Race is a run of rounds.
type Race struct {
	variant baseball.Variant
	// clock is the time for each round, or 0.
	clock time.Duration
	round int
	// dealt is the latest round's game before any guess.
	dealt   baseball.Game
	began   time.Time
	over    bool
	runners []Runner
	// removed is the players who were taken out and may come back, oldest first.
	removed []Runner
}

// New opens a race for players to join. A clock of 0 is none.
func New(variant baseball.Variant, clock time.Duration) Race {
	return Race{variant: variant, clock: clock}
}

// Variant is the variant of every round.
func (r Race) Variant() baseball.Variant { return r.variant }

// Clock is the time for each round, or 0.
func (r Race) Clock() time.Duration { return r.clock }

// Round is the number of rounds that have begun.
func (r Race) Round() int { return r.round }

// Running reports whether a round is being played.
func (r Race) Running() bool { return r.round > 0 && !r.over }

// Over reports whether the latest round has ended.
func (r Race) Over() bool { return r.over }

// Secret returns the latest secret, once its round is over.
func (r Race) Secret() (baseball.Code, bool) {
	if !r.over {
		return baseball.Code{}, false
	}
	ended, _ := r.dealt.GiveUp()
	return ended.Secret()
}

// Deadline is when the round ends. It is zero without a clock, and between rounds.
func (r Race) Deadline() time.Time {
	if r.clock == 0 || !r.Running() {
		return time.Time{}
	}
	return r.began.Add(r.clock)
}

// Runner returns the player with an ID.
func (r Race) Runner(id int) (Runner, bool) {
	if i := r.index(id); i >= 0 {
		return r.runners[i], true
	}
	return Runner{}, false
}

func (r Race) index(id int) int { return indexOf(r.runners, id) }

func indexOf(runners []Runner, id int) int {
	return slices.IndexFunc(runners, func(runner Runner) bool { return runner.ID == id })
}
