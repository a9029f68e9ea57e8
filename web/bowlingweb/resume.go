package bowlingweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/web/respond"
)

func (h setupHandler) resume(c echo.Context) error {
	sheet := h.own.card.Load(c.Request()).Value.Sheet
	up, playing := sheet.Up()
	if !playing {
		return respond.NothingToResume(c)
	}
	args := i18n.Args{Name: string(sheet.Bowler(up.Bowler).Name), Frame: up.Frame + 1}
	return respond.Resume(c, paths.Bowling, h.site.Language(c).Format("bowling.resume", args))
}
