package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"strike/internal/session"
)

func sealerOf(t *testing.T, keys session.Keys) session.Sealer {
	t.Helper()
	sealer, err := session.NewSealer(keys, "challenge")
	if err != nil {
		t.Fatal(err)
	}
	return sealer
}

func parseKeys(t *testing.T, text string) session.Keys {
	t.Helper()
	keys, err := session.ParseKeys(text)
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func readKeys(t *testing.T, text string) (session.Keys, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "keys")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return session.ReadKeys(path)
}

func TestNoSealEndsInPunctuation(t *testing.T) {
	t.Parallel()
	sealer := sealerOf(t, session.Keys{session.NewKey()})
	for range 1000 {
		if text := sealer.Seal("a", []byte("7 bytes")); strings.TrimRight(text, "-_") != text {
			t.Fatalf("%q ends loosely", text)
		}
	}
}

func TestAReleasedSealSurvivesChatApps(t *testing.T) {
	t.Parallel()
	const released = "AYJb_XlF7ktEREhztNMOQUcGKCcUrdcX2XqWb0UgDqJ2cJ6xC8EK6xVq60ppeZ_-"
	sealer := sealerOf(t, parseKeys(t, strings.Repeat("k", session.MinKeyLength)))
	cut := strings.TrimRight(released, "-_")
	for _, text := range []string{released, cut, cut + ".", released + "&fbclid=x", released + "%20look"} {
		if data, err := sealer.Open("a", text); string(data) != "7 bytes" || sealer.Mend("a", text) != released {
			t.Errorf("%q: got %q, %v", text, data, err)
		}
	}
}

func TestOnlyRealKeysInAFileSealOrSetThePuzzle(t *testing.T) {
	t.Parallel()
	const comment = "# the keys of the production servers"
	newest, oldest := strings.Repeat("n", 32)+"#1", "an old key # with a sign in it that stays"
	both, want := newest+"\n"+oldest+"\n", parseKeys(t, newest+","+oldest)
	for file, sealedWith := range map[string]string{
		comment + "\n" + both + comment:                               comment,
		comment + ", which are rotated once in every year\r\n" + both: comment,
		"# new, 2026\n" + both + "  #\n":                              newest,
		"\ufeff" + both:                                               "\ufeff" + newest,
		"\ufeff" + comment + "\n" + both:                              "\ufeff" + comment,
		newest + " # since May\n" + oldest:                            newest + " # since May",
		newest + "," + oldest + ", # both, for now":                   newest,
	} {
		keys, err := readKeys(t, file)
		if err != nil || keys[0] != want[0] || keys.Oldest() != want[1] {
			t.Fatalf("%q gives the wrong keys: %v", file, err)
		}
		if _, err := sealerOf(t, keys).Open("a", sealerOf(t, parseKeys(t, sealedWith)).Seal("a", nil)); err != nil {
			t.Errorf("%q does not open what it sealed before: %v", file, err)
		}
	}
	if _, err := readKeys(t, comment); err == nil {
		t.Error("a comment alone served as a key")
	}
}
