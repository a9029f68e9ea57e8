package keep

import (
	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/internal/store"
	"strike/web/respond"
)

// cookieBook is a scorebook in the browser's cookie. One that cannot be opened
// is left as it is, since the right key may come back.
type cookieBook struct {
	c          echo.Context
	cookie     session.Cookie[scorebook.Book]
	held       session.Held[scorebook.Book]
	lockerGone bool
}

func (b *cookieBook) Status() Status { return Status{Stamp: b.held.Stamp, LockerGone: b.lockerGone} }

func (b *cookieBook) Read(store.Part) (scorebook.Book, error) {
	if b.held.Unreadable() {
		return scorebook.Book{}, respond.ErrBookUnreadable
	}
	return b.held.Value, nil
}

func (b *cookieBook) Overview(page int) (scorebook.Overview, error) {
	book, err := b.Read(store.Part{})
	return book.Overview(page), err
}

func (b *cookieBook) Update(_ store.Part, change store.BookChange) error {
	return b.update(change, cookies.BookSpace(b.held.Value))
}

func (b *cookieBook) Submit(part store.Part, change store.BookChange) error {
	switch err := respond.CheckStamp(b.c, b.held.Stamp); {
	case err != nil && b.lockerGone && !respond.IsRepeat(err):
		return ErrLockerGone
	case err != nil && !b.held.Unreadable():
		return err
	}
	return b.Update(part, change)
}

func (b *cookieBook) File(card scorebook.Card, change store.BookChange) error {
	return b.update(change, cookies.BookSpaceBeside(card))
}

func (b *cookieBook) Fits(_, grown scorebook.Book) bool { return cookies.BookFits(grown) }

func (b *cookieBook) update(change store.BookChange, space cookies.Space) error {
	book, err := b.Read(store.Part{})
	if err == nil {
		book, err = change(book)
	}
	if err != nil {
		return err
	}
	book, fits := space.Fit(book)
	if !fits {
		return respond.ErrBookFull
	}
	b.held.Value = book
	b.held.Stamp, err = b.cookie.Save(b.c.Response(), b.c.Request(), book)
	return err
}
