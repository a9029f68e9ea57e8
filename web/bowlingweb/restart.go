package bowlingweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/scorebook"
	"strike/templates/bowlingview"
	"strike/web/respond"
)

func (l loadedSheet) loss() scorebook.Loss { return l.card.Loss(l.filing()) }

func (h sheetHandler) confirmRestart(c echo.Context, loaded loadedSheet) error {
	loss, back := loaded.loss(), loaded.paths.Page(false)
	if loss == scorebook.NoLoss || !loaded.mayScore {
		return respond.Redirect(c, back)
	}
	page := h.site.Page(c, loaded.paths.Restart(), loaded.stamp)
	return respond.Show(c, &bowlingview.Restart{Page: page, Paths: loaded.paths, Loss: loss, Awaited: loaded.card.Sheet.Awaited()})
}

func (h sheetHandler) restart(c echo.Context, loaded loadedSheet) error {
	var card scorebook.Card
	switch {
	case respond.Field(c, "end") != "":
		card = loaded.card.With(loaded.card.Sheet.End())
	case respond.Field(c, "confirm") == "" && loaded.loss() != scorebook.NoLoss:
		return respond.Redirect(c, loaded.paths.Restart())
	default:
		card = loaded.card.Restart(newCardID())
	}
	view, err := h.saveMove(c, loaded, card)
	if err != nil {
		return err
	}
	return respondToMove(c, loaded, view)
}
