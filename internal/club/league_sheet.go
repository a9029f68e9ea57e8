package club

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/league"
)

// LeagueRecord is a bowler's line on the weekly sheet.
type LeagueRecord struct {
	Record
	// Team is the Bye for a substitute. Next is the average for their next night.
	Team league.TeamID
	Next bowling.Average
}

// WeeklySheet is a league as it stood at the end of a week, which lasts until the next begins.
type WeeklySheet struct {
	// Week is 0 before the first, and NextWeek after the last.
	Week, NextWeek calendar.Date
	Standings      []league.Standing
	// Results is the week's own matches, and any that were moved into it. Open counts earlier ones without a result.
	Results []league.Result
	Open    int
	// Next has the teams that the standings give to a position round.
	Next                   []league.Match
	TeamHighs, BowlerHighs league.Highs
	// Bowlers is by team, and then the substitutes.
	Bowlers []LeagueRecord
}

// LatestWeek is the last in which anything was bowled or decided, or 0.
func (l League) LatestWeek() (latest calendar.Date) {
	weeks := l.Weeks()
	for _, match := range slices.Backward(l.Matches) {
		if match.Day() > latest && l.Results([]league.Match{match})[0].Counts {
			i, isWeek := slices.BinarySearch(weeks, match.Day())
			if !isWeek {
				i = max(0, i-1)
			}
			latest = max(latest, weeks[i])
		}
	}
	return latest
}

// Sheet works out a week.
func (l League) Sheet(week calendar.Date) WeeklySheet {
	sheet, end := WeeklySheet{Week: week}, l.Season.To+1
	if i := slices.IndexFunc(l.Matches, func(m league.Match) bool { return m.Week > week }); i >= 0 {
		sheet.NextWeek, end = l.Matches[i].Week, l.Matches[i].Week
	}
	l.Nights = slices.DeleteFunc(slices.Clone(l.Nights), func(n Night) bool { return n.Date >= end })
	results := l.Results(l.Where(func(m league.Match) bool { return m.Week <= week || m.Day() < end }))
	for _, result := range results {
		if result.Week == week || result.Counts && result.Day() >= week {
			sheet.Results = append(sheet.Results, result)
		} else if !result.Finished && result.Week < week {
			sheet.Open++
		}
	}
	sheet.Standings = league.Standings(l.Teams, results)
	sheet.Next = l.PairByStandings(sheet.NextWeek, sheet.Standings).Where(func(m league.Match) bool { return m.Week == sheet.NextWeek })
	sheet.TeamHighs, sheet.BowlerHighs = l.Rules().Highs(l.Schedule, results)
	sheet.Bowlers = l.records(l.totalsBefore(end))
	return sheet
}

func (l League) records(totals []Totals) (records []LeagueRecord) {
	bowled := map[MemberID]Record{}
	for _, record := range l.Club.Records(l.Nights) {
		bowled[record.ID] = record
	}
	add := func(member Member, team league.TeamID) {
		record := bowled[member.ID]
		record.Member = member
		records = append(records, LeagueRecord{record, team, l.Club.EnteringNight(member, totals).Average})
	}
	for _, team := range l.Teams {
		for _, member := range l.Bowlers(team.ID) {
			add(member, team.ID)
		}
	}
	for _, member := range slices.SortedFunc(slices.Values(l.Club.Roster), func(a, b Member) int { return cmp.Compare(a.Name, b.Name) }) {
		if bowled[member.ID].Played > 0 && l.TeamOf(member.ID) == league.Bye {
			add(member, league.Bye)
		}
	}
	return records
}
