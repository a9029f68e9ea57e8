package club

import (
	"slices"
	"time"

	"strike/internal/calendar"
	"strike/internal/league"
)

// Regular is a member of a team. Any other member can be its substitute.
type Regular struct {
	Team   league.TeamID
	Member MemberID
}

// Fixtures is what a league has beyond its rules and its nights.
type Fixtures struct {
	league.Schedule
	// Regulars is in each team's usual order.
	Regulars []Regular
}

// League is a season in that format. Its scores are those of the club's nights, whose entrants have places in line-ups.
type League struct {
	Fixtures
	Club   Club
	Season Season
	// Nights is the season's, oldest first, and Earlier the totals of the seasons that averages carry over from.
	Nights  []Night
	Earlier []Totals
}

// Rules is the league's.
func (l League) Rules() league.Rules { return l.Season.Rules }

// Night has no ID if there is none on the date.
func (l League) Night(date calendar.Date) Night {
	if i, found := l.nightIndex(date); found {
		return l.Nights[i]
	}
	return Night{Date: date}
}

func (l League) nightIndex(date calendar.Date) (int, bool) {
	return slices.BinarySearchFunc(l.Nights, date, func(n Night, date calendar.Date) int { return int(n.Date - date) })
}

// WithNight adds or replaces the night of its date. One that everyone has left goes.
func (l League) WithNight(night Night) League {
	i, found := l.nightIndex(night.Date)
	if l.Nights = slices.Clone(l.Nights); found {
		l.Nights = slices.Delete(l.Nights, i, i+1)
	}
	if len(night.Entrants) > 0 {
		l.Nights = slices.Insert(l.Nights, i, night)
	}
	return l
}

// Bowlers lists a team's regulars.
func (l League) Bowlers(team league.TeamID) (members []Member) {
	for _, regular := range l.Regulars {
		if member, found := l.Club.member(regular.Member); found && regular.Team == team {
			members = append(members, member)
		}
	}
	return members
}

// TeamOf is the Bye for a substitute.
func (l League) TeamOf(member MemberID) league.TeamID {
	if i := slices.IndexFunc(l.Regulars, func(r Regular) bool { return r.Member == member }); i >= 0 {
		return l.Regulars[i].Team
	}
	return league.Bye
}

// Results works out some matches.
func (l League) Results(matches []league.Match) []league.Result {
	results := make([]league.Result, len(matches))
	for i, match := range matches {
		night := l.Night(match.Date)
		results[i] = l.Rules().Score(match, [2]league.LineUp{night.lines(match.Teams[0]), night.lines(match.Teams[1])}, night.Started())
	}
	return results
}

// HasScores reports whether anyone in a match has bowled.
func (l League) HasScores(match league.Match) bool {
	return slices.ContainsFunc(l.Night(match.Date).Entrants, func(e Entrant) bool { return e.IsIn(match) && len(e.Games) > 0 })
}

// IsUnderway reports whether any match has a score.
func (l League) IsUnderway() bool { return slices.ContainsFunc(l.Matches, l.HasScores) }

// Start gives the matches of a date their line-ups, and its lanes their links until a time. A new night takes the ID.
func (l League) Start(date calendar.Date, id int64, ends time.Time) (League, error) {
	matches := l.On(date)
	if len(matches) == 0 || date == 0 {
		return l, league.ErrNoMatch
	}
	for _, match := range matches {
		l.Schedule = l.PairByStandings(match.Week, l.StandingsBefore(match.Week))
	}
	night := l.nightOrNew(date, id)
	night.Ends = ends
	night, err := l.withLineUps(night)
	return l.WithNight(night).WithCurrentAverages(), err
}

func (l League) nightOrNew(date calendar.Date, id int64) Night {
	night := l.Night(date).clone()
	if night.ID == 0 {
		night.ID = id
	}
	night.Settings = DefaultSettings()
	night.Settings.Games = l.Rules().Games
	return night
}

// StandingsBefore counts the matches before a date.
func (l League) StandingsBefore(date calendar.Date) []league.Standing {
	return league.Standings(l.Teams, l.Results(l.Where(func(m league.Match) bool { return m.Day() < date })))
}

// Rescheduled gives the league another schedule, which the nights that have been started follow.
func (l League) Rescheduled(schedule league.Schedule) (League, error) {
	l.Schedule = schedule
	for _, night := range l.Nights {
		if !night.HasLineUps() {
			continue
		}
		night, err := l.withLineUps(night)
		if err != nil {
			return l, err
		}
		l = l.WithNight(night)
	}
	return l.WithCurrentAverages(), nil
}

// Move postpones a match, if the date is 0, or gives it another date or lanes.
func (l League) Move(match league.Match, date calendar.Date, lane int) (League, error) {
	switch {
	case date != match.Date && l.HasScores(match):
		return l, ErrMatchBegun
	case date != 0 && !l.Season.Holds(date):
		return l, ErrOutsideSeason
	}
	schedule, err := l.Schedule.Move(match, date, lane)
	if err != nil {
		return l, err
	}
	return l.Rescheduled(schedule)
}

// Oppose has a match's first team play another, whose opponent takes its second.
func (l League) Oppose(match league.Match, opponent league.TeamID) (League, error) {
	other, err := l.Find(match.Week, opponent)
	switch {
	case err != nil || other == match:
		return l, err
	case l.HasScores(match) || l.HasScores(other) || match.IsOverridden() || other.IsOverridden() || other.Date != match.Date:
		return l, ErrCannotSwap
	case match.Teams[1] == league.Bye && other.Teams[1] == league.Bye:
		return l, ErrCannotSwap
	}
	return l.Rescheduled(l.Swap(match, other, opponent))
}
