package webtest

import (
	"os"
	"os/exec"
	"testing"
)

// Long skips, under -short, a test that needs more than Go or more than a few seconds.
func Long(t testing.TB, what string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("skipped under -short, because this test needs %s", what)
	}
}

// Missing skips a test that lacks something outside Go. Under CI=true without -short, it fails instead.
func Missing(t testing.TB, what string) {
	t.Helper()
	Long(t, what)
	if os.Getenv("CI") == "true" {
		t.Fatalf("this test needs %s", what)
	}
	t.Skipf("skipped, because this test needs %s", what)
}

// Program returns the path of the first of the programs that is installed. Under -short it skips the test.
func Program(t testing.TB, what string, names ...string) string {
	t.Helper()
	Long(t, what)
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, what)
	return ""
}
