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
	FromNight      Source = "night"  // typed for that night alone
	FromImport     Source = "import" // filled in after the night, and follows later imports
)

func (s Source) isBowled() bool { return s == FromThisSeason || s == FromLastSeason || s == FromImport }

// Total is a member's games in a period.
type Total struct {
	Games, Pins int
	Last        calendar.Date
}

// Average needs a game.
func (t Total) Average() bowling.Average { return bowling.Average{Pins: t.Pins / t.Games, Known: true} }

// Totals has one for each member who bowled in a period.
type Totals map[MemberID]Total

func (t Totals) add(night Night) {
	for i := range night.Entrants {
		e := &night.Entrants[i]
		for _, game := range e.Games {
			if sum := t[e.Member]; game.Bowled && e.Member != 0 {
				t[e.Member] = Total{sum.Games + 1, sum.Pins + game.Score(), night.Date}
			}
		}
	}
}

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

// EnteringNight returns what a member goes into a night with, given the totals of its PeriodsBefore. They enter a season with
// their last season's average, or one typed in after the day of their last game there, and keep it until they have bowled SettleGames.
func (c Club) EnteringNight(member Member, totals []Totals) Person {
	person := Person{Profile: member.Profile, Member: member.ID}
	running, last := totals[0][member.ID], Bowled(member.ID, totals[1:])
	switch settled := running.Games >= c.SettleGames; {
	case !settled && member.Average.Known && (last.Games == 0 || member.Typed > last.Last):
		person.AverageFrom = FromRoster
	case !settled && last.Games > 0:
		person.Average, person.AverageFrom = last.Average(), FromLastSeason
	case running.Games > 0:
		person.Average, person.AverageFrom = running.Average(), FromThisSeason
	}
	return person
}

// Entering is a member's typed average, unless it has given way for good.
func (c Club) Entering(member Member, totals []Totals) bowling.Average {
	bowledSince := slices.ContainsFunc(totals, func(t Totals) bool { return t[member.ID].Games > 0 && t[member.ID].Last >= member.Typed })
	if bowledSince && c.EnteringNight(member, totals).AverageFrom != FromRoster {
		return bowling.Average{}
	}
	return member.Average
}

// Redated works out again an average that came from games, for a night whose date was corrected.
func (c Club) Redated(person Person, totals []Totals) Person {
	if person.AverageFrom.isBowled() {
		entering := c.EnteringNight(Member{ID: person.Member}, totals)
		person.Average, person.AverageFrom = entering.Average, entering.AverageFrom
	}
	return person
}

// WithMissingAverage gives a member the average that they lack, unless it was emptied for the night.
func (c Club) WithMissingAverage(person Person, totals []Totals) Person {
	if member, isMember := c.Find(person.Name); isMember && !person.Average.Known && person.AverageFrom != FromNight {
		entering := c.EnteringNight(member, totals)
		person.Average, person.AverageFrom = entering.Average, entering.AverageFrom
	}
	return person
}

// withCurrentAverage works out a member's average again, unless it was or may have been typed for the night.
func (c Club) withCurrentAverage(person Person, totals []Totals) Person {
	if person.Member != 0 && person.AverageFrom != FromNight && person.AverageFrom != "" {
		person.Average, person.AverageFrom = bowling.Average{}, ""
	}
	return c.WithMissingAverage(person, totals)
}

// FillAverages gives a night's members the averages that they lack.
func (c Club) FillAverages(night Night, totals []Totals) Night {
	return night.Change(func(e *Entrant) { e.Person = c.WithMissingAverage(e.Person, totals) })
}

// UpdateAverages works out a night's averages again, but for those that were typed for it.
func (c Club) UpdateAverages(night Night, totals []Totals) Night {
	return night.Change(func(e *Entrant) { e.Person = c.withCurrentAverage(e.Person, totals) })
}

// Bowled is a member's games in the latest of the periods in which they have any.
func Bowled(member MemberID, totals []Totals) Total {
	for _, period := range totals {
		if period[member].Games > 0 {
			return period[member]
		}
	}
	return Total{}
}

// People is EnteringNight for those who are members. A guest's figures are as they were typed.
func (c Club) People(profiles []bowling.Profile, totals []Totals) []Person {
	people := make([]Person, len(profiles))
	for i, profile := range profiles {
		if member, isMember := c.Find(profile.Name); isMember {
			people[i] = c.EnteringNight(member, totals)
		} else if people[i].Profile = profile; profile.Average.Known {
			people[i].AverageFrom = FromNight
		}
	}
	return people
}
