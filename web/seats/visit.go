package seats

import (
	"time"

	"strike/internal/paths"
	"strike/internal/room"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/templates/roomview"
)

// Visit is a room as one browser finds it. Its Code is empty if none was found.
type Visit struct {
	store.Room
	Now time.Time
	// Link is the secret that the browser holds for this room, and Seat is its hash. Both are zero without one.
	Link secret.Link
	Seat room.Seat
}

// SeatOf is the seat that a secret holds.
func SeatOf(link secret.Link) room.Seat { return room.Seat(link.Hash()) }

// Me is the visitor's place in a duel or race. Its ID is 0 if they have none.
func (v Visit) Me() room.Member { return v.Find(v.Seat) }

// Scores reports whether the visitor may score on a live sheet.
func (v Visit) Scores() bool { return v.Kind == room.Sheet && v.Sheet.Admits(v.Seat, v.Now) }

// Plays reports whether the visitor does more than watch.
func (v Visit) Plays() bool { return v.Scores() || v.Me().ID != 0 }

// Paths is the room's addresses.
func (v Visit) Paths() paths.Room { return paths.RoomWith(v.Code) }

// Frame is what every kind of room shows around its game. A wall shows nothing of the visitor's own.
func (v Visit) Frame(wall bool) *roomview.Room {
	frame := &roomview.Room{Room: v.Room.Room, Code: v.Code, Revision: v.Revision, Now: v.Now, Wall: wall}
	if wall {
		return frame
	}
	switch frame.Me = v.Me(); {
	case v.Scores():
		frame.ScorerLink = v.Link.Text()
	case v.Kind == room.Sheet && v.Link != secret.Link{}:
		frame.Barred = room.ErrNotScorer
	case v.Kind != room.Sheet && frame.Me.ID == 0:
		frame.Barred = v.Admits(v.Seat)
	}
	return frame
}
