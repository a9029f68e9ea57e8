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

// Room is the bytes that a response has for the scorebook.
type Room struct {
	// games is for the games, and all for those and the one that can be restored.
	games, all int
}

// BookRoom is the room for a change to a book. One that is over capacity may stay so.
func BookRoom(book scorebook.Book) Room {
	return Room{max(BookCapacity, len(book.ForgetDeleted().Encode())), BookCapacity + deletionSlack}
}

// BookRoomBeside is the room in a response that also writes a card.
func BookRoomBeside(card scorebook.Card) Room {
	room := min(BookCapacity, jointCapacity-len(card.Encode()))
	return Room{room, room}
}

// Fit gives up the game that could be restored if it must, and reports whether the rest fits.
func (r Room) Fit(book scorebook.Book) (scorebook.Book, bool) {
	if book.Len() > scorebook.MaxPacked || len(book.ForgetDeleted().Encode()) > r.games {
		return book, false
	}
	if book.History().Deleted.ID != 0 && len(book.Encode()) > r.all {
		return book.ForgetDeleted(), true
	}
	return book, true
}

// BookFits reports whether a scorebook fits its cookie.
func BookFits(book scorebook.Book) bool {
	_, fits := Room{games: BookCapacity}.Fit(book)
	return fits
}

// PercentFull is the share of its cookie that a scorebook takes, rounded down.
func PercentFull(book scorebook.Book) int {
	return 100 * len(book.ForgetDeleted().Encode()) / BookCapacity
}
