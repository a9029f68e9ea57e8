package club

import (
	"maps"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/league"
)

// FileLine is a file's row about a place in a line-up. One without a name is a vacancy.
type FileLine struct {
	Date       calendar.Date
	Match      string
	Team, Name bowling.Name
	Average    bowling.Average
	Absent     Absences
	// Columns is how many games the row has room for, and Games the number of the last that it fills.
	Columns, Games int
}

func (line FileLine) satOut() bool { return line.Name != "" && line.Games == 0 }

// League is one of the archive's seasons.
func (a Archive) League(season Season) League {
	l := League{Fixtures: a.Leagues[season.ID], Club: a.Club, Season: season}
	var current Season
	for _, night := range a.Nights {
		switch {
		case season.Holds(night.Date):
			l.Nights = append(l.Nights, night)
		case night.Date < season.From && night.Started():
			if !current.Holds(night.Date) {
				current, l.Earlier = a.SeasonOf(night.Date), slices.Concat([]Totals{{}}, l.Earlier[:min(len(l.Earlier), seasonsBack-1)])
			}
			l.Earlier[0].add(night)
		}
	}
	return l
}

func (a Archive) withLeague(l League) Archive {
	a.Club, a.Leagues = l.Club, maps.Collect(maps.All(a.Leagues))
	a.Leagues[l.Season.ID] = l.Fixtures
	others := slices.DeleteFunc(slices.Clone(a.Nights), func(n Night) bool { return l.Season.Holds(n.Date) })
	a.Nights = slices.SortedFunc(slices.Values(append(others, l.Nights...)), func(a, b Night) int { return int(a.Date - b.Date) })
	return a
}

// groups parts lines by a key, in the order in which the keys first appear.
func groups(lines []FileLine, keyOf func(FileLine) string) (parts [][]FileLine) {
	places := map[string]int{}
	for _, line := range lines {
		if _, known := places[keyOf(line)]; !known {
			places[keyOf(line)], parts = len(parts), append(parts, nil)
		}
		parts[places[keyOf(line)]] = append(parts[places[keyOf(line)]], line)
	}
	return parts
}

// WithLineUps makes the teams, matches and line-ups of a file whose games have been imported under a number.
// It leaves out lines that are in no league's season.
func (a Archive) WithLineUps(file []FileLine, number int, newID func() int64) (_ Archive, err error) {
	file = slices.SortedStableFunc(slices.Values(file), func(a, b FileLine) int { return int(a.Date - b.Date) })
	for _, season := range a.Seasons {
		lines := slices.DeleteFunc(slices.Clone(file), func(line FileLine) bool { return !season.Holds(line.Date) })
		if !season.IsLeague() || len(lines) == 0 {
			continue
		}
		l := a.League(season).withSizeOf(lines)
		for _, night := range groups(lines, func(line FileLine) string { return line.Date.String() }) {
			if l, err = l.importNight(night, number, newID()); err != nil {
				return a, err
			}
		}
		if l, err = l.Rescheduled(l.Schedule); err != nil {
			return a, err
		}
		a = a.withLeague(l)
	}
	return a, nil
}

// withSizeOf lets a league's first file say how many games a night has, and how many bowlers if no team of its fits the rules.
func (l League) withSizeOf(lines []FileLine) League {
	if len(l.Matches) > 0 {
		return l
	}
	rules, columns, games := l.Rules(), 0, 0
	for _, line := range lines {
		columns, games = max(columns, line.Columns), max(games, line.Games)
	}
	rules.Games = min(max(games, min(columns, rules.Games), 1), league.MaxGames)
	var sizes []int
	for _, lineUp := range groups(lines, func(line FileLine) string { return line.Date.String() + line.Team.Key() }) {
		sizes = append(sizes, len(slices.DeleteFunc(lineUp, FileLine.satOut)))
	}
	if most := slices.Max(sizes); most > 0 && (most < rules.TeamSize || slices.Min(sizes) > rules.TeamSize) {
		rules.TeamSize = min(most, league.MaxTeamSize)
		rules.LegalLineUp = min(rules.LegalLineUp, rules.TeamSize)
	}
	return l.withRules(rules)
}

func (l League) importNight(lines []FileLine, number int, id int64) (_ League, err error) {
	night := l.nightOrNew(lines[0].Date, id)
	var listed []league.TeamID
	var sides [][]FileLine
	for _, match := range groups(lines, func(line FileLine) string { return line.Match }) {
		var teams [2]league.TeamID
		for side, lineUp := range groups(match, func(line FileLine) string { return line.Team.Key() }) {
			if len(lineUp) > l.Rules().TeamSize {
				lineUp = slices.DeleteFunc(lineUp, FileLine.satOut)
			}
			if len(lineUp) == 0 {
				return l, fault.About(ErrFileTeam, match[0].Team, night.Date)
			}
			team := l.teamNamed(lineUp[0].Team, number)
			switch {
			case side == len(teams) || slices.Contains(listed, team):
				return l, fault.About(ErrFileMatch, lineUp[0].Team, night.Date)
			case len(lineUp) > l.Rules().TeamSize || slices.ContainsFunc(lineUp, func(line FileLine) bool { return line.Games > l.Rules().Games }):
				return l, fault.About(ErrFileTeam, lineUp[0].Team, night.Date)
			case len(l.Teams) > league.MaxTeams:
				return l, league.ErrTeamCount
			}
			teams[side], listed, sides = team, append(listed, team), append(sides, lineUp)
		}
		if l.Schedule, err = l.withMatch(league.Match{Week: night.Date, Date: night.Date, Teams: teams, Import: number}); err != nil {
			return l, fault.About(ErrFileMatch, match[0].Team, night.Date)
		}
	}
	named := night
	night = night.unplace(func(e Entrant) bool { return slices.Contains(listed, league.TeamID(e.Team)) })
	totals := l.totalsBefore(night.Date)
	for i, lineUp := range sides {
		for place, line := range lineUp {
			if line.Name, err = l.Club.nameIn(named, line.Name); err == nil && line.Name != "" {
				err = l.importLine(&night, line, listed[i], place+1, number, totals)
			}
			if err != nil {
				return l, err
			}
		}
	}
	if len(l.Weeks()) > league.MaxWeeks {
		return l, ErrScheduleTooLong
	}
	return l.WithNight(night), nil
}

func (l *League) teamNamed(name bowling.Name, number int) league.TeamID {
	if l.Named(name).ID == league.Bye {
		l.Teams = append(slices.Clip(l.Teams), league.Team{ID: league.NextID(l.Teams), Name: name, Import: number})
	}
	return l.Named(name).ID
}

// withMatch finds a file's match in the schedule, or moves an earlier one of those teams that was never bowled, or else adds it.
func (l League) withMatch(added league.Match) (league.Schedule, error) {
	isSame := func(m league.Match) bool {
		return m.Teams == added.Teams || m.Teams == [2]league.TeamID{added.Teams[1], added.Teams[0]}
	}
	if slices.ContainsFunc(l.On(added.Date), isSame) {
		return l.Schedule, nil
	}
	gone := l.Where(func(m league.Match) bool {
		return (m.Week == added.Date || m.Date == added.Date) && (m.Has(added.Teams[0]) || m.Has(added.Teams[1]) || m.Teams[0] == league.Bye)
	})
	if slices.ContainsFunc(gone, func(m league.Match) bool { return m.Date != added.Date && l.HasScores(m) }) {
		return l.Schedule, league.ErrTeamBusy
	}
	if unbowled := l.Where(func(m league.Match) bool { return isSame(m) && m.Week < added.Date && !l.HasScores(m) }); len(gone) == 0 && len(unbowled) > 0 {
		gone = unbowled[len(unbowled)-1:]
		added.Week, added.Import, added.Override = gone[0].Week, gone[0].Import, gone[0].Override
	}
	schedule := l.Replace(gone)
	for added.Lane = l.Plan().FirstLane; slices.ContainsFunc(schedule.On(added.Date), added.SharesLanes); {
		added.Lane += 2
	}
	return schedule.Replace(nil, added), nil
}

// importLine makes regulars of a team's first bowlers, and a newcomer's first average their entering one.
func (l *League) importLine(night *Night, line FileLine, team league.TeamID, place, number int, totals []Totals) error {
	l.Club.Roster = slices.Clone(l.Club.Roster)
	i := l.Club.index(line.Name)
	if i < 0 {
		if i = l.Club.enrol(Member{Profile: bowling.Profile{Name: line.Name}, Import: number}); i == MaxMembers {
			return ErrRosterFull
		}
	}
	member := &l.Club.Roster[i]
	if !member.Average.Known && Bowled(member.ID, totals).Games == 0 && line.Average.Known {
		member.Average, member.Typed = line.Average, line.Date
	}
	if l.TeamOf(member.ID) == league.Bye && len(l.Bowlers(team)) < l.Rules().TeamSize {
		l.Regulars = append(slices.Clip(l.Regulars), Regular{team, member.ID})
	}
	if e, _ := night.Find(line.Name); e.Place > 0 {
		return fault.About(ErrPlacedTwice, line.Name, night.Date)
	}
	e, err := night.place(*member, team, place)
	if err != nil {
		return err
	}
	if e.takeAverage(l.Club.EnteringNight(*member, totals)); line.Average.Known && line.Average != e.Average {
		e.Average, e.AverageFrom = line.Average, FromNight
	}
	e.Absent = line.Absent
	return nil
}

// withoutImport clears the line-ups of matches that an undone import left without scores, and drops those matches and teams that it added.
func (l League) withoutImport(number int, before League) (League, error) {
	for _, match := range l.Matches {
		if l.HasScores(match) || !before.HasScores(match) && match.Import != number {
			continue
		}
		if l = l.WithNight(l.Night(match.Date).unplace(func(e Entrant) bool { return e.IsIn(match) })); match.Import == number {
			l.Schedule = l.Replace([]league.Match{match})
		}
	}
	l.Teams = slices.DeleteFunc(slices.Clone(l.Teams), func(t league.Team) bool {
		return t.Import == number && !slices.ContainsFunc(l.Matches, func(m league.Match) bool { return m.Has(t.ID) })
	})
	l.Regulars = slices.DeleteFunc(slices.Clone(l.Regulars), func(r Regular) bool { return l.Team(r.Team).ID == league.Bye })
	return l.Rescheduled(l.Schedule)
}
