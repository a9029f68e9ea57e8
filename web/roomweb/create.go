package roomweb

import (
	"cmp"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/duel"
	"strike/internal/paths"
	"strike/internal/race"
	"strike/internal/room"
	"strike/templates/layout"
	"strike/templates/roomview"
	"strike/web/respond"
	"strike/web/seats"
)

// parseSettings takes the default for a field that is left out, and no clock for one that is not offered.
func parseSettings(c echo.Context, clocks []time.Duration) (settings roomview.Settings, err error) {
	if clock := time.Duration(respond.Number(c, "clock")) * time.Second; slices.Contains(clocks, clock) {
		settings.Clock = clock
	}
	settings.Variant, err = baseball.FindVariant(cmp.Or(respond.Field(c, "digits"), "3"), cmp.Or(respond.Field(c, "range"), "1-9"))
	return settings, err
}

func parseNickname(c echo.Context) (bowling.Name, error) {
	name, err := bowling.ParseFullName(respond.Field(c, "nickname"))
	if err != nil {
		return "", respond.AtField("nickname", err)
	}
	return name, nil
}

func newDuelView(c echo.Context, site *respond.Site) *roomview.NewDuel {
	return &roomview.NewDuel{Page: site.Page(c, paths.NewDuel, ""), Link: respond.PostedLink(c).Text(), Nickname: respond.Field(c, "nickname")}
}

func (h handler) createDuel(c echo.Context) (err error) {
	view, link := newDuelView(c, h.site), respond.PostedLink(c)
	if view.Settings, err = parseSettings(c, roomview.TurnClocks()); err != nil {
		return respond.Refuse(c, view, err)
	}
	name, err := parseNickname(c)
	if err != nil {
		return respond.Refuse(c, view, err)
	}
	v, err := h.rooms.Create(c, link, room.NewDuel(duel.New(view.Settings.Variant, view.Settings.Clock), seats.SeatOf(link), name, h.site.Now()))
	return enter(c, v, view, err)
}

func (h handler) newRaceView(c echo.Context) *roomview.NewRace {
	return &roomview.NewRace{Page: h.site.Page(c, paths.NewRace, ""), Link: respond.PostedLink(c).Text(), Nickname: respond.Field(c, "nickname")}
}

func (h handler) showNewRace(c echo.Context) error { return respond.Show(c, h.newRaceView(c)) }

func (h handler) createRace(c echo.Context) (err error) {
	view, link := h.newRaceView(c), respond.PostedLink(c)
	if view.Settings, err = parseSettings(c, roomview.RoundClocks()); err != nil {
		return respond.Refuse(c, view, err)
	}
	fresh := room.NewRace(race.New(view.Settings.Variant, view.Settings.Clock), seats.SeatOf(link), h.site.Now())
	if bowling.TrimName(view.Nickname) != "" {
		name, err := parseNickname(c)
		if err == nil {
			fresh, err = fresh.Join(seats.SeatOf(link), name, h.site.Now())
		}
		if err != nil {
			return respond.Refuse(c, view, err)
		}
	}
	v, err := h.rooms.Create(c, link, fresh)
	return enter(c, v, view, err)
}

// enter leads into a room, or shows the form again with the reason that it could not be made or found.
func enter(c echo.Context, v seats.Visit, form layout.View, err error) error {
	if err != nil {
		return respond.Refuse(c, form, err)
	}
	return respond.Redirect(c, v.Paths().Page())
}
