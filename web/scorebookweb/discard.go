package scorebookweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/web/keep"
	"strike/web/respond"
)

func (h handler) confirmDiscard(c echo.Context) error {
	if !h.cookie.Load(c.Request()).Unreadable() {
		return backToScorebook(c)
	}
	return respond.Show(c, h.ask(c, keep.Status{}, "book.discard"))
}

// discard clears only a scorebook that still cannot be opened.
func (h handler) discard(c echo.Context) error {
	switch held := h.cookie.Load(c.Request()); {
	case held.Found():
		return reportAt(c, paths.Scorebook, cookies.Report{Outcome: cookies.NotDiscarded})
	case !held.Unreadable():
		return reportAt(c, paths.Scorebook, cookies.Report{Outcome: cookies.AlreadyDiscarded})
	}
	if err := h.cookie.Clear(c.Response(), c.Request()); err != nil {
		return err
	}
	return backToScorebook(c)
}
