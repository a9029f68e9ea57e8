package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"strike/internal/webtest"
)

func dial(t *testing.T, addr string) net.Conn {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
	if err == nil {
		err = conn.SetDeadline(time.Now().Add(patience))
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func TestTheProgram(t *testing.T) {
	t.Parallel()
	program := build(t, "../..")
	withKey := []string{"STRIKE_KEYS=" + oldKey}

	t.Run("keeps a generated key, so a restart loses no game", func(t *testing.T) {
		t.Parallel()
		addr, home := webtest.FreeAddr(t), []string{"HOME=" + t.TempDir()}
		first := start(t, addr, home, program)
		player := webtest.NewPlayer(t, first.url(), nil)
		player.Get("/baseball")
		player.Submit("guess", "123")
		first.stop()
		start(t, addr, home, program)
		if got := player.Get("/baseball").Data("guess"); got != "123" || !first.logged("Strike is at "+first.url()) {
			t.Errorf("guesses %q; URL printed %t", got, first.logged(first.url()))
		}
	})

	t.Run("has a database of its own only beside a key of its own", func(t *testing.T) {
		t.Parallel()
		for _, c := range []struct {
			env    []string
			status int
		}{
			{nil, http.StatusOK},
			{[]string{"STRIKE_DATABASE=off"}, http.StatusNotFound},
			{withKey, http.StatusNotFound},
		} {
			data := t.TempDir()
			p := start(t, webtest.FreeAddr(t), append(c.env, "STRIKE_DATA_DIR="+data), program)
			status := webtest.NewPlayer(t, p.url(), nil).Get("/locker").Status
			p.stop()
			_, err := os.Stat(data + "/strike.db")
			if status != c.status || (err == nil) != (status == http.StatusOK) || p.logged("set STRIKE_DATABASE") != slices.Equal(c.env, withKey) {
				t.Errorf("with %v, the locker answers %d, and its file gives %v", c.env, status, err)
			}
		}
	})

	t.Run("runs, loudly, if it cannot keep a key", func(t *testing.T) {
		t.Parallel()
		p := start(t, webtest.FreeAddr(t), []string{"STRIKE_DATA_DIR=" + os.DevNull + "/strike"}, program)
		webtest.Await(t, "the warning", func() bool { return p.logged("TEMPORARY KEY") })
	})

	t.Run("answers its flags", func(t *testing.T) {
		t.Parallel()
		healthy := start(t, webtest.FreeAddr(t), withKey, program).addr
		for _, c := range []struct {
			args, says string
			succeeds   bool
		}{
			{"-version", "strike ", true},
			{"-licenses", "labstack/echo", true},
			{"backup", "unexpected", false},
			{"list -database /nowhere/strike.db", "no such file", false},
			{"-help", "[STRIKE_ADDR]", true},
			{"-keys short", "needs at least 32", false},
			{"-keys-file missing", "no such file", false},
			{"-healthcheck -addr " + healthy, "", true},
			{"-healthcheck -addr " + webtest.FreeAddr(t), "refused", false},
		} {
			command := exec.CommandContext(t.Context(), program, strings.Fields(c.args)...)
			command.Env = []string{}
			if output, err := command.CombinedOutput(); (err == nil) != c.succeeds || !strings.Contains(string(output), c.says) {
				t.Errorf("%s: got %v and %q", c.args, err, output)
			}
		}
	})

	t.Run("serves metrics only on their own listener", func(t *testing.T) {
		t.Parallel()
		metrics := webtest.FreeAddr(t)
		p := start(t, webtest.FreeAddr(t), withKey, program, "-metrics-addr", metrics)
		webtest.Await(t, "the metrics listener", func() bool { return p.logged("Metrics is at") })
		player := webtest.NewPlayer(t, p.url(), nil)
		if status := player.Get("/metrics").Status; status != http.StatusNotFound {
			t.Errorf("the site answers %d", status)
		}
		if body := player.Get("http://" + metrics + "/metrics").Body; !strings.Contains(string(body), `route="/healthz"`) {
			t.Errorf("got %s", body)
		}
	})

	t.Run("finishes a move that is in flight at SIGTERM", func(t *testing.T) {
		t.Parallel()
		p := start(t, webtest.FreeAddr(t), withKey, program)
		conn := dial(t, p.addr)
		answers := bufio.NewReader(conn)
		status := func() int {
			response, err := http.ReadResponse(answers, nil)
			if err != nil {
				t.Fatal(err)
			}
			defer response.Body.Close()
			return response.StatusCode
		}
		_, _ = fmt.Fprintf(conn, "POST /baseball/guess HTTP/1.1\r\nHost: a\r\nContent-Type: %s\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n", webtest.FormType)
		reading := status()
		_ = p.Process.Signal(syscall.SIGTERM)
		webtest.Await(t, "the shutdown to begin", func() bool { return p.logged("shutting down") })
		_, _ = io.WriteString(conn, "guess=123")
		if answer, err := status(), p.Wait(); reading != http.StatusContinue || answer != http.StatusSeeOther || err != nil {
			t.Errorf("answered %d and %d, and ended with %v", reading, answer, err)
		}
	})

	t.Run("ends its streams at SIGTERM, and does not wait to cut them", func(t *testing.T) {
		t.Parallel()
		p := start(t, webtest.FreeAddr(t), []string{"STRIKE_DATA_DIR=" + t.TempDir()}, program)
		host := webtest.NewPlayer(t, p.url(), nil)
		host.Get("/baseball/race")
		host.Press("create")
		stream := host.Follow()
		p.stop()
		if _, err := io.ReadAll(stream.Body); err != nil {
			t.Errorf("the stream ended with %v", err)
		}
	})

	t.Run("drops a client that stalls, and refuses huge headers", func(t *testing.T) {
		t.Parallel()
		p := start(t, webtest.FreeAddr(t), withKey, program)
		for sent, want := range map[string]string{"Host: a": "", "Cookie: " + strings.Repeat("a", 40<<10) + "\r\n\r\n": "HTTP/1.1 431"} {
			conn := dial(t, p.addr)
			_, _ = io.WriteString(conn, "GET / HTTP/1.1\r\n"+sent)
			if answer, err := io.ReadAll(conn); os.IsTimeout(err) || !strings.HasPrefix(string(answer), want) {
				t.Errorf("got %q, %v; want %q and the connection closed", answer, err, want)
			}
		}
	})
}
