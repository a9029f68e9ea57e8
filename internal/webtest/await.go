package webtest

import (
	"testing"
	"time"
)

// Await waits until something is so. Its bound keeps a failing test from hanging, and measures nothing.
func Await(t testing.TB, what string, isSo func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !isSo(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) || t.Failed() {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
