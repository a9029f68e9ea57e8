// Package seats finds a visitor's room and their seat in it, and saves changes for all to see.
package seats

import (
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/limit"
	"strike/internal/live"
	"strike/internal/paths"
	"strike/internal/room"
	"strike/internal/secret"
	"strike/internal/session"
	"strike/internal/store"
	"strike/web/respond"
)

// What one address may do in an hour. A school of a thousand, all in duels, makes 500 rooms.
const (
	roomsPerHour      = 2000
	wrongCodesPerHour = 3000
)

// Rooms is shared by every feature that has rooms.
type Rooms struct {
	Hub *live.Hub

	store            *store.Store
	jar              session.Jar
	now              func() time.Time
	made, wrongCodes *limit.Hourly
	// started is in whole milliseconds, like the times in a room.
	started time.Time
}

// New starts with nobody watching.
func New(s *store.Store, jar session.Jar, now func() time.Time) *Rooms {
	return &Rooms{
		Hub: live.NewHub(s, now), store: s, jar: jar, now: now, started: now().Truncate(time.Millisecond),
		made: limit.NewHourly(roomsPerHour, now), wrongCodes: limit.NewHourly(wrongCodesPerHour, now),
	}
}

// Visit opens the room that the address names.
func (r *Rooms) Visit(c echo.Context) (Visit, error) { return r.Find(c, c.Param("code")) }

// Find opens a room by any text that holds its code.
func (r *Rooms) Find(c echo.Context, typed string) (Visit, error) {
	found, err := r.store.FindRoom(c.Request().Context(), parseCode(typed))
	if err != nil {
		return Visit{}, r.countWrongCode(c, err)
	}
	return r.admit(c, found)
}

// parseCode leaves text that holds no code to find no room.
func parseCode(typed string) secret.Code {
	code, _ := secret.FindCode(paths.FromRoomCode(typed), room.CodeLength)
	return code
}

func (r *Rooms) countWrongCode(c echo.Context, err error) error {
	switch {
	case !errors.Is(err, store.ErrNotFound):
		return err
	case !r.wrongCodes.Take(c.RealIP(), 1):
		return fault.ErrWrongCodes
	}
	return fault.ErrNoRoom
}

// admit does not tell an address that has been guessing codes when it has guessed right.
func (r *Rooms) admit(c echo.Context, found store.Room) (Visit, error) {
	v := Visit{Room: found, Now: r.now()}
	v.Room.Room = v.Resume(r.started).At(v.Now)
	if held := cookies.Seat(r.jar, v.Paths()).Load(c.Request()); held.Found() {
		v.Link, v.Seat = held.Value, SeatOf(held.Value)
	}
	if !v.Plays() && r.wrongCodes.Reached(c.RealIP()) {
		return Visit{}, fault.ErrWrongCodes
	}
	return v, nil
}

// Change makes a room from the one that a visitor finds.
type Change func(Visit) (room.Room, error)

// Move changes the room in the address as it is at that moment. If the change is
// refused, the visit that comes back is the one that it was given.
func (r *Rooms) Move(c echo.Context, change Change) (Visit, error) {
	return r.update(c, func(v Visit) (room.Room, error) {
		changed, err := change(v)
		changed.Moved = v.Now
		return changed.See(v.Now, v.Seat), err
	})
}

// See notes that some members are looking. That is no move, so it does not keep the room for longer.
func (r *Rooms) See(c echo.Context, seats ...room.Seat) (Visit, error) {
	return r.update(c, func(v Visit) (room.Room, error) { return v.See(v.Now, seats...), nil })
}

func (r *Rooms) update(c echo.Context, change Change) (v Visit, _ error) {
	changed, err := r.store.UpdateRoom(c.Request().Context(), parseCode(c.Param("code")), func(found store.Room) (_ room.Room, err error) {
		if v, err = r.admit(c, found); err != nil {
			return found.Room, err
		}
		return change(v)
	})
	if err != nil {
		return v, r.countWrongCode(c, err)
	}
	r.Hub.Publish(changed)
	v.Room = changed
	return v, nil
}

// Create stores a room, and gives the browser its maker's secret. With the same secret again, it finds that room.
func (r *Rooms) Create(c echo.Context, link secret.Link, fresh room.Room) (Visit, error) {
	if !r.made.Take(c.RealIP(), 1) {
		return Visit{}, fault.ErrManyRooms
	}
	created, err := r.store.CreateRoom(c.Request().Context(), SeatOf(link), fresh)
	if err != nil {
		return Visit{}, err
	}
	v := Visit{Room: created, Now: r.now(), Link: link, Seat: SeatOf(link)}
	return v, r.Hold(c, v, link)
}

// Hold gives the browser a secret for a room, or renews it.
func (r *Rooms) Hold(c echo.Context, v Visit, link secret.Link) error {
	if v.Link, v.Seat = link, SeatOf(link); v.Plays() {
		c.SetCookie(cookies.LastRoom{Kind: v.Kind, Code: v.Code}.Cookie(respond.IsHTTPS(c)))
	}
	_, err := cookies.Seat(r.jar, v.Paths()).Save(c.Response(), c.Request(), link)
	return err
}
