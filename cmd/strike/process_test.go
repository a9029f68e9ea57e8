package main

import (
	"bytes"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"strike/internal/webtest"
)

const (
	oldKey = "a key for tests only: the older one"
	newKey = "a key for tests only: the newer one"
	// patience bounds each wait. It measures nothing.
	patience = time.Minute
)

// build compiles Strike from the module in a folder, as a release does, so that both share what is compiled.
func build(t testing.TB, module string) string {
	t.Helper()
	webtest.Long(t, "the built program")
	program := filepath.Join(t.TempDir(), "strike")
	command := exec.CommandContext(t.Context(), "go", "build", "-C", module, "-trimpath", "-ldflags", "-s -w", "-o", program, "./cmd/strike")
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return program
}

// process is a server on loopback. It ends with its test, at the latest.
type process struct {
	*exec.Cmd
	t    testing.TB
	addr string
	log  string
}

// start runs a command in an empty folder, with only the given environment, and waits until it is healthy.
func start(t testing.TB, addr string, env []string, command ...string) *process {
	t.Helper()
	p := &process{exec.CommandContext(t.Context(), command[0], command[1:]...), t, addr, filepath.Join(t.TempDir(), "log")}
	log, err := os.Create(p.log)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	p.Dir, p.Env, p.Stdout, p.Stderr = t.TempDir(), append([]string{"STRIKE_ADDR=" + addr}, env...), log, log
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Wait() })
	webtest.Await(t, command[0]+" to be healthy", func() bool { return checkHealth(t.Context(), addr) == nil })
	return p
}

func (p *process) url() string { return "http://" + p.addr }

// stop asks the process to end, and expects it to do so cleanly.
func (p *process) stop() {
	p.t.Helper()
	http.DefaultClient.CloseIdleConnections()
	_ = p.Process.Signal(syscall.SIGTERM)
	if err := p.Wait(); err != nil {
		p.t.Fatalf("after SIGTERM: %v", err)
	}
}

func (p *process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

func (p *process) logged(text string) bool {
	log, _ := os.ReadFile(p.log)
	return bytes.Contains(log, []byte(text))
}
