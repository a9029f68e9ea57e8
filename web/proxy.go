package web

import (
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"strike/web/respond"
)

// warnOfProxy says once which setting is missing, when a request shows that
// browsers reach Strike at another address than it believes.
func warnOfProxy(log *slog.Logger, publicURL string) echo.MiddlewareFunc {
	warnOfScheme := sync.OnceFunc(func() {
		log.Warn("browsers use HTTPS, but Strike sees HTTP, so cookies are not Secure and links may say http: " +
			"have the proxy send X-Forwarded-Proto, and put its address in STRIKE_TRUSTED_PROXIES")
	})
	warnOfHost := sync.OnceFunc(func() {
		log.Warn("a post came from another host name than Strike was sent. If that is this site's own, posts may be refused and links are wrong: " +
			"have the proxy pass the Host header on, or set STRIKE_PUBLIC_URL")
	})
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := c.Request()
			scheme, host, hasOrigin := strings.Cut(r.Header.Get(echo.HeaderOrigin), "://")
			site := r.Header.Get("Sec-Fetch-Site")
			hasOrigin = hasOrigin && r.Method == http.MethodPost && (site == "" || site == "same-origin")
			if hasOrigin && publicURL == "" && host != r.Host {
				warnOfHost()
			} else if (hasOrigin && scheme == "https" || r.Header.Get(echo.HeaderXForwardedProto) == "https") && !respond.IsHTTPS(c) {
				warnOfScheme()
			}
			return next(c)
		}
	}
}

// extractors believe forwarded headers from the given proxies and nobody else.
func extractors(proxies []*net.IPNet) (echo.SchemeExtractor, echo.IPExtractor) {
	if len(proxies) == 0 {
		return echo.ExtractSchemeDirect(), echo.ExtractIPDirect()
	}
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, network := range proxies {
		trust = append(trust, echo.TrustIPRange(network))
	}
	return echo.ExtractSchemeFromHeaders(trust...), echo.ExtractIPFromXFFHeader(trust...)
}
