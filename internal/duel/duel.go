// Package duel holds the rules of number baseball for two: each picks a secret,
// and they guess in turn. Its values are immutable, and it is told the time.
package duel

import (
	"time"

	"strike/internal/baseball"
	"strike/internal/fault"
)

// The refusals.
var (
	ErrNotYourTurn = fault.New(fault.Invalid, "not-your-turn")
	ErrNotChoosing = fault.New(fault.Invalid, "not-choosing")
	ErrNoClaim     = fault.New(fault.Invalid, "no-claim")
)

const (
	// ClaimAfter is how long a turn without a clock lasts before the rival may claim the round.
	ClaimAfter = 3 * time.Minute
	// ClaimWarning is how long before that the slow player is told.
	ClaimWarning = time.Minute
)

// Side is one of the two players: 0, who starts the first round, or 1.
type Side int

// Other is the side's rival.
func (s Side) Other() Side { return 1 - s }

// Phase is what a player can do now.
type Phase string

// The phases.
const (
	Choosing Phase = "choosing"
	Playing  Phase = "playing"
	Waiting  Phase = "waiting"
	Finished Phase = "finished"
)

// Score counts finished rounds.
type Score struct {
	Wins  [2]int
	Draws int
}

// Duel is a run of rounds between two players.
type Duel struct {
	variant baseball.Variant
	// clock is the time for each turn, or 0.
	clock time.Duration
	// round is the number of rounds dealt, and earlier is the score before the last.
	round   int
	earlier Score
	// games holds each side's guesses at the other's secret.
	games     [2]baseball.Game
	turnBegan time.Time
	timedOut  bool
	// rematch is who has asked for another round, and chosen who has picked a secret for it.
	rematch, chosen [2]bool
	next            [2]baseball.Game
}

// New starts with both players choosing. A clock of 0 is none.
func New(variant baseball.Variant, clock time.Duration) Duel {
	return Duel{variant: variant, clock: clock}
}

// Variant is the variant of every round.
func (d Duel) Variant() baseball.Variant { return d.variant }

// Clock is the time for each turn, or 0.
func (d Duel) Clock() time.Duration { return d.clock }

// Round is the number of rounds that have begun.
func (d Duel) Round() int { return d.round }

// Game is a side's guesses in the latest round.
func (d Duel) Game(side Side) baseball.Game { return d.games[side] }

// First is who starts the latest round. Rounds alternate.
func (d Duel) First() Side { return Side(max(0, d.round-1) % 2) }

// Turn is who guesses next.
func (d Duel) Turn() Side {
	if d.games[0].Turns() == d.games[1].Turns() {
		return d.First()
	}
	return d.First().Other()
}

// Underway reports whether a round is being played.
func (d Duel) Underway() bool { return d.round > 0 && !d.Over() }

// Over reports whether the latest round has ended. Short of a forfeit, both have then had as many turns.
func (d Duel) Over() bool {
	one, other := d.games[0].State(), d.games[1].State()
	level := d.games[0].Turns() == d.games[1].Turns()
	return one == baseball.GaveUp || other == baseball.GaveUp || level && (one != baseball.Playing || other != baseball.Playing)
}

// Winner returns who won the latest round, unless it is drawn or not over.
func (d Duel) Winner() (Side, bool) {
	for side := range Side(2) {
		own, rival := d.games[side].State(), d.games[side.Other()].State()
		if d.Over() && (rival == baseball.GaveUp || own == baseball.Won && rival != baseball.Won) {
			return side, true
		}
	}
	return 0, false
}

// TimedOut reports whether the loser ran out of time or had the round claimed, and did not resign.
func (d Duel) TimedOut() bool { return d.timedOut }

// Score includes the latest round once it is over.
func (d Duel) Score() Score {
	score := d.earlier
	if winner, won := d.Winner(); won {
		score.Wins[winner]++
	} else if d.Over() {
		score.Draws++
	}
	return score
}

// Secret returns what a side picked, once the round is over.
func (d Duel) Secret(side Side) (baseball.Code, bool) {
	if !d.Over() {
		return baseball.Code{}, false
	}
	ended, _ := d.games[side.Other()].GiveUp()
	return ended.Secret()
}

// Phase is what a side can do now. One may choose again while the other still looks at the result.
func (d Duel) Phase(side Side) Phase {
	switch {
	case d.Underway() && d.Turn() == side:
		return Playing
	case d.Underway(), d.chosen[side]:
		return Waiting
	case d.round == 0, d.rematch[side]:
		return Choosing
	}
	return Finished
}

// Deadline is when the turn is lost. It is zero without a clock, and between rounds.
func (d Duel) Deadline() time.Time {
	if d.clock == 0 || !d.Underway() {
		return time.Time{}
	}
	return d.turnBegan.Add(d.clock)
}

// ClaimAt is when the side that waits may claim the round. It is zero with a clock, and between rounds.
func (d Duel) ClaimAt() time.Time {
	if d.clock != 0 || !d.Underway() {
		return time.Time{}
	}
	return d.turnBegan.Add(ClaimAfter)
}

// MayClaim reports whether a side has waited long enough for the rival's guess.
func (d Duel) MayClaim(side Side, now time.Time) bool {
	return !d.ClaimAt().IsZero() && d.Turn() != side && !now.Before(d.ClaimAt())
}
