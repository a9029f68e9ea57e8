package scorebookview

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/templates/layout"
)

// RolePrefix starts the name of a column's field. The column's key follows.
const RolePrefix = "role-"

// Preview shows how a file was read, before any of it is imported.
type Preview struct {
	layout.Page
	// Action takes the form. Cancelling leads to the page's Path.
	Action string
	// Content is the file, and Shown a hash of what this page says of it.
	Content, Shown string
	// Bowler and Date are the fields for a file that lacks them, as they were typed.
	Bowler, Date string
	// Problems says what is wrong with each bad row.
	Problems []string
	// NeedsLocker means that the games do not fit a cookie. Link is the one that a new locker will have.
	NeedsLocker bool
	Link        string

	// reading keeps only the first few entries.
	reading     gamefile.Reading
	options     gamefile.Options
	games       int
	bowlers     []bowling.Name
	first, last calendar.Date
}

// NewPreview sums up a file that was read with the options.
func NewPreview(page layout.Page, reading gamefile.Reading, options gamefile.Options) *Preview {
	const samples = 5
	v := &Preview{Page: page, reading: reading, options: options, games: len(reading.Entries)}
	v.reading.Entries = slices.Clone(reading.Entries[:min(samples, v.games)])
	seen := map[string]bool{"": true}
	for _, entry := range reading.Entries {
		if key := entry.Bowler.Key(); !seen[key] {
			v.bowlers, seen[key] = append(v.bowlers, entry.Bowler), true
		}
		if v.first == 0 || entry.Date != 0 && entry.Date < v.first {
			v.first = entry.Date
		}
		v.last = max(v.last, entry.Date)
	}
	return v
}

func (v *Preview) bowlerNames() string {
	names := bowling.JoinNames(scorebook.PageOf(v.bowlers, 1))
	if len(v.bowlers) > scorebook.PageSize {
		return names + ", …"
	}
	return names
}

// order is the one to show as chosen.
func (v *Preview) order() gamefile.Order {
	if v.reading.OrderGuessed {
		return v.reading.Order
	}
	return v.options.Order
}

// roleValue is empty for the reader's own guess, so that sending the form unchanged reads the file the same way.
func (v *Preview) roleValue(column gamefile.Column, role gamefile.Role) string {
	if _, chosen := v.options.Roles[column.Key]; role == column.Role && !chosen {
		return ""
	}
	return string(role)
}
