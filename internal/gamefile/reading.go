// Package gamefile reads games from the CSV files and workbooks in which people
// keep their scores, and writes a scorebook in both formats.
package gamefile

import (
	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
)

// Options is what the player has said about a file.
type Options struct {
	Order Order
	// Roles is the player's choices, by Column.Key. Unknown keys and roles are ignored.
	Roles map[string]Role
	// Bowler and Date are used only where the file, or a tab, has none.
	Bowler bowling.Name
	Date   calendar.Date
	// A date after the day that follows Today is a problem, unless KeepFuture is set or Today is not.
	Today      calendar.Date
	KeepFuture bool
}

// Column is how a column was read. Columns with the same title on different tabs are one.
type Column struct {
	// Key is the same in every reading of a file.
	Key, Title, Sample string
	Role               Role
}

// Reading is what a file holds.
type Reading struct {
	// Entries is the good games in the file's order. A bowler or date that is needed and not given is left empty.
	Entries []scorebook.Entry
	Columns []Column
	// Problems is the first bad rows, and BadRows the number of all. A bad row gives no game.
	Problems []Error
	BadRows  int
	// Order is that of the file's dates, if it matters. With OrderGuessed, Ambiguous is a date that left it open.
	Order        Order
	OrderGuessed bool
	Ambiguous    Error
	// NeedsBowler and NeedsDate say that the file gives none for some games, whether or not the Options do.
	NeedsBowler, NeedsDate bool
	// Future is the number of games with a future date, kept or not.
	Future int
	// Repeats is the number of rows left out as awards, or as a copy or a summary of other games.
	Repeats int
	// SkippedTabs is the tabs that gave no game.
	SkippedTabs []string
	// Plain says that the file may be imported without a preview.
	Plain bool
}

// Ignored lists the titles of the columns that give nothing.
func (r Reading) Ignored() (titles []string) {
	for _, column := range r.Columns {
		if column.Role == RoleIgnore && column.Title != "" {
			titles = append(titles, column.Title)
		}
	}
	return titles
}
