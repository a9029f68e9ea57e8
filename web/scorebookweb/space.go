package scorebookweb

import (
	"errors"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/keep"
	"strike/web/respond"
)

// ownGames is all of a book in a cookie, or nothing if it cannot be opened or is in a locker.
func ownGames(book keep.Book) scorebook.Book {
	games, _ := book.InOrder()
	return games
}

// space measures a book in a cookie.
func (h handler) space(c echo.Context, book keep.Book) scorebookview.Space {
	games, err := book.InOrder()
	if err != nil {
		return scorebookview.Space{}
	}
	space := scorebookview.Space{PercentFull: cookies.PercentFull(games)}
	if oldest := oldestGames(games); len(oldest) > 0 {
		space.TrimThrough = oldest[len(oldest)-1].ID
	}
	if card := h.card.Load(c.Request()); card.Found() {
		if filed := games.FileAll(card.Value); filed.Len() > games.Len() && !cookies.BookFits(filed) {
			space.SheetNeeds = percentNeeded(games, filed)
		}
	}
	return space
}

// percentNeeded is the space that a book needs to become one that does not fit.
// It is rounded so as to be more than what is free.
func percentNeeded(book, larger scorebook.Book) int {
	return max(101, cookies.PercentFull(larger)) - cookies.PercentFull(book)
}

func oldestGames(games scorebook.Book) []scorebook.Entry {
	return games.Entries()[:min(scorebook.TrimCount, games.Len())]
}

func gameField(entry scorebook.Entry) layout.Field {
	return layout.Field{Name: "id", Value: strconv.Itoa(int(entry.ID))}
}

func (h handler) confirmTrim(c echo.Context, book keep.Book) error {
	oldest, through := oldestGames(ownGames(book)), respond.Field(c, "through")
	switch {
	case through != "" && (len(oldest) == 0 || oldest[len(oldest)-1].ID != gameID(through)):
		return h.showGone(c, book, "book.trim-gone")
	case len(oldest) == 0:
		return backToScorebook(c)
	}
	first, last := oldest[0], oldest[len(oldest)-1]
	view := h.ask(c, book.Status(), "book.trim")
	view.Detail = view.Format("book.trim-detail", i18n.Args{Count: len(oldest), FirstDate: first.Date.String(), LastDate: last.Date.String()})
	view.Fields, view.Offer = []layout.Field{gameField(first), gameField(last)}, scorebookview.ExportLink(view.Language)
	return respond.Show(c, view)
}

func (h handler) trim(c echo.Context, book keep.Book) error {
	return h.clear(c, book, 0, scorebook.TrimCount)
}

// findByIndex and deleteByIndex serve the first release's pages, which name a game by its position.
func (h handler) findByIndex(c echo.Context, book keep.Book) error {
	games, index := ownGames(book), respond.Number(c, "game")
	if index < 0 || index >= games.Len() {
		return backToScorebook(c)
	}
	entry, view := games.Entries()[index], h.ask(c, book.Status(), "book.delete")
	view.Detail, view.Fields = scorebookview.EntryName(entry), []layout.Field{{Name: "game", Value: strconv.Itoa(index)}, gameField(entry)}
	return respond.Show(c, view)
}

func (h handler) deleteByIndex(c echo.Context, book keep.Book) error {
	index := respond.Number(c, "game")
	return h.clear(c, book, index, index+1)
}

func (h handler) clear(c echo.Context, book keep.Book, from, to int) error {
	err := book.Clear(from, to)
	if errors.Is(err, fault.ErrStale) && allGone(ownGames(book), respond.Fields(c, "id")) {
		// A stamp remembers only the last write, and there has been another since.
		err = fault.ErrRepeated
	}
	if err != nil {
		return h.refuse(c, book, err)
	}
	return backToScorebook(c)
}

func allGone(games scorebook.Book, ids []string) bool {
	return len(ids) > 0 && !slices.ContainsFunc(ids, func(id string) bool {
		_, found := games.Find(gameID(id))
		return found
	})
}
