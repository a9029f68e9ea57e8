// Package sitetest runs the whole site for a test, and takes the steps that tests of several features share.
package sitetest

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"strike/internal/session"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
)

// A site starts with FirstKey. The stored samples are sealed with it, so it never changes.
const (
	FirstKey  = "a key for tests only: the first one"
	SecondKey = "a key for tests only: the second one"
)

// Site is the app on loopback, with a clock that tests set and keys that they can change.
type Site struct {
	t       testing.TB
	Server  *httptest.Server
	Options web.Options
	handler atomic.Pointer[http.Handler]
	now     atomic.Pointer[time.Time]
}

// New starts a site without a database, at noon UTC on 25 December 2026. It ends with the test.
func New(t testing.TB, changes ...func(*web.Options)) *Site {
	t.Helper()
	s := &Site{t: t}
	s.Options = web.Options{TimeZone: time.UTC, SolverSlots: 1, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return *s.now.Load() }}
	for _, change := range changes {
		change(&s.Options)
	}
	s.SetTime("2026-12-25T12:00:00Z")
	s.SetKeys(FirstKey)
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Server.Close)
	return s
}

// NewOn is New with the database at an address.
func NewOn(t testing.TB, address string) *Site {
	t.Helper()
	return New(t, func(o *web.Options) { o.Store = storetest.Open(t, address, o.Now) })
}

// OnBothEngines runs a test on a site with an empty database, once for each engine.
func OnBothEngines(t *testing.T, test func(*testing.T, *Site)) {
	t.Helper()
	storetest.OnBothEngines(t, func(t *testing.T, address string) { test(t, NewOn(t, address)) })
}

// CloseStore makes the database fail, until ReopenStore.
func (s *Site) CloseStore() { _ = s.Options.Store.Close() }

// ReopenStore restarts the app on the database at an address.
func (s *Site) ReopenStore(address string) {
	s.Options.Store = storetest.Open(s.t, address, s.Options.Now)
	s.SetKeys(FirstKey)
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	(*s.handler.Load()).ServeHTTP(w, r)
}

// SetTime sets the clock to a time in the form of RFC 3339.
func (s *Site) SetTime(text string) {
	now, err := time.Parse(time.RFC3339, text)
	if err != nil {
		s.t.Fatal(err)
	}
	s.now.Store(&now)
}

// SetKeys starts the app afresh, as a restart would.
func (s *Site) SetKeys(keys ...string) {
	var err error
	if s.Options.Keys, err = session.ParseKeys(strings.Join(keys, ",")); err != nil {
		s.t.Fatal(err)
	}
	s.Options.DailyKey = s.Options.Keys[len(keys)-1]
	handler, err := web.New(s.Options)
	if err != nil {
		s.t.Fatal(err)
	}
	s.handler.Store(&handler)
}

// Visit opens a page in a new browser.
func (s *Site) Visit(path string) *webtest.Player {
	player := webtest.NewPlayer(s.t, s.Server.URL, s.Server.Client().Transport)
	player.Get(path)
	return player
}

// SetCookie puts a cookie in a browser.
func SetCookie(player *webtest.Player, name, path, value string) {
	player.Client.Jar.SetCookies(player.URL("/"), []*http.Cookie{{Name: name, Path: path, Value: value}})
}

// Written names the cookies that the last answer set.
func Written(player *webtest.Player) string {
	var names []string
	for _, cookie := range player.Written {
		names = append(names, cookie.Name)
	}
	return strings.Join(names, " ")
}
