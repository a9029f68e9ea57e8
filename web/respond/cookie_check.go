package respond

import (
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// cookieCheck in a query says that the browser was just given its first
// cookie. If the request has none all the same, cookies are blocked.
const cookieCheck = "cookie-check"

func hasCookies(c echo.Context) bool { return c.Request().Header.Get(echo.HeaderCookie) != "" }

func withCookieCheck(c echo.Context, path string) string {
	keeps := func(cookie string) bool { return !strings.Contains(cookie, "Max-Age=0") }
	target, err := url.Parse(path)
	if err != nil || hasCookies(c) || !slices.ContainsFunc(c.Response().Header().Values(echo.HeaderSetCookie), keeps) {
		return path
	}
	target.RawQuery = strings.TrimPrefix(target.RawQuery+"&"+cookieCheck, "&")
	return target.String()
}

func awaitsCookie(c echo.Context) bool {
	return strings.HasSuffix(c.Request().URL.RawQuery, cookieCheck)
}

// passCookieCheck takes the check out of the address once a cookie has come back.
func passCookieCheck(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !awaitsCookie(c) || !hasCookies(c) {
			return next(c)
		}
		return Redirect(c, localPath(strings.TrimRight(strings.TrimSuffix(c.Request().URL.RequestURI(), cookieCheck), "?&")))
	}
}
