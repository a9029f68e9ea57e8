package keep

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/internal/store"
)

// Book is the visitor's scorebook during one request. Whoever asks for a part
// of it may get more.
type Book interface {
	Status() Status
	Read(store.Part) (scorebook.Book, error)
	Overview(page int) (scorebook.Overview, error)
	// Update makes a change that is safe to repeat.
	Update(store.Part, store.BookChange) error
	// Submit makes a change from a form with the book's stamp, once.
	Submit(store.Part, store.BookChange) error
	// File is Update for a response that also writes the card.
	File(scorebook.Card, store.BookChange) error
	// Fits reports whether there is room for a part of the book to grow.
	Fits(part, grown scorebook.Book) bool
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
		return &cookieBook{c: c, cookie: k.book, held: k.book.Load(c.Request()), lockerGone: errors.Is(err, ErrLockerGone)}, nil
	case err != nil:
		return nil, err
	}
	return k.BookIn(c, locker)
}

// BookIn is OpenBook for a locker that the request has just made.
func (k Keeper) BookIn(c echo.Context, locker store.Locker) (Book, error) {
	book, own := &lockerBook{c: c, store: k.store, id: locker.Book, games: locker.Games}, k.book.Load(c.Request())
	if !own.Found() {
		return book, nil
	}
	// Without once, a late request with the old cookie would bring back games deleted since.
	err := book.update(store.Part{}, once("book "+string(own.Stamp), own.Value.Encode()), func(kept scorebook.Book) (scorebook.Book, error) {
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

// RenewBook makes the browser keep its book, or its link to it, for longer.
func (k Keeper) RenewBook(c echo.Context, book Book) error {
	if book.Status().InLocker {
		return k.link.Renew(c.Response(), c.Request())
	}
	return k.book.Renew(c.Response(), c.Request())
}
