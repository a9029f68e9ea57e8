package main

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

// inContainer stands in for docker and kubectl. It runs the subcommand that ends their arguments.
const inContainer = `#!/bin/sh
shift $(($# - 2))
exec "$PROGRAM" "$@"
`

func TestTheManualsBackupsRunTwiceAndRestore(t *testing.T) {
	t.Parallel()
	program := build(t, "../..")
	manual, err := os.ReadFile("../../docs/store.md")
	if err != nil {
		t.Fatal(err)
	}
	for tool, database := range map[string]func(testing.TB) string{"docker": storetest.SQLite, "kubectl": storetest.PostgreSQL} {
		t.Run(tool, func(t *testing.T) {
			t.Parallel()
			folder, from, to := t.TempDir(), database(t), database(t)
			lines := regexp.MustCompile(`(?m)^`+tool+` .*$`).FindAllString(string(manual), -1)
			if err := os.WriteFile(filepath.Join(folder, tool), []byte(inContainer), 0o700); err != nil || len(lines) != 2 { //nolint:gosec // It is a program.
				t.Fatal(lines, err)
			}
			serve := func(database string) *process {
				return start(t, webtest.FreeAddr(t), []string{"STRIKE_KEYS=" + oldKey, "STRIKE_DATABASE=" + database}, program)
			}
			run := func(line, database string) {
				command := exec.CommandContext(t.Context(), "sh", "-c", line)
				command.Dir = folder
				command.Env = []string{"PATH=" + folder + ":" + os.Getenv("PATH"), "PROGRAM=" + program, "STRIKE_DATABASE=" + database, "STRIKE_DATA_DIR=" + t.TempDir()}
				if output, err := command.CombinedOutput(); err != nil {
					t.Fatalf("%s: %v: %s", line, err, output)
				}
			}
			first, second := serve(from), serve(to)
			run(lines[0], from)
			links := fill(t, first.url())
			run(lines[0], from)
			// A server that is only waiting has probed its database, and stored nothing.
			webtest.NewPlayer(t, second.url(), nil).Get("/readyz")
			run(lines[1], to)
			if page := webtest.NewPlayer(t, second.url(), nil).Get(links["club"][0]); !strings.Contains(page.Words("main"), links["club"][1]) {
				t.Errorf("the restored club has %s", page.Words("main"))
			}
		})
	}
}

func TestTheShippedNginxHoldsAThousandStreams(t *testing.T) {
	t.Parallel()
	nginx, folder, addr := webtest.Program(t, "nginx", "nginx", "/usr/sbin/nginx"), t.TempDir(), webtest.FreeAddr(t)
	server := start(t, webtest.FreeAddr(t), []string{"STRIKE_KEYS=" + oldKey, "STRIKE_DATABASE=" + storetest.SQLite(t)}, build(t, "../.."))
	shipped, err := os.ReadFile("../../docs/deploy/nginx.conf")
	// As its comments have it behind an outer proxy, in one process and a folder of its own.
	config := strings.NewReplacer(
		"listen 443 ssl http2", "listen "+addr, "listen 80;", "listen "+webtest.FreeAddr(t)+";", "ssl_certificate", "#", "127.0.0.1:8080", server.addr,
		"/var/log/nginx", folder, "/run", folder, "user www-data;", "daemon off; master_process off;",
		"http {", fmt.Sprintf("http { access_log off; client_body_temp_path %[1]s; proxy_temp_path %[1]s; fastcgi_temp_path %[1]s; uwsgi_temp_path %[1]s; scgi_temp_path %[1]s;", folder),
	).Replace(string(shipped))
	proxy := exec.CommandContext(t.Context(), nginx, "-e", filepath.Join(folder, "log"), "-c", filepath.Join(folder, "nginx.conf"))
	if err != nil || os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(config), 0o600) != nil || proxy.Start() != nil {
		t.Fatal("cannot start nginx", err)
	}
	t.Cleanup(func() { _ = proxy.Wait() })
	webtest.Await(t, "nginx to answer", func() bool { return checkHealth(t.Context(), addr) == nil })
	host := webtest.NewPlayer(t, "http://"+addr, nil)
	host.Get("/baseball/race")
	events := host.Press("create").Data("events")
	for i := range 1000 {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = connection.Close() }()
		_, _ = fmt.Fprintf(connection, "GET %s HTTP/1.1\r\nHost: strike.example\r\n\r\n", events)
		if status, _ := bufio.NewReader(connection).ReadString('\n'); !strings.Contains(status, fmt.Sprint(http.StatusOK)) {
			t.Fatalf("stream %d got %q", i+1, status)
		}
	}
}
