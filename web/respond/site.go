// Package respond is what every feature's handlers share: reading a form,
// drawing a screen, and turning an error into a status and a message.
package respond

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/i18n"
	"strike/internal/session"
	"strike/internal/store"
	"strike/static"
	"strike/templates/layout"
)

// Site starts pages in the player's language and time zone.
type Site struct {
	Catalog i18n.Catalog
	Assets  *static.Assets
	// PublicURL starts shared links. If it is empty, each request's own origin does.
	PublicURL string
	// Zone is for players whose browser names none.
	Zone *time.Location
	Now  func() time.Time
	// HasStore is whether the server can offer what needs one.
	HasStore bool
	// ExpireAfter is the days that a locker or club with games is kept unchanged, or 0 for ever.
	ExpireAfter int
}

// Origin starts absolute links.
func (s *Site) Origin(c echo.Context) string {
	if s.PublicURL != "" {
		return s.PublicURL
	}
	return c.Scheme() + "://" + c.Request().Host
}

// Page starts a screen that a GET of path shows. Its forms carry the stamp.
func (s *Site) Page(c echo.Context, path string, stamp session.Stamp) layout.Page {
	page := layout.Page{Language: s.Language(c), Assets: s.Assets, Origin: s.Origin(c), Path: path, Stamp: stamp, HasStore: s.HasStore}
	page.Posted, page.ExpireAfter, page.ExpireEmptyAfter = c.Request().Method == http.MethodPost, s.ExpireAfter, store.EmptyDays
	if awaitsCookie(c) {
		page.Notice = layout.Notice{Code: "cookies-blocked", Text: page.Text("notice.cookies-blocked")}
	}
	return page
}

// GamePage is Page for a game, which starts afresh and says so if its cookie had a fault.
func (s *Site) GamePage(c echo.Context, path string, stamp session.Stamp, fault session.Fault) layout.Page {
	page := s.Page(c, path, stamp)
	if fault != "" {
		page.Notice = layout.Notice{Code: "cookie", Text: page.Text("notice.cookie")}
	}
	return page
}

// IsHTTPS reports whether the browser's connection is, so that a cookie can be Secure.
func IsHTTPS(c echo.Context) bool { return c.Scheme() == "https" }
