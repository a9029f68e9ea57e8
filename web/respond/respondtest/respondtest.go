// Package respondtest serves a few routes on their own, for tests.
package respondtest

import (
	"log/slog"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/i18n"
	"strike/internal/webtest"
	"strike/static"
	"strike/web/respond"
)

// Serve runs the routes that register adds, and returns a way to open a browser on them.
func Serve(t *testing.T, register func(respond.Router, *respond.Site)) (visit func(path string) *webtest.Player) {
	t.Helper()
	catalog, catalogErr := i18n.Load()
	assets, assetsErr := static.Load()
	if catalogErr != nil || assetsErr != nil {
		t.Fatal(catalogErr, assetsErr)
	}
	site, e := &respond.Site{Catalog: catalog, Assets: assets, Zone: time.UTC, Now: time.Now}, echo.New()
	e.HTTPErrorHandler = site.ErrorHandler(slog.New(slog.DiscardHandler))
	register(respond.Router{Echo: e}, site)
	server := httptest.NewServer(e)
	t.Cleanup(server.Close)
	return func(path string) *webtest.Player {
		player := webtest.NewPlayer(t, server.URL, server.Client().Transport)
		player.Get(path)
		return player
	}
}
