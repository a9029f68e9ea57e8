package cookies

import (
	"net/http"
	"strings"
	"time"

	"strike/internal/paths"
	"strike/internal/room"
	"strike/internal/secret"
)

// LastRoom is the way back for a player who has closed the tab. It gives no seat, so it is not sealed.
type LastRoom struct {
	Kind room.Kind
	// Code is empty if there is none.
	Code secret.Code
}

// Each game has a cookie of its own, so that a duel does not displace a live sheet.
const (
	lastBaseballRoom = "room"
	lastLiveSheet    = "live-sheet"
)

func (l LastRoom) prefix() string { return "1:" + l.Kind.String() + ":" }

// Cookie remembers the room for a day.
func (l LastRoom) Cookie(secure bool) *http.Cookie {
	name := lastBaseballRoom
	if l.Kind == room.Sheet {
		name = lastLiveSheet
	}
	return &http.Cookie{ //nolint:gosec // Secure on plain HTTP would lose it.
		Name: name, Value: l.prefix() + string(l.Code), Path: paths.Home, MaxAge: int(24 * time.Hour / time.Second),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure,
	}
}

// LastBaseballRoom is the duel or race that the browser last had a seat in.
func LastBaseballRoom(r *http.Request) LastRoom { return findLastRoom(r, lastBaseballRoom) }

// LastLiveSheet is the one that the browser last scored on.
func LastLiveSheet(r *http.Request) LastRoom { return findLastRoom(r, lastLiveSheet) }

// LastRooms is both of them.
func LastRooms(r *http.Request) []LastRoom { return []LastRoom{LastBaseballRoom(r), LastLiveSheet(r)} }

func findLastRoom(r *http.Request, name string) LastRoom {
	cookie, err := r.Cookie(name)
	for kind := room.Duel; err == nil && kind <= room.Sheet; kind++ {
		if text, found := strings.CutPrefix(cookie.Value, LastRoom{Kind: kind}.prefix()); found {
			if code, valid := secret.ParseCode(text, room.CodeLength); valid {
				return LastRoom{kind, code}
			}
		}
	}
	return LastRoom{}
}
