package respond

import (
	"context"

	"github.com/labstack/echo/v4"
)

type closingKey struct{}

// WithClosing tells requests when their server begins to shut down, without cancelling them.
func WithClosing(ctx context.Context, closing <-chan struct{}) context.Context {
	return context.WithValue(ctx, closingKey{}, closing)
}

// Closing is ready once the server begins to shut down. A response that has no end of its own must then stop.
func Closing(c echo.Context) <-chan struct{} {
	closing, _ := c.Request().Context().Value(closingKey{}).(<-chan struct{})
	return closing
}
