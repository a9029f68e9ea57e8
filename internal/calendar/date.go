// Package calendar has dates without a time or a zone.
package calendar

import (
	"time"

	"strike/internal/wire"
)

// Date counts days from 1 January 1970. The zero Date stands for none.
// Consecutive dates differ by one, whatever daylight saving does.
type Date int

const (
	secondsPerDay = 24 * 60 * 60
	dateBits      = 16 // enough until the year 2149
)

// Of is the date on the wall calendar at t, in t's own zone.
func Of(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// New returns the date, and whether it exists and can be stored.
func New(year, month, day int) (Date, bool) {
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	date := Of(t)
	if t.Year() != year || int(t.Month()) != month || t.Day() != day || !date.Valid() {
		return 0, false
	}
	return date, true
}

// Parse reverses Date.String.
func Parse(text string) (Date, bool) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, false
	}
	return New(t.Year(), int(t.Month()), t.Day())
}

// Valid reports whether the date can be stored.
func (d Date) Valid() bool { return d > 0 && d < 1<<dateBits }

// String spells the date as 2026-12-25.
func (d Date) String() string { return d.midnight().Format(time.DateOnly) }

// Year is the date's year.
func (d Date) Year() int { return d.midnight().Year() }

// MonthAndDay is the date's month, from 1, and its day of that month.
func (d Date) MonthAndDay() (month, day int) { return int(d.midnight().Month()), d.midnight().Day() }

// YearSpan returns the first and last days of a year.
func YearSpan(year int) (first, last Date) {
	first, _ = New(year, 1, 1)
	last, _ = New(year, 12, 31)
	return first, last
}

// In is the start of the day in a zone.
func (d Date) In(zone *time.Location) time.Time {
	year, month, day := d.midnight().Date()
	return time.Date(year, month, day, 0, 0, 0, 0, zone)
}

func (d Date) midnight() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// Pack writes the date as a part of a larger format: the days since 1970-01-01 (16).
func (d Date) Pack(w *wire.Writer) { w.Bits(int(d), dateBits) }

// Unpack reverses Date.Pack.
func Unpack(r *wire.Reader) Date { return Date(r.Bits(dateBits)) }
