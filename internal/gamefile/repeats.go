package gamefile

import (
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// repeats tells the games of a club's meeting from the awards and the sorted copy below them.
type repeats struct {
	// latest is each bowler's latest row on the tab.
	latest map[bowling.Name]bowled
	// part counts the gaps, headings and headers passed.
	part int
	// awards says that a heading such as "Awards" was passed, and headers how many headers followed it.
	awards  bool
	headers int
}

type bowled struct {
	date         string
	part, layout int
	scores       []int16
}

func (p *repeats) passHeading(awards bool) {
	p.part++
	p.awards, p.headers = awards && len(p.latest) > 0, 0
}

func (p *repeats) passHeader() {
	p.part++
	if p.headers++; p.headers > 1 {
		p.awards = false
	}
}

// inAwards reports whether the rows have left the table's columns behind.
func (p *repeats) inAwards() bool { return p.awards && p.headers == 0 }

// has reports whether a row only repeats earlier games. If not, it remembers the row.
func (p *repeats) has(r row, layout int, bowler bowling.Name, date string, namesAward bool) bool {
	if r.released || r.games[0].HasBalls() || !r.has(RoleBowler) {
		return false
	}
	now := bowled{date: date, part: p.part, layout: layout}
	for _, game := range r.games {
		now.scores = append(now.scores, int16(game.Score()))
	}
	before, seen := p.latest[bowler]
	seen = seen && before.date == date
	apart := seen && (before.part != now.part || before.layout != layout)
	series := len(r.totals) > 1
	switch {
	case apart && len(now.scores) > 1 && slices.Equal(before.scores, now.scores):
		return true
	case r.text(RoleDate) != "": // An award has no date of its own.
	case seen && (p.awards || namesAward), p.inAwards() && series && len(now.scores) == 1:
		return true
	case apart && !r.has(RoleDate) && (series || len(before.scores) > 1) && len(now.scores) == 1 && slices.Contains(before.scores, now.scores[0]):
		return true
	}
	p.latest[bowler] = now
	return false
}

// restates reports whether a row is labelled as the handicap or the total of the games above it.
func (v *vocabulary) restates(r, above row) bool {
	same := func(role Role) bool { return r.text(role) == "" || r.text(role) == above.text(role) }
	if r.layout != above.layout || len(r.totals) == 0 || !same(RoleBowler) || !same(RoleDate) {
		return false
	}
	isLabel := func(cell string) bool {
		return len(cell) < 40 && hasLetter(cell) && v.restated.MatchString(keyword(cell))
	}
	return slices.ContainsFunc(r.places[RoleIgnore], func(place int) bool {
		return place < r.totals[0].place && isLabel(r.Cell(place)) && !isLabel(above.Cell(place))
	})
}

// bowlerDay is a bowler on one date, or on any if the date is 0.
type bowlerDay struct {
	bowler bowling.Name
	date   calendar.Date
}

// summaryRows returns a test for the entries on a tab of averages or awards that another tab has the games for.
func (r *reader) summaryRows(dates []calendar.Date) func(entry int) bool {
	isSummary := make([]bool, len(r.tabs))
	for i, name := range r.tabs {
		isSummary[i] = r.words.isAward(name) || r.words.summaryTab.MatchString(keyword(name))
	}
	dayOf := func(entry int) bowlerDay {
		day := bowlerDay{bowler: r.reading.Entries[entry].Bowler}
		if index := r.sources[entry].date; index != noDate {
			day.date = dates[index]
		}
		return day
	}
	type tabDay struct {
		bowlerDay
		tab int32
	}
	own, elsewhere := map[tabDay]int{}, map[bowlerDay]int{}
	if slices.Contains(isSummary, true) {
		for i, source := range r.sources {
			day := dayOf(i)
			if isSummary[source.tab] {
				own[tabDay{day, source.tab}]++
				continue
			}
			if elsewhere[day]++; day.date != 0 {
				elsewhere[bowlerDay{bowler: day.bowler}]++
			}
		}
	}
	// A tab with more games than the others is the record itself, whatever its name.
	return func(entry int) bool {
		day, tab := dayOf(entry), r.sources[entry].tab
		return isSummary[tab] && !r.reading.Entries[entry].HasBalls() && own[tabDay{day, tab}] <= elsewhere[day]
	}
}

// isAward holds for a heading such as "Awards" or "순위표", and for the name of a prize.
// "Week 2 standings" is a new meeting.
func (v *vocabulary) isAward(cell string) bool {
	return len(cell) < 80 && hasLetter(cell) && v.awards.MatchString(keyword(cell)) && !v.meeting.MatchString(keyword(cell))
}

// firstWords is a row's first cell that is not a number.
func firstWords(cells []string) string {
	if i := slices.IndexFunc(cells, hasLetter); i >= 0 {
		return strings.TrimSpace(cells[i])
	}
	return ""
}
