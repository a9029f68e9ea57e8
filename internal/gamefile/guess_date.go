package gamefile

import (
	"cmp"
	"slices"
	"strings"
)

func (g guesser) guessDate() {
	if best := g.take(RoleDate, func(c *candidate) bool { return c.hint != loose || c.mostly(g.looksLikeDate) }); best != nil {
		g.checkTitledDate(best)
		return
	}
	parts := g.where(func(c *candidate) bool { return c.hint >= yearPart && c.hint <= dayPart })
	if len(parts) == 3 || len(parts) == 2 && !slices.ContainsFunc(parts, hinted(yearPart)) {
		for _, c := range parts {
			c.Role, c.Order = RoleDate, int(c.hint)
		}
	} else if dates := g.untitledDates(); len(dates) == 1 {
		dates[0].Role = RoleDate
		g.weighAgainstHeading(dates[0])
	}
}

// untitledDates lists the columns of dates whose titles do not say so. A tenth frame such as 10 8 1 would pass for one.
func (g guesser) untitledDates() []*candidate {
	return g.where(func(c *candidate) bool {
		return (c.role == "" && firstNumber(c.Title) == 0 || c.hint == dayPart) && c.mostly(g.looksLikeDate)
	})
}

func (g guesser) checkTitledDate(best *candidate) {
	if best.rank >= timestampRank && g.weighAgainstAnswers(best) {
		return
	}
	// Two columns called "date" have to agree.
	assign(RoleDate, g.where(func(c *candidate) bool { return strings.EqualFold(c.Title, best.Title) })...)
	if best.hint == loose {
		g.weighAgainstHeading(best)
	}
}

// weighAgainstAnswers is for a form's timestamp. It reports whether the bowler's own answer dates the games instead.
func (g guesser) weighAgainstAnswers(stamp *candidate) (replaced bool) {
	if dates := g.untitledDates(); len(dates) == 1 {
		stamp.Role, dates[0].Role = RoleIgnore, RoleDate
		g.doubt(Problem{Cause: CauseTwoDates, Cell: dates[0].Name(), Clash: stamp.Name()})
		return true
	}
	hasDate := func(cell string) bool { return g.find(cell) != "" }
	if others := keep(g.titled(""), func(c *candidate) bool { return c.mostly(hasDate) }); len(others) > 0 {
		g.doubt(Problem{Cause: CauseTwoDates, Cell: stamp.Name(), Clash: others[0].Name()})
	}
	return false
}

// weighAgainstHeading is for a column that may have the dates of something else, such as the days on which fees were paid.
// If the table has a date above it and lists nobody twice, it is one meeting.
func (g guesser) weighAgainstHeading(dates *candidate) {
	heading := g.table.Date
	if heading == "" || dates.mostly(func(cell string) bool { return g.isSameDay(cell, heading) }) {
		return
	}
	doubt := Problem{Cause: CauseTwoDates, Cell: dates.Name(), Clash: heading}
	if names := g.titled(RoleBowler); len(names) > 0 && names[0].isDistinct() {
		dates.Role, doubt.Cell, doubt.Clash = RoleIgnore, heading, dates.Name()
	}
	g.doubt(doubt)
}

// checkWeeks looks for weeks that are only numbered, down a column or across the top. All their games would get one date.
func (g guesser) checkWeeks() {
	if g.guessed(RoleDate) {
		return
	}
	for _, c := range g.columns {
		down := says(g.week, c.Title) && len(slices.Compact(keep(c.values, hasDigit))) > 1
		across := c.Role.GivesGames() && c.Date == "" && g.namesWeek(cmp.Or(c.group, c.text)) && firstNumber(c.Title) > 1
		if down || across {
			g.doubt(Problem{Cause: CauseWeeks, Cell: c.Name()})
			return
		}
	}
}

// namesWeek holds for a title such as "Week 2".
func (v *vocabulary) namesWeek(title string) bool {
	return says(v.week, strings.Trim(keyword(title), "0123456789"))
}

// redateCopiedTabs dates a tab by its name if its heading has the date of another tab. A copied tab has to get a new name, but may keep its heading.
func (r *reader) redateCopiedTabs() {
	tables := keep(r.Tables, func(t *Table) bool { return t.Date != "" && !t.has(RoleDate) })
	tabsOn := map[string][]int{}
	for _, t := range tables {
		tabsOn[t.Date] = slices.Compact(append(tabsOn[t.Date], t.Tab))
	}
	for _, t := range tables {
		switch tab, named := r.Tabs[t.Tab], r.tabLabels(r.Tabs[t.Tab]).Date; {
		case len(tabsOn[t.Date]) < 2:
		case named != "" && !r.isSameDay(named, t.Date):
			t.doubts, t.Date = append(t.doubts, Problem{Cause: CauseTwoDates, Cell: named, Clash: t.Date}), named
		case named == "" && r.namesWeek(tab) && t.Tab == tabsOn[t.Date][1]:
			t.doubts = append(t.doubts, Problem{Cause: CauseSharedDate, Cell: t.Date})
		}
	}
}
