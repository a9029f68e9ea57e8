package baseballview

import (
	"fmt"
	"strings"

	"strike/internal/baseball"
	"strike/internal/daily"
	"strike/internal/paths"
)

// resultText tells how the game went without giving away any digit.
func (v *Board) resultText() string {
	heading := "⚾ Strike · " + v.numbered(string(v.Mode)+".title")
	if v.Date == 0 {
		heading += " · " + v.subtitle()
	}
	score := v.score()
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

func (v *Board) score() string {
	switch result := v.result(); {
	case result.Guesses > 0:
		return v.Count("result.won", result.Guesses)
	case result.Won:
		return v.Text("result.solved")
	}
	return v.Text("result.lost")
}

// resultRow has no filler for a miss: a row as long as the guess would read as its places.
func resultRow(verdict baseball.Verdict) string {
	lights := strings.Repeat("🟢", verdict.Balls) + strings.Repeat("🟡", verdict.Strikes)
	if lights == "" {
		lights = "❌"
	}
	return fmt.Sprintf("%dB %dS %s", verdict.Balls, verdict.Strikes, lights)
}

// resultLink leads a friend to the same puzzle.
func (v *Board) resultLink() string {
	if v.isPast() && v.Date >= daily.First {
		return v.Origin + paths.PastPuzzle(daily.Number(v.Date)).Base
	}
	return v.Origin + v.Paths.Base
}

// leadsWithShare reports whether sharing is the next thing to do. In free play that is another game.
func (v *Board) leadsWithShare() bool { return v.Mode != FreePlay }
