// Package gamecsv writes and reads scorebook games as CSV, in the forms that
// spreadsheets open and save.
package gamecsv

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// version is written in each row. docs/formats.md lays the format out.
const version = "1"

// Export writes games as UTF-8 with the byte order mark that Excel needs.
func Export(entries []scorebook.Entry) ([]byte, error) {
	rows := [][]string{{"date", "bowler", "frames", "score", "scoring", "leaves", "version"}}
	for _, entry := range entries {
		rows = append(rows, []string{
			entry.Date.String(), escapeName(string(entry.Bowler)), framesCell(entry.Game),
			strconv.Itoa(entry.Game.Total()), entry.Game.Scoring().String(), leavesCell(entry.Game), version,
		})
	}
	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	err := w.WriteAll(rows)
	return file.Bytes(), err
}

// framesCell spells an opening miss as 0, since a leading dash starts a formula.
func framesCell(game bowling.Game) string {
	if rest, opensWithMiss := strings.CutPrefix(game.Line(), "-"); opensWithMiss {
		return "0" + rest
	}
	return game.Line()
}

// escapeName puts an apostrophe before a name that a spreadsheet would run as a formula.
func escapeName(name string) string {
	if needsEscape(name) {
		return "'" + name
	}
	return name
}

func unescapeName(cell string) string {
	if rest, escaped := strings.CutPrefix(cell, "'"); escaped && needsEscape(rest) {
		return rest
	}
	return cell
}

// needsEscape also holds for text that looks escaped already, so that it survives unescapeName.
func needsEscape(text string) bool {
	return strings.IndexAny(strings.TrimLeft(text, "'"), "=+-@＝＋－＠") == 0
}
