// Package scorebook keeps finished bowling games and works out their statistics.
package scorebook

import (
	"cmp"
	"errors"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// Capacity is the size of the largest encoded book, in bytes. Sealed, and
// beside a game's cookie, it stays within 4,096 bytes of response headers.
const Capacity = 2100

// ErrFull means that a change would take the book past its Capacity.
var ErrFull = errors.New("the scorebook is full")

// Entry is one finished game.
type Entry struct {
	Date   calendar.Date
	Bowler bowling.Name
	Game   bowling.Game
	// fromCard is set while the card that filed the game may still correct it.
	fromCard bool
}

// Book is games in date order and, within a date, in the order they were added.
// It is immutable, and never larger than Capacity.
type Book struct {
	entries []Entry
	card    CardID // the card that filed the entries marked fromCard
}

// Entries lists the games, oldest first.
func (b Book) Entries() []Entry { return slices.Clone(b.entries) }

// Len is the number of games.
func (b Book) Len() int { return len(b.entries) }

// PercentFull is the share of the Capacity in use, rounded down.
func (b Book) PercentFull() int { return 100 * len(b.Encode()) / Capacity }

// Add files games: all of them, or with ErrFull none.
func (b Book) Add(entries ...Entry) (Book, error) {
	return b.with(slices.Concat(b.entries, entries), b.card)
}

func (b Book) with(entries []Entry, card CardID) (Book, error) {
	if len(entries) > maxEntries {
		return b, ErrFull
	}
	slices.SortStableFunc(entries, func(x, y Entry) int { return cmp.Compare(x.Date, y.Date) })
	changed := Book{entries, card}
	if len(changed.Encode()) > Capacity {
		return b, ErrFull
	}
	return changed, nil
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
