// Package web is the HTTP side of Strike, and the only package that knows Echo.
package web

import (
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"strike/internal/daily"
	"strike/internal/i18n"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/static"
)

// Options is what the app needs from outside.
type Options struct {
	Keys     session.Keys
	DailyKey session.Key
	// PublicURL starts shared links. If it is empty, each request's own origin does.
	PublicURL      string
	TrustedProxies []*net.IPNet
	// TimeZone is for players whose browser names none.
	TimeZone    *time.Location
	SolverSlots int
	Now         func() time.Time
	Log         *slog.Logger
	// Metrics may be nil.
	Metrics *Metrics
}

// New returns the whole site.
func New(options Options) (http.Handler, error) {
	e := echo.New()
	e.SchemeExtractor = schemeExtractor(options.TrustedProxies)
	isHTTPS := func(r *http.Request) bool { return e.SchemeExtractor(r) == "https" }

	catalog, catalogErr := i18n.Load()
	assets, assetsErr := static.Load()
	coach, coachErr := solver.NewCoach(options.SolverSlots)
	jar, jarErr := session.NewJar(options.Keys, isHTTPS)
	links, linksErr := session.NewSealer(options.Keys, "challenge")
	dailyKey, dailyErr := options.DailyKey.Derive("daily")
	sameOrigin, originErr := sameOriginOnly(options.PublicURL)
	compress, compressErr := newCompression()
	if err := errors.Join(catalogErr, assetsErr, coachErr, jarErr, linksErr, dailyErr, originErr, compressErr); err != nil {
		return nil, err
	}

	site := &site{catalog: catalog, assets: assets, publicURL: options.PublicURL, zone: options.TimeZone, now: options.Now}
	e.HTTPErrorHandler = site.errorHandler(options.Log)
	e.Pre(middleware.RemoveTrailingSlash())
	e.Use(observe(options.Log, options.Metrics), recoverPanics(), securityHeaders(), sameOrigin, readForm)

	r, cookies := router{e}, newCookies(jar)
	site.routes(r)
	stats := statistics{site, cookies, coach}
	stats.routes(r)
	board := board{site, coach}
	freePlay{board, cookies, stats}.routes(r)
	dailyPuzzle{board, cookies, stats, daily.NewSetter(dailyKey)}.routes(r)
	challenges{board, cookies, links}.routes(r)
	reverse{site, cookies, coach}.routes(r)
	lane := lane{site, cookies}
	lane.routes(r)
	setup{lane}.routes(r)
	lines{site, cookies}.routes(r)
	book{site, cookies}.routes(r)
	return compress(e), nil
}

// router registers routes. Echo itself does not answer HEAD where it answers GET.
type router struct {
	echo *echo.Echo
}

func (r router) get(path string, handler echo.HandlerFunc) {
	r.echo.Match([]string{http.MethodGet, http.MethodHead}, path, handler)
}

func (r router) post(path string, handler echo.HandlerFunc) { r.echo.POST(path, handler) }
