// Package scorebookweb serves the scorebook, its import and its export.
package scorebookweb

import (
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

type handler struct {
	site     *respond.Site
	book     session.Cookie[scorebook.Book]
	imported session.Cookie[scorebook.Import]
	// card is only read, to see whether its games are waiting for room.
	card session.Cookie[scorebook.Card]
}

type heldBook = session.Held[scorebook.Book]

// Register adds the scorebook's routes.
func Register(r respond.Router, site *respond.Site, jar session.Jar) {
	h := handler{site, cookies.Book(jar), cookies.Import(jar), cookies.Card(jar)}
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

func isHTTPS(c echo.Context) bool { return c.Scheme() == "https" }

func (h handler) view(c echo.Context, held heldBook) *scorebookview.Scorebook {
	view := &scorebookview.Scorebook{
		Page: h.site.Page(c, paths.Scorebook, held.Stamp), Book: held.Value, PercentFull: cookies.PercentFull(held.Value),
		Unreadable: held.Unreadable(), Order: chosenOrder(c),
	}
	if card := h.card.Load(c.Request()); card.Found() {
		if filed := held.Value.FileAll(card.Value); !cookies.BookFits(filed) {
			view.SheetNeeds = percentNeeded(held.Value, filed)
		}
	}
	return view
}

// percentNeeded is the room that a book needs to become one that does not fit.
// It is rounded so as to be more than what is free.
func percentNeeded(book, larger scorebook.Book) int {
	return max(101, cookies.PercentFull(larger)) - cookies.PercentFull(book)
}

func (h handler) show(c echo.Context) error {
	held, imported := h.book.Load(c.Request()), h.imported.Load(c.Request())
	report := cookies.TakeReport(c.Response(), c.Request(), isHTTPS(c))
	if imported.Found() {
		return h.finishImport(c, held, imported.Value)
	}
	if err := h.book.Renew(c.Response(), c.Request()); err != nil {
		return err
	}
	view := h.view(c, held)
	view.Notice = reportNotice(report, view.Language)
	return respond.Show(c, view)
}

func reportNotice(report cookies.Report, language *i18n.Language) layout.Notice {
	switch report {
	case cookies.LineFiled:
		return layout.Notice{Code: "added", Text: language.Count("import.added", 1)}
	case cookies.AlreadyDiscarded:
		return layout.Notice{Code: "repeated", Text: language.Text("error.repeated")}
	case cookies.NotDiscarded:
		return layout.Notice{Code: "kept", Text: language.Text("book.discard-kept")}
	}
	return layout.Notice{}
}
