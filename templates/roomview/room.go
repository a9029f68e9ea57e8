// Package roomview draws rooms: the ways in, duels, races, and what surrounds a live sheet.
package roomview

import (
	"fmt"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"strike/internal/baseball"
	"strike/internal/paths"
	"strike/internal/room"
	"strike/internal/secret"
	"strike/templates/layout"
)

// Room is a room as one visitor is shown it.
type Room struct {
	room.Room
	Code     secret.Code
	Revision int64
	Now      time.Time
	// Wall means a television or projector, which shows nothing of the visitor's own.
	Wall bool
	// Me has the ID 0 for a visitor without a seat. Barred is then why they cannot take one, or nil.
	Me     room.Member
	Barred error
	// ScorerLink is set for a visitor who may score on a live sheet.
	ScorerLink string
	// Nickname is a refused one, to be put back in the field.
	Nickname string
}

// Role is the same for visitors whose streams show the same. A page whose role changes is loaded again.
func (r *Room) Role() string {
	switch {
	case r.Wall:
		return "wall"
	case r.ScorerLink != "":
		return "scorer"
	case r.mayJoin():
		return "guest"
	case r.Kind == room.Sheet:
		return "watcher"
	case r.Me.ID == 0:
		return "watcher " + r.Barred.Error()
	case r.Me.Name == "":
		return "maker"
	}
	return "seat-" + strconv.Itoa(r.Me.ID)
}

func (r *Room) mayJoin() bool {
	return !r.Wall && r.Me.ID == 0 && r.Barred == nil && r.Kind != room.Sheet
}

func (r *Room) hosts() bool { return r.Me.ID != 0 && r.Me.ID == r.Host }

func (r *Room) paths() paths.Room { return paths.RoomWith(r.Code) }

// Address is where a GET shows the visitor's screen.
func (r *Room) Address() string {
	if r.Wall {
		return r.paths().Wall()
	}
	return r.paths().Page()
}

// attributes are those of the element that a stream replaces.
func (r *Room) attributes() templ.Attributes {
	return templ.Attributes{"data-revision": strconv.FormatInt(r.Revision, 10), "data-role": r.Role()}
}

// timeLeft rounds up, as the script does.
func timeLeft(left time.Duration) string {
	seconds := int((max(0, left) + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Input is the state of a player's keypad.
type Input struct {
	Variant baseball.Variant
	// Typed is a refused guess or secret, to be put back in the field.
	Typed string
	// Pen is the mark chosen on the memo pad, if that is open.
	Pen baseball.Mark
	// Guessed means that the screen answers a guess.
	Guessed bool
}

// Entered returns the Input within a screen.
func (i *Input) Entered() *Input { return i }

// WithPen is the address of a screen with its memo pad as it was.
func WithPen(address string, pen baseball.Mark) string { return paths.Board{Base: address}.Page(pen) }

// baseballFrame is that of every screen of a duel or race.
func baseballFrame(title string, scripts ...string) layout.Frame {
	return layout.Frame{Section: layout.Baseball, Tab: paths.NewDuel, Title: title, Styles: []string{"baseball", "room", "together"}, Scripts: scripts}
}

// gameFrame adds what a link's preview says, and the script that follows the room.
func (r *Room) gameFrame(p *layout.Page, plays bool) layout.Frame {
	frame := baseballFrame(p.Text(r.Kind.String()+".title"), "watch", "share")
	if frame.IsGame, frame.Summary = true, p.Text(r.Kind.String()+".invitation")+" · "+r.Code.Spaced(); plays {
		frame.Scripts[0] = "live-board"
	}
	return frame
}
