package keep

import (
	"context"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/scorebook"
	"strike/internal/store"
)

// lockerBook is a scorebook in the store.
type lockerBook struct {
	c      echo.Context
	keeper Keeper
	id     store.BookID
	// games is how many the book had when the request found it.
	games      int
	leftBehind int
	moved      scorebook.Merged
}

func (b *lockerBook) Status() Status {
	return Status{Stamp: newStamp(), InLocker: true, LeftBehind: b.leftBehind, Moved: b.moved}
}

func (b *lockerBook) ctx() context.Context { return b.c.Request().Context() }

func (b *lockerBook) Overview(page int) (scorebook.Overview, error) {
	return b.keeper.store.Overview(b.ctx(), b.id, page)
}

func (b *lockerBook) All() (scorebook.Book, error) { return b.keeper.store.ReadBook(b.ctx(), b.id) }

func (b *lockerBook) Game(id scorebook.GameID) (scorebook.Book, error) {
	return b.keeper.store.ReadGame(b.ctx(), b.id, id)
}

func (b *lockerBook) GamesOf(bowlers ...bowling.Name) (scorebook.Book, error) {
	return b.keeper.store.ReadBowlers(b.ctx(), b.id, bowlers...)
}

func (b *lockerBook) Latest() (scorebook.Book, error) {
	return b.keeper.store.ReadLatest(b.ctx(), b.id)
}

func (b *lockerBook) ForCard(card scorebook.Card) (scorebook.Book, error) {
	return b.keeper.store.ReadForCard(b.ctx(), b.id, card)
}

func (b *lockerBook) Change(change store.BookChange) error {
	return b.keeper.store.UpdateBook(b.ctx(), b.id, nil, change)
}

func (b *lockerBook) ChangeGame(id scorebook.GameID, change store.BookChange) error {
	return b.keeper.store.UpdateGame(b.ctx(), b.id, id, change)
}

func (b *lockerBook) ChangeBowlers(_, _ bowling.Name, change store.BookChange) error {
	return b.Change(change)
}

func (b *lockerBook) ChangeForCard(card scorebook.Card, change store.BookChange) error {
	return b.keeper.store.UpdateForCard(b.ctx(), b.id, card, change)
}

func (b *lockerBook) File(card scorebook.Card, change store.BookChange) error {
	return b.ChangeForCard(card, change)
}

func (b *lockerBook) Enter(today calendar.Date, entries ...scorebook.Entry) error {
	return b.keeper.store.AddGames(b.ctx(), b.id, oncePerPost(b.c), func(games scorebook.Book) (scorebook.Book, error) { return games.Enter(today, entries...) })
}

func (b *lockerBook) Receive(file scorebook.Upload, today calendar.Date) (scorebook.Merged, error) {
	return Import(b, file, today)
}

func (b *lockerBook) InOrder() (scorebook.Book, error) { return scorebook.Book{}, fault.ErrStale }

func (b *lockerBook) Clear(int, int) error { return fault.ErrStale }

func (b *lockerBook) Fits(some, grown scorebook.Book) bool {
	return b.games+grown.Len()-some.Len() <= scorebook.MaxGames
}

func (b *lockerBook) NeedsLocker(scorebook.Upload) bool { return false }

func (b *lockerBook) Renew() error { return b.keeper.link.Renew(b.c.Response(), b.c.Request()) }
