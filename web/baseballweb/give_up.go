package baseballweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/i18n"
	"strike/templates/baseballview"
	"strike/templates/layout"
	"strike/web/respond"
)

// confirmGiveUp asks before it ends a game that cannot be played again.
func (h boardHandler) confirmGiveUp(c echo.Context) error {
	loaded, err := h.load(c)
	if err != nil {
		return err
	}
	back := loaded.address(baseball.Unmarked)
	if !loaded.mayPlay || loaded.isOtherDay(c) || loaded.game.State() != baseball.Playing {
		return respond.Redirect(c, back)
	}
	topic := "daily.give-up"
	if h.mode == baseballview.Challenge {
		topic = "challenge.give-up"
	}
	view := h.site.Page(c, loaded.paths.ConfirmGiveUp(), loaded.stamp).Ask(layout.Baseball, topic, loaded.paths.GiveUp(), back)
	if h.mode == baseballview.Daily {
		view.Fields = []layout.Field{{Name: "date", Value: loaded.date.String()}}
		if streak := loaded.results.record.Daily(loaded.date).Streak; streak > 0 {
			view.Detail += " " + view.Count("baseball.streak-ends", streak)
		}
		if loaded.unfinished != 0 {
			view.Detail += " " + view.Format("daily.give-up-forfeits", i18n.Args{LastDate: loaded.unfinished.String()})
		}
	}
	return respond.Show(c, view)
}
