// Package club runs a bowling club: its roster, its nights and their standings, and
// its season. Its values are immutable. docs/club.md defines each figure.
package club

import (
	"slices"

	"strike/internal/bowling"
)

// The limits.
const (
	MaxMembers = 200
	// MaxEntrants leaves room for guests beside a whole roster.
	MaxEntrants = 250
	// MaxGames is the most that one person bowls in a night.
	MaxGames  = 30
	MaxNights = 3000
	// MaxGroups is the most teams, and the most lanes.
	MaxGroups = 50
	MaxLane   = 199
)

// Error is something that a club refuses. Its text is a stable code.
type Error string

func (e Error) Error() string { return string(e) }

// The refusals.
const (
	ErrRosterFull Error = "roster-full"
	ErrNoMember   Error = "no-member"
	ErrNightFull  Error = "night-full"
	ErrManyGames  Error = "many-games"
	ErrManyNights Error = "many-nights"
	ErrHasGames   Error = "has-games"
	ErrLaneSize   Error = "lane-size"
)

// Member is someone on the roster. Whoever else bowls is a guest.
type Member struct {
	// Profile's Average is the base average.
	bowling.Profile
	Retired bool
	// former is earlier names, by which an old file still finds the member.
	former []bowling.Name
	// batch is the import that added the member, until they are edited.
	batch int
}

// Club is all but its nights.
type Club struct {
	Name   string
	Roster []Member
	// Settings is that of the night set up last.
	Settings Settings
	// Organiser is the hash of the organiser's secret. NextOrganiser replaces it once its owner is seen to have it.
	Organiser, NextOrganiser [16]byte
	// Imports counts the imports, and Undoable says that the last can be undone.
	Imports  int
	Undoable bool
}

// New is a club without members.
func New(name string, organiser [16]byte) Club {
	return Club{Name: name, Organiser: organiser, Settings: DefaultSettings()}
}

// Find returns the member with a name.
func (c Club) Find(name bowling.Name) (Member, bool) {
	if i := c.index(name); i >= 0 {
		return c.Roster[i], true
	}
	return Member{}, false
}

func (c Club) index(name bowling.Name) int {
	key := name.Key()
	return slices.IndexFunc(c.Roster, func(m Member) bool { return m.Name.Key() == key })
}

// Add puts people on the roster. Someone who is there already takes any figures that are given.
func (c Club) Add(people ...bowling.Profile) (Club, error) {
	c.Roster = slices.Clone(c.Roster)
	for _, person := range people {
		i := c.index(person.Name)
		if i < 0 {
			c.Roster = append(c.Roster, Member{Profile: person})
			continue
		}
		if person.Flat != 0 {
			c.Roster[i].Flat = person.Flat
		}
		if person.Average.Known {
			c.Roster[i].Average = person.Average
		}
	}
	if len(c.Roster) > MaxMembers {
		return c, ErrRosterFull
	}
	return c, nil
}

// Edit changes a member. If the new name is another member's, that one stays as they are and the two become one.
// The nights have to be renamed too.
func (c Club) Edit(name bowling.Name, profile bowling.Profile, retired bool) (Club, error) {
	const remembered = 8
	i, other := c.index(name), c.index(profile.Name)
	if i < 0 {
		return c, ErrNoMember
	}
	was := c.Roster[i]
	c.Roster = slices.Clone(c.Roster)
	edited := Member{Profile: profile, Retired: retired}
	if other >= 0 && other != i {
		edited, edited.batch = c.Roster[other], 0
	} else {
		other = i
	}
	if edited.former = slices.Concat(edited.former, was.former); !was.Name.Same(profile.Name) {
		edited.former = append(edited.former, was.Name)
	}
	edited.former = edited.former[max(0, len(edited.former)-remembered):]
	if c.Roster[other] = edited; other != i {
		c.Roster = slices.Delete(c.Roster, i, i+1)
	}
	return c, nil
}

// Remove takes someone off the roster. Their games stay, as a guest's.
func (c Club) Remove(name bowling.Name) Club {
	c.Roster = slices.DeleteFunc(slices.Clone(c.Roster), func(m Member) bool { return m.Name.Same(name) })
	return c
}
