package bowlingweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/random"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/web/keep"
	"strike/web/respond"
)

// ownSheet keeps a sheet in the player's cookie, and files its games as they finish.
type ownSheet struct {
	card   session.Cookie[scorebook.Card]
	keeper keep.Keeper
}

func (o ownSheet) load(c echo.Context) (loadedSheet, error) {
	held, book := o.card.Load(c.Request()), &visitorsBook{c: c, keeper: o.keeper}
	save := func(moved *scorebook.Card) (session.Stamp, error) {
		card := moved.Within(cookies.CardCapacity)
		// Only at a game's end is the book open anyway.
		if followed := book.follow(held.Value, card); followed && (endsGame(held.Value) || endsGame(card)) {
			card, _ = book.withEdits(card)
		}
		*moved = card
		return o.card.Save(c.Response(), c.Request(), card)
	}
	check := func() error { return respond.CheckStamp(c, held.Stamp) }
	return loadedSheet{card: held.Value, paths: paths.OwnSheet, stamp: held.Stamp, fault: held.Fault, mayScore: true, check: check, save: save, book: book}, nil
}

func endsGame(card scorebook.Card) bool { return card.Sheet.Started() && card.Sheet.Finished() }

func newCardID() scorebook.CardID { return scorebook.CardID(random.Below(scorebook.CardIDs)) }
