// Package clubview draws a bowling club: its season, its roster and its nights.
package clubview

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/layout"
)

// Season is a club's first page.
type Season struct {
	Page
	// Records is those of the period From one date To another.
	Records         []club.Record
	From, To, Today calendar.Date
	// Season is that in which the period ends, and Next the averages that one more night of it would use.
	Season club.Season
	Next   map[club.MemberID]int
	// Played is the seasons with games, the latest first.
	Played []club.Season
	// Sort names a column.
	Sort string
	// Calendar is every night, the latest first.
	Calendar []club.NightSummary
	Members  int
	Report   cookies.Report
	// Settles means that the club has rules for a night's bill.
	Settles bool
	// League is set if the period is one.
	League *LeagueSheet

	// The rest is for the organiser.
	OrganiserLink, NewName string
	History                scorebook.History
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

// Address shows this period, sorted by a column.
func (v *Season) Address(sort string) string { return v.addressOf(v.From, v.To, sort) }

func (v *Season) addressOf(from, to calendar.Date, sort string) string {
	return v.Paths.Page() + "?" + url.Values{"from": {from.String()}, "to": {to.String()}, "sort": {sort}}.Encode()
}

func (v *Season) shows(season club.Season) bool { return season.From == v.From && season.To == v.To }

// entering reports whether a member's next night would use another average than their running one.
func (v *Season) entering(r club.Record) bool {
	return v.shows(v.Season) && v.To >= v.Today && v.Next[r.ID] != r.Scratch/r.Played
}

func (v *Season) title() string {
	if v.shows(v.Season) {
		return v.nameOf(v.Season)
	}
	return dates(v.From, v.To)
}

func periodQuery(from, to calendar.Date) string {
	return "?from=" + from.String() + "&to=" + to.String()
}

func dates(from, to calendar.Date) string { return from.String() + " – " + to.String() }

func (v *Season) nameOf(season club.Season) string {
	if from, to := calendar.YearSpan(season.From.Year()); season.Name == "" && season.From == from && season.To == to {
		return v.Count("season.year", from.Year())
	}
	return cmp.Or(season.Name, dates(season.From, season.To))
}

// nights is those of the period, and any that has no games yet, which no season leads to.
func (v *Season) nights() []club.NightSummary {
	return slices.DeleteFunc(slices.Clone(v.Calendar), func(n club.NightSummary) bool { return n.Games > 0 && (n.Date < v.From || n.Date > v.To) })
}

func (v *Season) hasTonight() bool {
	return slices.ContainsFunc(v.Calendar, func(n club.NightSummary) bool { return n.Date == v.Today })
}

func (p *Page) bowlerAddress(name bowling.Name, from, to calendar.Date) string {
	return p.Paths.Bowler() + "?" + paths.BowlerQuery(name, scorebook.Filter{From: from, To: to}).Encode()
}
