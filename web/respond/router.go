package respond

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// Router registers routes.
type Router struct {
	Echo *echo.Echo
}

// Get also answers HEAD, which Echo does not do by itself.
func (r Router) Get(path string, handler echo.HandlerFunc) {
	r.Echo.Match([]string{http.MethodGet, http.MethodHead}, path, passCookieCheck(handler))
}

// Post reads the form before the handler runs.
func (r Router) Post(path string, handler echo.HandlerFunc) { r.Upload(path, 0, handler) }

// Upload is Post for a form with a file of up to so many bytes. The middleware runs before the form is read.
func (r Router) Upload(path string, fileSize int64, handler echo.HandlerFunc, middleware ...echo.MiddlewareFunc) {
	r.Echo.POST(path, func(c echo.Context) error {
		if err := readForm(c, maxForm+fileSize); err != nil {
			return err
		}
		return handler(c)
	}, middleware...)
}
