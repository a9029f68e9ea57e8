package respond

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/calendar"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/session"
)

// Preferences are plain cookies: the version, then the value. The script writes the zone.
const (
	languageCookie    = "language"
	zoneCookie        = "zone"
	preferenceVersion = "1:"
)

// Preference returns the value of a plain cookie, or "".
func Preference(c echo.Context, name string) string {
	if cookie, err := c.Cookie(name); err == nil {
		if value, current := strings.CutPrefix(cookie.Value, preferenceVersion); current {
			return value
		}
	}
	return ""
}

// SetPreference writes a plain cookie.
func SetPreference(c echo.Context, name, value string) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // Secure on plain HTTP would lose the choice.
		Name: name, Value: preferenceVersion + value, Path: paths.Home, MaxAge: session.MaxAge,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: IsHTTPS(c),
	})
}

// Language is the one that the player chose, or else the one that their browser prefers.
func (s *Site) Language(c echo.Context) *i18n.Language {
	if chosen, ok := c.Get(languageCookie).(*i18n.Language); ok {
		return chosen
	}
	if chosen, ok := s.Catalog.Find(Preference(c, languageCookie)); ok {
		return chosen
	}
	return s.Catalog.Match(c.Request().Header.Get("Accept-Language"))
}

// TakeLanguage remembers a choice of language that came with another form, and reports whether there was one.
func (s *Site) TakeLanguage(c echo.Context) bool {
	chosen, ok := s.Catalog.Find(Field(c, "language"))
	if ok {
		SetPreference(c, languageCookie, chosen.Tag)
		c.Set(languageCookie, chosen)
	}
	return ok
}

// SwitchLanguage remembers a choice of language, and returns to the page that it was made on.
func (s *Site) SwitchLanguage(c echo.Context) error {
	if !s.TakeLanguage(c) {
		return echo.ErrBadRequest
	}
	return Redirect(c, localPath(Field(c, "next")))
}

// localPath returns target if it is a path on this site, and else the home page.
func localPath(target string) string {
	const longest = 3000 // A proxy's buffer has to hold the Location header.
	_, err := url.ParseRequestURI(target)
	if err != nil || len(target) > longest || !strings.HasPrefix(target, "/") || strings.HasPrefix(target, "//") || strings.Contains(target, `\`) {
		return paths.Home
	}
	return target
}

// LocalTime is the time on the player's clock.
func (s *Site) LocalTime(c echo.Context) time.Time {
	// Zone names have no dots, which keeps a cookie from naming other files.
	if name := Preference(c, zoneCookie); name != "" && !strings.Contains(name, ".") {
		if zone, err := time.LoadLocation(name); err == nil {
			return s.Now().In(zone)
		}
	}
	return s.Now().In(s.Zone)
}

// Today is the date on the player's calendar.
func (s *Site) Today(c echo.Context) calendar.Date { return calendar.Of(s.LocalTime(c)) }
