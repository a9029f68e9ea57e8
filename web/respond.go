package web

import (
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

// render draws a screen into a buffer first, so that a failure can still become an error page.
func render(c echo.Context, status int, screen templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := screen.Render(c.Request().Context(), buffer); err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Add(echo.HeaderVary, "HX-Request")
	header.Set(echo.HeaderContentLength, strconv.Itoa(buffer.Len()))
	return c.HTMLBlob(status, buffer.Bytes())
}

// moved answers a move that was recorded: htmx gets the game at once, and a
// plain form is sent to fetch it.
func moved(c echo.Context, path string, screen templ.Component) error {
	if fromHTMX(c) {
		return render(c, http.StatusOK, screen)
	}
	return redirect(c, path)
}

// redirect sends the whole window to path.
func redirect(c echo.Context, path string) error {
	if fromHTMX(c) {
		c.Response().Header().Set("HX-Redirect", path)
		return c.NoContent(http.StatusOK)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

func fromHTMX(c echo.Context) bool { return c.Request().Header.Get("Hx-Request") == "true" }
