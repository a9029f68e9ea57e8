package gamefile

import (
	"cmp"
	"slices"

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

const july = 7

// dateRun is how the dates under one Year follow one another, from the earliest.
type dateRun struct {
	// months is how many pass from the first date to the last.
	firstMonth, months int
	// passesNewYear says that the month falls far, to below the first.
	passesNewYear bool
	// passesJune says that July follows June within twelve months, so that they are not a season from July to June.
	passesJune bool
}

// runOf takes a list from its end if it mostly steps back, and takes fewer months that way.
func runOf(dates []calendar.Date) dateRun {
	forwards, stepsBack := runFromFirst(dates), isNewestFirst(dates)
	slices.Reverse(dates)
	if backwards := runFromFirst(dates); stepsBack && backwards.months < forwards.months {
		return backwards
	}
	return forwards
}

func runFromFirst(dates []calendar.Date) (run dateRun) {
	const halfYear, year = 6, 12
	last := 0
	for _, date := range dates {
		month, _ := date.MonthAndDay()
		run.passesNewYear = run.passesNewYear || last-month > halfYear && month < run.firstMonth
		run.passesJune = run.passesJune || last == july-1 && month == july
		run.months += (month - cmp.Or(last, month) + year) % year
		run.firstMonth, last = cmp.Or(run.firstMonth, month), month
	}
	run.passesJune = run.passesJune && run.months < year
	return run
}

// isNewestFirst holds for a list that mostly steps back in the year.
func isNewestFirst(dates []calendar.Date) bool {
	const monthLength, yearLength = 31, 12 * 31
	dayInYear := func(date calendar.Date) int { month, day := date.MonthAndDay(); return month*monthLength + day }
	back := 0
	for i := 1; i < len(dates); i++ {
		if (dayInYear(dates[i])-dayInYear(dates[i-1])+yearLength)%yearLength > yearLength/2 {
			back++
		}
	}
	return back > 1 && 2*back >= len(dates)
}

// resolveDates returns what each date means, or 0 if it is no date. A date whose year is not
// certain takes the typed one, as that of the earliest such date; without one it is missing.
func resolveDates(dates []fileDate, order Order, typedYear int) (_ map[writtenDate]calendar.Date, needsYear bool) {
	byYear, runs := map[Year][]calendar.Date{}, map[Year]dateRun{}
	for _, date := range keep(dates, func(d fileDate) bool { return d.under(order) != 0 && (d.yearless || d.year.First != 0) }) {
		byYear[date.year] = append(byYear[date.year], date.under(order))
	}
	for year, dates := range byYear {
		runs[year] = runOf(dates)
	}
	meanings := map[writtenDate]calendar.Date{}
	for _, date := range dates {
		meaning, year, firstMonth := date.under(order), date.year.First, 0
		switch run := runs[date.year]; {
		case !date.yearless || meaning == 0:
			meanings[date.writtenDate] = meaning
			continue
		case date.year.Season && !run.passesJune:
			firstMonth = july
		case run.passesNewYear:
			needsYear, year, firstMonth = true, typedYear, run.firstMonth
		case year == 0 || date.year.Season:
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
