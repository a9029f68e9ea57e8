package sitetest

import (
	"testing"

	"strike/internal/baseball"
	"strike/internal/webtest"
)

// Challenge opens a game with a known secret in a new browser.
func (s *Site) Challenge(secret string) *webtest.Player {
	return s.Visit(s.Visit("/baseball/challenge").Submit("secret", secret).Link("challenge-link"))
}

// LongGame is a challenge with so many guesses made, none of them right.
func LongGame(site *Site, guesses int) *webtest.Player {
	player := site.Challenge("987")
	for i := range guesses {
		player.Submit("guess", baseball.ThreeOfNine.Code(i*37%500).String())
	}
	return player
}

// Win plays until it wins, and returns the secret.
func Win(t testing.TB, player *webtest.Player, variant baseball.Variant) string {
	t.Helper()
	for player.Page.Data("state") == "playing" {
		possible := variant.Possible(player.Page.Clues(variant))
		if len(possible) == 0 {
			t.Fatal("the verdicts fit no secret")
		}
		Expect(t, "the answer to a guess", player.Submit("guess", possible[0].String()).Refusal(), "200")
	}
	Expect(t, "the state", player.Page.Data("state"), "won")
	return player.Page.Data("secret")
}

// GiveUp gives up a game that asks first.
func GiveUp(player *webtest.Player) webtest.Page {
	player.Press("give-up")
	return player.Press("confirm")
}

// WinOnce wins a game of free play.
func WinOnce(t *testing.T, player *webtest.Player) *webtest.Player {
	t.Helper()
	player.Get("/baseball")
	Win(t, player, baseball.ThreeOfNine)
	return player
}

// Begin guesses 123 in free play, and leaves the game underway. The secret is drawn at random,
// so it starts again if that guess wins, and returns how often that happened.
func Begin(player *webtest.Player) (wins int) {
	for ; player.Submit("guess", "123").Data("state") == "won"; wins++ {
		player.Press("restart")
	}
	return wins
}
