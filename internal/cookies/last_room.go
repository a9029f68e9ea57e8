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

const lastRoomName = "room"

func (l LastRoom) prefix() string { return "1:" + l.Kind.String() + ":" }

// Cookie remembers the room for a day.
func (l LastRoom) Cookie(secure bool) *http.Cookie {
	return &http.Cookie{ //nolint:gosec // Secure on plain HTTP would lose it.
		Name: lastRoomName, Value: l.prefix() + string(l.Code), Path: paths.Home, MaxAge: int(24 * time.Hour / time.Second),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure,
	}
}

// FindLastRoom reads the cookie.
func FindLastRoom(r *http.Request) LastRoom {
	cookie, err := r.Cookie(lastRoomName)
	for kind := room.Duel; err == nil && kind <= room.Sheet; kind++ {
		if text, found := strings.CutPrefix(cookie.Value, LastRoom{Kind: kind}.prefix()); found {
			if code, valid := secret.ParseCode(text, room.CodeLength); valid {
				return LastRoom{kind, code}
			}
		}
	}
	return LastRoom{}
}
