package gamefile

import (
	"context"
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/table"
)

// List is a pasted list of people, as it was read.
type List struct {
	People []Listed
	// Plain says that it held nothing but names and their figures, so nobody needs to check the reading.
	Plain bool
}

// Listed is someone in a List.
type Listed struct {
	bowling.Profile
	// LeftOut is the rest of what stood beside the name. Repeated says that they were listed again, with other figures.
	LeftOut  []string
	Repeated bool
}

// Profiles lists the people.
func (l List) Profiles() (people []bowling.Profile) {
	for _, person := range l.People {
		people = append(people, person.Profile)
	}
	return people
}

// ReadList reads people, one to a line or parted by commas, or a table of them. A handicap, an average or both may
// follow a name. A number is part of a name that is known. For a list that it cannot read, it returns the line at fault.
func ReadList(ctx context.Context, text string, known []bowling.Name) (_ List, badLine int) {
	tabs, err := table.Read(ctx, []byte(text), "utf-8")
	if err != nil {
		return List{}, max(1, fault.Of(err).Row)
	}
	r := newListReader(known)
	lines := r.linesOf(tabs[0].Rows)
	var list List
	for _, line := range lines {
		for _, entry := range line.entries {
			person, err := entry.person()
			if err != nil {
				return List{}, line.number
			}
			list.add(person)
		}
	}
	list.Plain = !r.guessed && !slices.ContainsFunc(list.People, func(p Listed) bool { return p.Repeated || len(p.LeftOut) > 0 })
	return list, 0
}

// add lets the later figures of someone who is listed twice replace the earlier.
func (l *List) add(person Listed) {
	i := slices.IndexFunc(l.People, func(p Listed) bool { return p.Name.Same(person.Name) })
	if i < 0 {
		l.People = append(l.People, person)
		return
	}
	first := &l.People[i]
	if first.LeftOut = append(first.LeftOut, person.LeftOut...); person.Average.Known {
		first.Average, first.Repeated = person.Average, first.Repeated || first.Average != person.Average
	}
	if person.Flat != 0 {
		first.Flat, first.Repeated = person.Flat, first.Repeated || first.Flat != person.Flat
	}
}

// listEntry is a name with the words after it.
type listEntry struct {
	name    string
	figures []figure
	leftOut []string
}

func (e listEntry) person() (person Listed, err error) {
	person.LeftOut = e.leftOut
	if person.Name, err = bowling.ParseFullName(bowling.JoinSyllables(strings.TrimSpace(e.name))); err != nil {
		return person, err
	}
	figures := slices.SortedFunc(slices.Values(e.figures), func(a, b figure) int { return b.pins - a.pins })
	if i := slices.IndexFunc(figures, func(f figure) bool { return f.isAverage }); i >= 0 {
		if person.Average, err = bowling.NewAverage(figures[i].pins); err != nil {
			return person, err
		}
		figures = slices.Delete(figures, i, i+1)
	}
	if len(figures) > 1 {
		return person, bowling.ErrAverage
	}
	if len(figures) == 1 {
		person.Flat, err = bowling.NewFlat(figures[0].pins)
	}
	return person, err
}
