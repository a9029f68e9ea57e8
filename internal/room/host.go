package room

import (
	"slices"
	"time"

	"strike/internal/baseball"
	"strike/internal/duel"
	"strike/internal/race"
)

const (
	// maker is the ID of the member who made the room.
	maker = 1
	// goneAfter is long enough for a teacher to show another window.
	goneAfter = 2 * time.Minute
	// stalledAfter is how long a race's round goes without a move before it no longer waits for the host.
	stalledAfter = 5 * time.Minute
	// lostAfter is how long the host is away before the players may go on to the next round.
	lostAfter = 10 * time.Minute
	// maxRemoved is how many removed seats are kept out.
	maxRemoved = race.MaxRunners
)

// removal is a player who was taken out. One from version 1 of the format has only its Seat.
type removal struct {
	Member
	// duel is the duel as they left it, and rival the ID of who it was against.
	duel  duel.Duel
	rival int
}

// Runs reports whether a member is the host of a race, or its maker.
func (r Room) Runs(id int) bool { return r.Kind == Race && (id == r.Host || id == maker) }

// Removable reports whether the host can take a member out: any player but themselves and the maker.
func (r Room) Removable(member Member) bool {
	return member.Name != "" && member.ID != r.Host && member.ID != maker
}

// Remove takes a player out until they are restored. A duel starts afresh for whoever comes next.
func (r Room) Remove(id int) Room {
	gone := removal{Member: r.Member(id), duel: r.Duel, rival: r.Host}
	if !r.Removable(gone.Member) {
		return r
	}
	r.Members = slices.DeleteFunc(slices.Clone(r.Members), func(m Member) bool { return m.ID == id })
	r.removed = append(slices.Clip(r.removed[max(0, len(r.removed)+1-maxRemoved):]), gone)
	r.Duel, r.Race = duel.New(r.Duel.Variant(), r.Duel.Clock()), r.Race.Remove(id)
	return r
}

// Removed lists those who can be restored, the latest first.
func (r Room) Removed() (members []Member) {
	for _, gone := range slices.Backward(r.removed) {
		if gone.ID != 0 {
			members = append(members, gone.Member)
		}
	}
	return members
}

// Restore undoes a removal, with the player's guesses and score. It does nothing for someone who is not removed.
func (r Room) Restore(id int, now time.Time) (Room, error) {
	i := slices.IndexFunc(r.removed, func(gone removal) bool { return gone.ID == id })
	switch {
	case id == 0 || i < 0:
		return r, nil
	case r.full():
		return r, ErrNoSeatFree
	case r.hasName(r.removed[i].Name):
		return r, ErrNameReused
	}
	gone := r.removed[i]
	r.removed = slices.Concat(r.removed[:i], r.removed[i+1:])
	// The order of IDs gives a duellist their side again.
	r.Members = append(slices.Clone(r.Members), gone.Member)
	slices.SortFunc(r.Members, func(a, b Member) int { return a.ID - b.ID })
	if r.Kind == Race {
		r.Race = r.Race.Join(id)
	} else if r.Member(gone.rival).ID != 0 {
		// A host who stalls gets no new turn, or removals would put off the rival's claim for ever.
		if r.Duel = gone.duel; r.Duel.Clock() != 0 || r.Duel.Turn() == r.Side(id) {
			r.Duel = r.Duel.RestartTurn(now)
		}
	}
	return r, nil
}

// MaySitOut reports whether a member can stop playing and stay: only the maker of a race can.
func (r Room) MaySitOut(member Member) bool {
	return r.Kind == Race && member.ID == maker && member.Name != ""
}

// SitOut stops the maker of a race from playing. Their points are there if they join again.
func (r Room) SitOut(id int) Room {
	if !r.MaySitOut(r.Member(id)) {
		return r
	}
	r.Race = r.Race.Remove(id)
	return r.rename(id, "")
}

// MayTakeOver reports whether a member can become the host unasked. Only the maker can, however long the host is away.
func (r Room) MayTakeOver(id int, _ time.Time) bool { return id == maker && id != r.Host }

// HostGone reports whether the host has been away for long.
func (r Room) HostGone(now time.Time) bool { return now.Sub(r.Member(r.Host).Seen) >= goneAfter }

// MayEndStalled reports whether a player who is done can end a race's round that nobody is playing any more.
// A host who only runs the race, and is looking, keeps that choice.
func (r Room) MayEndStalled(id int, now time.Time) bool {
	runner, plays := r.Race.Runner(id)
	stalled := !r.stallsAt().IsZero() && !now.Before(r.stallsAt())
	return stalled && plays && runner.Game.State() != baseball.Playing && (r.HostGone(now) || r.Member(r.Host).Name != "")
}

// MayGoOn reports whether a player can start a race's next round, because the host is lost. It makes nobody the host.
func (r Room) MayGoOn(id int, now time.Time) bool {
	return r.Race.Over() && r.Member(id).Name != "" && now.Sub(r.Member(r.Host).Seen) >= lostAfter
}

// stallsAt is zero unless a race's round is running without a clock.
func (r Room) stallsAt() time.Time {
	if !r.Race.Running() || r.Race.Clock() != 0 {
		return time.Time{}
	}
	return r.Moved.Add(stalledAfter)
}
