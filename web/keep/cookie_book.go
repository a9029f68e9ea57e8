package keep

import (
	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/internal/store"
	"strike/web/respond"
)

// cookieBook is a scorebook in the browser's cookie. One that cannot be opened
// is left as it is, since the right key may come back.
type cookieBook struct {
	c          echo.Context
	keeper     Keeper
	held       session.Held[scorebook.Book]
	lockerGone bool
	// written means that the response has a newer cookie than the request.
	written bool
}

func (b *cookieBook) Status() Status { return Status{Stamp: b.held.Stamp, LockerGone: b.lockerGone} }

func (b *cookieBook) All() (scorebook.Book, error) {
	if b.held.Unreadable() {
		return scorebook.Book{}, fault.ErrBookUnreadable
	}
	return b.held.Value, nil
}

func (b *cookieBook) Game(scorebook.GameID) (scorebook.Book, error)   { return b.All() }
func (b *cookieBook) GamesOf(...bowling.Name) (scorebook.Book, error) { return b.All() }
func (b *cookieBook) Latest() (scorebook.Book, error)                 { return b.All() }
func (b *cookieBook) ForCard(scorebook.Card) (scorebook.Book, error)  { return b.All() }
func (b *cookieBook) InOrder() (scorebook.Book, error)                { return b.held.Value, nil }

func (b *cookieBook) Overview(page int) (scorebook.Overview, error) {
	book, err := b.All()
	return book.Overview(page), err
}

func (b *cookieBook) Change(change store.BookChange) error {
	return b.update(change, cookies.BookSpace(b.held.Value))
}

func (b *cookieBook) ChangeGame(_ scorebook.GameID, change store.BookChange) error {
	return b.Change(change)
}

func (b *cookieBook) ChangeBowlers(_, _ bowling.Name, change store.BookChange) error {
	return b.Change(change)
}

func (b *cookieBook) ChangeForCard(_ scorebook.Card, change store.BookChange) error {
	return b.Change(change)
}

func (b *cookieBook) File(card scorebook.Card, change store.BookChange) error {
	return b.update(change, cookies.BookSpaceBeside(card))
}

func (b *cookieBook) Enter(today calendar.Date, entries ...scorebook.Entry) error {
	return b.submit(func(games scorebook.Book) (scorebook.Book, error) { return games.Enter(today, entries...) })
}

func (b *cookieBook) Clear(from, to int) error {
	return b.submit(func(games scorebook.Book) (scorebook.Book, error) { return games.Clear(from, to), nil })
}

func (b *cookieBook) Receive(file scorebook.Upload, _ calendar.Date) (scorebook.Merged, error) {
	if b.NeedsLocker(file) {
		return scorebook.Merged{}, fault.ErrBookFull
	}
	needed := b.held.Value.Needed(file)
	if !cookies.UploadFits(needed) {
		needed.File = ""
	}
	_, err := b.keeper.uploaded.Save(b.c.Response(), b.c.Request(), needed)
	return scorebook.Merged{}, err
}

func (b *cookieBook) Fits(_, grown scorebook.Book) bool { return cookies.BookFits(grown) }

func (b *cookieBook) NeedsLocker(file scorebook.Upload) bool {
	return !cookies.ImportFits(b.held.Value, file)
}

func (b *cookieBook) Renew() error {
	if b.written {
		return nil
	}
	return b.keeper.book.Renew(b.c.Response(), b.c.Request())
}

// submit makes a change from a form with the book's stamp.
func (b *cookieBook) submit(change store.BookChange) error {
	switch err := respond.CheckStamp(b.c, b.held.Stamp); {
	case err != nil && b.lockerGone && !respond.IsRepeat(err):
		return fault.ErrLockerGone
	case err != nil && !b.held.Unreadable():
		return err
	}
	return b.Change(change)
}

func (b *cookieBook) update(change store.BookChange, space cookies.Space) error {
	book, err := b.All()
	if err == nil {
		book, err = change(book)
	}
	if err != nil {
		return err
	}
	book, fits := space.Fit(book)
	if !fits {
		return fault.ErrBookFull
	}
	b.held.Value, b.written = book, true
	b.held.Stamp, err = b.keeper.book.Save(b.c.Response(), b.c.Request(), book)
	return err
}
