// Package scorebook keeps finished bowling games and works out their statistics.
package scorebook

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// TrimCount is how many of the oldest games are cleared to make room.
const TrimCount = 20

// Entry is one finished game.
type Entry struct {
	Date   calendar.Date
	Bowler bowling.Name
	Game   bowling.Game
	// fromCard is set while the card that filed the game may still correct it.
	fromCard bool
}

// Book is games in date order and, within a date, in the order they were added.
// It is immutable.
type Book struct {
	entries []Entry
	card    CardID // the card that filed the entries marked fromCard
}

// Entries lists the games, oldest first.
func (b Book) Entries() []Entry { return slices.Clone(b.entries) }

// Bowlers lists the names in the book, the latest to bowl first.
func (b Book) Bowlers() []bowling.Name {
	var names []bowling.Name
	for _, entry := range slices.Backward(b.entries) {
		if !slices.ContainsFunc(names, entry.Bowler.Same) {
			names = append(names, entry.Bowler)
		}
	}
	return names
}

// Len is the number of games.
func (b Book) Len() int { return len(b.entries) }

// Add files games.
func (b Book) Add(entries ...Entry) Book {
	b.entries = slices.Concat(b.entries, entries)
	slices.SortStableFunc(b.entries, func(x, y Entry) int { return cmp.Compare(x.Date, y.Date) })
	return b
}

// Delete removes the games from index i up to j, as far as they exist.
func (b Book) Delete(i, j int) Book {
	if i, j = max(0, i), min(j, len(b.entries)); i < j {
		b.entries = slices.Delete(b.Entries(), i, j)
	}
	return b
}

// Missing returns the entries that the book does not hold yet. Like games count
// one by one: of two given and one held, one is missing.
func (b Book) Missing(entries []Entry) []Entry {
	var missing []Entry
	unmatched := b.Entries()
	for _, entry := range entries {
		if i := slices.IndexFunc(unmatched, entry.sameGame); i >= 0 {
			unmatched = slices.Delete(unmatched, i, i+1)
		} else {
			missing = append(missing, entry)
		}
	}
	return missing
}

// sameGame ignores leaves and splits, which a file may have lost on its way.
func (e Entry) sameGame(other Entry) bool {
	frames, otherFrames := e.Game.Frames(), other.Game.Frames()
	return e.Date == other.Date && e.Bowler.Same(other.Bowler) && e.Game.Scoring() == other.Game.Scoring() &&
		slices.EqualFunc(frames[:], otherFrames[:], func(x, y bowling.Frame) bool { return x.Marks() == y.Marks() })
}
