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
)

// BookFits reports whether a scorebook fits its cookie.
func BookFits(book scorebook.Book) bool { return len(book.Encode()) <= BookCapacity }

// PercentFull is the share of its cookie that a scorebook takes, rounded down.
func PercentFull(book scorebook.Book) int { return 100 * len(book.Encode()) / BookCapacity }

// FitTogether reports whether one response can write both.
func FitTogether(card scorebook.Card, book scorebook.Book) bool {
	return len(book.Encode()) <= min(BookCapacity, jointCapacity-len(card.Encode()))
}
