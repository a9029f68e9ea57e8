package paths

import (
	"strconv"

	"strike/internal/calendar"
)

// League is the base of the addresses of a season that is one. Its weekly sheet is the club's page.
type League string

// Match is the base of a match's addresses.
type Match string

// The routes of every league and match.
const (
	AnyLeague = League(AnyClub + "/league/:season")
	AnyMatch  = Match(AnyLeague + "/match/:date/:team")
)

// League is the one of a season.
func (c Club) League(season int) League { return League(string(c) + "/league/" + strconv.Itoa(season)) }

// Week is the weekly sheet of the league that has the date.
func (c Club) Week(date calendar.Date) string { return string(c) + "?week=" + date.String() }

// Setup changes the teams, the rules and the plan.
func (l League) Setup() string { return string(l) + "/setup" }

// Schedule lists the matches, or those of the team that the query names. A post to it starts a date's.
func (l League) Schedule() string { return string(l) + "/schedule" }

// Team is one team's schedule.
func (l League) Team(team int) string { return l.Schedule() + "?team=" + strconv.Itoa(team) }

// Calendar downloads the schedule of the team that the query names.
func (l League) Calendar() string { return string(l) + "/calendar" }

// Workbook downloads the league.
func (l League) Workbook() string { return string(l) + "/workbook" }

// Averages takes the secretary's answer about those that a correction has outdated.
func (l League) Averages() string { return string(l) + "/averages" }

// Remove takes the league and its season away.
func (l League) Remove() string { return string(l) + "/remove" }

// Match is a team's in a week.
func (l League) Match(week calendar.Date, team int) Match {
	return Match(string(l) + "/match/" + week.String() + "/" + strconv.Itoa(team))
}

// Scores shows and takes them.
func (m Match) Scores() string { return string(m) }

// LineUp changes that of the team in the address.
func (m Match) LineUp() string { return string(m) + "/line-up" }

// Change moves the match, or overrides its points.
func (m Match) Change() string { return string(m) + "/change" }
