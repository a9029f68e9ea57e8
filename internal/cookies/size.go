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
	// deletionSlack lets a full book note a deletion, which takes a few bytes more than the game did.
	deletionSlack = 24
)

// Space is the bytes that a response has for the scorebook.
type Space struct {
	// games is for the games, and all for those and the one that can be restored.
	games, all int
}

// BookSpace is the space for a change to a book. One that is over capacity may stay so.
func BookSpace(book scorebook.Book) Space {
	return Space{max(BookCapacity, len(book.ForgetDeleted().Encode())), BookCapacity + deletionSlack}
}

// BookSpaceBeside is the space in a response that also writes a card.
func BookSpaceBeside(card scorebook.Card) Space {
	size := min(BookCapacity, jointCapacity-len(card.Encode()))
	return Space{size, size}
}

// Fit gives up the game that could be restored if it must, and reports whether the rest fits.
func (s Space) Fit(book scorebook.Book) (scorebook.Book, bool) {
	if book.Len() > scorebook.MaxPacked || len(book.ForgetDeleted().Encode()) > s.games {
		return book, false
	}
	if book.History().Deleted.ID != 0 && len(book.Encode()) > s.all {
		return book.ForgetDeleted(), true
	}
	return book, true
}

// BookFits reports whether a scorebook fits its cookie.
func BookFits(book scorebook.Book) bool {
	_, fits := Space{games: BookCapacity}.Fit(book)
	return fits
}

// PercentFull is the share of its cookie that a scorebook takes, rounded down.
func PercentFull(book scorebook.Book) int {
	return 100 * len(book.ForgetDeleted().Encode()) / BookCapacity
}
