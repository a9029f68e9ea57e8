package respond

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/paths"
	"strike/templates/layout"
)

// statusClientGone is what nginx logs for a request that was given up.
const statusClientGone = 499

// ErrorHandler turns whatever a handler returns into a page.
func (s *Site) ErrorHandler(log *slog.Logger) echo.HTTPErrorHandler {
	return func(err error, c echo.Context) {
		if c.Response().Committed {
			return
		}
		if errors.Is(err, context.Canceled) {
			c.Response().WriteHeader(statusClientGone)
			return
		}
		page := s.Page(c, paths.Home, "")
		if c.Request().Method == http.MethodGet {
			page.Path = c.Request().URL.RequestURI()
		}
		why := explain(err, page.Language)
		if why.status == http.StatusInternalServerError {
			log.Error("request failed", "route", c.Path(), "error", err)
		}
		sign := strconv.Itoa(why.status)
		title, body := cmp.Or(why.title, "status."+sign+".title"), cmp.Or(why.body, "status."+sign+".body")
		view := &layout.Message{Page: page, Sign: sign, Title: page.Text(title), Body: page.Text(body)}
		if page.Posted && why.title == "status.link.title" {
			view.Body += " " + page.Text("error.not-saved")
		}
		if err := render(c, why.status, view); err != nil {
			log.Debug("cannot send the error page", "error", err)
		}
	}
}
