package gamefile

import (
	"encoding/csv"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
	"strike/internal/table"
)

// A row is version 2 if it has details or lacks balls, and 3 if it has a number. docs/formats.md lays the format out.
const (
	firstVersion   = 1
	detailsVersion = 2
	latestVersion  = 3
)

// WriteCSV writes games.
func WriteCSV(w io.Writer, entries []scorebook.Entry) error {
	titles := exportTitles(entries)
	return writeRows(w, titles, exportRows(entries, len(titles), calendar.Date.String))
}

func exportTitles(entries []scorebook.Entry) (titles []string) {
	for _, heading := range exportHeadings(entries) {
		titles = append(titles, heading.Title)
	}
	return titles
}

// writeRows writes UTF-8 with the byte order mark that Excel needs.
func writeRows(w io.Writer, titles []string, rows iter.Seq[[]string]) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	file := csv.NewWriter(w)
	file.UseCRLF = true
	if err := file.Write(titles); err != nil {
		return err
	}
	for cells := range rows {
		if err := file.Write(cells); err != nil {
			return err
		}
	}
	file.Flush()
	return file.Error()
}

// WriteWorkbook writes the same table as WriteCSV, with dates and scores typed as such.
func WriteWorkbook(w io.Writer, entries []scorebook.Entry) error {
	headings := exportHeadings(entries)
	return table.WriteWorkbook(w, headings, exportRows(entries, len(headings), DayNumber))
}

// DayNumber is a date as a workbook's cell holds it.
func DayNumber(date calendar.Date) string { return strconv.Itoa(int(date) + dayNumberOf1970) }

// exportHeadings leaves out the last columns if no game needs them.
func exportHeadings(entries []scorebook.Entry) []table.Heading {
	headings := []table.Heading{
		{Title: "date", Kind: table.Day, Width: 12}, {Title: "bowler", Width: 16}, {Title: "frames", Width: 34},
		{Title: "score", Kind: table.Number, Width: 7}, {Title: "scoring", Width: 14}, {Title: "leaves", Width: 20},
		{Title: "version", Kind: table.Number, Width: 8},
	}
	numbered := slices.ContainsFunc(entries, func(entry scorebook.Entry) bool { return entry.Number != 0 })
	if numbered || slices.ContainsFunc(entries, hasDetails) {
		for detail := range scorebook.DetailCount {
			headings = append(headings, table.Heading{Title: detail.String(), Width: 16})
		}
	}
	if numbered {
		headings = append(headings, table.Heading{Title: "game", Kind: table.Number, Width: 6})
	}
	return headings
}

func hasDetails(entry scorebook.Entry) bool { return entry.Details != scorebook.Details{} }

func exportRows(entries []scorebook.Entry, width int, spell func(calendar.Date) string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, entry := range entries {
			version, game := firstVersion, entry.Game()
			number := ""
			if entry.Number != 0 {
				version, number = latestVersion, strconv.Itoa(entry.Number)
			} else if !entry.HasBalls() || hasDetails(entry) {
				version = detailsVersion
			}
			cells := []string{
				spell(entry.Date), escape(string(entry.Bowler)), framesCell(game),
				strconv.Itoa(entry.Score()), entry.Scoring().String(), leavesCell(game), strconv.Itoa(version),
			}
			for _, detail := range entry.Details {
				cells = append(cells, escape(detail))
			}
			if !yield(append(cells, number)[:width]) {
				return
			}
		}
	}
}

// framesCell spells an opening miss as 0, since a leading dash starts a formula.
func framesCell(game bowling.Game) string {
	if rest, opensWithMiss := strings.CutPrefix(game.Line(), "-"); opensWithMiss {
		return "0" + rest
	}
	return game.Line()
}

// escape puts an apostrophe before text that a spreadsheet would run as a formula.
func escape(text string) string {
	if needsEscape(text) {
		return "'" + text
	}
	return text
}

func unescape(cell string) string {
	if rest, escaped := strings.CutPrefix(cell, "'"); escaped && needsEscape(rest) {
		return rest
	}
	return cell
}

// needsEscape also holds for text that looks escaped already, so that it survives unescape.
func needsEscape(text string) bool {
	return strings.IndexAny(strings.TrimLeft(text, "'"), "=+-@＝＋－＠") == 0
}
