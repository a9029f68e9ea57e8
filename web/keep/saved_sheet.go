package keep

import (
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
)

// A room's requests do not carry the scorebook's cookie, and a phone that saved a game may
// have left by the time it is corrected. So the scorebook fetches corrections when it is opened.

// FollowSheet makes the visitor's book follow a live sheet that it has games from.
func (k Keeper) FollowSheet(c echo.Context, code secret.Code) error {
	_, err := k.saved.Save(c.Response(), c.Request(), k.saved.Load(c.Request()).Value.With(code))
	return err
}

// CatchUp brings the book up to date with the live sheets that it follows. If it cannot, a later page does.
func (k Keeper) CatchUp(c echo.Context, book Book) {
	if k.store == nil {
		return
	}
	_ = Briefly(c, func() error {
		var sheets [][]scorebook.Card
		for _, code := range k.saved.Load(c.Request()).Value {
			if found, err := k.store.FindRoom(c.Request().Context(), code); err == nil && found.Kind == room.Sheet {
				sheets = append(sheets, scorebook.Revised(found.Sheet.Cards()))
			}
		}
		return CatchUpWith(book, sheets...)
	})
}

// CatchUpWith brings a book up to date with the revised cards of live sheets, the latest sheet first.
// It writes at most once, since a response has room for one scorebook.
func CatchUpWith(book Book, sheets ...[]scorebook.Card) error {
	if len(sheets) == 0 {
		return nil
	}
	catchUp := func(games scorebook.Book) scorebook.Book {
		for _, cards := range sheets {
			games = games.CatchUp(cards)
		}
		return games
	}
	current := sheets[0][len(sheets[0])-1]
	games, err := book.ForCard(current)
	if err != nil || slices.Equal(catchUp(games).Entries(), games.Entries()) {
		return err
	}
	return book.ChangeForCard(current, func(games scorebook.Book) (scorebook.Book, error) { return catchUp(games), nil })
}
