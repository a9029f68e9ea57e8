package webtest

import (
	"os"
	"os/exec"
	"testing"
)

// Missing skips a test that lacks something outside Go. Under CI=true it fails instead.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("this test needs %s", what)
	}
	t.Skipf("skipped, because this test needs %s", what)
}

// Program returns the path of the first of the programs that is installed.
func Program(t testing.TB, what string, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, what)
	return ""
}
