package baseballview

import (
	"fmt"
	"strings"

	"strike/internal/baseball"
)

// resultText tells how the game went without giving away any digit.
func (v *Board) resultText() string {
	heading := "⚾ Strike · " + v.title()
	if v.Date == 0 {
		heading += " · " + v.subtitle()
	}
	score := v.Text("result.lost")
	if v.won() {
		score = v.Count("result.won", v.Game.Turns())
	}
	if v.Game.Hinted() {
		score += " " + v.Text("result.hinted")
	}
	if v.Mode == Daily && v.Streak > 1 {
		score += " · 🔥" + v.Count("result.streak", v.Streak)
	}
	lines := []string{heading, score}
	for _, clue := range v.Game.Clues() {
		lines = append(lines, resultRow(clue.Verdict))
	}
	return strings.Join(lines, "\n")
}

// resultRow has no filler for a miss: a row as long as the guess would read as its places.
func resultRow(verdict baseball.Verdict) string {
	lights := strings.Repeat("🟢", verdict.Balls) + strings.Repeat("🟡", verdict.Strikes)
	if lights == "" {
		lights = "❌"
	}
	return fmt.Sprintf("%dB %dS %s", verdict.Balls, verdict.Strikes, lights)
}

func (v *Board) resultLink() string { return v.Origin + v.Paths.Base }

// leadsWithShare reports whether sharing is the next thing to do. In free play that is another game.
func (v *Board) leadsWithShare() bool { return v.Mode != FreePlay }
