package daily

import (
	"time"

	"strike/internal/calendar"
)

// First is the date of puzzle 1: 1 October 2026. Shared results and addresses hold numbers, so it never changes.
const First calendar.Date = 20727

// Number is that of a date's puzzle.
func Number(date calendar.Date) int { return int(date-First) + 1 }

// DateOf reverses Number, and reports whether any puzzle has that number, now or in the future.
func DateOf(number int) (calendar.Date, bool) {
	date := First + calendar.Date(number-1)
	return date, date >= First && date.Valid()
}

// NextAt is when the puzzle after that of a date opens, in the zone of now.
func NextAt(date calendar.Date, now time.Time) time.Time {
	year, month, day := now.Date()
	return time.Date(year, month, day+int(date-calendar.Of(now))+1, 0, 0, 0, 0, now.Location())
}
