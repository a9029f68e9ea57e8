package scorebook

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// Span is the games with IDs above After, up to and including Through.
type Span struct {
	After, Through GameID
}

// Len is the number of IDs in the span.
func (s Span) Len() int { return int(s.Through - s.After) }

// Import adds the games that the book lacks, so that UndoImport can take them out again.
func (b Book) Import(entries []Entry) Book {
	merged := b.Merge(entries)
	if merged.Len() > b.Len() {
		merged.history.Imported = Span{b.history.LastID, merged.history.LastID}
	}
	return merged
}

// UndoImport removes the games of the last import, if that is the one meant.
func (b Book) UndoImport(meant Span) (Book, error) {
	if meant.Len() == 0 || meant != b.history.Imported {
		return b, ErrNoImport
	}
	b.entries = slices.DeleteFunc(slices.Clone(b.entries), func(e Entry) bool { return e.ID > meant.After && e.ID <= meant.Through })
	b.history.Imported = Span{}
	return b, nil
}

// Merge adds the games that the book lacks. Doing so twice adds nothing.
func (b Book) Merge(entries []Entry) Book {
	if missing := b.missing(entries); len(missing) > 0 {
		return b.Add(missing...)
	}
	return b
}

// outline is what a game has in common with itself known by its total alone.
type outline struct {
	bowler  string
	date    calendar.Date
	score   int16
	scoring bowling.Scoring
}

func (e Entry) outline() outline { return outline{e.Bowler.Key(), e.Date, e.score, e.scoring} }

// missing returns the entries that the book does not hold yet. Like games count
// one by one: of two given and one held, one is missing. Details, leaves and
// splits do not count, since a file may have lost them on its way.
func (b Book) missing(entries []Entry) []Entry {
	if b.Len() == 0 {
		return entries
	}
	type game struct {
		outline
		marks string
	}
	held, withBalls := make(map[game]int, b.Len()), map[outline]int{}
	for _, entry := range b.entries {
		if held[game{entry.outline(), entry.marks()}]++; entry.HasBalls() {
			withBalls[entry.outline()]++
		}
	}
	// Exact matches go first, so that a bare total takes only a game that is left over.
	unmatched := make([]Entry, 0, max(0, len(entries)-b.Len()))
	for _, entry := range entries {
		if !take(held, game{entry.outline(), entry.marks()}) {
			unmatched = append(unmatched, entry)
		} else if entry.HasBalls() {
			take(withBalls, entry.outline())
		}
	}
	return slices.DeleteFunc(unmatched, func(entry Entry) bool {
		if entry.HasBalls() {
			return take(held, game{outline: entry.outline()})
		}
		return take(withBalls, entry.outline())
	})
}

// take counts one off, and reports whether there was one.
func take[K comparable](counts map[K]int, key K) bool {
	if counts[key] == 0 {
		return false
	}
	counts[key]--
	return true
}
