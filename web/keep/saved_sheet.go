package keep

import (
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
)

// A room's requests do not carry the scorebook's cookie, and a phone that saved a game may
// have left by the time it is corrected. So the scorebook fetches corrections when it is opened.

// FollowSheet makes the visitor's book follow a live sheet that it has games from.
func (k Keeper) FollowSheet(c echo.Context, code secret.Code) error {
	_, err := k.saved.Save(c.Response(), c.Request(), cookies.SavedSheet{Code: code})
	return err
}

// CatchUp brings the book up to date with the live sheet that it follows. If it cannot, a later page does.
func (k Keeper) CatchUp(c echo.Context, book Book) {
	saved := k.saved.Load(c.Request())
	if k.store == nil || !saved.Found() {
		return
	}
	_ = Briefly(c, func() error {
		found, err := k.store.FindRoom(c.Request().Context(), saved.Value.Code)
		if err != nil || found.Kind != room.Sheet {
			return err
		}
		return CatchUpWith(book, scorebook.Revised(found.Sheet.Cards()))
	})
}

// CatchUpWith brings a book up to date with a live sheet's revised cards. It writes only if something has changed.
func CatchUpWith(book Book, cards []scorebook.Card) error {
	current := cards[len(cards)-1]
	games, err := book.ForCard(current)
	if err != nil || slices.Equal(games.CatchUp(cards).Entries(), games.Entries()) {
		return err
	}
	return book.ChangeForCard(current, func(games scorebook.Book) (scorebook.Book, error) { return games.CatchUp(cards), nil })
}
