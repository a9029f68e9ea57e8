package webtest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// nginxConfig leaves every buffer and timeout at its default.
const nginxConfig = `
daemon off; master_process off; pid %[1]s/pid;
events { worker_connections 4096; }
http {
	access_log off;
	client_body_temp_path %[1]s; proxy_temp_path %[1]s; fastcgi_temp_path %[1]s; uwsgi_temp_path %[1]s; scgi_temp_path %[1]s;
	upstream strike { server %[3]s max_fails=0; }
	server {
		listen %[2]s;
		location / { proxy_pass http://strike; proxy_set_header Host $http_host; proxy_set_header X-Forwarded-Proto $scheme; }
	}
}`

// FreeAddr returns an address on loopback that nothing listens on.
func FreeAddr(t testing.TB) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// Nginx runs a proxy on loopback until the test ends, and returns its address.
func Nginx(t testing.TB, upstreams ...string) string {
	t.Helper()
	program, folder, addr := Program(t, "nginx", "nginx", "/usr/sbin/nginx"), t.TempDir(), FreeAddr(t)
	config := filepath.Join(folder, "nginx.conf")
	err := os.WriteFile(config, fmt.Appendf(nil, nginxConfig, folder, addr, strings.Join(upstreams, " max_fails=0; server ")), 0o600)
	nginx := exec.CommandContext(t.Context(), program, "-e", filepath.Join(folder, "log"), "-c", config)
	if err != nil || nginx.Start() != nil {
		t.Fatal("cannot start nginx", err)
	}
	t.Cleanup(func() { _ = nginx.Wait() })
	Await(t, "nginx to listen", func() bool {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
		return err == nil && connection.Close() == nil
	})
	return addr
}
