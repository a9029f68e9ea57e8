package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/league"
)

// ListedTeam is a team as the secretary lists it. One without a name holds substitutes.
type ListedTeam struct {
	Name    bowling.Name
	Bowlers []bowling.Profile
}

// Listed is the teams, with the entering averages that are in use at the start of the season.
func (l League) Listed() (teams []ListedTeam) {
	totals := l.totalsBefore(l.Season.From)
	for _, team := range l.Playing() {
		listed := ListedTeam{Name: team.Name}
		for _, member := range l.Bowlers(team.ID) {
			bowler := bowling.Profile{Name: member.Name}
			if entering := l.Club.EnteringNight(member, totals); entering.AverageFrom == FromRoster {
				bowler.Average = entering.Average
			}
			listed.Bowlers = append(listed.Bowlers, bowler)
		}
		teams = append(teams, listed)
	}
	return teams
}

// SetUp gives a league its rules, teams and plan. A team that is left out is withdrawn, if it has had matches.
// A change of teams or plan schedules anew the weeks after the last with a result.
func (l League) SetUp(rules league.Rules, listed []ListedTeam, plan league.Plan, today calendar.Date) (_ League, err error) {
	before := l
	if l.IsUnderway() && (rules.TeamSize > l.Rules().TeamSize || rules.TeamSize < l.placesUsed() || rules.Games != l.Rules().Games) {
		return l, ErrLeagueUnderway
	}
	if len(listed) == 0 && len(l.Teams) == 0 {
		return l.withRules(rules), nil // An import may bring the teams.
	}
	if l, err = l.withRules(rules).withTeams(listed, today); err != nil {
		return l, err
	}
	schedule := l.Schedule
	schedule.Teams = slices.Concat(l.Teams, slices.DeleteFunc(slices.Clone(before.Teams), func(t league.Team) bool { return !t.Withdrawn || l.Plays(t.ID) }))
	sameTeams := len(l.Playing()) == len(before.Playing()) && !slices.ContainsFunc(l.Playing(), func(t league.Team) bool { return !before.Plays(t.ID) })
	if !sameTeams || !plan.Equal(before.Plan()) {
		if schedule, err = l.planned(plan, before); err != nil {
			return l, err
		}
	}
	for _, night := range l.Nights {
		if !night.HasLineUps() || night.Started() {
			continue
		}
		// Line-ups that nobody has bowled in follow their teams.
		night = night.unplace(func(e Entrant) bool {
			team := league.TeamID(e.Team)
			return rules.TeamSize != before.Rules().TeamSize || !slices.EqualFunc(l.Bowlers(team), before.Bowlers(team), func(a, b Member) bool { return a.ID == b.ID })
		})
		night.Settings.Games, l.Schedule = rules.Games, schedule
		if night, err = l.withLineUps(night); err != nil {
			return l, err
		}
		l = l.WithNight(night)
	}
	return l.Rescheduled(schedule)
}

func (l League) placesUsed() (places int) {
	for _, night := range l.Nights {
		for _, e := range night.Entrants {
			if night.Started() {
				places = max(places, e.Place)
			}
		}
	}
	return places
}

func (l League) withRules(rules league.Rules) League {
	l.Season.Rules = rules
	l.Club, _ = l.Club.WithSeason(l.Season)
	return l
}

func (l League) planned(plan league.Plan, before League) (league.Schedule, error) {
	var keepThrough calendar.Date
	for _, match := range l.Matches {
		if match.IsOverridden() || l.HasScores(match) {
			keepThrough = match.Week
		}
	}
	schedule := l.Planned(plan, keepThrough)
	for _, team := range before.Teams {
		if l.Team(team.ID).ID == league.Bye && slices.ContainsFunc(schedule.Matches, func(m league.Match) bool { return m.Has(team.ID) }) {
			team.Withdrawn = true
			schedule.Teams = append(slices.Clip(schedule.Teams), team)
		}
	}
	for _, match := range schedule.Matches {
		if !l.Season.Holds(match.Week) {
			return schedule, ErrScheduleTooLong
		}
		// A match that was moved may be on a date that is now a week's.
		if _, err := schedule.Move(match, match.Date, match.Lane); err != nil && match.Week > keepThrough {
			return schedule, err
		}
	}
	return schedule, nil
}

func (l League) withTeams(listed []ListedTeam, today calendar.Date) (_ League, err error) {
	before, totals := l, l.totalsBefore(l.Season.From)
	l.Teams, l.Regulars = nil, nil
	var placed []bowling.Name
	for _, team := range listed {
		known := before.known(team, listed, l.Teams)
		if slices.ContainsFunc(l.Teams, func(t league.Team) bool { return t.Name.Same(team.Name) }) {
			return l, fault.About(ErrListedTwice, team.Name, 0)
		}
		if team.Name != "" {
			l.Teams = append(l.Teams, known)
		}
		for _, bowler := range team.Bowlers {
			if slices.ContainsFunc(placed, bowler.Name.Same) {
				return l, fault.About(ErrListedTwice, bowler.Name, 0)
			}
			// An average that is only shown again keeps the date on which it was typed.
			if member, _ := l.Club.Find(bowler.Name); l.Club.EnteringNight(member, totals).AverageFrom == FromRoster && member.Average == bowler.Average {
				bowler.Average = bowling.Average{}
			}
			// One typed ahead of the season outranks the games bowled before it starts.
			if l.Club, err = l.Club.Add(max(today, l.Season.From), bowler); err != nil {
				return l, err
			}
			member, _ := l.Club.Find(bowler.Name)
			if placed = append(placed, bowler.Name); team.Name != "" {
				l.Regulars = append(l.Regulars, Regular{known.ID, member.ID})
			}
		}
	}
	if len(l.Teams) < league.MinTeams || len(l.Teams) > league.MaxTeams {
		return l, league.ErrTeamCount
	}
	return l, nil
}

// known is the team with a listed one's name, or else one that is no longer listed and has most of its bowlers, or else a new one.
func (l League) known(team ListedTeam, all []ListedTeam, taken []league.Team) league.Team {
	if same := l.Named(team.Name); same.ID != league.Bye {
		same.Name, same.Withdrawn = team.Name, false
		return same
	}
	for _, old := range l.Teams {
		stayed := slices.DeleteFunc(l.Bowlers(old.ID), func(m Member) bool {
			return !slices.ContainsFunc(team.Bowlers, func(b bowling.Profile) bool { return b.Name.Same(m.Name) })
		})
		if 2*len(stayed) > len(l.Bowlers(old.ID)) && !slices.ContainsFunc(all, func(t ListedTeam) bool { return t.Name.Same(old.Name) }) {
			return league.Team{ID: old.ID, Name: team.Name}
		}
	}
	return league.Team{ID: league.NextID(slices.Concat(l.Teams, taken)), Name: team.Name}
}

// Replaced lists the regulars with games who are in none of the listed teams, if those have someone new to the club: it may be a respelling.
func (l League) Replaced(listed []ListedTeam) (gone []bowling.Name) {
	var names []bowling.Name
	for _, team := range listed {
		for _, bowler := range team.Bowlers {
			names = append(names, bowler.Name)
		}
	}
	hasNewcomer := slices.ContainsFunc(names, func(name bowling.Name) bool { return l.Club.index(name) < 0 })
	bowled := l.totalsBefore(l.Season.To + 1)[0]
	for _, regular := range l.Regulars {
		if member, _ := l.Club.member(regular.Member); hasNewcomer && bowled[member.ID].Games > 0 && !slices.ContainsFunc(names, member.Name.Same) {
			gone = append(gone, member.Name)
		}
	}
	return gone
}
