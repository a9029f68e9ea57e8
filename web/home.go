package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/store"
	"strike/static"
	"strike/templates/homeview"
	"strike/web/respond"
)

// siteHandler serves the pages and files that belong to neither game.
type siteHandler struct {
	site *respond.Site
	// store may be nil.
	store *store.Store
}

func (h siteHandler) register(r respond.Router) {
	r.Get(paths.Home, h.home)
	r.Get(paths.Health, func(c echo.Context) error { return c.String(http.StatusOK, "ok\n") })
	r.Get(paths.Ready, h.ready)
	r.Get(paths.Offline, h.offline)
	r.Get(paths.ServiceWorker, serviceWorker(h.site))
	r.Get(paths.Manifest, h.manifest)
	r.Get(paths.Favicon, func(c echo.Context) error { return c.Redirect(http.StatusFound, h.site.Assets.Icon192) })
	r.Get(static.Prefix+"*", h.staticFile)
	r.Post(paths.Language, h.site.SwitchLanguage)
}

func (h siteHandler) home(c echo.Context) error {
	return respond.Show(c, &homeview.Home{Page: h.site.Page(c, paths.Home, ""), LastRooms: cookies.LastRooms(c.Request())})
}

// offline is the page that the service worker shows when another cannot be fetched. An earlier release's worker fetches it.
func (h siteHandler) offline(c echo.Context) error {
	return respond.Show(c, &homeview.Offline{Page: h.site.Page(c, paths.Home, "")})
}
