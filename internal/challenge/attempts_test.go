package challenge_test

import (
	"bytes"
	"encoding/hex"
	"strconv"
	"testing"

	"strike/internal/baseball"
	"strike/internal/challenge"
)

func fresh() baseball.Game { return baseball.NewGame(baseball.FourOfTen, baseball.FourOfTen.Code(99)) }

func TestTheChallengePlayedLongestAgoMakesWay(t *testing.T) {
	t.Parallel()
	var attempts challenge.Attempts
	for i := range challenge.Kept {
		attempts = attempts.With(strconv.Itoa(i), fresh())
	}
	guessed, _ := fresh().Guess("9876")
	attempts, err := challenge.Decode(attempts.With("0", guessed).With("new", fresh()).Encode())
	if game, found := attempts.Find("0"); err != nil || !found || game.Turns() != 1 {
		t.Errorf("the one played again: found %t with %d guesses, %v", found, game.Turns(), err)
	}
	for token, want := range map[string]bool{"1": false, "2": true, "new": true} {
		if _, found := attempts.Find(token); found != want {
			t.Errorf("%s: found %t", token, found)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(challenge.Attempts{}.With("a", fresh()).KeepingStamps("stamp").With("b", fresh()).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		// Version 1 is written back as the current one.
		if attempts, err := challenge.Decode(data); err == nil && data[0] != 1 && !bytes.Equal(attempts.Encode(), data) {
			t.Fatalf("%+v does not encode as it was", attempts)
		}
	})
}

// The sample is never rewritten: every later release has to open it.
func TestVersion2Opens(t *testing.T) {
	t.Parallel()
	data, _ := hex.DecodeString("02ce7ff78d07c109000000e090ef2d3a084e0000000098b23039b6b432b910")
	attempts, err := challenge.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	for token, want := range map[string]string{"a": "earlier!", "b": "cookie's", "c": ""} {
		if got := attempts.Stamp(token, "cookie's"); got != want {
			t.Errorf("%s has the stamp %q, want %q", token, got, want)
		}
	}
}
