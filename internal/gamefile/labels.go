package gamefile

import (
	"regexp"
	"strings"

	"strike/internal/table"
)

// labels is what the lines around a table say about all its games, by role: a date, a bowler, a league or a centre.
type labels map[Role]string

// readLabels takes each value that stands after a label, in its cell or the next, or else below it.
// It reports whether the row labels a date.
func (v *vocabulary) readLabels(into labels, row, below table.Row) (dated bool) {
	for i, cell := range row.Cells {
		label, value, _ := strings.Cut(plainText(cell), ":")
		role := v.meaningOf(label).role
		if role != RoleDate && role != RoleBowler && role != RoleLeague && role != RoleCentre {
			continue
		}
		value = strings.TrimSpace(value)
		for next := i + 1; value == "" && next < len(row.Cells); next++ {
			value = strings.TrimSpace(strings.TrimPrefix(row.Cells[next], ":"))
		}
		if role != RoleDate {
			if value != "" && v.meaningOf(value).role == "" && !strings.HasSuffix(value, ":") && !isNumber(value) {
				into[role] = value
			}
			continue
		}
		// A date that cannot be read is asked for; an earlier meeting's must not stand in for it.
		dated, into[role] = true, v.find(value)
		if v.isDate(value) {
			into[role] = value
		} else if into[role] == "" && v.isDate(below.Cell(i)) {
			into[role] = below.Cell(i)
		}
	}
	return dated
}

// titleDate returns the one date in a line of text, unless it says when the file was made.
func (v *vocabulary) titleDate(row table.Row) (date string) {
	if v.printed.MatchString(keyword(strings.Join(row.Cells, ""))) {
		return ""
	}
	for _, cell := range row.Cells {
		if found := v.find(cell); found != "" && date != "" {
			return ""
		} else if found != "" {
			date = found
		}
	}
	return date
}

// readTitles reads the rows above a tab's header. A labelled date comes before one in a title, and that before the tab's name.
func (v *vocabulary) readTitles(tab string, rows []table.Row) labels {
	found, titled := labels{}, ""
	for i, row := range rows {
		var below table.Row
		if i+1 < len(rows) {
			below = rows[i+1]
		}
		v.readLabels(found, row, below)
		if date := v.titleDate(row); date != "" {
			titled = date
		}
	}
	for _, date := range []string{titled, v.find(tab), v.sixDigitDate(tab)} {
		if found[RoleDate] == "" {
			found[RoleDate] = date
		}
	}
	return found
}

// sixDigitDate reads a tab called 260507, since a tab's name cannot have slashes.
func (v *vocabulary) sixDigitDate(tab string) string {
	if date := regexp.MustCompile(`^(\d\d)(\d\d)(\d\d)(\D.*)?$`).ReplaceAllString(tab, "$1.$2.$3"); date != tab && v.isDate(date) {
		return date
	}
	return ""
}
