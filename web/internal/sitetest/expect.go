package sitetest

import (
	"slices"
	"strings"
	"testing"

	"strike/internal/webtest"
)

// Expect fails the test unless two values are equal.
func Expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// ExpectAll compares a list, in a subtest of its own.
func ExpectAll(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	t.Run(what, func(t *testing.T) {
		t.Helper()
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

// ExpectFigures compares the figures in a part of a page, given as pairs of a label and a value.
func ExpectFigures(t *testing.T, page webtest.Page, part string, want ...string) {
	t.Helper()
	ExpectAll(t, part, page.Texts(part+" .figures dt, "+part+" .figures b"), want...)
}

// ExpectIn fails the test unless a text holds another.
func ExpectIn(t testing.TB, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Fatalf("%q is not in %q", want, text)
	}
}

// ExpectRepeat expects the answer to a post that was already acted on.
func ExpectRepeat(t *testing.T, page webtest.Page) {
	t.Helper()
	Expect(t, "a repeated post", page.Refusal(), "409 stale")
	ExpectIn(t, page.Words("[data-repeat]"), "already done")
}
