package browsertest

import (
	"log/slog"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"strike/internal/paths"
	"strike/internal/session"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
)

// connection leads to the site, and can be slowed or cut.
type connection struct {
	site     atomic.Pointer[http.Handler]
	server   *httptest.Server
	key      session.Key
	database string
	origin   string
	latency  atomic.Int64
	// down loses every request, and postsFail only the posts. A cookie named offline does the first for one browser.
	down, postsFail atomic.Bool
	// deaf loses whole answers, and cut all but their headers.
	deaf, cut atomic.Bool
	// mute leaves event streams open, and loses what they send.
	mute atomic.Bool
	// foreign makes requests look as if they came from another site.
	foreign atomic.Bool
	// broken answers every request with 500.
	broken atomic.Bool
	gate   sync.RWMutex
}

// connect also lets the test run beside others, which mostly wait.
func connect(t *testing.T) *connection {
	t.Helper()
	webtest.Long(t, "a browser")
	t.Parallel()
	n := &connection{key: session.NewKey(), database: storetest.SQLite(t)}
	n.server = httptest.NewServer(n)
	n.restart(t)
	t.Cleanup(n.stop)
	n.origin = strings.Replace(n.server.URL, "127.0.0.1", "strike.test", 1)
	return n
}

// stop ends the server, so that nothing listens at its address.
func (n *connection) stop() {
	n.server.CloseClientConnections()
	n.server.Close()
}

// resume starts a new server at the address of the one that was stopped.
func (n *connection) resume(t *testing.T) {
	t.Helper()
	var listener net.Listener
	// Another test's connection may have the port for a moment.
	webtest.Await(t, "the server's port", func() bool {
		listener, _ = new(net.ListenConfig).Listen(t.Context(), "tcp", n.server.Listener.Addr().String())
		return listener != nil
	})
	n.server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: n, ReadHeaderTimeout: patience}}
	n.restart(t)
	n.server.Start()
}

// restart cuts every connection, and keeps nothing but the key and the database.
func (n *connection) restart(t *testing.T) {
	t.Helper()
	site, err := web.New(web.Options{
		Keys: session.Keys{n.key}, DailyKey: n.key, TimeZone: time.FixedZone("", -12*3600), SolverSlots: 1, Now: time.Now, Log: slog.New(slog.DiscardHandler),
		Store: storetest.Open(t, n.database, time.Now),
	})
	if err != nil {
		t.Fatal(err)
	}
	n.site.Store(&site)
	n.server.CloseClientConnections()
}

func (n *connection) behindNginx(t *testing.T) *connection {
	t.Helper()
	n.origin = "http://" + strings.Replace(webtest.Nginx(t, n.server.Listener.Addr().String()), "127.0.0.1", "strike.test", 1)
	return n
}

// mutedStream is an event stream that can fall silent.
type mutedStream struct {
	http.ResponseWriter
	mute *atomic.Bool
}

func (m mutedStream) Unwrap() http.ResponseWriter { return m.ResponseWriter }

func (m mutedStream) Write(event []byte) (int, error) {
	if m.mute.Load() {
		return len(event), nil
	}
	return m.ResponseWriter.Write(event)
}

// secure moves the site to a name that browsers trust as they do HTTPS.
func (n *connection) secure() *connection {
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

func (n *connection) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	site := *n.site.Load()
	if paths.IsStream(r.URL.Path) {
		site.ServeHTTP(mutedStream{w, &n.mute}, r)
		return
	}
	n.gate.RLock()
	defer n.gate.RUnlock()
	time.Sleep(time.Duration(n.latency.Load()))
	if n.foreign.Load() {
		r.Header.Set("Sec-Fetch-Site", "cross-site")
	}
	lost := httptest.NewRecorder()
	switch {
	case r.Header.Get("Bypass") != "":
		site.ServeHTTP(w, r)
		return
	case n.broken.Load():
		w.WriteHeader(http.StatusInternalServerError)
		return
	case n.down.Load(), len(r.CookiesNamed("offline")) > 0, n.postsFail.Load() && r.Method == http.MethodPost:
	case n.deaf.Load():
		site.ServeHTTP(lost, r)
	case n.cut.Load():
		site.ServeHTTP(lost, r)
		maps.Copy(w.Header(), lost.Header())
		w.WriteHeader(lost.Code)
		_ = http.NewResponseController(w).Flush()
	default:
		site.ServeHTTP(w, r)
		return
	}
	panic(http.ErrAbortHandler)
}
