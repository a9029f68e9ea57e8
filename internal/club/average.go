package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

const (
	// DefaultSettleGames is three nights of three.
	DefaultSettleGames = 9
	// seasonsBack is how many earlier seasons with games an average is carried over from.
	seasonsBack = 4
)

// Source is where an average came from. Its text is a stable code, and is stored.
type Source string

// The sources. An average from before they were kept has none.
const (
	FromRoster     Source = "roster"
	FromLastSeason Source = "last-season"
	FromThisSeason Source = "this-season"
	FromNight      Source = "night" // typed for that night alone
)

// Total is a member's games in a period.
type Total struct {
	Games, Pins int
	Last        calendar.Date
}

func (t Total) average() bowling.Average { return bowling.Average{Pins: t.Pins / t.Games, Known: true} }

// Totals has one for each member who bowled in a period.
type Totals map[MemberID]Total

// PeriodsBefore lists those whose totals make the averages for a date: its
// own season up to the day before, and then the latest earlier ones with games.
func (c Club) PeriodsBefore(date calendar.Date, nights []NightSummary) []Season {
	periods := []Season{{From: c.SeasonOf(date).From, To: date - 1}}
	for _, season := range c.SeasonsPlayed(nights) {
		if season.To < periods[0].From && len(periods) <= seasonsBack {
			periods = append(periods, season)
		}
	}
	return periods
}

// Going returns what a member goes into a night with, given the totals of its PeriodsBefore. They enter a season with
// their last season's average, or one typed in after the day of their last game there, and keep it until they have bowled SettleGames.
func (c Club) Going(member Member, totals []Totals) Person {
	person := Person{Profile: member.Profile, Member: member.ID}
	running, last := totals[0][member.ID], Total{}
	for _, earlier := range totals[1:] {
		if last.Games == 0 {
			last = earlier[member.ID]
		}
	}
	switch settled := running.Games >= c.SettleGames; {
	case !settled && member.Average.Known && (last.Games == 0 || member.Typed > last.Last):
		person.AverageFrom = FromRoster
	case !settled && last.Games > 0:
		person.Average, person.AverageFrom = last.average(), FromLastSeason
	case running.Games > 0:
		person.Average, person.AverageFrom = running.average(), FromThisSeason
	}
	return person
}

// Entering is a member's typed average, unless it has given way for good.
func (c Club) Entering(member Member, totals []Totals) bowling.Average {
	bowledSince := slices.ContainsFunc(totals, func(t Totals) bool { return t[member.ID].Games > 0 && t[member.ID].Last >= member.Typed })
	if bowledSince && c.Going(member, totals).AverageFrom != FromRoster {
		return bowling.Average{}
	}
	return member.Average
}

// Redated works out again an average that came from games, for a night whose date was corrected.
func (c Club) Redated(person Person, totals []Totals) Person {
	if person.AverageFrom == FromThisSeason || person.AverageFrom == FromLastSeason {
		going := c.Going(Member{ID: person.Member}, totals)
		person.Average, person.AverageFrom = going.Average, going.AverageFrom
	}
	return person
}

// People is Going for those who are members. A guest's figures are as they were typed.
func (c Club) People(profiles []bowling.Profile, totals []Totals) []Person {
	people := make([]Person, len(profiles))
	for i, profile := range profiles {
		if member, isMember := c.Find(profile.Name); isMember {
			people[i] = c.Going(member, totals)
		} else if people[i].Profile = profile; profile.Average.Known {
			people[i].AverageFrom = FromNight
		}
	}
	return people
}
