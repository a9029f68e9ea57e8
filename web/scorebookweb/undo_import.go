package scorebookweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/store"
	"strike/templates/scorebookview"
	"strike/web/keep"
	"strike/web/respond"
)

func (h handler) confirmUndoImport(c echo.Context, book keep.Book) error {
	span := postedSpan(c)
	games, err := book.Read(store.GamesIn(span))
	if err != nil {
		return h.refuse(c, book, err)
	}
	undone, err := games.UndoImport(span)
	if err != nil {
		return h.showGone(c, book, "error.no-import")
	}
	view := h.ask(c, book.Status(), "import.undo")
	view.Detail = view.Count("import.undo-detail", games.Len()-undone.Len())
	view.Fields = scorebookview.SpanFields(span)
	return respond.Show(c, view)
}

func postedSpan(c echo.Context) scorebook.Span {
	return scorebook.Span{After: gameID(respond.Field(c, "after")), Through: gameID(respond.Field(c, "through"))}
}

func (h handler) undoImport(c echo.Context, book keep.Book) error {
	report, span := cookies.Report{Outcome: cookies.ImportUndone}, postedSpan(c)
	err := book.Update(store.GamesIn(span), func(games scorebook.Book) (scorebook.Book, error) {
		undone, err := games.UndoImport(span)
		report.Games = games.Len() - undone.Len()
		return undone, err
	})
	if err != nil {
		return h.refuse(c, book, err)
	}
	return reportAt(c, paths.Scorebook, report)
}
