package scorebook

import (
	"fmt"
	"slices"

	"strike/internal/bowling"
)

// Correction is a game of the book as it is, and as a corrected file has it.
type Correction struct {
	Was, Now Entry
}

// day is one bowler's games on one date, in the book and in a file, as indexes.
type day struct {
	held, given []int
}

// comparison sets a file beside a book.
type comparison struct {
	Book
	file []Entry
	// twin and owner pair the file's games and the book's, as in pairing.
	twin, owner []int
	days        []*day
}

// Corrections finds where a file is an earlier one with its slips put right: a score, or a series' date,
// bowler or details. Most of the file has to agree with the book, since a second series on one day is no correction.
func (b Book) Corrections(file []Entry) []Correction {
	if b.Len() == 0 {
		return nil
	}
	renames := b.renames(file)
	b, _ = b.correct(renames, b.history.LastImport+1)
	c := comparison{Book: b, file: file, twin: pair(b.entries, file), owner: slices.Repeat([]int{unpaired}, b.Len())}
	days := map[outline]*day{}
	dayOf := func(entry Entry) *day {
		key := entry.outline()
		if key.score = 0; days[key] == nil {
			days[key] = &day{}
			c.days = append(c.days, days[key])
		}
		return days[key]
	}
	for g, entry := range file {
		d := dayOf(entry)
		if d.given = append(d.given, g); c.twin[g] != unpaired {
			c.owner[c.twin[g]] = g
		}
	}
	for h, entry := range b.entries {
		// A game bowled on a sheet is no file's, unless this file has it too.
		if d := dayOf(entry); c.owner[h] != unpaired || !entry.HasBalls() || b.importOf(entry) != 0 {
			d.held = append(d.held, h)
		}
	}
	for _, d := range c.days {
		// A club numbers all its games, and their IDs may be in another order.
		if !slices.ContainsFunc(d.held, func(h int) bool { return b.entries[h].Number == 0 }) {
			slices.SortStableFunc(d.held, func(x, y int) int { return b.entries[x].Number - b.entries[y].Number })
		}
		c.pairInPlace(d)
	}
	return slices.Concat(renames, c.scores(), c.relabelled())
}

// dropped takes an import for an earlier version of a file if the file has at least a third of its games.
func (b Book) dropped(upload Upload) (dropped []Entry) {
	if len(b.history.Imports) == 0 {
		return nil
	}
	b, _ = b.correct(upload.Corrections, b.history.LastImport+1)
	games, kept, inFile := map[int]int{}, map[int]int{}, make([]bool, b.Len())
	for _, entry := range b.entries {
		games[b.importOf(entry)]++
	}
	for _, twin := range pair(b.entries, upload.Entries) {
		if twin != unpaired {
			inFile[twin] = true
			kept[b.importOf(b.entries[twin])]++
		}
	}
	for h, entry := range b.entries {
		if number := b.importOf(entry); !inFile[h] && number != 0 && 3*kept[number] >= games[number] {
			dropped = append(dropped, entry)
		}
	}
	return dropped
}

// pairInPlace pairs equal totals with those at their own places, so that what is left over is at the place that changed.
func (c comparison) pairInPlace(d *day) {
	for place, h := range d.held[:min(len(d.held), len(d.given))] {
		g := d.given[place]
		twin, owner := c.twin[g], c.owner[h]
		if c.entries[h].HasBalls() || c.entries[h].Result != c.file[g].Result || twin == unpaired && owner == unpaired {
			continue
		}
		if twin != unpaired {
			c.owner[twin] = owner
		}
		if owner != unpaired {
			c.twin[owner] = twin
		}
		c.twin[g], c.owner[h] = h, g
	}
}

// scores pairs, in their order, the games of a day that are left over on both sides. A source, which is an import
// or else that one day, is corrected only if at least as many of its games agree with the file in their places.
func (c comparison) scores() (corrections []Correction) {
	type source struct {
		number int
		day    *day
	}
	type change struct {
		source
		held, given int
	}
	var changes []change
	agreeing := map[source]int{}
	for _, d := range c.days {
		given := slices.DeleteFunc(slices.Clone(d.given), func(g int) bool { return c.twin[g] != unpaired })
		for place, h := range d.held[:min(len(d.held), len(d.given))] {
			from := source{number: c.importOf(c.entries[h])}
			if from.number == 0 {
				from.day = d
			}
			switch {
			case c.owner[h] == d.given[place] || c.entries[h].score == c.file[d.given[place]].score:
				agreeing[from]++
			case c.owner[h] == unpaired && len(given) > 0 && mayCorrect(c.entries[h], c.file[given[0]]):
				agreeing[from]--
				changes, given = append(changes, change{from, h, given[0]}), given[1:]
			}
		}
	}
	for _, change := range changes {
		if was := c.entries[change.held]; agreeing[change.source] >= 0 {
			now := was
			now.Result, c.owner[change.held], c.twin[change.given] = c.file[change.given].Result, change.given, change.held
			corrections = append(corrections, Correction{was, now})
		}
	}
	return corrections
}

// mayCorrect never lets a total replace balls, nor a line replace one with which it has few frames in common.
func mayCorrect(was, now Entry) bool {
	if !was.HasBalls() {
		return true
	}
	same, frames := 0, now.Game().Frames()
	for i, frame := range was.Game().Frames() {
		if frame.Marks() == frames[i].Marks() {
			same++
		}
	}
	return 2*same > bowling.FrameCount
}

// relabelled finds the same scores under another date or bowler, and other details for the same game.
// It takes them only from a file that accounts for every game of an earlier import.
func (c comparison) relabelled() (corrections []Correction) {
	// A series is known by its scores, and by whichever of its bowler and date did not change.
	keys := func(entries []Entry, indexes, paired []int) []string {
		var scores []int16
		for _, i := range indexes {
			if scores = append(scores, entries[i].score); paired[i] != unpaired {
				return nil
			}
		}
		if scores == nil {
			return nil
		}
		return []string{fmt.Sprint(scores, entries[indexes[0]].Date), fmt.Sprint(scores, " by ", entries[indexes[0]].Bowler.Key())}
	}
	added := map[string][]int{}
	for _, d := range c.days {
		for _, key := range keys(c.file, d.given, c.twin) {
			added[key] = d.given
		}
	}
	for _, d := range c.days {
		for _, key := range keys(c.entries, d.held, c.owner) {
			if given := added[key]; given != nil && c.twin[given[0]] == unpaired && c.owner[d.held[0]] == unpaired {
				for i, h := range d.held {
					c.owner[h], c.twin[given[i]] = given[i], h
				}
			}
		}
	}
	games, missing := map[int]int{}, map[int]bool{0: true}
	for h, entry := range c.entries {
		number := c.importOf(entry)
		games[number], missing[number] = games[number]+1, missing[number] || c.owner[h] == unpaired
	}
	for h, was := range c.entries {
		if number := c.importOf(was); missing[number] || was.Past.open().shared {
			continue
		}
		now, given := was, c.file[c.owner[h]]
		if games[c.importOf(was)] > 1 && (!was.Bowler.Same(given.Bowler) || was.Date != given.Date) {
			now.Date, now.Bowler = given.Date, given.Bowler
		}
		for detail := range DetailCount {
			if joined := joinDetail(was.Details[detail], given.Details[detail]); was.Details[detail] != "" && joined != was.Details[detail] {
				now.Details[detail] = given.Details[detail]
			}
		}
		if now != was {
			corrections = append(corrections, Correction{was, now})
		}
	}
	return corrections
}

// correct changes only the fields that a correction does, and only where the game still has them as they were.
func (b Book) correct(corrections []Correction, number int) (_ Book, corrected int) {
	if len(corrections) == 0 {
		return b, 0
	}
	byID := map[GameID][]Correction{}
	for _, correction := range corrections {
		byID[correction.Was.ID] = append(byID[correction.Was.ID], correction)
	}
	entries := slices.Clone(b.entries)
	for i, entry := range entries {
		changed := entry
		for _, correction := range byID[entry.ID] {
			for f := range fieldCount {
				if entry.get(f) == correction.Was.get(f) && correction.Now.get(f) != correction.Was.get(f) {
					changed.set(f, correction.Now.get(f))
				}
			}
		}
		if changed != entry {
			entries[i], corrected = entry.revised(number, changed), corrected+1
		}
	}
	return Load(b.history, entries), corrected
}
