package web_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/session"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
)

const (
	firstKey  = "a key for tests only: the first one"
	secondKey = "a key for tests only: the second one"
	rulebook  = "X X X 72 S8/ F9 X 7/ 9- XX8"
)

// testSite is the app on loopback, with a clock that tests set and keys that they can change.
type testSite struct {
	t       testing.TB
	server  *httptest.Server
	options web.Options
	handler atomic.Pointer[http.Handler]
	now     atomic.Pointer[time.Time]
}

func newSite(t testing.TB, changes ...func(*web.Options)) *testSite {
	t.Helper()
	s := &testSite{t: t}
	s.options = web.Options{TimeZone: time.UTC, SolverSlots: 1, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return *s.now.Load() }}
	for _, change := range changes {
		change(&s.options)
	}
	s.setTime("2026-12-25T12:00:00Z")
	s.setKeys(firstKey)
	s.server = httptest.NewServer(s)
	t.Cleanup(s.server.Close)
	return s
}

// newSiteOn is newSite with the database at an address.
func newSiteOn(t testing.TB, address string) *testSite {
	t.Helper()
	return newSite(t, func(o *web.Options) { o.Store = storetest.Open(t, address, o.Now) })
}

func onBothEngines(t *testing.T, test func(*testing.T, *testSite)) {
	t.Helper()
	storetest.OnBothEngines(t, func(t *testing.T, address string) { test(t, newSiteOn(t, address)) })
}

// closeStore makes the database fail, until reopenStore.
func (s *testSite) closeStore() { _ = s.options.Store.Close() }

func (s *testSite) reopenStore(address string) {
	s.options.Store = storetest.Open(s.t, address, s.options.Now)
	s.setKeys(firstKey)
}

func (s *testSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	(*s.handler.Load()).ServeHTTP(w, r)
}

func (s *testSite) setTime(text string) {
	now, err := time.Parse(time.RFC3339, text)
	if err != nil {
		s.t.Fatal(err)
	}
	s.now.Store(&now)
}

// setKeys starts the app afresh, as a restart would.
func (s *testSite) setKeys(keys ...string) {
	var err error
	if s.options.Keys, err = session.ParseKeys(strings.Join(keys, ",")); err != nil {
		s.t.Fatal(err)
	}
	s.options.DailyKey = s.options.Keys[len(keys)-1]
	handler, err := web.New(s.options)
	if err != nil {
		s.t.Fatal(err)
	}
	s.handler.Store(&handler)
}

func (s *testSite) visit(path string) *webtest.Player {
	player := webtest.NewPlayer(s.t, s.server.URL, s.server.Client().Transport)
	player.Get(path)
	return player
}

// bowl starts a game and presses keys, which are parted by spaces.
func (s *testSite) bowl(keys string, names ...string) *webtest.Player {
	player := s.visit("/bowling")
	player.Submit("name", names...)
	press(s.t, player, keys)
	return player
}

// challenge opens a game with a known secret in a new browser.
func (s *testSite) challenge(secret string) *webtest.Player {
	return s.visit(s.visit("/baseball/challenge").Submit("secret", secret).Link("challenge-link"))
}

func press(t testing.TB, player *webtest.Player, keys string) {
	t.Helper()
	for key := range strings.FieldsSeq(keys) {
		expect(t, "the answer to "+key, player.Submit("pins", key).Refusal(), "200")
	}
}

// win plays until it wins, and returns the secret.
func win(t testing.TB, player *webtest.Player, variant baseball.Variant) string {
	t.Helper()
	for player.Page.Data("state") == "playing" {
		possible := variant.Possible(player.Page.Clues(variant))
		if len(possible) == 0 {
			t.Fatal("the verdicts fit no secret")
		}
		expect(t, "the answer to a guess", player.Submit("guess", possible[0].String()).Refusal(), "200")
	}
	expect(t, "the state", player.Page.Data("state"), "won")
	return player.Page.Data("secret")
}

func setCookie(player *webtest.Player, name, path, value string) {
	player.Client.Jar.SetCookies(player.URL("/"), []*http.Cookie{{Name: name, Path: path, Value: value}})
}

func written(player *webtest.Player) string {
	var names []string
	for _, cookie := range player.Written {
		names = append(names, cookie.Name)
	}
	return strings.Join(names, " ")
}

func variantOf(digits, span string) url.Values {
	return url.Values{"digits": {digits}, "range": {span}}
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// expectAll compares a list, in a subtest of its own.
func expectAll(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	t.Run(what, func(t *testing.T) {
		t.Helper()
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

// expectFigures compares the figures in a part of a page, given as pairs of a label and a value.
func expectFigures(t *testing.T, page webtest.Page, part string, want ...string) {
	t.Helper()
	expectAll(t, part, page.Texts(part+" .figures dt, "+part+" .figures b"), want...)
}

func expectIn(t testing.TB, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Fatalf("%q is not in %q", want, text)
	}
}

// longGame is a challenge with so many guesses made, none of them right.
func longGame(site *testSite, guesses int) *webtest.Player {
	player := site.challenge("987")
	for i := range guesses {
		player.Submit("guess", baseball.ThreeOfNine.Code(i*37%500).String())
	}
	return player
}
