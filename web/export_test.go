package web

import (
	"slices"

	"github.com/labstack/echo/v4"
)

// Routes lists the path of every route, in order.
func Routes(options Options) ([]string, error) {
	e, err := newEcho(options)
	if err != nil {
		return nil, err
	}
	var all []string
	for _, route := range e.Routes() {
		if route.Method != echo.RouteNotFound {
			all = append(all, route.Path)
		}
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}
