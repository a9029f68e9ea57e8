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
		for _, match := range d.year.FindAllStringSubmatch(plainText(text), -1) {
			named := Year{firstNumber(match[1]), match[2] != "" && d.inText.FindString(text) == "" && firstNumber(match[2])%100 == firstNumber(match[1])%100+1}
			if cmp.Or(year, named) != named {
				return Year{}
			}
			year = named
		}
	}
	return year
}

// passesNewYear reports whether the months of some dates, in the file's order, run from one year into the next.
func passesNewYear(months []int16) bool {
	const halfYear = 6
	for i := 1; i < len(months); i++ {
		if months[i-1]-months[i] > halfYear && months[i] < months[0] {
			return true
		}
	}
	return false
}

// resolveDates returns what each date means, or 0 if it is no date. A date whose year is not
// certain takes the typed one, as that of the first such date; without one it is missing.
func resolveDates(dates []fileDate, order Order, typedYear int) (_ map[writtenDate]calendar.Date, needsYear bool) {
	const firstOfSeason = 7
	all, months := make([]dateParts, len(dates)), map[Year][]int16{}
	for i, date := range dates {
		if all[i] = date.parts(order); order == AnyOrder {
			all[i], _ = date.only()
		}
		if all[i].plausible() && (date.yearless || date.year.First != 0) {
			months[date.year] = append(months[date.year], all[i].month)
		}
	}
	passes := map[Year]bool{}
	for year := range months {
		passes[year] = passesNewYear(months[year])
	}
	meanings := map[writtenDate]calendar.Date{}
	for i, date := range dates {
		parts, year := all[i], date.year.First
		switch {
		case !date.yearless || !parts.plausible():
			year = int(parts.year)
		case date.year.Season && parts.month < firstOfSeason:
			year++
		case !date.year.Season && (year == 0 || passes[date.year]):
			if needsYear, year = true, typedYear; typedYear == 0 {
				continue
			}
			if passes[date.year] && parts.month < months[date.year][0] {
				year++
			}
		}
		meanings[date.writtenDate], _ = calendar.New(year, int(parts.month), int(parts.day))
	}
	return meanings, needsYear
}
