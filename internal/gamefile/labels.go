package gamefile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"strike/internal/table"
)

// tabLabels is what a tab's name says. It cannot have slashes, so 260507 is a date.
func (v *vocabulary) tabLabels(name string) Labels {
	name = regexp.MustCompile(`^([12]\d)(\d\d)(\d\d)(\D.*)?$`).ReplaceAllString(name, "20$1-$2-$3")
	return Labels{Date: v.find(name), Year: v.yearIn([]string{name})}
}

// withHeadings returns the labels below some lines. A labelled date comes before one in a title.
func (v *vocabulary) withHeadings(labels Labels, headings []table.Row) Labels {
	var texts []string
	var titled string
	var labelled bool
	for i, row := range headings {
		below := table.Row{}
		if i+1 < len(headings) {
			below = headings[i+1]
		}
		for place := range row.Cells {
			switch role, value := v.label(row, place); {
			case role == RoleDate:
				// A date that cannot be read is asked for. An earlier meeting's must not stand in for it.
				labelled, labels.Date = true, cmp.Or(v.find(value), v.find(below.Cell(place)))
			case value == "" || v.meaningOf(value).role != "" || strings.HasSuffix(value, ":") || isNumber(value):
			case role == RoleBowler:
				labels.Bowler = value
			case role == RoleLeague:
				labels.League = value
			case role == RoleCentre:
				labels.Centre = value
			}
		}
		if !slices.ContainsFunc(row.Cells, func(cell string) bool { return says(v.printed, cell) }) {
			texts, titled = append(texts, keep(row.Cells, func(cell string) bool { return !isNumber(cell) })...), cmp.Or(v.dateIn(row), titled)
		}
	}
	if titled != "" && (!labelled || labels.Date == "") {
		labels.Date = titled
	}
	labels.Year = cmp.Or(v.yearIn(texts), labels.Year)
	return labels
}

// label returns the role that a cell names, and the value after it: in the same cell, or else the next.
func (v *vocabulary) label(row table.Row, place int) (Role, string) {
	label, value, _ := strings.Cut(plainText(row.Cells[place]), ":")
	known := v.meaningOf(label)
	if known.hint == loose && known.role == RoleDate {
		return "", ""
	}
	value = strings.TrimSpace(value)
	for next := place + 1; value == "" && next < len(row.Cells); next++ {
		value = strings.TrimSpace(strings.TrimPrefix(row.Cells[next], ":"))
	}
	return known.role, value
}

// labelsGames reports whether a line says when the games below it were bowled, or by whom.
func (v *vocabulary) labelsGames(row table.Row) bool {
	for place := range row.Cells {
		if role, _ := v.label(row, place); role == RoleDate || role == RoleBowler {
			return true
		}
	}
	return false
}

// dateIn returns the one date in a line of text. A bare number may be a sum of money.
func (v *vocabulary) dateIn(row table.Row) (date string) {
	for _, cell := range row.Cells {
		switch found := v.find(cell); {
		case found == "" || isNumber(found) && len(found) < len("20261225"):
		case date != "":
			return ""
		default:
			date = found
		}
	}
	return date
}
