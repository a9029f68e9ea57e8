package gamefile

import (
	"cmp"
	"math"
	"slices"

	"strike/internal/calendar"
	"strike/internal/scorebook"
)

// latest is the last date that is not in the future. It allows a day for time zones.
func (r *reader) latest() calendar.Date {
	if r.options.Today == 0 {
		return math.MaxInt32
	}
	return r.options.Today + 1
}

// settleOrder returns what each of the file's dates means, or 0 if it is no date.
func (r *reader) settleOrder() []calendar.Date {
	order, chosen := r.options.Order, slices.Contains(Orders(), r.options.Order)
	if !chosen {
		var doubt *fileDate
		if order, doubt = r.dates.settle(r.latest()); doubt != nil {
			r.reading.OrderGuessed = true
			r.reading.Ambiguous = Error{Cause: CauseAmbiguousDate, Tab: r.tabs[doubt.at.tab], Row: int(doubt.at.row), Cell: doubt.text}
		}
	}
	r.reading.Order = order
	dates := make([]calendar.Date, len(r.dates))
	for i, cell := range r.dates {
		// With no order at stake, a cell that can mean only one thing means that.
		parts, certain := cell.only(Orders())
		if chosen || r.reading.OrderGuessed || !certain {
			parts = cell.parts(order)
		}
		dates[i] = parts.date()
	}
	return dates
}

// fillIn gives the entries their dates and what the player supplied, and takes out the rows with bad dates.
func (r *reader) fillIn(dates []calendar.Date) {
	r.maxListed = len(r.problems) + MaxProblems // These may stand above those found so far.
	entries, good, gave := r.reading.Entries, 0, make([]bool, len(r.tabs))
	isSummary := r.summaryRows(dates)
	for start, end := 0, 0; start < len(entries); start = end {
		at := r.sources[start].place
		repeated := false
		for ; end < len(entries) && r.sources[end].place == at; end++ {
			repeated = repeated || isSummary(end)
		}
		if repeated {
			r.reading.Repeats++
			r.plain = false
			continue
		}
		var bad *Error
		for i := start; i < end; i++ {
			bad = cmp.Or(bad, r.fillInEntry(&entries[i], r.sources[i].date, dates))
		}
		if bad != nil {
			r.report(at, *bad)
			continue
		}
		good, gave[at.tab] = good+copy(entries[good:], entries[start:end]), true
	}
	r.reading.Entries = entries[:good]
	for i, name := range r.tabs {
		if !gave[i] && r.workbook {
			r.reading.SkippedTabs = append(r.reading.SkippedTabs, name)
		}
	}
}

func (r *reader) fillInEntry(entry *scorebook.Entry, index int32, dates []calendar.Date) *Error {
	if entry.Bowler == "" {
		entry.Bowler, r.reading.NeedsBowler = r.options.Bowler, true
	}
	cell := r.options.Date.String()
	if index == noDate {
		entry.Date, r.reading.NeedsDate = r.options.Date, true
	} else if entry.Date, cell = dates[index], r.dates[index].text; entry.Date == 0 {
		return &Error{Cause: CauseDate, Cell: cell}
	}
	if entry.Date > r.latest() {
		if r.reading.Future++; !r.options.KeepFuture {
			return &Error{Cause: CauseFuture, Cell: r.words.shown(cell), Clash: entry.Date.String()}
		}
	}
	return nil
}

func (r *reader) finish() Reading {
	slices.SortStableFunc(r.problems, func(a, b problem) int { return cmp.Or(cmp.Compare(a.tab, b.tab), cmp.Compare(a.row, b.row)) })
	reading := r.reading
	for _, p := range r.problems[:min(len(r.problems), MaxProblems)] {
		reading.Problems = append(reading.Problems, p.err)
	}
	reading.Plain = r.plain && len(reading.Entries) > 0 && reading.BadRows == 0 && !reading.OrderGuessed && !reading.NeedsBowler && !reading.NeedsDate
	return reading
}
