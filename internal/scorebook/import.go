package scorebook

import (
	"slices"

	"strike/internal/calendar"
)

const (
	// MaxImports is how many imports can be undone. Older ones are forgotten, and their games stay.
	MaxImports  = 100
	maxFileName = 40 // code points
)

// Span is the games with IDs above After, up to and including Through.
type Span struct {
	After, Through GameID
}

// Len is the number of IDs in the span.
func (s Span) Len() int { return int(s.Through - s.After) }

func (s Span) holds(id GameID) bool { return id > s.After && id <= s.Through }

// Import is one that can be undone.
type Import struct {
	// Number counts a book's imports from 1.
	Number int
	// Date and File are empty if they are not known.
	Date calendar.Date
	File string
	// Added is the games that it added, and Changed the number that it corrected or improved.
	Added   Span
	Changed int
}

// Upload is a file's games on their way into a book.
type Upload struct {
	File    string
	Entries []Entry
	// Corrections is those that the player has agreed to.
	Corrections []Correction
	// Known counts further games of the file, which the book had already.
	Known int
}

// Import merges an upload into the book, so that UndoImport can take it out again. One that changes nothing is not listed.
func (b Book) Import(upload Upload, today calendar.Date) (Book, Merged) {
	made := Import{Number: b.history.LastImport + 1, Date: today, File: shortName(upload.File)}
	b, corrected := b.correct(upload.Corrections, made.Number)
	imported, merged := b.merge(upload.Entries, func(held, given Entry) Entry { return held.revised(made.Number, combine(held, given)) })
	merged.Corrected, merged.Known = corrected, max(0, merged.Known+upload.Known-corrected)
	made.Added, made.Changed = Span{b.history.LastID, imported.history.LastID}, merged.Corrected+merged.Improved
	if made.Added.Len()+made.Changed > 0 {
		imported.history.Imports, imported.history.LastImport = append(slices.Clip(b.history.Imports), made), made.Number
	}
	if len(imported.history.Imports) > MaxImports {
		imported = imported.forgetOldestImport()
	}
	return imported, merged
}

// Effect is what importing a file would do.
type Effect struct {
	Merged
	Corrections []Correction
	// Dropped is the games that an earlier version of the file added, and that it now lacks. They would stay.
	Dropped []Entry
}

// Try works out the effect of a file, with all its corrections.
func (b Book) Try(file []Entry) Effect {
	upload := Upload{Entries: file, Corrections: b.Corrections(file)}
	_, merged := b.Import(upload, 0)
	return Effect{merged, upload.Corrections, b.dropped(upload)}
}

// Undone counts what undoing an import did. Kept games were added by it, but another phone or a sheet has them too.
type Undone struct {
	Removed, Restored, Kept int
}

// UndoImport takes back what an import added or changed, but for what has been edited since.
func (b Book) UndoImport(number int) (_ Book, undone Undone, _ error) {
	i := slices.IndexFunc(b.history.Imports, func(made Import) bool { return made.Number == number })
	if i < 0 {
		return b, undone, ErrNoImport
	}
	history, added := b.history, b.history.Imports[i].Added
	history.Imports = slices.Concat(history.Imports[:i], history.Imports[i+1:])
	if history.Deleted = history.Deleted.without(number); added.holds(history.Deleted.ID) {
		history.Deleted = Entry{}
	}
	entries := make([]Entry, 0, b.Len())
	for _, entry := range b.entries {
		restored := entry.without(number)
		switch {
		case added.holds(entry.ID) && !entry.Past.open().shared:
			undone.Removed++
			continue
		case added.holds(entry.ID):
			undone.Kept++
		case restored != entry && restored.Fingerprint() != entry.Fingerprint():
			undone.Restored++
		}
		entries = append(entries, restored)
	}
	return Load(history, entries), undone, nil
}

// importOf is the number of the import that added a game, or 0.
func (b Book) importOf(entry Entry) int {
	if i := slices.IndexFunc(b.history.Imports, func(made Import) bool { return made.Added.holds(entry.ID) }); i >= 0 {
		return b.history.Imports[i].Number
	}
	return 0
}

// ForgetOldest gives up some of what could be undone, to make room, and reports whether there was any.
func (b Book) ForgetOldest() (Book, bool) {
	switch imports := b.history.Imports; {
	case len(imports) > 1:
		return b.forgetOldestImport(), true
	case len(imports) == 1 && imports[0].File != "":
		b.history.Imports = slices.Clone(imports)
		b.history.Imports[0].File = ""
		return b, true
	case b.history.Deleted.ID != 0:
		return b.ForgetDeleted(), true
	case len(imports) == 1:
		return b.forgetOldestImport(), true
	}
	return b.WithoutUndo(), false
}

func (b Book) forgetOldestImport() Book {
	oldest := b.history.Imports[0].Number
	b.history.Imports, b.entries = b.history.Imports[1:], slices.Clone(b.entries)
	for i, entry := range b.entries {
		b.entries[i].Past = entry.Past.open().forget(func(r revision) bool { return r.by == oldest })
	}
	return b
}

// WithoutUndo is the book with nothing but its games.
func (b Book) WithoutUndo() Book {
	b.history, b.entries = History{LastID: b.history.LastID, LastImport: b.history.LastImport}, slices.Clone(b.entries)
	for i := range b.entries {
		b.entries[i].Past = ""
	}
	return b
}
