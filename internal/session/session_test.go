package session_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"strike/internal/session"
	"strike/internal/wire"
)

type note string

func (n note) Encode() []byte { return []byte(n) }

func noteCookie(t testing.TB, name string, keys ...session.Key) session.Cookie[note] {
	t.Helper()
	jar, err := session.NewJar(keys, func(r *http.Request) bool { return r.TLS != nil }, func(string, session.Fault) {})
	if err != nil {
		t.Fatal(err)
	}
	return session.NewCookie(jar, name, "/notes", func(data []byte) (note, error) { return note(data), nil })
}

func carrying(name, value string) *http.Request {
	return &http.Request{Header: http.Header{"Cookie": {name + "=" + value}}}
}

func save(t testing.TB, cookie session.Cookie[note]) (value string, _ session.Stamp) {
	t.Helper()
	w := httptest.NewRecorder()
	stamp, err := cookie.Save(w, &http.Request{}, "hello")
	if err != nil {
		t.Fatal(err)
	}
	return w.Result().Cookies()[0].Value, stamp
}

func TestACookieOpensOnlyUnderItsNameAndKey(t *testing.T) {
	t.Parallel()
	old, next := session.NewKey(), session.NewKey()
	value, stamp := save(t, noteCookie(t, "a", old))
	for name, c := range map[string]struct {
		got, want session.Held[note]
	}{
		"the same key": {noteCookie(t, "a", old).Load(carrying("a", value)), session.Held[note]{Value: "hello", Stamp: stamp}},
		"an older key": {noteCookie(t, "a", next, old).Load(carrying("a", value)), session.Held[note]{Value: "hello", Stamp: stamp}},
		"another key":  {noteCookie(t, "a", next).Load(carrying("a", value)), session.Held[note]{Fault: session.WrongKey}},
		"another name": {noteCookie(t, "b", old).Load(carrying("b", value)), session.Held[note]{Fault: session.WrongKey}},
		"cut short":    {noteCookie(t, "a", old).Load(carrying("a", value[:20])), session.Held[note]{Fault: session.Damaged}},
		"not a seal":   {noteCookie(t, "a", old).Load(carrying("a", "z"+value[1:])), session.Held[note]{Fault: session.Damaged}},
		"a newer seal": {noteCookie(t, "a", old).Load(carrying("a", "Ag"+value[2:])), session.Held[note]{Fault: session.NewerVersion}},
		"no cookie":    {noteCookie(t, "a", old).Load(carrying("b", value)), session.Held[note]{}},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
		}
	}
	if _, again := save(t, noteCookie(t, "a", old)); again == stamp {
		t.Error("two writes share a stamp")
	}
}

func TestAPayloadThatDoesNotDecodeIsReportedWithItsCause(t *testing.T) {
	t.Parallel()
	key := session.NewKey()
	value, _ := save(t, noteCookie(t, "a", key))
	for cause, want := range map[error]session.Fault{wire.ErrVersion: session.NewerVersion, wire.ErrMalformed: session.Damaged} {
		var reported []string
		jar, _ := session.NewJar(session.Keys{key}, nil, func(cookie string, fault session.Fault) { reported = append(reported, cookie, string(fault)) })
		held := session.NewCookie(jar, "a", "/", func([]byte) (note, error) { return "", cause }).Load(carrying("a", value))
		if held.Fault != want || !slices.Equal(reported, []string{"a", string(want)}) {
			t.Errorf("%v: got %q and reported %q, want %q", cause, held.Fault, reported, want)
		}
	}
}

func TestRenewWritesOnlyWhatOpensUnderTheNewestKeyAndKeepsItsStamp(t *testing.T) {
	t.Parallel()
	old, next := session.NewKey(), session.NewKey()
	value, stamp := save(t, noteCookie(t, "a", old))
	w := httptest.NewRecorder()
	err := errors.Join(noteCookie(t, "a", next).Renew(w, carrying("a", value)), noteCookie(t, "a", next, old).Renew(w, carrying("a", value)))
	written := w.Result().Cookies()
	if err != nil || len(written) != 1 {
		t.Fatalf("wrote %v, %v", written, err)
	}
	if held := noteCookie(t, "a", next).Load(carrying("a", written[0].Value)); held.Value != "hello" || held.Stamp != stamp {
		t.Errorf("got %+v", held)
	}
}

func TestKeys(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("k", session.MinKeyLength)
	keys, err := session.ParseKeys(" " + long + "1,\r\n" + long + "2\n")
	if err != nil || len(keys) != 2 || strings.Contains(fmt.Sprintf("%v %+v", keys, keys), long) {
		t.Errorf("got %v, %v", keys, err)
	}
	if _, err := session.ParseKeys(long + ",hunter2"); err == nil || !strings.Contains(err.Error(), "key 2 is too short") || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("a short key: got %v", err)
	}
}

func TestAGeneratedKeyIsKeptPrivately(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "strike")
	first, err := session.KeptKeys(folder)
	again, _ := session.KeptKeys(folder)
	info, _ := os.Stat(filepath.Join(folder, "keys"))
	if err != nil || !slices.Equal(first, again) || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Fatalf("same %t, %v, %v", slices.Equal(first, again), info, err)
	}
	if _, err := session.KeptKeys(filepath.Join(folder, "keys", "below-a-file")); !errors.Is(err, session.ErrNotKept) {
		t.Errorf("in a folder that cannot be made: got %v", err)
	}
}

func FuzzCookie(f *testing.F) {
	cookie := noteCookie(f, "a", session.NewKey())
	value, _ := save(f, cookie)
	f.Add(value)
	f.Fuzz(func(t *testing.T, value string) {
		if held := cookie.Load(carrying("a", value)); held.Found() && held.Value != "hello" {
			t.Fatalf("a forged cookie opened as %+v", held)
		}
	})
}
