package bowlingweb

import (
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/cookies"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/templates/bowlingview"
	"strike/web/respond"
)

// bookCookie is the visitor's scorebook during one request. Opening it costs
// ten moves, so that waits until a game has ended.
type bookCookie struct {
	c      echo.Context
	cookie session.Cookie[scorebook.Book]
	held   *session.Held[scorebook.Book]
	// behind means that a move changed a filed game, and the response had no room for the book.
	behind bool
}

func (b *bookCookie) open() (_ scorebook.Book, readable bool) {
	if b.held == nil {
		b.held = new(b.cookie.Load(b.c.Request()))
	}
	return b.held.Value, !b.held.Unreadable()
}

func (b *bookCookie) save(book scorebook.Book) error {
	stamp, err := b.cookie.Save(b.c.Response(), b.c.Request(), book)
	b.held = &session.Held[scorebook.Book]{Value: book, Stamp: stamp}
	return err
}

func (b *bookCookie) filing(card scorebook.Card) scorebook.Filing {
	if !card.Sheet.Started() || !card.Sheet.Finished() {
		return scorebook.NotFiled
	}
	book, readable := b.open()
	if !readable {
		return scorebook.BookUnreadable
	}
	return book.Filing(card, cookies.BookFits)
}

// follow files what a move has finished or changed. If there is no room, the
// games stay on the card, whose screen says so.
func (b *bookCookie) follow(before, after scorebook.Card) error {
	followed, concerned := scorebook.Follow(func() scorebook.Book { book, _ := b.open(); return book }, before, after)
	if !concerned {
		return nil
	}
	book, readable := b.open()
	if readable && cookies.FitTogether(after, followed) {
		return b.save(followed)
	}
	b.behind = len(book.Outdated(after)) > 0
	return nil
}

// catchUp writes what follow had no room for.
func (b *bookCookie) catchUp(card scorebook.Card) error {
	if card.Date == 0 {
		return nil
	}
	if book, _ := b.open(); len(book.Outdated(card)) > 0 {
		return b.save(book.Update(card, cookies.BookFits))
	}
	return nil
}

func (b *bookCookie) fileAll(card scorebook.Card) error {
	book, readable := b.open()
	switch book = book.FileAll(card); {
	case !readable:
		return respond.ErrBookUnreadable
	case !cookies.BookFits(book):
		return respond.ErrBookFull
	}
	return b.save(book)
}

// nameChoices offers the bowlers in the book who are not on a sheet already.
func (b *bookCookie) nameChoices(sheet bowling.Sheet, first ...bowling.Name) bowlingview.NameChoices {
	const most = 12
	book, _ := b.open()
	choices := bowlingview.NameChoices{Full: usesFullNames(b.c)}
	for _, name := range append(first, book.Bowlers()...) {
		onSheet := slices.ContainsFunc(sheet.Bowlers(), func(bowler bowling.Bowler) bool { return bowler.Name.Same(name) })
		if !onSheet && len(choices.Returning) < most && !slices.ContainsFunc(choices.Returning, name.Same) {
			choices.Returning, choices.Full = append(choices.Returning, name), choices.Full || name.IsFull()
		}
	}
	return choices
}
