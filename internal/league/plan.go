package league

import (
	"slices"

	"strike/internal/calendar"
)

const daysInWeek = 7

// Plan is what a schedule is made from.
type Plan struct {
	First            calendar.Date
	Weeks, FirstLane int
	// Off is the dates without bowling, and Positions the numbers of the weeks that are position rounds.
	Off       []calendar.Date
	Positions []int
}

// Falls reports whether a date is on the league's day of the week.
func (p Plan) Falls(date calendar.Date) bool { return (date-p.First)%daysInWeek == 0 }

// Equal reports whether two plans make the same schedule.
func (p Plan) Equal(other Plan) bool {
	return p.First == other.First && p.Weeks == other.Weeks && p.FirstLane == other.FirstLane && slices.Equal(p.Off, other.Off) && slices.Equal(p.Positions, other.Positions)
}

// Plan reads the plan back from the matches.
func (s Schedule) Plan() Plan {
	weeks := s.Weeks()
	if len(weeks) == 0 {
		return Plan{FirstLane: 1}
	}
	plan := Plan{First: weeks[0], Weeks: len(weeks), FirstLane: s.Matches[0].Lane}
	for date := plan.First; date < weeks[len(weeks)-1]; date += daysInWeek {
		if !slices.Contains(weeks, date) {
			plan.Off = append(plan.Off, date)
		}
	}
	for _, match := range s.Matches {
		if plan.FirstLane = min(plan.FirstLane, match.Lane); match.Place == 1 {
			plan.Positions = append(plan.Positions, slices.Index(weeks, match.Week)+1)
		}
	}
	return plan
}

// Planned keeps the weeks through a date, and schedules the rest anew.
func (s Schedule) Planned(plan Plan, keepThrough calendar.Date) Schedule {
	s.Matches = s.Where(func(m Match) bool { return m.Week <= keepThrough })
	past := history{map[[2]TeamID]int{}, map[teamLane]int{}}
	past.note(s.Matches)
	rounds := roundRobin(s.Playing())
	for date, week := plan.First, len(s.Weeks())+1; week <= plan.Weeks; date += daysInWeek {
		if date <= keepThrough || slices.Contains(plan.Off, date) {
			continue
		}
		pairs := past.onLanes(slices.MinFunc(rounds, func(a, b round) int { return past.met(a) - past.met(b) }), plan.FirstLane)
		for i, teams := range pairs {
			match := Match{Week: date, Date: date, Lane: plan.FirstLane + 2*i, Teams: teams}
			if slices.Contains(plan.Positions, week) {
				match.Teams, match.Place = [2]TeamID{}, 2*i+1
			}
			s.Matches = append(s.Matches, match)
		}
		past.note(s.Matches[len(s.Matches)-len(pairs):])
		week++
	}
	return s
}

// round pairs all the teams.
type round [][2]TeamID

// roundRobin keeps one team still, and turns the circle of the others.
func roundRobin(teams []Team) (rounds []round) {
	circle := make([]TeamID, len(teams)+len(teams)%2)
	for i, team := range teams {
		circle[i] = team.ID
	}
	last := len(circle) - 1
	for range last {
		var pairs round
		for i := range len(circle) / 2 {
			pairs = append(pairs, pairOf(circle[i], circle[last-i]))
		}
		rounds, circle = append(rounds, pairs), slices.Concat(circle[:1], circle[last:], circle[1:last])
	}
	return rounds
}

// pairOf has one order for two teams, with the Bye second.
func pairOf(a, b TeamID) [2]TeamID { return [2]TeamID{max(a, b), min(a, b)} }

type teamLane struct {
	team TeamID
	lane int
}

// history counts, outside position rounds, how often each two teams have met and each team has had each lane.
type history struct {
	meetings map[[2]TeamID]int
	lanes    map[teamLane]int
}

func (h history) note(matches []Match) {
	for _, match := range matches {
		if match.Place > 0 {
			continue
		}
		h.meetings[pairOf(match.Teams[0], match.Teams[1])]++
		for side, team := range match.Teams {
			if team != Bye {
				h.lanes[teamLane{team, match.Lane + side}]++
			}
		}
	}
}

func (h history) met(pairs round) (times int) {
	for _, pair := range pairs {
		times += h.meetings[pair]
	}
	return times
}

// onLanes orders a round so that no swap would give its teams pairs of lanes that they have had less.
func (h history) onLanes(pairs round, firstLane int) round {
	pairs = slices.Clone(pairs)
	wear := func(pair, place int) (cost int) {
		for _, team := range pairs[pair] {
			times := h.lanes[teamLane{team, firstLane + 2*place}] + h.lanes[teamLane{team, firstLane + 2*place + 1}]
			cost += times * times
		}
		return cost
	}
	for improved := true; improved; {
		improved = false
		for i := range pairs {
			for j := range i {
				if wear(i, j)+wear(j, i) < wear(i, i)+wear(j, j) {
					pairs[i], pairs[j], improved = pairs[j], pairs[i], true
				}
			}
		}
	}
	for i, pair := range pairs {
		onLeft := func(team TeamID) int {
			return h.lanes[teamLane{team, firstLane + 2*i}] - h.lanes[teamLane{team, firstLane + 2*i + 1}]
		}
		if pair[1] != Bye && onLeft(pair[0]) >= onLeft(pair[1]) {
			pairs[i] = [2]TeamID{pair[1], pair[0]}
		}
	}
	return pairs
}
