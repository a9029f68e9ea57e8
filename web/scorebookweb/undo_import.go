package scorebookweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/scorebookview"
	"strike/web/keep"
	"strike/web/respond"
)

// postedImport finds an import by its number or, as the second release's pages name it, by the games that it added.
func postedImport(c echo.Context, games scorebook.Book) scorebook.Import {
	span := scorebook.Span{After: gameID(respond.Field(c, "after")), Through: gameID(respond.Field(c, "through"))}
	for _, made := range games.History().Imports {
		if made.Number == respond.Number(c, "import") || made.Added == span && span.Len() > 0 {
			return made
		}
	}
	return scorebook.Import{}
}

func (h handler) confirmUndoImport(c echo.Context, book keep.Book) error {
	games, err := book.All()
	if err != nil {
		return h.refuse(c, book, err)
	}
	made := postedImport(c, games)
	_, undone, err := games.UndoImport(made.Number)
	if err != nil {
		return h.showGone(c, book, "error.no-import")
	}
	view := h.ask(c, book.Status(), "import.undo")
	view.Detail = scorebookview.ImportName(view.Language, made) + ". " + scorebookview.UndoneText(view.Language, "import.undo", undone)
	view.Fields = append(view.Fields, scorebookview.ImportField(made.Number))
	return respond.Show(c, view)
}

func (h handler) undoImport(c echo.Context, book keep.Book) error {
	var undone scorebook.Undone
	err := book.Change(func(games scorebook.Book) (_ scorebook.Book, err error) {
		games, undone, err = games.UndoImport(postedImport(c, games).Number)
		return games, err
	})
	if err != nil {
		return h.refuse(c, book, err)
	}
	merged := scorebook.Merged{Added: undone.Removed, Corrected: undone.Restored, Known: undone.Kept}
	return reportAt(c, paths.Scorebook, cookies.Report{Outcome: cookies.ImportUndone, Merged: merged})
}
