package keep

import (
	"github.com/labstack/echo/v4"

	"strike/internal/scorebook"
	"strike/internal/store"
)

// lockerBook is a scorebook in the store.
type lockerBook struct {
	c     echo.Context
	store *store.Store
	id    store.BookID
	// games is how many the book had when the request found it.
	games      int
	leftBehind int
	moved      scorebook.Merged
}

func (b *lockerBook) Status() Status {
	return Status{Stamp: newStamp(), InLocker: true, LeftBehind: b.leftBehind, Moved: b.moved}
}

func (b *lockerBook) Read(part store.Part) (scorebook.Book, error) {
	return b.store.ReadBook(b.c.Request().Context(), b.id, part)
}

func (b *lockerBook) Overview(page int) (scorebook.Overview, error) {
	return b.store.Overview(b.c.Request().Context(), b.id, page)
}

func (b *lockerBook) Update(part store.Part, change store.BookChange) error {
	return b.update(part, nil, change)
}

func (b *lockerBook) Submit(part store.Part, change store.BookChange) error {
	return b.update(part, oncePerPost(b.c), change)
}

func (b *lockerBook) File(card scorebook.Card, change store.BookChange) error {
	return b.Update(store.GamesNear(card), change)
}

func (b *lockerBook) Fits(part, grown scorebook.Book) bool {
	return b.games+grown.Len()-part.Len() <= scorebook.MaxGames
}

func (b *lockerBook) update(part store.Part, once store.Once, change store.BookChange) error {
	return b.store.UpdateBook(b.c.Request().Context(), b.id, part, once, change)
}
