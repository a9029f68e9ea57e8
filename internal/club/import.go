package club

import (
	"maps"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/scorebook"
)

// Archive is a club with its nights, oldest first. Files are merged into it by the scorebook's rule.
type Archive struct {
	Club
	Nights []Night
	// Leagues is by the ID of their season.
	Leagues map[int]Fixtures
}

// Entries lists every game as a scorebook has it.
func (a Archive) Entries() (entries []scorebook.Entry) {
	for _, night := range a.Nights {
		for _, e := range night.Entrants {
			for box, game := range e.Games {
				if entry := game.entry(night, e, box); game.Bowled {
					if entry.ID, entry.Past = 0, ""; box == 0 || e.Games[box-1].Bowled {
						entry.Number = 0
					}
					entries = append(entries, entry)
				}
			}
		}
	}
	return entries
}

func (g Game) entry(night Night, e Entrant, box int) scorebook.Entry {
	return scorebook.Entry{ID: g.ID, Date: night.Date, Bowler: e.Name, Number: box + 1, Result: g.Result, Details: g.Details, Past: g.Past}
}

// place is where a game stands in an archive.
type place struct{ night, entrant, box int }

// book has the games under their numbers. Those that no import added borrow IDs that none will reach.
func (a Archive) book() (scorebook.Book, map[scorebook.GameID]place) {
	var entries []scorebook.Entry
	places := map[scorebook.GameID]place{}
	for n, night := range a.Nights {
		for i, e := range night.Entrants {
			for box, game := range e.Games {
				if game.ID == 0 {
					game.ID = scorebook.MaxID + scorebook.GameID(len(entries))
				}
				if game.Bowled {
					entries, places[game.ID] = append(entries, game.entry(night, e, box)), place{n, i, box}
				}
			}
		}
	}
	return scorebook.Load(a.History, entries), places
}

// nameIn is the name that someone has now. Of namesakes, it is the one who is in the night, if only one is.
func (c Club) nameIn(night Night, name bowling.Name) (bowling.Name, error) {
	if e, there := night.Find(name); there {
		return e.Name, nil
	}
	members := c.answering(name)
	if len(members) == 0 {
		return name, nil
	}
	if len(members) > 1 {
		members = slices.DeleteFunc(members, func(m Member) bool { return night.index(m.Name) < 0 })
	}
	if len(members) != 1 {
		return name, fault.About(ErrNamesakes, name, 0)
	}
	return members[0].Name, nil
}

// Named gives a file's games the names that their bowlers have now.
func (a Archive) Named(file []scorebook.Entry) (_ []scorebook.Entry, err error) {
	nights := map[calendar.Date]Night{}
	for _, night := range a.Nights {
		nights[night.Date] = night
	}
	named := slices.Clone(file)
	for i, entry := range file {
		if i > 0 && entry.Date == file[i-1].Date && entry.Bowler == file[i-1].Bowler {
			named[i].Bowler = named[i-1].Bowler
		} else if named[i].Bowler, err = a.nameIn(nights[entry.Date], entry.Bowler); err != nil {
			return nil, err
		}
	}
	return named, nil
}

// Compare says what importing some Named games would correct and add.
func (a Archive) Compare(file []scorebook.Entry) scorebook.Effect {
	book, _ := a.book()
	return book.Try(file)
}

// Import puts each date's Named games in its night, which takes a new ID if there was none. New names
// join the roster while it has room, except those whose Key is among the guests.
func (a Archive) Import(upload scorebook.Upload, guests map[string]bool, today calendar.Date, newID func() int64) (_ Archive, _ scorebook.Merged, err error) {
	before := a
	book, places := a.book()
	upload.Entries = scorebook.Numbered(upload.Entries)
	book, merged := book.Import(upload, today)
	a, err = a.following(book, places, guests, newID)
	return a.withoutEmptied(before), merged, err
}

// UndoImport also takes out the members that the import added, unless they are still in a night.
func (a Archive) UndoImport(number int, newID func() int64) (Archive, scorebook.Undone, error) {
	before := a
	book, places := a.book()
	book, undone, err := book.UndoImport(number)
	if err == nil {
		a, err = a.following(book, places, nil, newID)
	}
	for _, season := range a.Seasons {
		if err == nil && season.IsLeague() {
			var l League
			l, err = a.League(season).withoutImport(number, before.League(season))
			a = a.withLeague(l)
		}
	}
	inNights := a.membersInNights()
	a.Roster = slices.DeleteFunc(slices.Clone(a.Roster), func(m Member) bool { return m.Import == number && !inNights[m.ID] })
	return a.withoutEmptied(before), undone, err
}

func (a Archive) membersInNights() map[MemberID]bool {
	members := map[MemberID]bool{}
	for _, night := range a.Nights {
		for _, e := range night.Entrants {
			members[e.Member] = true
		}
	}
	return members
}

// withoutEmptied takes out the members whom only an import added, if they have just left their
// last night and are in no team. So a misspelt name goes when a file corrects it.
func (a Archive) withoutEmptied(before Archive) Archive {
	had, needed := before.membersInNights(), a.membersInNights()
	for _, fixtures := range a.Leagues {
		for _, regular := range fixtures.Regulars {
			needed[regular.Member] = true
		}
	}
	a.Roster = slices.DeleteFunc(slices.Clone(a.Roster), func(m Member) bool { return m.Import != 0 && had[m.ID] && !needed[m.ID] })
	return a
}

// following brings the nights into line with their book. Whoever loses their last game leaves their night, and a night that everyone has left goes.
func (a Archive) following(book scorebook.Book, places map[scorebook.GameID]place, guests map[string]bool, newID func() int64) (Archive, error) {
	before := a
	a.Roster, a.History = slices.Clone(a.Roster), book.History()
	nights := map[calendar.Date]*Night{}
	for _, night := range a.Nights {
		nights[night.Date] = new(night.clone())
	}
	var arriving []scorebook.Entry
	for _, entry := range book.Entries() {
		at, held := places[entry.ID]
		if !held || a.Nights[at.night].Date != entry.Date || a.Nights[at.night].Entrants[at.entrant].Name != entry.Bowler {
			arriving = append(arriving, entry)
			continue
		}
		game := &nights[entry.Date].Entrants[at.entrant].Games[at.box]
		game.Result, game.Details, game.Past = entry.Result, entry.Details, entry.Past
		delete(places, entry.ID)
	}
	for _, at := range places {
		nights[a.Nights[at.night].Date].Entrants[at.entrant].put(at.box, Game{})
	}
	for _, entry := range arriving {
		if nights[entry.Date] == nil {
			nights[entry.Date] = &Night{ID: newID(), Date: entry.Date, Settings: DefaultSettings()}
			nights[entry.Date].Settings.Games = 1
		}
		if err := a.arrive(nights[entry.Date], entry, guests[entry.Bowler.Key()]); err != nil {
			return a, err
		}
	}
	for _, at := range places {
		was := a.Nights[at.night]
		if left, err := nights[was.Date].Leave(was.Entrants[at.entrant].Name); err == nil {
			*nights[was.Date] = left
		}
	}
	a.Nights = nil
	for _, date := range slices.Sorted(maps.Keys(nights)) {
		if len(nights[date].Entrants) > 0 {
			a.Nights = append(a.Nights, *nights[date])
		}
	}
	if len(a.Nights) > MaxNights {
		return a, ErrManyNights
	}
	return a.withAveragesSince(before), nil
}

// arrive puts a game under its number, or else under the next that is free. A newcomer
// to the night has no average until the organiser asks for a rule that needs one.
func (a *Archive) arrive(night *Night, entry scorebook.Entry, isGuest bool) error {
	i := night.index(entry.Bowler)
	if i < 0 {
		// Someone who is in the night and not on the roster is a guest, and stays one.
		if !isGuest && a.index(entry.Bowler) < 0 && len(a.Roster) < MaxMembers {
			a.enrol(Member{Profile: bowling.Profile{Name: entry.Bowler}, Import: a.History.LastImport})
		}
		person := Person{Profile: bowling.Profile{Name: entry.Bowler}}
		if member, isMember := a.Find(entry.Bowler); isMember {
			person = Person{Profile: bowling.Profile{Name: member.Name, Flat: member.Flat}, Member: member.ID}
		}
		if i = len(night.Entrants); night.enter(person) != nil {
			return ErrNightFull
		}
	}
	return night.Entrants[i].addGame(Game{Bowled: true, Result: entry.Result, ID: entry.ID, Details: entry.Details, Past: entry.Past}, max(0, entry.Number-1))
}
