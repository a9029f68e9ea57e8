package keep

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/internal/store"
)

// Book is the visitor's scorebook during one request. Whoever asks for some of its games may get more.
type Book interface {
	Status() Status
	Overview(page int) (scorebook.Overview, error)
	All() (scorebook.Book, error)
	Game(scorebook.GameID) (scorebook.Book, error)
	GamesOf(...bowling.Name) (scorebook.Book, error)
	// Latest is enough games to suggest names and details from.
	Latest() (scorebook.Book, error)
	// ForCard is the games that filing a card needs.
	ForCard(scorebook.Card) (scorebook.Book, error)

	// These make a change that is safe to repeat.
	Change(store.BookChange) error
	ChangeGame(scorebook.GameID, store.BookChange) error
	ChangeBowlers(one, other bowling.Name, change store.BookChange) error
	ChangeForCard(scorebook.Card, store.BookChange) error
	// File is ChangeForCard for a response that also writes the card.
	File(scorebook.Card, store.BookChange) error
	// Enter adds the games of a form with the book's stamp, once.
	Enter(today calendar.Date, entries ...scorebook.Entry) error
	// Receive takes an upload. A cookie may have changed while the file was on its
	// way, so there it is only left for the next page to merge, and nothing is counted yet.
	Receive(file scorebook.Upload, today calendar.Date) (scorebook.Merged, error)

	// InOrder and Clear go by position. That is not safe where other phones write too, so a locker refuses them.
	InOrder() (scorebook.Book, error)
	Clear(from, to int) error

	// Fits reports whether there is room for some of the book's games to grow.
	Fits(some, grown scorebook.Book) bool
	// NeedsLocker reports whether an upload is too large for where the book is kept, and not for a locker.
	NeedsLocker(scorebook.Upload) bool
	// Renew makes the browser keep its book, or its link to it, for longer.
	Renew() error
}

// Status is where a book is kept, and how it stands there.
type Status struct {
	Stamp    session.Stamp
	InLocker bool
	// LockerGone means that the book is in a cookie because the browser's locker no longer opens.
	LockerGone bool
	// LeftBehind is the number of games still in the cookie, for which the locker has no room.
	LeftBehind int
	// Moved is what became of the cookie's games, if this request moved them into the locker.
	Moved scorebook.Merged
}

// OpenBook finds the visitor's book. Games that are in the cookie move into the locker, if there is one.
func (k Keeper) OpenBook(c echo.Context) (Book, error) {
	locker, err := k.Locker(c)
	switch {
	case InCookies(err):
		return &cookieBook{c: c, keeper: k, held: k.book.Load(c.Request()), lockerGone: errors.Is(err, fault.ErrLockerGone)}, nil
	case err != nil:
		return nil, err
	}
	return k.BookIn(c, locker)
}

// BookIn is OpenBook for a locker that the request has just made.
func (k Keeper) BookIn(c echo.Context, locker store.Locker) (Book, error) {
	book, own := &lockerBook{c: c, keeper: k, id: locker.Book, games: locker.Games}, k.book.Load(c.Request())
	if !own.Found() {
		return book, nil
	}
	// Without once, a late request with the old cookie would bring back games deleted since.
	err := k.store.UpdateBook(c.Request().Context(), locker.Book, once("book "+string(own.Stamp), own.Value.Encode()), func(kept scorebook.Book) (scorebook.Book, error) {
		kept, book.moved = kept.Join(own.Value)
		return kept, nil
	})
	switch {
	case errors.Is(err, store.ErrBookFull):
		book.leftBehind, book.moved = own.Value.Len(), scorebook.Merged{}
		return book, nil
	case ignoreRepeat(err) != nil:
		return nil, err
	}
	return book, k.book.Clear(c.Response(), c.Request())
}

// Import merges an upload into a book as it is now.
func Import(book Book, file scorebook.Upload, today calendar.Date) (merged scorebook.Merged, err error) {
	err = book.Change(func(games scorebook.Book) (scorebook.Book, error) {
		games, merged = games.Import(file, today)
		return games, nil
	})
	return merged, err
}
