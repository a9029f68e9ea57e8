// Package clubview draws a bowling club: its season, its roster and its nights.
package clubview

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/store"
	"strike/templates/layout"
)

// Season is a club's first page.
type Season struct {
	Page
	// Records is those of the period From one date To another.
	Records         []club.Record
	From, To, Today calendar.Date
	// Sort names a column.
	Sort string
	// Calendar is every night, the latest first.
	Calendar []store.NightSummary
	Members  int
	Report   cookies.Report

	// The rest is for the organiser. LastImport is 0 unless that can be undone.
	OrganiserLink, NewName string
	LastImport             int
}

// column is one of the season's figures.
type column struct {
	name string
	// figure sorts, the highest first.
	figure func(club.Record) int
	text   func(club.Record) string
}

func columns() []column {
	counted := func(name string, figure func(club.Record) int) column {
		return column{name, figure, func(r club.Record) string { return layout.IfAny(figure(r), strconv.Itoa(figure(r))) }}
	}
	return []column{
		{"average", func(r club.Record) int { return 1000 * r.Scratch / r.Played }, func(r club.Record) string { return tenths(r.Tenths()) }},
		counted("nights", club.Record.Nights),
		counted("games", func(r club.Record) int { return r.Played }),
		counted("high-game", func(r club.Record) int { return r.HighGame }),
		counted("high-series", func(r club.Record) int { return r.HighSeries }),
		{"trend", trendOrLast, trendText},
	}
}

func trendOrLast(r club.Record) int {
	if trend, known := r.Trend(); known {
		return trend
	}
	return -1 << 20
}

func trendText(r club.Record) string {
	switch trend, known := r.Trend(); {
	case !known:
		return "–"
	case trend > 0:
		return "▲" + tenths(trend)
	case trend < 0:
		return "▼" + tenths(-trend)
	}
	return tenths(0)
}

func (v *Season) sortedBy() string {
	if v.Sort == "name" || slices.ContainsFunc(columns(), func(c column) bool { return c.name == v.Sort }) {
		return v.Sort
	}
	return "average"
}

func (v *Season) sorted() []club.Record {
	records := slices.SortedFunc(slices.Values(v.Records), func(a, b club.Record) int { return cmp.Compare(a.Name.Key(), b.Name.Key()) })
	for _, c := range columns() {
		if c.name == v.sortedBy() {
			slices.SortStableFunc(records, func(a, b club.Record) int { return c.figure(b) - c.figure(a) })
		}
	}
	return records
}

// Years lists those with games, the latest first.
func (v *Season) Years() (years []int) {
	for _, night := range v.Calendar {
		if night.Games > 0 {
			years = append(years, night.Date.Year())
		}
	}
	return slices.Compact(years)
}

// Address shows this period, sorted by a column.
func (v *Season) Address(sort string) string { return v.addressOf(v.From, v.To, sort) }

func (v *Season) addressOf(from, to calendar.Date, sort string) string {
	return v.Paths.Page() + "?" + url.Values{"from": {from.String()}, "to": {to.String()}, "sort": {sort}}.Encode()
}

func (v *Season) isYear(year int) bool {
	from, to := calendar.YearSpan(year)
	return from == v.From && to == v.To
}

func (v *Season) title() string {
	if v.isYear(v.From.Year()) {
		return v.Count("season.year", v.From.Year())
	}
	return v.From.String() + " – " + v.To.String()
}

// nights is those of the period, and any that has no games yet, which no year leads to.
func (v *Season) nights() []store.NightSummary {
	return slices.DeleteFunc(slices.Clone(v.Calendar), func(n store.NightSummary) bool { return n.Games > 0 && (n.Date < v.From || n.Date > v.To) })
}

func (v *Season) hasTonight() bool {
	return slices.ContainsFunc(v.Calendar, func(n store.NightSummary) bool { return n.Date == v.Today })
}

func (v *Season) bowlerAddress(r club.Record) string {
	return v.Paths.Bowler() + "?" + paths.BowlerQuery(r.Name, scorebook.Filter{From: v.From, To: v.To}).Encode()
}
