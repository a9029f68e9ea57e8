package gamefile

import (
	"strings"
	"unicode"

	"strike/internal/bowling"
)

// leavesCell has a pair of brackets for each ball, holding the pins it left if
// they were recorded. The brackets stop spreadsheets reading 7-10 as a date.
func leavesCell(game bowling.Game) string {
	var cell strings.Builder
	anyRecorded := false
	for _, frame := range game.Frames() {
		for _, ball := range frame.Balls() {
			leave, recorded := ball.Leave()
			anyRecorded = anyRecorded || recorded
			cell.WriteString("[" + leave.String() + "]")
		}
		cell.WriteByte(' ')
	}
	if !anyRecorded {
		return ""
	}
	return strings.TrimSpace(cell.String())
}

// withLeaves replays a game with the leaves in a cell, and reports whether they fit it.
func withLeaves(game bowling.Game, cell string) (bowling.Game, bool) {
	rest := strings.Join(strings.FieldsFunc(cell, unicode.IsSpace), "")
	replayed := bowling.NewGame(game.Scoring())
	for _, frame := range game.Frames() {
		for _, ball := range frame.Balls() {
			group, after, closed := strings.Cut(rest, "]")
			pins, opened := strings.CutPrefix(group, "[")
			leave, err := bowling.ParseLeave(strings.FieldsFunc(pins, func(r rune) bool { return unicode.Is(unicode.Dash, r) }))
			if err == nil {
				replayed, err = replayed.Roll(ball.WithLeave(leave))
			}
			if err != nil || !opened || !closed {
				return game, false
			}
			rest = after
		}
	}
	return replayed, rest == ""
}
