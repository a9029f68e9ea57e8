// Package room is a game that several phones share, and who holds which seat in
// it. Its values are immutable, and it is told the time.
package room

import (
	"time"

	"strike/internal/duel"
	"strike/internal/fault"
	"strike/internal/race"
)

const (
	// CodeLength is the number of digits in a room's code.
	CodeLength = 8
	// Life is how long a room is kept after its last move.
	Life = 7 * 24 * time.Hour
)

// The refusals.
var (
	ErrNameTaken   = fault.New(fault.Invalid, "nickname-taken")
	ErrFull        = fault.New(fault.Invalid, "room-full")
	ErrClosed      = fault.New(fault.Invalid, "door-closed")
	ErrRemoved     = fault.New(fault.Invalid, "removed")
	ErrNotScorer   = fault.New(fault.Invalid, "not-scorer")
	ErrNotHost     = fault.New(fault.Forbidden, "not-host")
	ErrHostPresent = fault.New(fault.Invalid, "host-present")
	ErrNoSeatFree  = fault.New(fault.Invalid, "no-seat-free")
	ErrNameReused  = fault.New(fault.Invalid, "nickname-reused")
)

// Kind is the game in a room.
type Kind int

// The kinds. Their numbers are part of the stored format.
const (
	Duel Kind = iota
	Race
	Sheet
)

func (k Kind) String() string { return [...]string{"duel", "race", "sheet"}[k] }

// Seat is the hash of the secret that a browser holds for a room.
type Seat [16]byte

// Room holds the one game that its Kind names.
type Room struct {
	Kind Kind
	// Moved is the time of the last move.
	Moved time.Time

	// Members is those with a seat in a duel or race, in the order they came. In a duel, that is their side.
	Members []Member
	// Host is a member's ID.
	Host    int
	Closed  bool
	removed []removal
	lastID  int

	Duel  duel.Duel
	Race  race.Race
	Sheet LiveSheet
}

// At returns the room as it stands at a time, with any clock that has run out applied.
func (r Room) At(now time.Time) Room {
	r.Duel, r.Race = r.Duel.At(now), r.Race.At(now)
	return r
}

// Resume gives back the time in which nobody could play, if the room was last saved before the server started.
// A duel's turn begins again, and a race's clock has stood still since that save.
func (r Room) Resume(started time.Time) Room {
	saved := r.Moved
	for _, member := range r.Members {
		if member.Seen.After(saved) {
			saved = member.Seen
		}
	}
	switch {
	case !saved.Before(started):
	case r.Race.Running():
		r.Race = r.Race.Delay(started.Sub(saved))
	case r.Duel.Underway() && !r.Duel.MayClaim(r.Duel.Turn().Other(), saved):
		r.Duel = r.Duel.RestartTurn(started)
	}
	return r
}

// Round is the number of rounds of a duel or race that have begun.
func (r Room) Round() int { return max(r.Duel.Round(), r.Race.Round()) }

// Deadline is when the game's clock runs out, or zero.
func (r Room) Deadline() time.Time {
	if r.Kind == Duel {
		return r.Duel.Deadline()
	}
	return r.Race.Deadline()
}

// NextChange is when the room will look different with no move made, or zero.
func (r Room) NextChange(now time.Time) (next time.Time) {
	consider := func(t time.Time) {
		if t.After(now) && (next.IsZero() || t.Before(next)) {
			next = t
		}
	}
	consider(r.Deadline())
	consider(r.Duel.ClaimAt().Add(-duel.ClaimWarning))
	consider(r.Duel.ClaimAt())
	consider(r.stallsAt())
	for _, member := range r.Members {
		if consider(member.Seen.Add(awayAfter)); member.ID == r.Host {
			consider(member.Seen.Add(goneAfter))
			consider(member.Seen.Add(lostAfter))
		}
	}
	return next
}
