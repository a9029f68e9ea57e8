package scorebookweb

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/respond"
)

// confirmation starts a question whose answer is posted to the route that shows it.
func (h handler) confirmation(c echo.Context, held heldBook, question, yes string, games ...scorebook.GameID) *layout.Confirm {
	page := h.site.Page(c, c.Request().URL.RequestURI(), held.Stamp)
	view := &layout.Confirm{Page: page, Section: layout.Bowling, Question: page.Text(question), Yes: page.Text(yes), Action: c.Path(), Back: paths.Scorebook}
	for _, game := range games {
		view.Fields = append(view.Fields, layout.Field{Name: "game", Value: string(game)})
	}
	return view
}

// showGone stands in for a confirmation that has outlived its games.
func (h handler) showGone(c echo.Context, held heldBook, message string) error {
	view := h.view(c, held)
	if !held.Unreadable() {
		view.Notice = layout.Notice{Code: "gone", Text: view.Text(message)}
	}
	return respond.Show(c, view)
}

// indexOf finds a game by its ID, or by the index that the first release's pages send.
func indexOf(book scorebook.Book, game string) int {
	if index := respond.WholeNumber(game); index >= 0 {
		return index
	}
	return book.Index(scorebook.GameID(game))
}

func isGone(book scorebook.Book, game string) bool {
	id := scorebook.GameID(game)
	return id.Valid() && book.Index(id) < 0
}

func (h handler) confirmDelete(c echo.Context) error {
	held, game := h.book.Load(c.Request()), respond.Field(c, "game")
	index := indexOf(held.Value, game)
	switch {
	case isGone(held.Value, game):
		return h.showGone(c, held, "book.delete-gone")
	case index < 0 || index >= held.Value.Len():
		return respond.Redirect(c, paths.Scorebook)
	}
	view := h.confirmation(c, held, "book.delete-question", "book.delete", held.Value.IDs()[index])
	view.Detail = scorebookview.EntryName(held.Value.Entries()[index])
	return respond.Show(c, view)
}

func (h handler) delete(c echo.Context) error {
	held := h.book.Load(c.Request())
	index := indexOf(held.Value, respond.Field(c, "game"))
	return h.deleteRange(c, held, index, index+1)
}

func (h handler) confirmTrim(c echo.Context) error {
	held, through := h.book.Load(c.Request()), scorebook.GameID(respond.Field(c, "through"))
	last := min(scorebook.TrimCount, held.Value.Len()) - 1
	switch {
	case through != "" && (last < 0 || held.Value.Index(through) != last):
		return h.showGone(c, held, "book.trim-gone")
	case last < 0:
		return respond.Redirect(c, paths.Scorebook)
	}
	entries, ids := held.Value.Entries(), held.Value.IDs()
	args := i18n.Args{Count: last + 1, FirstDate: entries[0].Date.String(), LastDate: entries[last].Date.String()}
	view := h.confirmation(c, held, "book.trim-question", "book.trim", ids[0], ids[last])
	view.Detail, view.Offer = view.Format("book.trim-detail", args), scorebookview.ExportLink(view.Language)
	return respond.Show(c, view)
}

func (h handler) trim(c echo.Context) error {
	return h.deleteRange(c, h.book.Load(c.Request()), 0, scorebook.TrimCount)
}

func (h handler) deleteRange(c echo.Context, held heldBook, from, to int) error {
	err := respond.CheckStamp(c, held.Stamp)
	switch {
	case held.Unreadable():
		err = respond.ErrBookUnreadable
	case errors.Is(err, respond.ErrStale) && allGone(held.Value, respond.Fields(c, "game")):
		// A stamp remembers only the last write, and there has been another since.
		err = respond.ErrRepeated
	}
	if err != nil {
		return respond.Refuse(c, h.view(c, held), err)
	}
	if _, err := h.book.Save(c.Response(), c.Request(), held.Value.Delete(from, to)); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Scorebook)
}

func allGone(book scorebook.Book, games []string) bool {
	return len(games) > 0 && !slices.ContainsFunc(games, func(game string) bool { return !isGone(book, game) })
}

func (h handler) confirmDiscard(c echo.Context) error {
	held := h.book.Load(c.Request())
	if !held.Unreadable() {
		return respond.Redirect(c, paths.Scorebook)
	}
	view := h.confirmation(c, held, "book.discard-question", "book.discard")
	view.Detail = view.Text("book.discard-detail")
	return respond.Show(c, view)
}

// discard clears only a scorebook that still cannot be opened.
func (h handler) discard(c echo.Context) error {
	switch held := h.book.Load(c.Request()); {
	case held.Found():
		c.SetCookie(cookies.NotDiscarded.Cookie(isHTTPS(c)))
	case !held.Unreadable():
		c.SetCookie(cookies.AlreadyDiscarded.Cookie(isHTTPS(c)))
	default:
		if err := h.book.Clear(c.Response(), c.Request()); err != nil {
			return err
		}
	}
	return respond.Redirect(c, paths.Scorebook)
}
