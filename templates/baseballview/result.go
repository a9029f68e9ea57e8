package baseballview

import (
	"fmt"
	"strconv"
	"strings"

	"strike/internal/baseball"
	"strike/internal/daily"
	"strike/internal/paths"
	"strike/templates/layout"
)

// resultText tells how the game went without giving away any digit.
func (v *Board) resultText() string {
	heading := "⚾ Strike · " + v.numbered(string(v.Mode)+".title")
	if v.Date == 0 {
		heading += " · " + v.subtitle()
	}
	lines := []string{heading, v.fullScore()}
	for _, clue := range v.Game.Clues() {
		lines = append(lines, resultRow(clue.Verdict))
	}
	return strings.Join(lines, "\n")
}

// picture gives away no digit either. Of a long game, it has the last guesses.
func (v *Board) picture() layout.Picture {
	const most = 15
	table := layout.Table{Columns: []layout.Column{
		{Look: layout.LookFigure}, {Title: v.Text("result.balls"), Look: layout.LookBalls}, {Title: v.Text("result.strikes"), Look: layout.LookStrikes},
	}}
	for i, clue := range v.Game.Clues() {
		if i >= v.Game.Turns()-most {
			table.Add(strconv.Itoa(i+1), strings.Repeat("● ", clue.Verdict.Balls), strings.Repeat("● ", clue.Verdict.Strikes))
		}
	}
	return layout.Picture{Title: v.fullScore(), Subtitle: v.numbered(string(v.Mode)+".title") + " · " + v.subtitle(), Tables: []layout.Table{table}}
}

func (v *Board) fullScore() string {
	score := v.score()
	if v.Game.Hinted() {
		score += " " + v.Text("result.hinted")
	}
	if v.Mode == Daily && v.Streak > 1 {
		score += " · 🔥" + v.Count("result.streak", v.Streak)
	}
	return score
}

// frame has a link's preview name the puzzle that was shared, which may not be today's on the server.
func (v *Board) frame() layout.Frame {
	f := v.Mode.frame(v.title(), []string{"baseball"}, v.scripts())
	if f.Summary = v.Format("invite."+string(v.Mode), VariantArgs(v.Game.Variant())); v.Shared >= daily.First {
		f.PreviewTitle = v.Text("daily.title") + " #" + strconv.Itoa(daily.Number(v.Shared))
	}
	return f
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
	if v.Mode == Daily {
		return v.Origin + paths.DailyPuzzle(v.Date).Page(baseball.Unmarked)
	}
	return v.Origin + v.Paths.Base
}

// leadsWithShare reports whether sharing is the next thing to do. In free play that is another game.
func (v *Board) leadsWithShare() bool { return v.Mode != FreePlay }
