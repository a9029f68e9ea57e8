package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"strike/internal/paths"
	"strike/internal/session"
)

// observe logs and counts each request. It names the route's pattern and never
// the URL, which may hold a challenge token or a secret number.
func observe(log *slog.Logger, metrics *Metrics) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			began := time.Now()
			if err := next(c); err != nil {
				c.Error(err)
			}
			took, status := time.Since(began), c.Response().Status
			method, route := knownMethod(c.Request().Method), c.Path()
			if route == "" {
				route = "unknown"
			}
			level := slog.LevelInfo
			if route == paths.Health || route == paths.Ready {
				level = slog.LevelDebug
			}
			log.LogAttrs(c.Request().Context(), level, "request",
				slog.String("method", method), slog.String("route", route), slog.Int("status", status), slog.Int64("micros", took.Microseconds()))
			if metrics != nil {
				metrics.countRequest(method, route, status, took)
			}
			return nil
		}
	}
}

// observeCookieFault logs and counts cookies that cannot be opened. Many at once mean a wrong key.
func observeCookieFault(log *slog.Logger, metrics *Metrics) func(string, session.Fault) {
	return func(cookie string, fault session.Fault) {
		log.Warn("cannot open a cookie", "cookie", cookie, "cause", string(fault))
		if metrics != nil {
			metrics.cookieFaults.WithLabelValues(cookie, string(fault)).Inc()
		}
	}
}

// knownMethod keeps clients from making up labels.
func knownMethod(method string) string {
	switch method {
	case http.MethodGet, http.MethodHead, http.MethodPost:
		return method
	}
	return "other"
}

// recoverPanics turns a panic into an error that carries its stack.
func recoverPanics() echo.MiddlewareFunc {
	return middleware.RecoverWithConfig(middleware.RecoverConfig{
		DisableStackAll:     true,
		DisableErrorHandler: true,
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			return fmt.Errorf("panic: %w\n%s", err, stack)
		},
	})
}
