package daily

import (
	"time"

	"strike/internal/calendar"
)

// Month is the dates of a calendar month that have had a puzzle.
type Month struct {
	// Start is its first day.
	Start time.Time
	Dates []calendar.Date
}

// Months lists those from today's back to the first puzzle's.
func Months(now time.Time) []Month {
	var months []Month
	start, last := time.Date(now.Year(), now.Month(), 1, 0, 0, 0, 0, time.UTC), calendar.Of(now)
	for ; last >= First; start, last = start.AddDate(0, -1, 0), calendar.Of(start)-1 {
		month := Month{Start: start}
		for date := calendar.Of(start); date <= last; date++ {
			month.Dates = append(month.Dates, date)
		}
		months = append(months, month)
	}
	return months
}
