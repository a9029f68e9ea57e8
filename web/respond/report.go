package respond

import (
	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
)

// LeaveReport has the next page at or below a path say what a post did.
func LeaveReport(c echo.Context, path string, report cookies.Report) {
	c.SetCookie(report.Cookie(path, IsHTTPS(c)))
}

// TakeReport returns the report that was left for a path, if any, and clears it.
func TakeReport(c echo.Context, path string) cookies.Report {
	return cookies.TakeReport(c.Response(), c.Request(), path, IsHTTPS(c))
}
