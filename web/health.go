package web

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"strike/web/respond"
)

// ready only names a fault in the database. Every replica would share it, and solo play goes on.
func (h siteHandler) ready(c echo.Context) error {
	select {
	case <-respond.Closing(c):
		return c.String(http.StatusServiceUnavailable, "shutting down\n")
	default:
	}
	if h.store == nil {
		return c.String(http.StatusOK, "ready, database off\n")
	}
	ctx, cancel := context.WithTimeout(c.Request().Context(), probeTime)
	defer cancel()
	if h.store.Ping(ctx) != nil {
		return c.String(http.StatusOK, "ready, database unavailable\n")
	}
	return c.String(http.StatusOK, "ready, database ok\n")
}

// probeTime bounds a look at the database for a scrape or a probe.
const probeTime = 800 * time.Millisecond
