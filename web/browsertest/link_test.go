package browsertest

import (
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"strike/internal/session"
	"strike/internal/store/storetest"
	"strike/web"
)

// link is the site, behind a connection that can be slowed or cut.
type link struct {
	site    http.Handler
	origin  string
	latency atomic.Int64
	// down loses every request, and postsFail only the posts.
	down, postsFail atomic.Bool
	// deaf loses whole answers, and cut all but their headers.
	deaf, cut atomic.Bool
	// foreign makes requests look as if they came from another site.
	foreign atomic.Bool
	gate    sync.RWMutex
}

// newLink also lets the test run beside others, which mostly wait.
func newLink(t *testing.T) *link {
	t.Helper()
	t.Parallel()
	key := session.NewKey()
	site, err := web.New(web.Options{
		Keys: session.Keys{key}, DailyKey: key, TimeZone: time.FixedZone("", -12*3600), SolverSlots: 1, Now: time.Now, Log: slog.New(slog.DiscardHandler),
		Store: storetest.Open(t, storetest.SQLite(t), time.Now),
	})
	if err != nil {
		t.Fatal(err)
	}
	n := &link{site: site}
	server := httptest.NewServer(n)
	t.Cleanup(server.Close)
	n.origin = strings.Replace(server.URL, "127.0.0.1", "strike.test", 1)
	return n
}

// secure moves the site to a name that browsers trust as they do HTTPS.
func (n *link) secure() *link {
	n.origin = strings.Replace(n.origin, "strike.test", "strike.localhost", 1)
	return n
}

// hold keeps every request waiting until it is released, or the test ends.
func (b *tab) hold() (release func()) {
	b.gate.Lock()
	release = sync.OnceFunc(b.gate.Unlock)
	b.t.Cleanup(release)
	return release
}

func (n *link) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	n.gate.RLock()
	defer n.gate.RUnlock()
	time.Sleep(time.Duration(n.latency.Load()))
	if n.foreign.Load() {
		r.Header.Set("Sec-Fetch-Site", "cross-site")
	}
	lost := httptest.NewRecorder()
	switch {
	case r.Header.Get("Bypass") != "":
		n.site.ServeHTTP(w, r)
		return
	case n.down.Load(), n.postsFail.Load() && r.Method == http.MethodPost:
	case n.deaf.Load():
		n.site.ServeHTTP(lost, r)
	case n.cut.Load():
		n.site.ServeHTTP(lost, r)
		maps.Copy(w.Header(), lost.Header())
		w.WriteHeader(lost.Code)
		_ = http.NewResponseController(w).Flush()
	default:
		n.site.ServeHTTP(w, r)
		return
	}
	panic(http.ErrAbortHandler)
}
