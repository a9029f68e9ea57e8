package web

import (
	"maps"
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/web/respond"
)

func pageHeaders() http.Header {
	return http.Header{
		"Content-Security-Policy": {"default-src 'self'; img-src 'self' blob:; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'"},
		"Permissions-Policy":      {"camera=(), microphone=(), geolocation=()"},
		// Addresses hold secret links. With no-referrer, browsers post "Origin: null", which looks cross-site on plain HTTP.
		"Referrer-Policy":        {"strict-origin"},
		"X-Content-Type-Options": {"nosniff"},
		"X-Frame-Options":        {"DENY"},
	}
}

func securityHeaders() echo.MiddlewareFunc {
	always := pageHeaders()
	onHTTPS := http.Header{"Cross-Origin-Opener-Policy": {"same-origin"}, "Strict-Transport-Security": {"max-age=31536000"}}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			maps.Copy(c.Response().Header(), always)
			if respond.IsHTTPS(c) {
				maps.Copy(c.Response().Header(), onHTTPS)
			}
			return next(c)
		}
	}
}

// sameOriginOnly refuses posts from other sites.
func sameOriginOnly(publicURL string) (echo.MiddlewareFunc, error) {
	protection := http.NewCrossOriginProtection()
	if publicURL != "" {
		if err := protection.AddTrustedOrigin(publicURL); err != nil {
			return nil, err
		}
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if protection.Check(c.Request()) != nil {
				return echo.ErrForbidden
			}
			return next(c)
		}
	}, nil
}
