// Package scorebookweb serves the scorebook, its import and its export.
package scorebookweb

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/gamecsv"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/respond"
)

// trimCount is how many of the oldest games are cleared to make room.
const trimCount = 20

type handler struct {
	site   *respond.Site
	cookie session.Cookie[scorebook.Book]
}

type heldBook = session.Held[scorebook.Book]

// Register adds the scorebook's routes.
func Register(r respond.Router, site *respond.Site, jar session.Jar) {
	h := handler{site, cookies.Book(jar)}
	r.Get(paths.Scorebook, h.show)
	r.Get(paths.ScorebookExport, h.export)
	r.Upload(paths.ScorebookImport, gamecsv.MaxSize, h.importFile)
	r.Get(paths.ScorebookDelete, h.confirmDelete)
	r.Post(paths.ScorebookDelete, h.delete)
	r.Get(paths.ScorebookTrim, h.confirmTrim)
	r.Post(paths.ScorebookTrim, h.trim)
	r.Get(paths.ScorebookDiscard, h.confirmDiscard)
	r.Post(paths.ScorebookDiscard, h.discard)
}

func (h handler) view(c echo.Context, held heldBook) *scorebookview.Scorebook {
	return &scorebookview.Scorebook{
		Page: h.site.Page(c, paths.Scorebook, held.Stamp), Book: held.Value, PercentFull: cookies.PercentFull(held.Value),
		Unreadable: held.Unreadable(), Order: chosenOrder(c),
	}
}

func (h handler) show(c echo.Context) error {
	if err := h.cookie.Renew(c.Response(), c.Request()); err != nil {
		return err
	}
	view := h.view(c, h.cookie.Load(c.Request()))
	view.Notice = importReport(c, view.Language)
	return respond.Show(c, view)
}

// confirmation starts a question whose answer is posted to the route that shows it.
func (h handler) confirmation(c echo.Context, held heldBook, question, yes string) *layout.Confirm {
	page := h.site.Page(c, c.Request().URL.RequestURI(), held.Stamp)
	return &layout.Confirm{Page: page, Section: layout.Bowling, Question: page.Text(question), Yes: page.Text(yes), Action: c.Path(), Back: paths.Scorebook}
}

func (h handler) confirmDelete(c echo.Context) error {
	held, game := h.cookie.Load(c.Request()), respond.WholeNumber(respond.Field(c, "game"))
	if game < 0 || game >= held.Value.Len() {
		return respond.Redirect(c, paths.Scorebook)
	}
	view := h.confirmation(c, held, "book.delete-question", "book.delete")
	view.Detail, view.Fields = scorebookview.EntryName(held.Value.Entries()[game]), []layout.Field{{Name: "game", Value: strconv.Itoa(game)}}
	return respond.Show(c, view)
}

func (h handler) delete(c echo.Context) error {
	game := respond.WholeNumber(respond.Field(c, "game"))
	return h.deleteRange(c, game, game+1)
}

func (h handler) confirmTrim(c echo.Context) error {
	held := h.cookie.Load(c.Request())
	oldest := held.Value.Entries()[:min(trimCount, held.Value.Len())]
	if len(oldest) == 0 {
		return respond.Redirect(c, paths.Scorebook)
	}
	args := i18n.Args{Count: len(oldest), FirstDate: oldest[0].Date.String(), LastDate: oldest[len(oldest)-1].Date.String()}
	view := h.confirmation(c, held, "book.trim-question", "book.trim")
	view.Detail, view.Offer = view.Format("book.trim-detail", args), scorebookview.ExportLink(view.Language)
	return respond.Show(c, view)
}

func (h handler) trim(c echo.Context) error { return h.deleteRange(c, 0, trimCount) }

func (h handler) deleteRange(c echo.Context, from, to int) error {
	held := h.cookie.Load(c.Request())
	err := respond.CheckStamp(c, held.Stamp)
	if held.Unreadable() {
		err = respond.ErrBookUnreadable
	}
	if err != nil {
		return respond.Refuse(c, h.view(c, held), err)
	}
	if _, err := h.cookie.Save(c.Response(), c.Request(), held.Value.Delete(from, to)); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Scorebook)
}

func (h handler) confirmDiscard(c echo.Context) error {
	held := h.cookie.Load(c.Request())
	if !held.Unreadable() {
		return respond.Redirect(c, paths.Scorebook)
	}
	view := h.confirmation(c, held, "book.discard-question", "book.discard")
	view.Detail = view.Text("book.discard-detail")
	return respond.Show(c, view)
}

// discard clears only a scorebook that still cannot be opened.
func (h handler) discard(c echo.Context) error {
	if h.cookie.Load(c.Request()).Unreadable() {
		if err := h.cookie.Clear(c.Response(), c.Request()); err != nil {
			return err
		}
	}
	return respond.Redirect(c, paths.Scorebook)
}
