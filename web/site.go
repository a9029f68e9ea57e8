package web

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/i18n"
	"strike/static"
	"strike/templates"
)

// site is what every feature shares, and the pages that belong to none.
type site struct {
	catalog   i18n.Catalog
	assets    *static.Assets
	cache     templates.Cache
	publicURL string
	zone      *time.Location
	now       func() time.Time
}

func (s *site) routes(r router) {
	r.get("/", s.home)
	r.get("/healthz", func(c echo.Context) error { return c.String(http.StatusOK, "ok\n") })
	r.get("/manifest.webmanifest", s.manifest)
	r.get("/favicon.ico", func(c echo.Context) error { return c.Redirect(http.StatusFound, s.assets.Icon192) })
	r.get(static.Prefix+":name", s.staticFile)
	r.post("/language", s.switchLanguage)
}

func (s *site) home(c echo.Context) error {
	return render(c, http.StatusOK, templates.Home{Page: s.page(c, "/")}.Screen())
}

// page starts a screen that a GET of path shows.
func (s *site) page(c echo.Context, path string) templates.Page {
	origin := s.publicURL
	if origin == "" {
		origin = c.Scheme() + "://" + c.Request().Host
	}
	return templates.Page{Language: s.language(c), Assets: s.assets, Cache: &s.cache, Origin: origin, Path: path, Partial: fromHTMX(c)}
}
