package sitetest

import (
	"maps"
	"net/url"
	"strconv"

	"strike/internal/webtest"
)

// League is a club whose first season is one, from 2026-12-04 through 2027-12-03.
type League struct {
	Club
	// At is the base of its addresses.
	At string
}

// League makes one with some fields of the rules, and no teams.
func (s *Site) League(rules url.Values) League {
	c := s.Club("Sue 150")
	fields := url.Values{"season": {"Winter"}, "from": {"2026-12-04"}, "to": {"2027-12-03"}, "format": {"league"}}
	maps.Copy(fields, rules)
	c.Get(c.Home + "/seasons")
	c.Send(c.Fill("[data-action=new-season]", fields))
	return League{c, c.Home + "/league/1"}
}

// SetUp saves the league's set-up with some fields changed, and confirms any reading of its teams.
func (l League) SetUp(fields url.Values) webtest.Page {
	l.Get(l.At + "/setup")
	if page := l.Send(l.Fill("[name=teams]", fields)); page.Find("[data-read]").Length() == 0 {
		return page
	}
	return l.Press("confirm")
}

// Start gives a date's matches their sheets.
func (l League) Start(date string) webtest.Page {
	l.Get(l.At + "/schedule")
	return l.Send(l.Fill("[data-action=start-matches]", url.Values{"date": {date}}))
}

// Match is the address of a team's match in a week.
func (l League) Match(week string, team int) string {
	return l.At + "/match/" + week + "/" + strconv.Itoa(team)
}
