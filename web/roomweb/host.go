package roomweb

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/random"
	"strike/internal/room"
	"strike/templates/layout"
	"strike/templates/roomview"
	"strike/web/respond"
	"strike/web/seats"
)

// hostMove names what it wants, such as a closed door or a second round, so it is safe to repeat.
type hostMove func(echo.Context, seats.Visit) (room.Room, error)

func isHost(v seats.Visit) bool { return v.Kind != room.Sheet && v.Me().ID == v.Host }

func (h handler) asHost(move hostMove) echo.HandlerFunc {
	return func(c echo.Context) error {
		v, err := h.rooms.Move(c, func(v seats.Visit) (room.Room, error) {
			if !isHost(v) {
				return v.Room.Room, room.ErrNotHost
			}
			return move(c, v)
		})
		return h.answer(c, v, err)
	}
}

func removePlayer(c echo.Context, v seats.Visit) (room.Room, error) {
	return v.Remove(respond.Number(c, "player")), nil
}

func restorePlayer(c echo.Context, v seats.Visit) (room.Room, error) {
	return v.Restore(respond.Number(c, "player"), v.Now)
}

func setDoor(c echo.Context, v seats.Visit) (room.Room, error) {
	v.Closed = respond.Field(c, "door") == "closed"
	return v.Room.Room, nil
}

func (h handler) startRound(c echo.Context) error {
	v, err := h.rooms.Move(c, func(v seats.Visit) (_ room.Room, err error) {
		switch round, variant := respond.Number(c, "round"), v.Race.Variant(); {
		case round == v.Round() && v.Me().ID != 0: // Another tap has started it.
		case !isHost(v) && !v.MayGoOn(v.Me().ID, v.Now):
			err = room.ErrNotHost
		case v.Kind == room.Race && round == v.Round()+1:
			v.Race, err = v.Race.Start(variant.Code(random.Below(variant.Size())), v.Now)
		}
		return v.Room.Room, err
	})
	return h.answer(c, v, err)
}

func mayEnd(v seats.Visit) bool { return isHost(v) || v.MayEndStalled(v.Me().ID, v.Now) }

func (h handler) endRound(c echo.Context) error {
	v, err := h.rooms.Move(c, func(v seats.Visit) (room.Room, error) {
		if !mayEnd(v) {
			return v.Room.Room, room.ErrNotHost
		}
		if respond.Number(c, "round") == v.Round() {
			v.Race = v.Race.End()
		}
		return v.Room.Room, nil
	})
	return h.answer(c, v, err)
}

func (h handler) hostingView(c echo.Context, v seats.Visit) *roomview.Hosting {
	frame := v.Frame(false)
	frame.Nickname = respond.Field(c, "nickname")
	return &roomview.Hosting{Page: h.site.Page(c, v.Paths().TakeOver(), ""), Room: frame}
}

func (h handler) showHosting(c echo.Context) error {
	v, err := h.rooms.Visit(c)
	if err != nil || !v.Runs(v.Me().ID) {
		return h.answer(c, v, err)
	}
	return respond.Show(c, h.hostingView(c, v))
}

// changeHost hands a race to the player that the post names. If it names none, the maker takes the room back.
func (h handler) changeHost(c echo.Context) error {
	v, err := h.rooms.Move(c, func(v seats.Visit) (room.Room, error) {
		me, next := v.Me().ID, v.Member(respond.Number(c, "player")).ID
		switch {
		case me == 0:
			return v.Room.Room, fault.ErrWatching
		case next != 0 && v.Runs(me):
			v.Host = next
		case next == v.Host: // The post has come twice.
		case me == v.Host || v.MayTakeOver(me, v.Now):
			v.Host = me
		default:
			return v.Room.Room, room.ErrHostPresent
		}
		return v.Room.Room, nil
	})
	return h.answer(c, v, err)
}

func (h handler) sitOut(c echo.Context) error {
	v, err := h.rooms.Move(c, func(v seats.Visit) (room.Room, error) {
		if !v.Runs(v.Me().ID) {
			return v.Room.Room, room.ErrNotHost
		}
		return v.SitOut(v.Me().ID), nil
	})
	return h.answer(c, v, err)
}

func (h handler) confirmRemove(c echo.Context) error {
	v, err := h.rooms.Visit(c)
	player := v.Member(respond.Number(c, "player"))
	if err != nil || !isHost(v) || !v.Removable(player) {
		return h.answer(c, v, err)
	}
	view := h.site.Page(c, c.Request().URL.RequestURI(), "").Ask(layout.Baseball, "room.remove", v.Paths().Remove(), v.Paths().Page())
	view.Question = view.Format("room.remove-question", i18n.Args{Name: string(player.Name)})
	view.Fields = []layout.Field{{Name: "player", Value: strconv.Itoa(player.ID)}}
	return respond.Show(c, view)
}

func (h handler) confirmEnd(c echo.Context) error {
	v, err := h.rooms.Visit(c)
	if err != nil || !mayEnd(v) || !v.Race.Running() {
		return h.answer(c, v, err)
	}
	view := h.site.Page(c, v.Paths().End(), "").Ask(layout.Baseball, "race.end", v.Paths().End(), v.Paths().Page())
	view.Fields = []layout.Field{{Name: "round", Value: strconv.Itoa(v.Round())}}
	return respond.Show(c, view)
}
