package web

import (
	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/scorebook"
	"strike/templates"
)

// jointCapacity is the most bytes of card and scorebook that one response
// writes. More would take its headers past the 4,096 bytes that nginx allows.
const jointCapacity = 2280

// filing says whether a finished card's games are in the scorebook. Before the end it opens no cookie.
func (l lane) filing(c echo.Context, card scorebook.Card) templates.Filing {
	if !card.Sheet.Finished() {
		return templates.NotFiled
	}
	held := l.cookies.book.Load(c.Request())
	if held.Unreadable {
		return templates.BookUnreadable
	}
	return filingIn(held.Value, card)
}

func filingIn(book scorebook.Book, card scorebook.Card) templates.Filing {
	unfiled := book.Unfiled(card)
	if len(unfiled) == 0 {
		return templates.Filed
	}
	if _, err := book.File(card, unfiled...); err != nil {
		return templates.BookFull
	}
	return templates.NotFiled
}

// file brings the scorebook up to date beside a move. If there is no room, the
// games stay on the card, whose screen says so.
func (l lane) file(t *turn, changed []bowling.Bowler) (templates.Filing, error) {
	held := l.cookies.book.Load(t.Request())
	if held.Unreadable {
		return templates.BookUnreadable, nil
	}
	book, noRoom := held.Value.File(t.card, changed...)
	if noRoom != nil || len(book.Encode())+len(t.card.Encode()) > jointCapacity {
		return filingIn(held.Value, t.card), nil
	}
	_, err := l.cookies.book.Save(t.Response(), t.Request(), book)
	return filingIn(book, t.card), err
}

// fileAll files the games that had to wait. It writes the scorebook alone.
func (l lane) fileAll(t *turn) error {
	held := l.cookies.book.Load(t.Request())
	book, err := held.Value.File(t.card, held.Value.Unfiled(t.card)...)
	if held.Unreadable {
		err = errBookUnreadable
	}
	if err != nil {
		return l.refuse(t, err, bowling.Rack{})
	}
	if _, err := l.cookies.book.Save(t.Response(), t.Request(), book); err != nil {
		return err
	}
	t.view.Filing = templates.Filed
	return moved(t, t.view.Path, t.view.Screen())
}

// loss returns the message for what leaving a card would lose, or "" if nothing.
func (l lane) loss(c echo.Context, card scorebook.Card) string {
	switch {
	case !card.Sheet.Started():
		return ""
	case !card.Sheet.Finished():
		return "loss.unfinished"
	case l.filing(c, card) != templates.Filed:
		return "loss.unfiled"
	}
	return ""
}
