package web

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/templates"
)

const (
	bookPath   = "/bowling/scorebook"
	importPath = bookPath + "/import"
	// trimCount is how many of the oldest games are cleared to make room.
	trimCount = 20
)

// book is the scorebook's pages.
type book struct {
	*site
	cookies *cookies
}

func (b book) routes(r router) {
	r.get(bookPath, b.show)
	r.get(bookPath+"/export", b.export)
	r.post(importPath, b.importFile)
	r.get(bookPath+"/delete", b.askToDelete)
	r.post(bookPath+"/delete", b.remove(func(c echo.Context) (from, to int) {
		game := wholeNumber(field(c, "game"))
		return game, game + 1
	}))
	r.get(bookPath+"/trim", b.askToTrim)
	r.post(bookPath+"/trim", b.remove(func(echo.Context) (from, to int) { return 0, trimCount }))
	r.get(bookPath+"/discard", b.askToDiscard)
	r.post(bookPath+"/discard", b.discard)
}

func (b book) open(c echo.Context) (*templates.Scorebook, session.Held[scorebook.Book]) {
	held := b.cookies.book.Load(c.Request())
	view := &templates.Scorebook{Page: b.page(c, bookPath), Book: held.Value, Unreadable: held.Unreadable}
	view.Stamp = held.Stamp
	return view, held
}

// checkBook refuses to change a scorebook that cannot be opened, or from an outdated form.
func checkBook(c echo.Context, held session.Held[scorebook.Book]) error {
	if held.Unreadable {
		return errBookUnreadable
	}
	return checkStamp(c, held.Stamp)
}

func (b book) show(c echo.Context) error {
	if err := b.cookies.book.Reseal(c.Response(), c.Request()); err != nil {
		return err
	}
	view, _ := b.open(c)
	view.Notice = importReport(c, view.Language)
	return render(c, http.StatusOK, view.Screen())
}

// ask draws a question whose answer is posted to the path that it was asked at.
func ask(c echo.Context, question templates.Confirm) error {
	question.Path, question.Action, question.Back = c.Request().URL.RequestURI(), c.Path(), bookPath
	return render(c, http.StatusOK, question.Screen())
}

func (b book) askToDelete(c echo.Context) error {
	view, _ := b.open(c)
	game := wholeNumber(field(c, "game"))
	if game < 0 || game >= view.Book.Len() {
		return redirect(c, bookPath)
	}
	return ask(c, templates.Confirm{
		Page: view.Page, Question: view.Text("book.delete-question"), Detail: templates.EntryName(view.Book.Entries()[game]),
		Yes: view.Text("book.delete"), Fields: []templates.Field{{Name: "game", Value: strconv.Itoa(game)}},
	})
}

func (b book) askToTrim(c echo.Context) error {
	view, _ := b.open(c)
	oldest := view.Book.Entries()[:min(trimCount, view.Book.Len())]
	if len(oldest) == 0 {
		return redirect(c, bookPath)
	}
	args := i18n.Args{Count: len(oldest), Value: oldest[0].Date.String(), Other: oldest[len(oldest)-1].Date.String()}
	return ask(c, templates.Confirm{
		Page: view.Page, Question: view.Text("book.trim-question"), Detail: view.Format("book.trim-detail", args),
		Yes: view.Text("book.trim"), OfferExport: true,
	})
}

func (b book) remove(span func(echo.Context) (from, to int)) echo.HandlerFunc {
	return func(c echo.Context) error {
		view, held := b.open(c)
		if err := checkBook(c, held); err != nil {
			return refusal{err: err}.answer(c, view)
		}
		if _, err := b.cookies.book.Save(c.Response(), c.Request(), held.Value.Delete(span(c))); err != nil {
			return err
		}
		return redirect(c, bookPath)
	}
}

func (b book) askToDiscard(c echo.Context) error {
	view, _ := b.open(c)
	if !view.Unreadable {
		return redirect(c, bookPath)
	}
	return ask(c, templates.Confirm{
		Page: view.Page, Question: view.Text("book.discard-question"), Detail: view.Text("book.discard-detail"), Yes: view.Text("book.discard"),
	})
}

// discard clears only a scorebook that still cannot be opened.
func (b book) discard(c echo.Context) error {
	if view, _ := b.open(c); view.Unreadable {
		if err := b.cookies.book.Clear(c.Response(), c.Request()); err != nil {
			return err
		}
	}
	return redirect(c, bookPath)
}
