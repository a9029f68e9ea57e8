package web

import (
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/limit"
	"strike/internal/store"
)

// bytesPerHour is what one address may add to the store: a thousand lockers, or ten full ones.
const bytesPerHour = 100_000_000

func limitGrowth(now func() time.Time) echo.MiddlewareFunc {
	added := limit.NewHourly(bytesPerHour, now)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			take := func(bytes int) bool { return added.Take(c.RealIP(), bytes) }
			c.SetRequest(c.Request().WithContext(store.WithAllowance(c.Request().Context(), take)))
			return next(c)
		}
	}
}
