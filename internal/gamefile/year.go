package gamefile

import (
	"cmp"

	"strike/internal/calendar"
)

// Year is what a heading or a tab's name gives to the dates that have only a month and a day.
type Year struct {
	// First is 0 if it gives none.
	First int
	// Season says that it goes on into the next year, as 2025-26 does.
	Season bool
}

// writtenDate is a date as a file has it.
type writtenDate struct {
	text string
	year Year
}

// yearIn takes the one year or season that some texts name.
func (d dateReader) yearIn(texts []string) (year Year) {
	for _, text := range texts {
		for _, match := range d.year.FindAllStringSubmatch(d.shortYear.ReplaceAllString(plainText(text), "20${1}년"), -1) {
			named := Year{firstNumber(match[1]), match[2] != "" && d.inText.FindString(text) == "" && firstNumber(match[2])%100 == firstNumber(match[1])%100+1}
			if cmp.Or(year, named) != named {
				return Year{}
			}
			year = named
		}
	}
	return year
}

// resolveDates returns what each date means, or 0 if it is no date. A date whose year is not
// certain takes the typed one, as that of the first such date; without one it is missing.
func resolveDates(dates []fileDate, order Order, typedYear int) (_ map[writtenDate]calendar.Date, needsYear bool) {
	const halfYear = 6
	// Dates run past New Year if their month falls far, to below that of the first.
	first, last, passesNewYear := map[Year]int{}, map[Year]int{}, map[Year]bool{}
	for _, date := range keep(dates, func(d fileDate) bool { return d.under(order) != 0 && (d.yearless || d.year.First != 0) }) {
		month, _ := date.under(order).MonthAndDay()
		passesNewYear[date.year] = passesNewYear[date.year] || last[date.year]-month > halfYear && month < first[date.year]
		first[date.year], last[date.year] = cmp.Or(first[date.year], month), month
	}
	meanings := map[writtenDate]calendar.Date{}
	for _, date := range dates {
		meaning, year, firstMonth := date.under(order), date.year.First, 0
		switch {
		case !date.yearless || meaning == 0:
			meanings[date.writtenDate] = meaning
			continue
		case date.year.Season:
			firstMonth = halfYear + 1
		case passesNewYear[date.year]:
			needsYear, year, firstMonth = true, typedYear, first[date.year]
		case year == 0:
			needsYear, year = true, typedYear
		}
		if month, day := meaning.MonthAndDay(); year != 0 && month < firstMonth {
			meanings[date.writtenDate], _ = calendar.New(year+1, month, day)
		} else if year != 0 {
			meanings[date.writtenDate], _ = calendar.New(year, month, day)
		}
	}
	return meanings, needsYear
}
