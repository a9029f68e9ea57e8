package league

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
)

// The refusals.
var (
	ErrTeamCount = fault.New(fault.Invalid, "team-count")
	ErrNoMatch   = fault.New(fault.Missing, "no-match")
	ErrTeamBusy  = fault.New(fault.Invalid, "team-busy")
	ErrLanesBusy = fault.New(fault.Invalid, "lanes-busy")
)

// TeamID counts a league's teams from 1.
type TeamID int

// Bye is the opponent of a team that has none.
const Bye TeamID = 0

// Team is one of a league's.
type Team struct {
	ID   TeamID
	Name bowling.Name
	// Withdrawn means that the team keeps its results, and gets no more matches.
	Withdrawn bool
	// Import is the number of the one that added the team, or 0.
	Import int
}

// Override is points that the secretary gives in place of those bowled for. Without a reason, there is none.
type Override struct {
	Won    [2]Points
	Reason string
}

// Match is two teams on a pair of lanes.
type Match struct {
	// Week is the date that it was scheduled for, and Date the one that it is bowled on, or 0 while it is postponed.
	Week, Date calendar.Date
	// Lane is the first team's. The second has the next.
	Lane  int
	Teams [2]TeamID
	// Place is the first team's in the standings, in a position round. Such a match has no teams until its week starts.
	Place    int
	Override Override
	// Import is the number of the one that added the match, or 0.
	Import int
}

// Has reports whether a team is in the match.
func (m Match) Has(team TeamID) bool { return team != Bye && slices.Contains(m.Teams[:], team) }

// SharesLanes reports whether two matches could not be bowled at once.
func (m Match) SharesLanes(other Match) bool { return m.Lane >= other.Lane-1 && m.Lane <= other.Lane+1 }

// IsOverridden reports whether the secretary has set the points.
func (m Match) IsOverridden() bool { return m.Override.Reason != "" }

// Day is when it is bowled, or else when it was to be.
func (m Match) Day() calendar.Date { return cmp.Or(m.Date, m.Week) }

// Schedule is a league's teams, and its matches by week and lane. A team has one match in a week, and one on a date.
type Schedule struct {
	Teams   []Team
	Matches []Match
}

// Team has no name for the Bye.
func (s Schedule) Team(id TeamID) Team {
	if i := slices.IndexFunc(s.Teams, func(t Team) bool { return t.ID == id }); i >= 0 {
		return s.Teams[i]
	}
	return Team{}
}

// Playing lists the teams that have not withdrawn.
func (s Schedule) Playing() []Team {
	return slices.DeleteFunc(slices.Clone(s.Teams), func(t Team) bool { return t.Withdrawn })
}

// Plays reports whether a team is one of them.
func (s Schedule) Plays(id TeamID) bool { return s.Team(id).ID != Bye && !s.Team(id).Withdrawn }

// Named has the Bye's ID if no team has the name.
func (s Schedule) Named(name bowling.Name) Team {
	if i := slices.IndexFunc(s.Teams, func(t Team) bool { return t.Name.Same(name) }); i >= 0 {
		return s.Teams[i]
	}
	return Team{}
}

// NextID is one that none of some teams has.
func NextID(teams []Team) (id TeamID) {
	for _, team := range teams {
		id = max(id, team.ID)
	}
	return id + 1
}

// Weeks lists their dates.
func (s Schedule) Weeks() (weeks []calendar.Date) {
	for _, match := range s.Matches {
		weeks = append(weeks, match.Week)
	}
	return slices.Compact(weeks)
}

// Where lists some of the matches.
func (s Schedule) Where(wanted func(Match) bool) []Match {
	return slices.DeleteFunc(slices.Clone(s.Matches), func(m Match) bool { return !wanted(m) })
}

// On lists the matches that are bowled on a date.
func (s Schedule) On(date calendar.Date) []Match {
	return s.Where(func(m Match) bool { return m.Date == date })
}

// Find returns a team's match in a week.
func (s Schedule) Find(week calendar.Date, team TeamID) (Match, error) {
	if found := s.Where(func(m Match) bool { return m.Week == week && m.Has(team) }); len(found) > 0 {
		return found[0], nil
	}
	return Match{}, ErrNoMatch
}

// Replace takes some matches out, and puts others in.
func (s Schedule) Replace(gone []Match, added ...Match) Schedule {
	s.Matches = append(s.Where(func(m Match) bool { return !slices.Contains(gone, m) }), added...)
	slices.SortStableFunc(s.Matches, func(a, b Match) int { return cmp.Or(int(a.Week-b.Week), a.Lane-b.Lane) })
	return s
}

// Move gives a match another date, or none, and other lanes.
func (s Schedule) Move(match Match, date calendar.Date, lane int) (Schedule, error) {
	moved := match
	moved.Date, moved.Lane = date, lane
	for _, other := range s.On(date) {
		switch {
		case other == match || date == 0:
		case other.Has(match.Teams[0]) || other.Has(match.Teams[1]) || other.Teams[0] == Bye && other.Week != match.Week:
			return s, ErrTeamBusy
		case moved.SharesLanes(other):
			return s, ErrLanesBusy
		}
	}
	return s.Replace([]Match{match}, moved), nil
}

// Swap has a team of another match change places with the second of this one.
func (s Schedule) Swap(match, other Match, team TeamID) Schedule {
	gone := []Match{match, other}
	other.Teams[slices.Index(other.Teams[:], team)], match.Teams[1] = match.Teams[1], team
	if other.Teams[0] == Bye {
		other.Teams = [2]TeamID{other.Teams[1], Bye}
	}
	return s.Replace(gone, match, other)
}

// PairByStandings gives a position round its teams, from the standings before it.
func (s Schedule) PairByStandings(week calendar.Date, standings []Standing) Schedule {
	s.Matches, standings = slices.Clone(s.Matches), slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return s.Withdrawn })
	for i, match := range s.Matches {
		for side := range match.Teams {
			if at := match.Place - 1 + side; match.Week == week && match.Teams[0] == Bye && at < len(standings) {
				s.Matches[i].Teams[side] = standings[at].ID
			}
		}
	}
	return s
}
