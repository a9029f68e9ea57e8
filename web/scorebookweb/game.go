package scorebookweb

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/store"
	"strike/templates/scorebookview"
	"strike/web/keep"
	"strike/web/respond"
)

// gameView shows a game as it is stored. If the book cannot be reached, book is nil and there is only the form.
func (h handler) gameView(c echo.Context, book keep.Book) (*scorebookview.Game, error) {
	id := gameID(c.Param("id"))
	view := &scorebookview.Game{Page: h.site.Page(c, paths.GameWith(id).Page(), ""), Paths: paths.GameWith(id), Before: parseFormBefore(c)}
	if book == nil {
		return view, nil
	}
	games, err := book.Game(id)
	if err != nil {
		return view, err
	}
	entry, found := games.Find(id)
	if !found {
		if entry, view.Deleted = games.History().Deleted, true; id <= 0 || entry.ID != id {
			return view, scorebook.ErrNoGame
		}
	}
	view.Entry, view.Form, view.Before, view.Suggestions = &entry, formOf(entry), formOf(entry), suggestions(book)
	return view, nil
}

func (h handler) showGame(c echo.Context, book keep.Book) error {
	view, err := h.gameView(c, book)
	if err != nil {
		return h.refuse(c, book, err)
	}
	view.Report = respond.TakeReport(c, paths.Scorebook)
	return respond.Show(c, view)
}

func (h handler) editGame(c echo.Context) error {
	id, form := gameID(c.Param("id")), parseGameForm(c)
	book, err := h.keeper.OpenBook(c)
	if err == nil {
		err = book.ChangeGame(id, func(games scorebook.Book) (scorebook.Book, error) {
			current, found := games.Find(id)
			if !found {
				return games, scorebook.ErrNoGame
			}
			var clash bool
			if form, clash = mergeEdits(parseFormBefore(c), form, formOf(current)); clash {
				return games, fault.ErrEditedElsewhere
			}
			edited, err := applyForm(form, current)
			if err != nil {
				return games, err
			}
			return games.Edit(edited, h.site.Today(c))
		})
	}
	if err == nil {
		return reportAt(c, paths.GameWith(id).Page(), cookies.Report{Outcome: cookies.Saved})
	}
	view, viewErr := h.gameView(c, book)
	if viewErr != nil && !errors.Is(viewErr, store.ErrUnavailable) {
		return h.refuse(c, book, viewErr)
	}
	view.Form = form
	return respond.Refuse(c, view, err)
}

func (h handler) deleteGame(c echo.Context, book keep.Book) error {
	id := gameID(c.Param("id"))
	err := book.ChangeGame(id, func(games scorebook.Book) (scorebook.Book, error) {
		switch current, found := games.Find(id); {
		case !found && id > 0 && games.History().Deleted.ID == id:
			return games, nil
		case found && current.Fingerprint() != respond.Field(c, "was"):
			return games, fault.ErrStale
		}
		return games.Delete(id)
	})
	if err == nil {
		return reportAt(c, paths.Scorebook, cookies.Report{Outcome: cookies.Deleted})
	}
	view, viewErr := h.gameView(c, book)
	if viewErr != nil {
		return h.refuse(c, book, viewErr)
	}
	return respond.Refuse(c, view, err)
}

func (h handler) restoreGame(c echo.Context, book keep.Book) error {
	id := gameID(c.Param("id"))
	err := book.ChangeGame(id, func(games scorebook.Book) (scorebook.Book, error) {
		if _, restored := games.Find(id); restored {
			return games, nil
		}
		return games.Restore(id)
	})
	if err != nil {
		return h.refuse(c, book, err)
	}
	return reportAt(c, paths.Scorebook, cookies.Report{Outcome: cookies.Restored})
}

// suggestions are a convenience, so a book that cannot be read has none.
func suggestions(book keep.Book) scorebookview.Suggestions {
	games, _ := book.Latest()
	return scorebookview.Suggestions{Bowlers: games.Bowlers(), Details: games.Choices().Details}
}
