package scorebook

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// This is the one rule for games that come from two sources: an import, another book, or a card. Games are the
// same if they have one bowler, date, scoring and score, and their balls do not differ. The result keeps all that either knew.

// Merged counts what became of the games that were brought to a book.
type Merged struct {
	// Improved games were there, and gained balls or details. Known games were there, and gained nothing.
	Added, Corrected, Improved, Known int
}

// Plus adds two counts.
func (m Merged) Plus(other Merged) Merged {
	return Merged{m.Added + other.Added, m.Corrected + other.Corrected, m.Improved + other.Improved, m.Known + other.Known}
}

// Join merges another book into this one. Doing so twice changes nothing.
func (b Book) Join(other Book) (Book, Merged) {
	if b.history.LastID == 0 {
		return other, Merged{Added: other.Len()}
	}
	return b.merge(other.entries, func(held, given Entry) Entry {
		both := combine(held, given)
		if both == held && (given.Origin.Bowler == "" || given.Origin == held.Origin) {
			return held
		}
		both.Past = held.pastAfterEdit(both)
		return both.shared(given.Origin)
	})
}

// merge adds the games that the book lacks, and lets update make one of each pair that is the same.
func (b Book) merge(given []Entry, update func(held, given Entry) Entry) (_ Book, merged Merged) {
	held, missing := slices.Clone(b.entries), make([]Entry, 0, max(0, len(given)-b.Len()))
	for i, twin := range pair(held, given) {
		if entry := given[i]; twin == unpaired {
			entry.Past = past{firstScore: entry.Past.open().firstScore}.pack()
			missing = append(missing, entry)
			continue
		}
		was := held[twin]
		if held[twin] = update(was, given[i]); held[twin].Result != was.Result || held[twin].Details != was.Details {
			merged.Improved++
		} else {
			merged.Known++
		}
	}
	b.entries, merged.Added = held, len(missing)
	return b.Add(missing...), merged
}

// combine is the held game with all that the given one knows. Where a player has put a score right, that one stands.
func combine(held, given Entry) Entry {
	if held.score == given.score {
		held.Result = held.with(given.Result)
	} else if given.Past.open().firstScore == held.Score() {
		held.Result = given.Result
	}
	held.Details = held.Details.with(given.Details)
	return held
}

// outline is what a game has in common with itself known by its total alone.
type outline struct {
	bowler  string
	date    calendar.Date
	scoring bowling.Scoring
	score   int16
}

func (e Entry) outline() outline { return outline{e.Bowler.Key(), e.Date, e.scoring, e.score} }

const unpaired = -1

// pair returns, for each given game, the index of the held one that is the same. Like games
// count one by one: of two given and one held, one is unpaired.
func pair(held, given []Entry) []int {
	p := pairing{held: held, given: given, twin: slices.Repeat([]int{unpaired}, len(given)), owner: slices.Repeat([]int{unpaired}, len(held))}
	if len(held) == 0 {
		return p.twin
	}
	p.pairBy(Entry.outline)
	// A game whose score was put right is still the one that its source has with the old score.
	first := func(e Entry) outline {
		key := e.outline()
		if score := e.Past.open().firstScore; score != 0 {
			key.score = int16(score)
		}
		return key
	}
	p.pairBy(first)
	return p.twin
}

type pairing struct {
	held, given []Entry
	// twin has the held game of each given one, and owner the reverse.
	twin, owner []int
}

func (p pairing) pairBy(keyOf func(Entry) outline) {
	held, given := map[outline][]int{}, map[outline][]int{}
	for g, entry := range p.given {
		if key := keyOf(entry); p.twin[g] == unpaired {
			given[key] = append(given[key], g)
		}
	}
	for h, entry := range p.held {
		if key := keyOf(entry); p.owner[h] == unpaired && given[key] != nil {
			held[key] = append(held[key], h)
		}
	}
	// Nobody bowls one score more often in a day. A file that says so is paired in runs, to bound the work.
	const run = 12
	for key, hs := range held {
		for gs := given[key]; len(hs) > 0 && len(gs) > 0; hs, gs = hs[min(run, len(hs)):], gs[min(run, len(gs)):] {
			p.pairAlike(hs[:min(run, len(hs))], gs[:min(run, len(gs))])
		}
	}
}

// pairAlike takes games with balls first, since a bare total goes with any, and the closest likeness first.
func (p pairing) pairAlike(held, given []int) {
	sameBalls := func(h, g Entry) bool {
		return g.HasBalls() && (h.balls == g.balls || h.HasBalls() && (h.score != g.score || h.marks() == g.marks()))
	}
	addsNothing := func(h, g Entry) bool { return (!g.HasBalls() || sameBalls(h, g)) && combine(h, g) == h }
	for _, alike := range []func(h, g Entry) bool{
		func(h, g Entry) bool { return g.HasBalls() && addsNothing(h, g) },
		sameBalls,
		func(h, g Entry) bool { return g.HasBalls() && !h.HasBalls() && !h.Details.clash(g.Details) },
		func(h, g Entry) bool { return g.HasBalls() && !h.HasBalls() },
		addsNothing,
		func(h, g Entry) bool { return !g.HasBalls() && !h.Details.clash(g.Details) },
		func(_, g Entry) bool { return !g.HasBalls() },
	} {
		for _, g := range given {
			if p.twin[g] == unpaired {
				p.place(g, held, alike)
			}
		}
	}
}

// place finds a held game for a given one, if need be by moving that game's twin to another.
func (p pairing) place(g int, held []int, alike func(h, g Entry) bool) {
	tried := map[int]bool{}
	var try func(g int) bool
	try = func(g int) bool {
		for _, free := range []bool{true, false} {
			for _, h := range held {
				if tried[h] || free != (p.owner[h] == unpaired) || !alike(p.held[h], p.given[g]) {
					continue
				}
				if tried[h] = true; free || try(p.owner[h]) {
					p.twin[g], p.owner[h] = h, g
					return true
				}
			}
		}
		return false
	}
	try(g)
}
