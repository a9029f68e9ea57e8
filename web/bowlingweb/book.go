package bowlingweb

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/internal/store"
	"strike/templates/bowlingview"
	"strike/web/keep"
)

// visitorsBook is the visitor's scorebook, as a sheet uses it during one request.
// Opening it costs ten moves or a trip to the store, so that waits until a game has ended.
type visitorsBook struct {
	c      echo.Context
	keeper keep.Keeper
	book   keep.Book
	// storeIsDown lets one request wait for a failing store only once.
	storeIsDown bool
	// behind means that a move changed a filed game, and the response had no room for the book.
	behind bool
}

func (b *visitorsBook) use(work func(keep.Book) error) error {
	if b.storeIsDown {
		return store.ErrUnavailable
	}
	err := keep.Briefly(b.c, func() (err error) {
		if b.book == nil {
			if b.book, err = b.keeper.OpenBook(b.c); err != nil {
				return err
			}
		}
		return work(b.book)
	})
	b.storeIsDown = errors.Is(err, store.ErrUnavailable)
	return err
}

func (b *visitorsBook) gamesFor(card scorebook.Card) (games scorebook.Book, err error) {
	err = b.use(func(book keep.Book) (err error) {
		games, err = book.ForCard(card)
		return err
	})
	return games, err
}

func (b *visitorsBook) filing(card scorebook.Card) scorebook.Filing {
	if !card.Sheet.Started() || !card.Sheet.Finished() {
		return scorebook.NotFiled
	}
	games, err := b.gamesFor(card)
	switch {
	case errors.Is(err, fault.ErrBookUnreadable):
		return scorebook.BookUnreadable
	case err != nil:
		return scorebook.BookUnavailable
	}
	return games.Filing(card, func(grown scorebook.Book) bool { return b.book.Fits(games, grown) })
}

// follow files what a move has finished or changed. If it cannot, the games
// stay on the card, whose screen says so.
func (b *visitorsBook) follow(before, after scorebook.Card) (followed bool) {
	if !scorebook.ChangesBook(before, after) {
		return true
	}
	err := b.use(func(book keep.Book) error {
		return book.File(after, func(games scorebook.Book) (scorebook.Book, error) { return games.Follow(before, after), nil })
	})
	b.behind = errors.Is(err, fault.ErrBookFull) && b.isOutdated(after)
	return err == nil
}

// withEdits gives a card the scores that were edited in the book, and reports whether any differed.
func (b *visitorsBook) withEdits(card scorebook.Card) (_ scorebook.Card, changed bool) {
	if card.Date == 0 && card.Sheet.GameNumber() == 1 {
		return card, false
	}
	games, _ := b.gamesFor(card)
	return card.WithEdits(games)
}

// restate corrects an earlier game of a card's series, if the book has it. If the response has no
// room for the card too, it sets behind, and the sheet's own page takes the score from the book.
func (b *visitorsBook) restate(card scorebook.Card, bowler, game, score int) error {
	games, err := b.gamesFor(card)
	if _, held := games.Earlier(card, bowler, game); !held {
		if errors.Is(err, fault.ErrBookUnreadable) {
			return nil
		}
		return err
	}
	var change store.BookChange = func(games scorebook.Book) (scorebook.Book, error) {
		return games.Restate(card, bowler, game, score), nil
	}
	return b.use(func(book keep.Book) error {
		err := book.File(card, change)
		if b.behind = errors.Is(err, fault.ErrBookFull); b.behind {
			return book.ChangeForCard(card, change)
		}
		return err
	})
}

func (b *visitorsBook) isOutdated(card scorebook.Card) bool {
	games, _ := b.gamesFor(card)
	return len(games.Outdated(card)) > 0
}

// catchUp writes the corrections that follow could not. If it cannot either, the screen says so.
func (b *visitorsBook) catchUp(card scorebook.Card) (wrote bool) {
	if card.Date == 0 || !b.isOutdated(card) {
		return false
	}
	err := b.use(func(book keep.Book) error {
		return book.ChangeForCard(card, func(games scorebook.Book) (scorebook.Book, error) {
			return games.Update(card, func(grown scorebook.Book) bool { return book.Fits(games, grown) }), nil
		})
	})
	return err == nil
}

func (b *visitorsBook) fileAll(card scorebook.Card) error {
	return b.use(func(book keep.Book) error {
		return book.ChangeForCard(card, func(games scorebook.Book) (scorebook.Book, error) {
			return games.File(card, games.Outdated(card)...).FileAll(card), nil
		})
	})
}

// nameChoices offers the bowlers in the book who are not on a sheet already.
func (b *visitorsBook) nameChoices(sheet bowling.Sheet, first ...bowling.Name) bowlingview.NameChoices {
	const most = 12
	var games scorebook.Book
	_ = b.use(func(book keep.Book) (err error) {
		games, err = book.Latest()
		return err
	})
	choices := bowlingview.NameChoices{Full: usesFullNames(b.c), LastDetails: games.LastSheetDetails()}
	for _, name := range append(first, games.Bowlers()...) {
		onSheet := slices.ContainsFunc(sheet.Bowlers(), func(bowler bowling.Bowler) bool { return bowler.Name.Same(name) })
		if !onSheet && len(choices.Returning) < most && !slices.ContainsFunc(choices.Returning, name.Same) {
			choices.Returning, choices.Full = append(choices.Returning, name), choices.Full || name.IsFull()
		}
	}
	return choices
}

// stamp is for a form that adds to the book. It is empty if the book cannot be reached.
func (b *visitorsBook) stamp() (stamp session.Stamp) {
	_ = b.use(func(book keep.Book) error {
		stamp = book.Status().Stamp
		return nil
	})
	return stamp
}
