package gamefile

import (
	"cmp"
	"slices"
	"strings"

	"strike/internal/table"
)

// tabYear completes the dates that name only a month and a day, as spreadsheets save 5-Mar and 03월 05일.
type tabYear struct {
	// year is empty if the tab gives none, or once it is in doubt.
	year      string
	lastMonth int16
}

// yearOf takes the one year in a tab's name and titles. A season such as 2025-26 has none.
func (v *vocabulary) yearOf(tab string, titles []table.Row) tabYear {
	texts := []string{tab}
	for _, row := range titles {
		if !v.printed.MatchString(keyword(strings.Join(row.Cells, ""))) {
			texts = append(texts, row.Cells...)
		}
	}
	year := ""
	for i, text := range texts {
		if i > 0 && isNumber(text) {
			continue // a count of pins, for all we know
		}
		for _, match := range v.year.FindAllStringSubmatch(plainText(text), -1) {
			if isSeason := match[2] != "" && v.find(text) == ""; isSeason || cmp.Or(year, match[1]) != match[1] {
				return tabYear{}
			}
			year = match[1]
		}
	}
	return tabYear{year: year}
}

// complete returns the whole date for a text with a month and a day but no year. If the text has
// those, it is dated, even where the year is not known.
func (y *tabYear) complete(d dateReader, text string) (date string, dated bool) {
	if len(text) > maxDateLength || !hasLetter(text) || d.find(text) != "" {
		return "", false
	}
	found := d.monthAndDay.FindAllString(plainText(text), 2)
	if len(found) != 1 {
		return "", false
	}
	if y.year == "" {
		return "", true
	}
	if date = found[0] + " " + y.year; strings.Contains(date, "월") {
		date = y.year + "년 " + found[0]
	}
	// From December to January, the year has changed.
	const halfYear = 6
	month := d.read(date).parts(YearFirst).month
	if y.lastMonth > 0 && max(month-y.lastMonth, y.lastMonth-month) > halfYear {
		y.year = ""
		return "", true
	}
	y.lastMonth = month
	return date, true
}

// dateFromTitles dates a tab that has its year in one place, and its month and day in another.
func (t *tabReader) dateFromTitles(titles []table.Row) {
	for _, row := range slices.Backward(titles) {
		if t.labels[RoleDate] == "" {
			t.labels[RoleDate], _ = t.dateWithoutYear(row)
		}
	}
	if t.labels[RoleDate] == "" {
		t.labels[RoleDate], _ = t.year.complete(t.words.dateReader, t.tabs[t.index])
	}
}

func (t *tabReader) dateWithoutYear(row table.Row) (date string, dated bool) {
	line := strings.Join(strings.Fields(strings.Join(row.Cells, " ")), " ")
	if t.words.printed.MatchString(keyword(line)) {
		return "", false
	}
	return t.year.complete(t.words.dateReader, line)
}
