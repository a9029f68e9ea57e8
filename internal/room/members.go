package room

import (
	"slices"
	"time"

	"strike/internal/bowling"
	"strike/internal/duel"
	"strike/internal/race"
)

const (
	// SeenEvery is how often a member who is looking is noted as seen.
	SeenEvery = 10 * time.Second
	awayAfter = 35 * time.Second
	// goneAfter is long enough for a teacher to show another window.
	goneAfter = 2 * time.Minute

	maker = 1
	// maxRemoved is how many removed seats are kept out.
	maxRemoved = race.MaxRunners
)

// Member is someone with a seat.
type Member struct {
	// ID counts from 1, and is never used twice.
	ID   int
	Seat Seat
	// Name is empty for the maker of a race, who does not play.
	Name  bowling.Name
	Seen  time.Time
	Moves Moves
}

// Away reports whether the member has not had the room in view lately.
func (m Member) Away(now time.Time) bool { return now.Sub(m.Seen) >= awayAfter }

// NewDuel seats its maker.
func NewDuel(game duel.Duel, seat Seat, name bowling.Name, now time.Time) Room {
	return Room{Kind: Duel, Duel: game, Moved: now, Host: maker}.seat(seat, name, now)
}

// NewRace makes its maker the host.
func NewRace(game race.Race, seat Seat, now time.Time) Room {
	return Room{Kind: Race, Race: game, Moved: now, Host: maker}.seat(seat, "", now)
}

func (r Room) seat(seat Seat, name bowling.Name, now time.Time) Room {
	r.lastID++
	r.Members = append(slices.Clip(r.Members), Member{ID: r.lastID, Seat: seat, Name: name, Seen: now})
	return r
}

// Find returns the member who holds a seat. If there is none, its ID is 0.
func (r Room) Find(seat Seat) Member {
	return r.first(func(m Member) bool { return m.Seat == seat })
}

// Member returns the member with an ID. If there is none, its ID is 0.
func (r Room) Member(id int) Member { return r.first(func(m Member) bool { return m.ID == id }) }

func (r Room) first(matches func(Member) bool) Member {
	if i := slices.IndexFunc(r.Members, matches); i >= 0 {
		return r.Members[i]
	}
	return Member{}
}

// Side is a member's side in a duel.
func (r Room) Side(id int) duel.Side {
	if r.Members[0].ID == id {
		return 0
	}
	return 1
}

// Players lists the members who play.
func (r Room) Players() []Member {
	return slices.DeleteFunc(slices.Clone(r.Members), func(m Member) bool { return m.Name == "" })
}

// Admits returns why a browser cannot take a seat, or nil.
func (r Room) Admits(seat Seat) error {
	switch {
	case slices.Contains(r.removed, seat):
		return ErrRemoved
	case r.Kind == Sheet, r.Kind == Duel && len(r.Members) == 2, len(r.Players()) == race.MaxRunners:
		return ErrFull
	case r.Closed:
		return ErrClosed
	}
	return nil
}

// Join seats a player. Someone who has a seat keeps it as it is.
func (r Room) Join(seat Seat, name bowling.Name, now time.Time) (Room, error) {
	if r.Find(seat).ID != 0 {
		return r, nil
	}
	if err := r.Admits(seat); err != nil {
		return r, err
	}
	if r.first(func(m Member) bool { return m.Name.Same(name) }).ID != 0 {
		return r, ErrNameTaken
	}
	if r = r.seat(seat, name, now); r.Kind == Race {
		r.Race = r.Race.Join(r.lastID)
	}
	return r, nil
}

// Remove takes a player other than the host out for good. A duel starts afresh for whoever comes next.
func (r Room) Remove(id int) Room {
	member := r.Member(id)
	if member.Name == "" || id == r.Host {
		return r
	}
	r.Members = slices.DeleteFunc(slices.Clone(r.Members), func(m Member) bool { return m.ID == id })
	r.removed = append(slices.Clip(r.removed[max(0, len(r.removed)+1-maxRemoved):]), member.Seat)
	r.Duel, r.Race = duel.New(r.Duel.Variant(), r.Duel.Clock()), r.Race.Remove(id)
	return r
}

// MayTakeOver reports whether a member can become the host: anyone once the host is gone, and the maker at any time.
func (r Room) MayTakeOver(id int, now time.Time) bool {
	return id != 0 && id != r.Host && (id == maker || r.HostGone(now))
}

// HostGone reports whether the host has been away for long.
func (r Room) HostGone(now time.Time) bool { return now.Sub(r.Member(r.Host).Seen) >= goneAfter }

// See notes that the members in some seats are looking.
func (r Room) See(now time.Time, seats ...Seat) Room {
	r.Members = slices.Clone(r.Members)
	for i, member := range r.Members {
		if slices.Contains(seats, member.Seat) {
			r.Members[i].Seen = now
		}
	}
	return r
}

// Stamp is what a member's next move must name: the round, and their moves before it.
func (r Room) Stamp(member Member) int {
	const movesInRound = 1_000_000
	return r.Round()*movesInRound + member.Moves.Count
}

// Count notes a member's move.
func (r Room) Count(id int, move MoveHash) Room {
	const remembered = 4
	r.Members = slices.Clone(r.Members)
	for i, member := range r.Members {
		if member.ID == id {
			r.Members[i].Moves = member.Moves.add(move, remembered)
		}
	}
	return r
}
