package web

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/solver"
	"strike/templates"
)

// errDamagedLink is a challenge or sheet link that cannot be opened.
var errDamagedLink = errors.New("damaged link")

// statusClientGone is what nginx logs for a request that was given up.
const statusClientGone = 499

// errorHandler turns whatever a handler returns into a page.
func (s *site) errorHandler(log *slog.Logger) echo.HTTPErrorHandler {
	return func(err error, c echo.Context) {
		if c.Response().Committed {
			return
		}
		if errors.Is(err, context.Canceled) {
			c.Response().WriteHeader(statusClientGone)
			return
		}
		status, message := classify(err)
		if status == http.StatusInternalServerError {
			log.Error("request failed", "route", c.Path(), "error", err)
		}
		page := s.page(c, "/")
		if c.Request().Method == http.MethodGet {
			page.Path = c.Request().URL.RequestURI()
		}
		view := templates.Message{Page: page, Sign: strconv.Itoa(status), Title: page.Text(message + ".title"), Body: page.Text(message + ".body")}
		if err := render(c, status, view.Screen()); err != nil {
			log.Debug("cannot send the error page", "error", err)
		}
	}
}

func classify(err error) (status int, message string) {
	status = http.StatusInternalServerError
	switch httpErr, isHTTP := errors.AsType[*echo.HTTPError](err); {
	case errors.Is(err, errDamagedLink):
		return http.StatusNotFound, "status.link"
	case errors.Is(err, solver.ErrBusy):
		status = http.StatusTooManyRequests
	case isHTTP:
		status = httpErr.Code
	}
	return status, "status." + strconv.Itoa(status)
}
