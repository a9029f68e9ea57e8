// Package gamefile reads games from the CSV files and workbooks in which people keep their scores,
// and writes a scorebook in both formats. Reading takes three steps: package table gives the cells;
// a guesser finds the tables and proposes a Mapping for each; and a strict reader applies it.
package gamefile

import (
	"slices"
	"strings"
	"time"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/scorebook"
	"strike/internal/table"
)

// RowKey is a row, by the index of its tab and its number there.
type RowKey struct{ Tab, Row int }

// CellKey is a cell.
type CellKey struct {
	RowKey
	Place int
}

// Options is what is known of the player, and what they have said about a file.
type Options struct {
	// Language is the page's, and presets the encoding.
	Language string
	// A date that the scorebook would refuse on Today is a doubt, unless KeepFuture is set or Today is not.
	Today      calendar.Date
	KeepFuture bool
	Zone       *time.Location
	// League says that the file is for a club with one.
	League bool

	Encoding string
	Order    Order
	// Bowler, Date and Year are used only where the file has none.
	Bowler bowling.Name
	Date   calendar.Date
	Year   int
	// Names is what the tables' names are: RoleBowler, RoleLeague, RoleIgnore, or "" for the guess.
	Names Role
	// Roles is by Column.Key. Unknown keys and roles are ignored.
	Roles map[string]Role
	// Tables says, by Table.Key, whether to take a table.
	Tables map[string]bool
	// Fixes replaces cells, and Vouched takes rows in spite of a doubt.
	Fixes      map[CellKey]string
	Vouched    map[RowKey]bool
	HiddenRows bool
}

// Doubt is a row that was left out, or a table that could not be read.
type Doubt struct {
	Problem
	Table *Table
	// Row is nil for a whole table.
	Row *table.Row
}

// Reading is what a file holds.
type Reading struct {
	// Entries is the games in the file's order. A bowler or date that is needed and not given is left empty.
	Entries []scorebook.Entry
	// Guests has the Key of each bowler who is marked as one.
	Guests map[string]bool
	// Lines is the places in a league's line-ups.
	Lines []club.FileLine
	// Tabs has each tab's name, which is empty for a text file.
	Tabs   []string
	Tables []*Table
	// Doubts is the first MaxDoubts, and DoubtCount the number of all. BadRows counts those that left something out.
	Doubts              []Doubt
	DoubtCount, BadRows int
	// Fixed has what the file holds in each cell that the player has replaced.
	Fixed map[CellKey]string
	// Rows gave games or doubts. Their own figures prove the Confirmed, and speak against the Disagreeing.
	Rows, Confirmed, Disagreeing int
	// NotBowled counts the cells that hold a 0 or a mark of absence in place of a score.
	NotBowled int
	// HiddenRows counts such rows with games, and Future the games with such a date, taken or not.
	HiddenRows, Future int
	// Encoding is the one in which the file was read, unless it is Unicode or a workbook.
	Encoding string
	// Order is that of the file's dates, if it matters. If it was guessed, Ambiguous is a date that left it open.
	Order     Order
	Ambiguous *Problem
	// Names is what the tables' names were taken for, if any could be a bowler's or a league's.
	Names Role
	// NeedsBowler, NeedsDate and NeedsYear say that the file gives none for some games, whether or not the Options do.
	NeedsBowler, NeedsDate, NeedsYear bool
	// Plain says that the file may be imported without a preview.
	Plain bool

	knownTitles int
}

// Ignored names the columns that give nothing, in the tables that were taken.
func (r Reading) Ignored(also ...Role) string {
	var titles []string
	for _, t := range r.Tables {
		for _, c := range t.with(append(also, RoleIgnore)...) {
			// A second G1 that holds differences is not the G1 that was read.
			read := slices.ContainsFunc(t.Columns, func(other Column) bool { return other.Title == c.Title && other.Role != c.Role })
			if t.Omission == "" && c.Title != "" && !read && len(titles) < table.MaxColumns && !slices.Contains(titles, c.Title) {
				titles = append(titles, c.Title)
			}
		}
	}
	return strings.Join(titles, ", ")
}
