// Package scorebook keeps finished bowling games and works out their statistics.
package scorebook

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

const (
	// TrimCount is how many of the oldest games are cleared to make room.
	TrimCount = 20
	// MaxGames is the most that a book holds, where nothing else limits it.
	MaxGames = 50_000
)

// GameID counts a book's games from 1, in the order they were added. It is never used twice.
type GameID int

// Entry is one finished game.
type Entry struct {
	ID     GameID
	Date   calendar.Date
	Bowler bowling.Name
	// Number is its place among the bowler's games of that date, if a game was missed before it. Otherwise it is 0.
	Number int
	Result
	Details Details
	Origin  Origin
	Past    Past
}

// History is what a book remembers besides its games.
type History struct {
	LastID GameID
	// Imports is those that can be undone, oldest first.
	Imports []Import
	// LastImport is the number of the latest, undone or not.
	LastImport int
	// Deleted is the last game deleted, if its ID is not 0.
	Deleted Entry
}

// Book is games in date order and, within a date, in the order they were added.
// It is immutable. It may hold only the part of a stored book that a change needs.
type Book struct {
	entries []Entry
	history History
}

// Load puts a stored book together. It keeps the slice.
func Load(history History, entries []Entry) Book {
	slices.SortFunc(entries, func(x, y Entry) int { return cmp.Or(cmp.Compare(x.Date, y.Date), cmp.Compare(x.ID, y.ID)) })
	return Book{entries, history}
}

// Entries lists the games, oldest first. The caller must not change them.
func (b Book) Entries() []Entry { return slices.Clip(b.entries) }

// History returns what the book remembers besides its games.
func (b Book) History() History { return b.history }

// Len is the number of games.
func (b Book) Len() int { return len(b.entries) }

// Find returns the game with an ID.
func (b Book) Find(id GameID) (Entry, bool) {
	if i := b.index(id); i >= 0 {
		return b.entries[i], true
	}
	return Entry{}, false
}

func (b Book) index(id GameID) int {
	return slices.IndexFunc(b.entries, func(e Entry) bool { return e.ID == id })
}

// Bowlers lists the names in the book, the latest to bowl first.
func (b Book) Bowlers() []bowling.Name {
	var names []bowling.Name
	seen := map[string]bool{}
	for _, entry := range slices.Backward(b.entries) {
		if key := entry.Bowler.Key(); !seen[key] {
			names, seen[key] = append(names, entry.Bowler), true
		}
	}
	return names
}

// Add files games, each under a new ID.
func (b Book) Add(entries ...Entry) Book {
	if len(entries) == 0 {
		return b
	}
	all := slices.Concat(b.entries, entries)
	for i := len(b.entries); i < len(all); i++ {
		b.history.LastID++
		all[i].ID = b.history.LastID
	}
	return Load(b.history, all)
}

// Clear removes the games from index i up to j for good, as far as they exist.
func (b Book) Clear(i, j int) Book {
	if i, j = max(0, i), min(j, len(b.entries)); i < j {
		b.entries = slices.Concat(b.entries[:i], b.entries[j:])
	}
	return b
}
