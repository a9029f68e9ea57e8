package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/league"
)

// Absences has a bit for each game of a match that a bowler misses, the first game lowest.
type Absences int

// Has reports whether a game, counted from 0, is missed.
func (a Absences) Has(game int) bool { return a>>game&1 == 1 }

// IsAbsent reports whether a game is marked so, and has not been bowled after all.
func (e Entrant) IsAbsent(game int) bool { return e.Absent.Has(game) && !e.Game(game).Bowled }

// IsIn reports whether the entrant is in one of a match's line-ups.
func (e Entrant) IsIn(match league.Match) bool {
	return e.Place > 0 && match.Has(league.TeamID(e.Team))
}

// HasLineUps reports whether the night is a league's.
func (n Night) HasLineUps() bool {
	return slices.ContainsFunc(n.Entrants, func(e Entrant) bool { return e.Place > 0 })
}

// LineUp has a team's entrants at their places. A vacant one has no ID.
func (n Night) LineUp(team league.TeamID) (places [league.MaxTeamSize]Entrant) {
	for i := range n.Entrants {
		if e := &n.Entrants[i]; e.Place > 0 && e.Team == int(team) {
			places[e.Place-1] = *e
		}
	}
	return places
}

func (n Night) lines(team league.TeamID) (lines league.LineUp) {
	for i, e := range n.LineUp(team) {
		lines[i].Name, lines[i].Average = e.Name, e.Average
		for game := range lines[i].Boxes {
			if bowled := e.Game(game); bowled.Bowled {
				lines[i].Boxes[game] = league.Box{Kind: league.Bowled, Pins: bowled.Score()}
			} else if e.Absent.Has(game) {
				lines[i].Boxes[game].Kind = league.Absent
			}
		}
	}
	return lines
}

// unplace takes some entrants out of their line-ups, and out of the night unless they have games.
func (n Night) unplace(which func(Entrant) bool) Night {
	n = n.clone()
	n.Entrants = slices.DeleteFunc(n.Entrants, func(e Entrant) bool { return e.Place > 0 && which(e) && len(e.Games) == 0 })
	for i, e := range n.Entrants {
		if e.Place > 0 && which(e) {
			n.Entrants[i].Place, n.Entrants[i].Team, n.Entrants[i].Absent = 0, 0, 0
		}
	}
	return n
}

// place puts a member in a line-up, with any games that they have in the night.
func (n *Night) place(member Member, team league.TeamID, place int) (*Entrant, error) {
	i := n.index(member.Name)
	if i < 0 {
		if i = len(n.Entrants); n.enter(Person{Profile: bowling.Profile{Name: member.Name}}) != nil {
			return nil, ErrNightFull
		}
		n.Entrants[i].Lane = 0
	}
	e := &n.Entrants[i]
	if e.Place > 0 && e.Team != int(team) {
		return nil, fault.About(ErrPlacedTwice, member.Name, n.Date)
	}
	e.Member, e.Team, e.Place = member.ID, int(team), place
	return e, nil
}

// withLineUps gives each team that bowls on a night a line-up on its lane, and takes out any other.
func (l League) withLineUps(night Night) (Night, error) {
	matches := l.On(night.Date)
	night = night.unplace(func(e Entrant) bool { return !slices.ContainsFunc(matches, e.IsIn) })
	for _, match := range matches {
		for side, team := range match.Teams {
			if team == league.Bye {
				continue
			}
			if err := l.fill(&night, team); err != nil {
				return night, err
			}
			for i := range night.Entrants {
				if e := &night.Entrants[i]; e.Place > 0 && e.Team == int(team) {
					e.MoveTo(match.Lane + side)
				}
			}
		}
	}
	return night, nil
}

// fill gives a team without a line-up its last one, with its regulars back in the places of substitutes.
func (l League) fill(night *Night, team league.TeamID) error {
	if night.lines(team) != (league.LineUp{}) {
		return nil
	}
	var last [league.MaxTeamSize]Entrant
	for _, earlier := range l.Nights {
		if earlier.Date < night.Date && earlier.lines(team) != (league.LineUp{}) {
			last = earlier.LineUp(team)
		}
	}
	free := slices.DeleteFunc(l.Bowlers(team), func(m Member) bool {
		e, _ := night.Find(m.Name)
		return m.Retired || e.Place > 0
	})
	chosen := make([]Member, l.Rules().TeamSize)
	for place := range chosen {
		if i := slices.IndexFunc(free, func(m Member) bool { return m.ID == last[place].Member }); i >= 0 {
			chosen[place] = free[i]
			free = slices.Delete(free, i, i+1)
		}
	}
	for place, member := range chosen {
		if member.ID == 0 && len(free) > 0 {
			member, free = free[0], free[1:]
		}
		if member.ID == 0 {
			continue
		}
		if _, err := night.place(member, team, place+1); err != nil {
			return err
		}
	}
	return nil
}

// WithLineUp gives a team these members, in order. An empty name is a vacancy. Whoever has bowled has to stay.
func (l League) WithLineUp(match league.Match, team league.TeamID, names []bowling.Name) (League, error) {
	isListed := func(e Entrant) bool { return slices.ContainsFunc(names, e.Name.Same) }
	night := l.Night(match.Date)
	for _, e := range night.LineUp(team) {
		if len(e.Games) > 0 && !isListed(e) {
			return l, fault.About(ErrBowledAlready, e.Name, 0)
		}
	}
	night = night.unplace(func(e Entrant) bool { return e.Team == int(team) && !isListed(e) })
	for i, name := range names {
		if name == "" {
			continue
		}
		member, found := l.Club.Find(name)
		if e, there := night.Find(name); !found && there && e.Place > 0 && e.Team == int(team) {
			member, found = Member{Profile: e.Profile}, true // They have been taken off the roster since.
		}
		switch {
		case !found:
			return l, ErrNoMember
		case slices.ContainsFunc(names[:i], name.Same):
			return l, fault.About(ErrPlacedTwice, name, night.Date)
		}
		isNew := night.index(name) < 0 || night.Entrants[night.index(name)].Place == 0
		e, err := night.place(member, team, i+1)
		if err != nil {
			return l, err
		}
		if isNew {
			e.takeAverage(l.Club.EnteringNight(member, l.totalsBefore(night.Date)))
		}
	}
	if night.lines(team) == (league.LineUp{}) {
		return l, ErrEmptyLineUp
	}
	return l.WithNight(night).Rescheduled(l.Schedule)
}

// MarkAbsent changes the marks that a form changed from those that it showed.
func (n Night) MarkAbsent(entrant int, shown, marked Absences) (_ Night, err error) {
	n = n.Change(func(e *Entrant) {
		if e.ID != entrant {
			return
		}
		e.Absent = e.Absent&^(shown&^marked) | marked&^shown
		for game := range league.MaxGames {
			if !e.Game(game).Bowled {
				continue
			}
			if e.Absent &^= 1 << game; (marked &^ shown).Has(game) {
				err = fault.About(ErrAbsentScore, e.Name, 0)
			}
		}
	})
	return n, err
}
