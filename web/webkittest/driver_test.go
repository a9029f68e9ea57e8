// Package webkittest plays each game, with and without a signal, in WebKit, the engine of Safari and
// of every browser on an iPhone, by speaking WebDriver to WebKitGTK.
package webkittest

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"strike/internal/session"
	"strike/internal/webtest"
	"strike/web"
)

// patience bounds each wait. It measures nothing.
const patience = 60 * time.Second

// browser is a WebDriver session on a site of its own.
type browser struct {
	t       *testing.T
	server  *httptest.Server
	session string
}

func newBrowser(t *testing.T) *browser {
	t.Helper()
	driver := webtest.Program(t, "WebKitWebDriver, from webkit2gtk-driver", "WebKitWebDriver")
	xvfb := webtest.Program(t, "Xvfb", "Xvfb")
	b := &browser{t: t, server: startSite(t)}
	b.session = startDriver(t, driver, startDisplay(t, xvfb))
	if !eventually(func() bool {
		_, err := b.send(http.MethodGet, "/status", "")
		return err == nil
	}) {
		t.Fatal("the driver never answered")
	}
	var created struct{ SessionID string }
	must(t, json.Unmarshal(b.post("/session", `{"capabilities":{}}`), &created))
	b.session += "/session/" + created.SessionID
	t.Cleanup(func() {
		if _, err := b.send(http.MethodDelete, "", ""); err != nil {
			t.Log("closing the browser:", err)
		}
	})
	return b
}

func startSite(t *testing.T) *httptest.Server {
	t.Helper()
	key := session.NewKey()
	site, err := web.New(web.Options{
		Keys: session.Keys{key}, DailyKey: key, TimeZone: time.UTC, SolverSlots: 1, Now: time.Now, Log: slog.New(slog.DiscardHandler),
	})
	must(t, err)
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	return server
}

// stop ends the server, so that nothing listens at its address until resume is called.
func (b *browser) stop() (resume func()) {
	stopped := b.server
	stopped.CloseClientConnections()
	stopped.Close()
	return func() {
		b.t.Helper()
		listener, err := new(net.ListenConfig).Listen(b.t.Context(), "tcp", stopped.Listener.Addr().String())
		must(b.t, err)
		b.server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: stopped.Config.Handler, ReadHeaderTimeout: patience}}
		b.server.Start()
		b.t.Cleanup(b.server.Close)
	}
}

// startDisplay lets Xvfb choose a free display, and returns its name.
func startDisplay(t *testing.T, xvfb string) string {
	t.Helper()
	cmd := command(t, xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24")
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	number, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	return ":" + strings.TrimSpace(number)
}

// startDriver returns the address at which the driver will answer.
func startDriver(t *testing.T, driver, display string) string {
	t.Helper()
	address := webtest.FreeAddr(t)
	_, port, _ := net.SplitHostPort(address)
	home := t.TempDir()
	cmd := command(t, driver, "--host=127.0.0.1", "--port="+port)
	// A bare environment keeps the browser from the user's profile, desktop and proxy.
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "DISPLAY=" + display, "LANG=C.UTF-8",
		"GSETTINGS_BACKEND=memory", "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:", "WEBKIT_DISABLE_COMPOSITING_MODE=1",
	}
	must(t, cmd.Start())
	return "http://" + address
}

// command prepares a program that ends with the test, after whatever was started later.
func command(t *testing.T, path string, args ...string) *exec.Cmd {
	t.Helper()
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	cmd := exec.CommandContext(ctx, path, args...)
	// Unlike a kill, this lets Xvfb remove its socket.
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = patience
	t.Cleanup(func() {
		cancel()
		_ = cmd.Wait()
	})
	return cmd
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// send makes one WebDriver request, and returns the value in its answer.
func (b *browser) send(method, path, body string) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(b.t.Context()), patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, b.session+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s %s: %s", path, body, answer.Value)
	}
	return answer.Value, nil
}

func (b *browser) post(path, body string) json.RawMessage {
	b.t.Helper()
	value, err := b.send(http.MethodPost, path, body)
	must(b.t, err)
	return value
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

func (b *browser) open(path string) {
	b.t.Helper()
	b.post("/url", `{"url":`+quote(b.server.URL+path)+`}`)
}

// element returns the WebDriver path of the first match.
func (b *browser) element(selector string) string {
	b.t.Helper()
	var found struct {
		ID string `json:"element-6066-11e4-a52e-4f735466cecf"`
	}
	must(b.t, json.Unmarshal(b.post("/element", `{"using":"css selector","value":`+quote(selector)+`}`), &found))
	return "/element/" + found.ID
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.post(b.element(selector)+"/click", "{}")
}

func (b *browser) fill(selector, text string) {
	b.t.Helper()
	b.post(b.element(selector)+"/value", `{"text":`+quote(text)+`}`)
}

// eval returns an expression's value as text.
func (b *browser) eval(expression string) string {
	b.t.Helper()
	var text string
	must(b.t, json.Unmarshal(b.post("/execute/sync", `{"args":[],"script":`+quote("return String("+expression+")")+`}`), &text))
	return text
}

func (b *browser) await(expression, want string) {
	b.t.Helper()
	if !eventually(func() bool { return b.eval(expression) == want }) {
		b.t.Fatalf("%s: got %q, want %q", expression, b.eval(expression), want)
	}
}

func eventually(done func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if done() {
			return true
		}
	}
	return false
}
