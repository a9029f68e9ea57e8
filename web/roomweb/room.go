package roomweb

import (
	"errors"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/fault"
	"strike/internal/live"
	"strike/internal/paths"
	"strike/internal/room"
	"strike/internal/secret"
	"strike/internal/session"
	"strike/templates/layout"
	"strike/templates/roomview"
	"strike/web/respond"
	"strike/web/seats"
)

func (h handler) show(c echo.Context) error {
	v, err := h.rooms.Visit(c)
	switch {
	case errors.Is(err, fault.ErrNoRoom):
		return respond.Refuse(c, h.joinView(c, ""), err)
	case err != nil:
		return err
	case c.Param("code") != string(v.Code):
		// Only the room's own address is sent its cookie.
		return respond.Redirect(c, v.Frame(isWall(c)).Address())
	}
	if me := v.Me(); me.ID != 0 && v.Now.Sub(me.Seen) >= room.SeenEvery {
		if seen, err := h.rooms.See(c, v.Seat); err == nil {
			v = seen
		}
	}
	if err := h.renewSeat(c, v); err != nil {
		return err
	}
	view := h.view(c, v)
	if page := view.Common(); !v.Plays() && h.rooms.Hub.Crowded(v.Version().Topic) {
		page.Notice = layout.Notice{Code: live.ErrCrowded.Error(), Text: page.Text("error.crowded")}
	}
	return respond.Show(c, view)
}

// renewSeat gives a newcomer their secret before they ask for a seat, so that
// they are known again even if that answer is lost. It takes no seat.
func (h handler) renewSeat(c echo.Context, v seats.Visit) error {
	switch {
	case respond.FromScript(c):
		return nil
	case v.Plays():
		return h.rooms.Hold(c, v, v.Link)
	case v.Link == secret.Link{} && v.Kind != room.Sheet:
		return h.rooms.Hold(c, v, secret.NewLink())
	}
	return nil
}

func isWall(c echo.Context) bool { return strings.HasPrefix(c.Path(), paths.AnyRoom.Wall()) }

func (h handler) view(c echo.Context, v seats.Visit) layout.GameView {
	frame := v.Frame(isWall(c))
	if v.Kind == room.Sheet {
		return h.sheet(c, v, frame)
	}
	frame.Nickname = respond.Field(c, "nickname")
	page := h.site.Page(c, frame.Address(), session.Stamp(strconv.Itoa(v.Stamp(frame.Me))))
	if v.Kind == room.Race {
		return &roomview.Race{Page: page, Room: frame, Input: parseInput(c, v.Race.Variant())}
	}
	view := &roomview.Duel{Page: page, Room: frame, Paths: v.Paths(), Duel: v.Duel, Plays: frame.Me.ID != 0, Input: parseInput(c, v.Duel.Variant())}
	for _, member := range v.Members {
		view.Names = append(view.Names, string(member.Name))
	}
	if view.Plays {
		view.Side = v.Side(frame.Me.ID)
	}
	return view
}

// answer shows the room after a plain form's change, or with the reason that it was refused.
func (h handler) answer(c echo.Context, v seats.Visit, err error) error {
	switch {
	case err == nil:
		return respond.Redirect(c, v.Paths().Page())
	case v.Code == "":
		return err
	}
	return respond.Refuse(c, h.view(c, v), err)
}

func (h handler) takeSeat(c echo.Context) error {
	v, err := h.rooms.Move(c, func(v seats.Visit) (room.Room, error) {
		name, err := parseNickname(c)
		switch {
		case v.Link == secret.Link{}:
			return v.Room.Room, fault.ErrNeedsCookies
		case err != nil && v.Me().Name == "":
			return v.Room.Room, err
		}
		joined, err := v.Join(v.Seat, name, v.Now)
		if errors.Is(err, room.ErrNameTaken) {
			err = respond.AtField("nickname", err)
		}
		return joined, err
	})
	if err != nil && v.Runs(v.Me().ID) {
		return respond.Refuse(c, h.hostingView(c, v), err)
	}
	if errors.Is(err, fault.ErrNeedsCookies) {
		// The next try works, if the cookie had only expired.
		if err := h.renewSeat(c, v); err != nil {
			return err
		}
	}
	return h.answer(c, v, err)
}
