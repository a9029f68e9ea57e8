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
)

// Member is someone with a seat.
type Member struct {
	// ID counts from 1, and is never used twice.
	ID   int
	Seat Seat
	// Name is empty for the maker of a race, unless they play too.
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
	case slices.ContainsFunc(r.removed, func(gone removal) bool { return gone.Seat == seat }):
		return ErrRemoved
	case r.full():
		return ErrFull
	case r.Closed && r.Find(seat).ID == 0:
		return ErrClosed
	}
	return nil
}

func (r Room) full() bool {
	return r.Kind == Sheet || r.Kind == Duel && len(r.Members) == 2 || len(r.Players()) == race.MaxRunners
}

func (r Room) hasName(name bowling.Name) bool {
	return r.first(func(m Member) bool { return m.Name.Same(name) }).ID != 0
}

// Join seats a player, who may be the maker of a race. Someone who plays already stays as they are.
func (r Room) Join(seat Seat, name bowling.Name, now time.Time) (Room, error) {
	if r.Find(seat).Name != "" {
		return r, nil
	}
	if err := r.Admits(seat); err != nil {
		return r, err
	}
	if r.hasName(name) {
		return r, ErrNameTaken
	}
	if id := r.Find(seat).ID; id != 0 {
		r = r.rename(id, name)
	} else {
		r = r.seat(seat, name, now)
	}
	if r.Kind == Race {
		r.Race = r.Race.Join(r.Find(seat).ID)
	}
	return r, nil
}

func (r Room) rename(id int, name bowling.Name) Room {
	r.Members = slices.Clone(r.Members)
	r.Members[slices.IndexFunc(r.Members, func(m Member) bool { return m.ID == id })].Name = name
	return r
}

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
