package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/templates"
)

const linePath = "/bowling/score"

// lines shows games that are written in the URL: as notation, or as a sheet link.
type lines struct {
	*site
	cookies *cookies
}

func (l lines) routes(r router) {
	r.get(linePath, l.score)
	r.post(linePath, l.file)
	r.get("/bowling/sheet/:link", l.sharedSheet)
}

func (l lines) sharedSheet(c echo.Context) error {
	sheet, err := bowling.OpenLink(c.Param("link"))
	if err != nil {
		return errDamagedLink
	}
	return render(c, http.StatusOK, templates.SharedSheet{Page: l.page(c, templates.SheetPath(sheet)), Sheet: sheet}.Screen())
}

// read scores the line in a request. The view has a game only if there is one to show.
func (l lines) read(c echo.Context, book session.Stamp) (*templates.Line, error) {
	view := &templates.Line{Page: l.page(c, linePath), Written: field(c, "line"), Date: l.today(c).String()}
	view.Stamp = book
	var err error
	if view.Scoring, err = bowling.ParseScoring(field(c, "scoring")); err != nil || strings.TrimSpace(view.Written) == "" {
		return view, err
	}
	view.Path += view.Query()
	game, err := bowling.ParseLine(view.Written, view.Scoring)
	if err == nil {
		view.Game = &game
	}
	return view, err
}

func (l lines) score(c echo.Context) error {
	view, err := l.read(c, l.cookies.book.Load(c.Request()).Stamp)
	if err != nil {
		return refusal{err: err, field: "line"}.answer(c, view)
	}
	return render(c, http.StatusOK, view.Screen())
}

func (l lines) file(c echo.Context) error {
	held := l.cookies.book.Load(c.Request())
	view, err := l.read(c, held.Stamp)
	if err != nil {
		return refusal{err: err, field: "line"}.answer(c, view)
	}
	view.Name, view.Date = field(c, "name"), field(c, "date")
	entry, refused := entryOf(view)
	if refused.err == nil {
		refused.err = checkBook(c, held)
	}
	if refused.err == nil {
		held.Value, refused.err = held.Value.Add(entry)
	}
	if refused.err != nil {
		return refused.answer(c, view)
	}
	if _, err := l.cookies.book.Save(c.Response(), c.Request(), held.Value); err != nil {
		return err
	}
	return redirect(c, bookPath+"?added=1")
}

func entryOf(view *templates.Line) (scorebook.Entry, refusal) {
	name, err := bowling.ParseName(view.Name)
	date, dated := calendar.Parse(view.Date)
	switch {
	case view.Game == nil || !view.Game.Finished():
		return scorebook.Entry{}, refusal{err: errUnfinished}
	case err != nil:
		return scorebook.Entry{}, refusal{err: err, field: "name"}
	case !dated:
		return scorebook.Entry{}, refusal{err: errDate, field: "date"}
	}
	return scorebook.Entry{Date: date, Bowler: name, Game: *view.Game}, refusal{}
}
