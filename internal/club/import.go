package club

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// Entries lists the night's games as a scorebook has them.
func (n Night) Entries() (entries []scorebook.Entry) {
	for _, e := range n.Entrants {
		entries = append(entries, n.EntriesOf(e)...)
	}
	return entries
}

// EntriesOf lists one entrant's games.
func (n Night) EntriesOf(e Entrant) (entries []scorebook.Entry) {
	for _, game := range e.Games {
		entry := scorebook.Entry{Date: n.Date, Bowler: e.Name, Result: game.Result}
		if game.details != nil {
			entry.Details = *game.details
		}
		if game.Bowled {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Import adds the games of one date that its night lacks, as part of the club's
// latest import, and returns how many. New names join the roster while it has room.
func (c Club) Import(n Night, entries []scorebook.Entry) (_ Club, _ Night, added int, _ error) {
	n, c.Roster, entries = n.clone(), slices.Clone(c.Roster), slices.Clone(entries)
	names := c.currentNames()
	for i := range entries {
		entries[i].Bowler = names.of(entries[i].Bowler)
	}
	held := scorebook.Book{}.Add(n.Entries()...)
	merged, _ := held.Import(scorebook.Upload{Entries: entries}, 0)
	for _, entry := range merged.Entries()[held.Len():] {
		member, isMember := c.Find(entry.Bowler)
		i := n.index(entry.Bowler)
		if !isMember {
			// Someone who is in the night and not on the roster is a guest, and stays one.
			if member = (Member{Profile: bowling.Profile{Name: entry.Bowler}, batch: c.Imports}); i < 0 && len(c.Roster) < MaxMembers {
				c.Roster = append(c.Roster, member)
			}
		}
		if i < 0 {
			if i = len(n.Entrants); n.enter(member.Profile) != nil {
				return c, n, 0, ErrNightFull
			}
		}
		game := Game{Bowled: true, Result: entry.Result, batch: c.Imports}
		if entry.Details != (scorebook.Details{}) {
			game.details = &entry.Details
		}
		if err := n.Entrants[i].addGame(game); err != nil {
			return c, n, 0, err
		}
		added++
	}
	return c, n, added, nil
}

// currentNames has each member's name, by the keys of all that they have had.
type currentNames map[string]bowling.Name

func (c Club) currentNames() currentNames {
	names := currentNames{}
	for _, member := range c.Roster {
		for _, name := range member.former {
			names[name.Key()] = member.Name
		}
	}
	for _, member := range c.Roster {
		names[member.Name.Key()] = member.Name
	}
	return names
}

func (names currentNames) of(name bowling.Name) bowling.Name { return cmp.Or(names[name.Key()], name) }

// WithoutImport takes out an import's games, and whoever had no others. It returns how many games went.
func (n Night) WithoutImport(batch int) (_ Night, removed int) {
	n = n.clone()
	var kept []Entrant
	for _, e := range n.Entrants {
		before := removed
		for box, game := range slices.Backward(e.Games) {
			if game.batch == batch {
				e.put(box, Game{})
				removed++
			}
		}
		if len(e.Games) > 0 || removed == before {
			kept = append(kept, e)
		}
	}
	n.Entrants = kept
	return n, removed
}

// WithoutImport takes out the members that the last import added, unless they are still in a night.
func (c Club) WithoutImport(inNights map[string]bool) Club {
	c.Roster = slices.DeleteFunc(slices.Clone(c.Roster), func(m Member) bool { return m.batch == c.Imports && !inNights[m.Name.Key()] })
	c.Undoable = false
	return c
}
