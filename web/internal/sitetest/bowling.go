package sitetest

import (
	"strings"
	"testing"

	"strike/internal/webtest"
)

const (
	// Perfect is the keys of a game of 300.
	Perfect = "X X X X X X X X X X X X"
	// Rulebook is a written line of 180, with a split and a foul.
	Rulebook = "X X X 72 S8/ F9 X 7/ 9- XX8"
)

// Bowl starts a game and presses keys, which are parted by spaces.
func (s *Site) Bowl(keys string, names ...string) *webtest.Player {
	player := s.Visit("/bowling")
	player.Submit("name", names...)
	Press(s.t, player, keys)
	return player
}

// Press presses keys of the keypad, which are parted by spaces, and expects each to be taken.
func Press(t testing.TB, player *webtest.Player, keys string) {
	t.Helper()
	for key := range strings.FieldsSeq(keys) {
		Expect(t, "the answer to "+key, player.Submit("pins", key).Refusal(), "200")
	}
}
