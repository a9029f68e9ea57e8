// Package club runs a bowling club: its roster, its nights and their standings, and
// its seasons. Its values are immutable. docs/club.md defines each figure.
package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/scorebook"
)

// The limits.
const (
	MaxMembers = 200
	// MaxEntrants leaves room for guests beside a whole roster.
	MaxEntrants = 250
	// MaxGames is the most that one person bowls in a night.
	MaxGames   = scorebook.MaxNumber
	MaxNights  = 3000
	MaxSeasons = 200
	// MaxGroups is the most teams, and the most lanes.
	MaxGroups = 50
	MaxLane   = 199
)

// The refusals.
var (
	ErrRosterFull    = fault.New(fault.Invalid, "roster-full")
	ErrNoMember      = fault.New(fault.Invalid, "no-member")
	ErrNightFull     = fault.New(fault.Invalid, "night-full")
	ErrManyGames     = fault.New(fault.Invalid, "many-games")
	ErrManyNights    = fault.New(fault.Invalid, "many-nights")
	ErrHasGames      = fault.New(fault.Invalid, "has-games")
	ErrLaneSize      = fault.New(fault.Invalid, "lane-size")
	ErrNightExists   = fault.New(fault.Invalid, "night-exists")
	ErrNamesakes     = fault.New(fault.Invalid, "namesakes")
	ErrSeasonDates   = fault.New(fault.Invalid, "season-dates")
	ErrSeasonOverlap = fault.New(fault.Invalid, "season-overlap")
	ErrManySeasons   = fault.New(fault.Invalid, "many-seasons")

	ErrLeagueUnderway  = fault.New(fault.Invalid, "league-underway")
	ErrScheduleTooLong = fault.New(fault.Invalid, "schedule-too-long")
	ErrOutsideSeason   = fault.New(fault.Invalid, "outside-season")
	ErrListedTwice     = fault.New(fault.Invalid, "listed-twice")
	ErrMatchBegun      = fault.New(fault.Invalid, "match-begun")
	ErrCannotSwap      = fault.New(fault.Invalid, "cannot-swap")
	ErrPlacedTwice     = fault.New(fault.Invalid, "placed-twice")
	ErrBowledAlready   = fault.New(fault.Invalid, "bowled-already")
	ErrEmptyLineUp     = fault.New(fault.Invalid, "empty-line-up")
	ErrAbsentScore     = fault.New(fault.Invalid, "absent-score")
	ErrFileMatch       = fault.New(fault.Invalid, "file-match")
	ErrFileTeam        = fault.New(fault.Invalid, "file-team")
)

// MemberID counts a club's members from 1. It is never used twice.
type MemberID int

// Member is someone on the roster. Whoever else bowls is a guest.
type Member struct {
	ID MemberID
	// Profile's Average is one that the organiser typed in, on the day Typed.
	bowling.Profile
	Typed   calendar.Date
	Retired bool
	// Former is earlier names, by which an old file still finds the member.
	Former []bowling.Name
	// Import is the number of the one that added the member, until they are edited.
	Import int
}

// Club is all but its nights.
type Club struct {
	Name       string
	Roster     []Member
	LastMember MemberID
	// Seasons has the earliest first.
	Seasons []Season
	// SettleGames is how many games of a season it takes for their average to replace the entering one.
	SettleGames int
	// History has its imports, as a scorebook's does.
	History scorebook.History
}

// New is a club without members.
func New(name string) Club { return Club{Name: name, SettleGames: DefaultSettleGames} }

// Find returns the member with a name.
func (c Club) Find(name bowling.Name) (Member, bool) {
	if i := c.index(name); i >= 0 {
		return c.Roster[i], true
	}
	return Member{}, false
}

func (c Club) member(id MemberID) (Member, bool) {
	for i := range c.Roster {
		if c.Roster[i].ID == id {
			return c.Roster[i], true
		}
	}
	return Member{}, false
}

func (c Club) index(name bowling.Name) int {
	key := name.Key()
	return slices.IndexFunc(c.Roster, func(m Member) bool { return m.Name.Key() == key })
}

// Add puts people on the roster. Someone who is there already takes any figures that are given.
func (c Club) Add(today calendar.Date, people ...bowling.Profile) (Club, error) {
	c.Roster = slices.Clone(c.Roster)
	for _, person := range people {
		i := c.index(person.Name)
		if i < 0 {
			i = c.enrol(Member{Profile: person})
		}
		if person.Flat != 0 {
			c.Roster[i].Flat = person.Flat
		}
		if person.Average.Known {
			c.Roster[i].Average, c.Roster[i].Typed = person.Average, today
		}
	}
	if len(c.Roster) > MaxMembers {
		return c, ErrRosterFull
	}
	return c, nil
}

func (c *Club) enrol(member Member) (index int) {
	c.LastMember++
	member.ID = c.LastMember
	c.Roster = append(c.Roster, member)
	return len(c.Roster) - 1
}

// AddNamesake adds another person with a member's name. Each then has a letter after it: 김민수 A and 김민수 B.
func (c Club) AddNamesake(name bowling.Name) (Club, error) {
	i := c.index(name)
	if i < 0 {
		return c, ErrNoMember
	}
	c.Roster = slices.Clone(c.Roster)
	shared, lettered := c.Roster[i].sharedName()
	nextFree := func() (bowling.Name, error) {
		for letter := 'A'; letter <= 'Z'; letter++ {
			if free, err := bowling.ParseFullName(string(shared) + " " + string(letter)); c.index(free) < 0 {
				return free, err
			}
		}
		return "", ErrRosterFull
	}
	var err error
	if !lettered {
		c.Roster[i].Former, c.Roster[i].Import = append(slices.Clip(c.Roster[i].Former), shared), 0
		if c.Roster[i].Name, err = nextFree(); err != nil {
			return c, err
		}
	}
	namesake := Member{Former: []bowling.Name{shared}}
	if namesake.Name, err = nextFree(); err == nil && len(c.Roster) == MaxMembers {
		err = ErrRosterFull
	}
	c.enrol(namesake)
	return c, err
}

// sharedName is the member's name without a namesake's letter.
func (m Member) sharedName() (_ bowling.Name, lettered bool) {
	if bare := m.Name[:max(0, len(m.Name)-len(" A"))]; slices.Contains(m.Former, bare) && m.Name[len(bare)] == ' ' {
		return bare, true
	}
	return m.Name, false
}

// Edit changes a member. If the new name is another member's, that one stays as they are
// and the two become one; then the nights have to be merged too.
func (c Club) Edit(name bowling.Name, profile bowling.Profile, retired bool, today calendar.Date) (Club, error) {
	const remembered = 8
	i, other := c.index(name), c.index(profile.Name)
	if i < 0 {
		return c, ErrNoMember
	}
	was := c.Roster[i]
	c.Roster = slices.Clone(c.Roster)
	edited := Member{ID: was.ID, Profile: profile, Typed: today, Retired: retired}
	if other >= 0 && other != i {
		edited = c.Roster[other]
		edited.Import = 0
	} else {
		other = i
	}
	if edited.Former = slices.Concat(edited.Former, was.Former); !was.Name.Same(profile.Name) {
		edited.Former = append(edited.Former, was.Name)
	}
	edited.Former = edited.Former[max(0, len(edited.Former)-remembered):]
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

// answering lists the members who answer to a name: the one who has it, or else those who had it.
func (c Club) answering(name bowling.Name) []Member {
	if member, found := c.Find(name); found {
		return []Member{member}
	}
	return slices.DeleteFunc(slices.Clone(c.Roster), func(m Member) bool { return !slices.ContainsFunc(m.Former, name.Same) })
}
