package respond

import (
	"context"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"strike/templates/layout"
)

// Show draws a screen.
func Show(c echo.Context, view layout.View) error { return render(c, http.StatusOK, view) }

// Refuse draws a screen with the reason that its input was refused. An error
// that is no fault of the input comes back, and gets a page of its own.
func Refuse(c echo.Context, view layout.View, err error) error {
	page := view.Common()
	why := explain(err, page.Language)
	if why.code == "" {
		return err
	}
	page.Notice = layout.Notice{Code: why.code, Text: why.text, Refusal: true, Field: why.field, Repeat: IsRepeat(err)}
	return render(c, why.status, view)
}

// AfterMove answers a move that was saved. The script gets the game at once,
// and a plain form is sent to fetch it at path.
func AfterMove(c echo.Context, path string, view layout.GameView) error {
	if FromScript(c) {
		return Show(c, view)
	}
	return Redirect(c, path)
}

// Redirect sends the whole window to path.
func Redirect(c echo.Context, path string) error {
	path = withCookieCheck(c, path)
	if FromScript(c) {
		c.Response().Header().Set("Hx-Redirect", path)
		return c.NoContent(http.StatusOK)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

// FromScript reports whether htmx sent the request.
func FromScript(c echo.Context) bool { return c.Request().Header.Get("Hx-Request") == "true" }

// render draws into a buffer first, so that a failure can still become an error page.
func render(c echo.Context, status int, view layout.View) error {
	game, isGame := view.(layout.GameView)
	gameOnly, screen := isGame && FromScript(c), view.Screen()
	if gameOnly {
		screen = game.Fragment()
	}
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	// A stalled upload cancels its request, and still has to be told why.
	if err := screen.Render(context.WithoutCancel(c.Request().Context()), buffer); err != nil {
		return err
	}
	header := c.Response().Header()
	if gameOnly {
		// By this header the script tells a game from an error page, ours or a proxy's.
		header.Set("Hx-Retarget", "#game")
	}
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Add(echo.HeaderVary, "HX-Request")
	header.Set(echo.HeaderContentLength, strconv.Itoa(buffer.Len()))
	return c.HTMLBlob(status, buffer.Bytes())
}
