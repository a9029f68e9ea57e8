package web

import (
	"net"
	"net/http"

	"github.com/labstack/echo/v4"
)

func securityHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set(echo.HeaderContentSecurityPolicy,
			"default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'")
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		header.Set(echo.HeaderXFrameOptions, "DENY")
		// With no-referrer, browsers post "Origin: null", which looks cross-site on plain HTTP.
		header.Set(echo.HeaderReferrerPolicy, "same-origin")
		header.Set("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
		if c.Scheme() == "https" {
			header.Set(echo.HeaderStrictTransportSecurity, "max-age=31536000")
			header.Set("Cross-Origin-Opener-Policy", "same-origin")
		}
		return next(c)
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

// schemeExtractor believes forwarded headers from the given proxies and nobody else.
func schemeExtractor(proxies []*net.IPNet) echo.SchemeExtractor {
	if len(proxies) == 0 {
		return echo.ExtractSchemeDirect()
	}
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, network := range proxies {
		trust = append(trust, echo.TrustIPRange(network))
	}
	return echo.ExtractSchemeFromHeaders(trust...)
}
