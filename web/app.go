// Package web is the HTTP side of Strike: the middleware, and the list of
// features. Only it and the packages below it know Echo.
package web

import (
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"strike/internal/daily"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/internal/store"
	"strike/static"
	"strike/web/baseballweb"
	"strike/web/bowlingweb"
	"strike/web/clubweb"
	"strike/web/keep"
	"strike/web/lockerweb"
	"strike/web/respond"
	"strike/web/roomweb"
	"strike/web/scorebookweb"
	"strike/web/seats"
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
	// Store may be nil. Then only what cookies can hold is offered.
	Store *store.Store
	// ExpireAfter is the days after which an unchanged locker or club is deleted, or 0 for never. Their pages say so.
	ExpireAfter int
}

// New returns the whole site.
func New(options Options) (http.Handler, error) {
	e, err := newEcho(options)
	if err != nil {
		return nil, err
	}
	compress, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.ContentTypes([]string{"text/html", "text/csv", "text/javascript"}))
	if err != nil {
		return nil, err
	}
	compressed := compress(e)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Compression holds back the start of a response, which an event stream cannot wait for.
		if paths.IsStream(r.URL.Path) {
			e.ServeHTTP(w, r)
			return
		}
		compressed(w, r)
	}), nil
}

func newEcho(options Options) (*echo.Echo, error) {
	e := echo.New()
	e.SchemeExtractor, e.IPExtractor = extractors(options.TrustedProxies)
	isHTTPS := func(r *http.Request) bool { return e.SchemeExtractor(r) == "https" }

	catalog, catalogErr := i18n.Load()
	assets, assetsErr := static.Load()
	coach, coachErr := solver.NewCoach(options.SolverSlots)
	jar, jarErr := session.NewJar(options.Keys, isHTTPS, observeCookieFault(options.Log, options.Metrics))
	links, linksErr := session.NewSealer(options.Keys, "challenge")
	codes, codesErr := session.NewSealer(options.Keys, "locker code")
	dailyKey, dailyErr := options.DailyKey.Derive("daily")
	sameOrigin, originErr := sameOriginOnly(options.PublicURL)
	if err := errors.Join(catalogErr, assetsErr, coachErr, jarErr, linksErr, codesErr, dailyErr, originErr); err != nil {
		return nil, err
	}

	site := &respond.Site{
		Catalog: catalog, Assets: assets, PublicURL: options.PublicURL, Zone: options.TimeZone, Now: options.Now,
		HasStore: options.Store != nil, ExpireAfter: options.ExpireAfter,
	}
	e.HTTPErrorHandler = site.ErrorHandler(options.Log)
	e.Pre(middleware.RemoveTrailingSlash())
	e.Use(observe(options.Log, options.Metrics), recoverPanics(), securityHeaders(), warnOfProxy(options.Log, options.PublicURL), sameOrigin)

	r, keeper, files := respond.Router{Echo: e}, keep.New(jar, options.Store), respond.NewFileGate()
	siteHandler{site, options.Store}.register(r)
	baseballweb.Register(r, baseballweb.Options{Site: site, Jar: jar, Keeper: keeper, Coach: coach, Links: links, Setter: daily.NewSetter(dailyKey)})
	bowlingweb.Register(r, site, jar, keeper)
	scorebookweb.Register(r, scorebookweb.Options{Site: site, Jar: jar, Keeper: keeper, Files: files})
	together := roomweb.Options{Site: site, Jar: jar, Coach: coach}
	if options.Store != nil {
		together.Rooms = seats.New(options.Store, jar, options.Now)
		e.Use(limitGrowth(options.Now))
		if options.Metrics != nil {
			options.Metrics.registry.MustRegister(storeCollector{options.Store, together.Rooms.Hub})
		}
		together.Sheet = bowlingweb.RegisterLive(r, site, jar, keeper, together.Rooms).View
		clubweb.Register(r, clubweb.Options{Site: site, Jar: jar, Store: options.Store, Rooms: together.Rooms, Files: files})
		lockerweb.Register(r, lockerweb.Options{Site: site, Store: options.Store, Keeper: keeper, Codes: codes, Files: files})
	}
	roomweb.Register(r, together)
	return e, nil
}
