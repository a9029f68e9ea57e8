package cookies

import "strike/internal/scorebook"

// Sizes in bytes, before sealing. With more, a response's headers would pass
// the 4,096 bytes that a default nginx allows.
const (
	// BookCapacity is the largest scorebook.
	BookCapacity = 2100
	// CardCapacity holds eight of the longest names with their series. Beside a full
	// scorebook and an import, it keeps a request's Cookie line under 8 KB.
	CardCapacity = 1400
	// jointCapacity is the most of card and scorebook that one response writes, beside a preference.
	jointCapacity = 2200
	// undoSlack lets a full book note an import, or a deletion, which takes a few bytes more than the game did.
	undoSlack = 24
)

// Space is the bytes that a response has for the scorebook.
type Space struct {
	// games is for the games, and all for those and what can be undone.
	games, all int
}

// BookSpace is the space for a change to a book. One that is over capacity may stay so.
func BookSpace(book scorebook.Book) Space {
	return Space{max(BookCapacity, gamesSize(book)), BookCapacity + undoSlack}
}

// BookSpaceBeside is the space in a response that also writes a card.
func BookSpaceBeside(card scorebook.Card) Space {
	size := min(BookCapacity, jointCapacity-len(card.Encode()))
	return Space{size, size}
}

func gamesSize(book scorebook.Book) int { return len(book.WithoutUndo().Encode()) }

// Fit gives up what could be undone as far as it must, and reports whether the games fit.
func (s Space) Fit(book scorebook.Book) (scorebook.Book, bool) {
	if book.Len() > scorebook.MaxPacked || gamesSize(book) > s.games {
		return book, false
	}
	for more := true; more && len(book.Encode()) > s.all; {
		book, more = book.ForgetOldest()
	}
	return book, true
}

// BookFits reports whether a scorebook fits its cookie.
func BookFits(book scorebook.Book) bool {
	return book.Len() <= scorebook.MaxPacked && gamesSize(book) <= BookCapacity
}

// PercentFull is the share of its cookie that a scorebook takes, rounded down.
func PercentFull(book scorebook.Book) int { return 100 * gamesSize(book) / BookCapacity }

// ImportFits reports whether a book has room for an import and for undoing it, and the upload for its own cookie.
func ImportFits(book scorebook.Book, upload scorebook.Upload) bool {
	if len(upload.Entries) > scorebook.MaxPacked {
		return false
	}
	upload.File = ""
	imported, _ := book.Import(upload, 0)
	kept, fits := BookSpace(book).Fit(imported)
	undoable := len(kept.History().Imports) > 0 || kept.History().LastImport == book.History().LastImport
	return fits && undoable && UploadFits(book.Needed(upload))
}

// UploadFits reports whether an upload fits its cookie.
func UploadFits(upload scorebook.Upload) bool { return len(upload.Encode()) <= BookCapacity+undoSlack }
