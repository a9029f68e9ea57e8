package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// totalsBefore makes the averages for a date.
func (l League) totalsBefore(date calendar.Date) []Totals {
	running := Totals{}
	for _, night := range l.Nights {
		if night.Date < date {
			running.add(night)
		}
	}
	return append([]Totals{running}, l.Earlier...)
}

func (e *Entrant) takeAverage(entering Person) {
	e.Average, e.AverageFrom, e.Offered = entering.Average, entering.AverageFrom, entering.Average
}

// WithAverage types an entrant's average for one night. An unknown one is worked out again.
func (l League) WithAverage(date calendar.Date, entrant int, average bowling.Average) League {
	return l.WithNight(l.Night(date).Change(func(e *Entrant) {
		if member, _ := l.Club.member(e.Member); e.ID == entrant && !average.Known {
			e.takeAverage(l.Club.EnteringNight(member, l.totalsBefore(date)))
		} else if e.ID == entrant {
			e.Average, e.AverageFrom = average, FromNight
		}
	}))
}

// AverageChange is a night's average that the games before it no longer give.
type AverageChange struct {
	Date calendar.Date
	Was  bowling.Average
	Person
}

// changesIn lists those of some nights, but for averages that were typed for the night.
func (l League) changesIn(which func(Night) bool) (changes []AverageChange) {
	totals, members := append([]Totals{{}}, l.Earlier...), map[MemberID]Member{}
	for _, member := range l.Club.Roster {
		members[member.ID] = member
	}
	for _, night := range l.Nights {
		for i := 0; i < len(night.Entrants) && which(night); i++ {
			e := &night.Entrants[i]
			if e.Place == 0 || e.Member == 0 || e.AverageFrom == FromNight {
				continue
			}
			member := members[e.Member]
			entering := l.Club.EnteringNight(member, totals)
			isNextSeasons := member.Typed > l.Season.To && len(e.Games) > 0 && (entering.AverageFrom == FromRoster || e.AverageFrom == FromRoster)
			if entering.Average != e.Average && entering.Average != e.Offered && !isNextSeasons {
				changes = append(changes, AverageChange{night.Date, e.Average, entering})
			}
		}
		totals[0].add(night)
	}
	return changes
}

// Outdated lists the changes that corrections have made to nights with scores, which wait for the secretary.
func (l League) Outdated() []AverageChange { return l.changesIn(Night.Started) }

// WithCurrentAverages brings the averages of the nights without scores up to date.
func (l League) WithCurrentAverages() League {
	if !slices.ContainsFunc(l.Nights, func(n Night) bool { return !n.Started() }) {
		return l
	}
	return l.Apply(l.changesIn(func(n Night) bool { return !n.Started() }))
}

// Apply makes some changes.
func (l League) Apply(changes []AverageChange) League {
	return l.answer(changes, (*Entrant).takeAverage)
}

// Decline keeps the averages as they are, and does not list the same changes again.
func (l League) Decline(changes []AverageChange) League {
	return l.answer(changes, func(e *Entrant, entering Person) { e.Offered = entering.Average })
}

func (l League) answer(changes []AverageChange, edit func(*Entrant, Person)) League {
	for len(changes) > 0 {
		night := l.Night(changes[0].Date).clone()
		for ; len(changes) > 0 && changes[0].Date == night.Date; changes = changes[1:] {
			edit(&night.Entrants[slices.IndexFunc(night.Entrants, func(e Entrant) bool { return e.Member == changes[0].Member })], changes[0].Person)
		}
		l = l.WithNight(night)
	}
	return l
}
