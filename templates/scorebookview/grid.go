package scorebookview

import (
	"slices"
	"strconv"
	"strings"

	"strike/internal/gamefile"
)

// A grid shows a table's first rows and some of its doubts, and fewer once the page is long.
const (
	gridRows  = 40
	gridCells = 15_000
)

// gridTab is one tab of a file, as the preview draws it.
type gridTab struct {
	name   string
	tables []gridTable
}

type gridTable struct {
	key, heading string
	omission     gamefile.Omission
	// labels is what the lines around the table gave to its games.
	labels  string
	columns []gamefile.Column
	rows    []gridRow
	// taken is how many rows gave games, and more how many are not drawn.
	taken, more int
	// alike is how many tables share its columns, if it is the first of them. They are changed there.
	alike int
	// drawnAs is "true" or "false" for its box, or "chosen" once the player has set that.
	drawnAs string
}

type gridRow struct {
	number  int
	outcome gamefile.Outcome
	cells   []string
}

func gridOf(reading gamefile.Reading, options gamefile.Options) (tabs []gridTab) {
	alike := map[string]int{}
	for _, t := range reading.Tables {
		if len(t.Columns) > 0 && len(t.Rows) > 0 {
			alike[t.Columns[0].Key]++
		}
	}
	room := gridCells
	for i, t := range reading.Tables {
		if i == 0 || t.Tab != reading.Tables[i-1].Tab {
			tabs = append(tabs, gridTab{name: reading.Tabs[t.Tab]})
		}
		shown := gridTableOf(t, max(2, min(gridRows, room/max(1, len(t.Columns)))))
		if room -= len(shown.rows) * len(t.Columns); len(shown.rows) > 0 && len(t.Columns) > 0 {
			shown.alike, alike[t.Columns[0].Key] = alike[t.Columns[0].Key], 0
		}
		if _, chosen := options.Tables[t.Key]; chosen {
			shown.drawnAs = "chosen"
		}
		tabs[len(tabs)-1].tables = append(tabs[len(tabs)-1].tables, shown)
	}
	return tabs
}

func gridTableOf(t *gamefile.Table, rows int) gridTable {
	var headings []string
	for _, row := range t.Headings[max(0, len(t.Headings)-3):] {
		headings = append(headings, excerpt(strings.Join(strings.Fields(strings.Join(row.Cells, " ")), " ")))
	}
	labels := slices.DeleteFunc([]string{t.Date, t.Bowler, t.League, t.Centre}, func(label string) bool { return label == "" })
	shown := gridTable{
		key: t.Key, heading: strings.Join(headings, " · "), labels: excerpt(strings.Join(labels, " · ")),
		omission: t.Omission, columns: t.Columns, drawnAs: strconv.FormatBool(t.Omission == ""),
	}
	for i, row := range t.Rows {
		line := gridRow{number: row.Number, outcome: t.Outcomes[i]}
		if i >= rows && (line.outcome != gamefile.RowInDoubt || len(shown.rows) >= 2*rows) {
			continue
		}
		for _, c := range t.Columns {
			line.cells = append(line.cells, excerpt(row.Cell(c.Place)))
		}
		shown.rows = append(shown.rows, line)
	}
	shown.taken, shown.more = t.Taken, t.RowCount-len(shown.rows)
	return shown
}

func (t gridTab) taken() (rows int) {
	for _, table := range t.tables {
		rows += table.taken
	}
	return rows
}

func (t gridTab) isHidden() bool {
	return slices.ContainsFunc(t.tables, func(table gridTable) bool { return table.omission == gamefile.OmitHidden })
}

func (t gridTab) isSkipped() bool { return t.taken() == 0 && !t.isHidden() }

// hasChoice reports whether the player has changed anything on a tab, which then stays open.
func (v *Preview) hasChoice(tab gridTab) bool {
	return slices.ContainsFunc(tab.tables, func(t gridTable) bool { return t.drawnAs == "chosen" || v.hasChosenColumn(t) })
}

func (v *Preview) hasChosenColumn(t gridTable) bool {
	return t.alike > 0 && slices.ContainsFunc(t.columns, func(c gamefile.Column) bool { return v.options.Roles[c.Key] != "" })
}

func (v *Preview) tabNames(pick func(gridTab) bool) string {
	var names []string
	for _, tab := range v.tabs {
		if pick(tab) && tab.name != "" {
			names = append(names, tab.name)
		}
	}
	return strings.Join(names, ", ")
}

// firstOpenTab is the first that gave games.
func (v *Preview) firstOpenTab() int {
	return max(0, slices.IndexFunc(v.tabs, func(t gridTab) bool { return t.taken() > 0 }))
}

// roleValue is empty for the guess, so that sending the form unchanged reads the file the same way.
func (v *Preview) roleValue(column gamefile.Column, role gamefile.Role) string {
	if role == column.Role && v.options.Roles[column.Key] == "" {
		return ""
	}
	return string(role)
}

// cellClass marks what was taken from a row, and what proved it.
func cellClass(row gridRow, role gamefile.Role, cell string) string {
	switch {
	case !row.outcome.IsTaken() || role == gamefile.RoleIgnore || role.IsNotBowled(cell):
		return ""
	case role.GivesGames():
		return "game"
	}
	return "used"
}
