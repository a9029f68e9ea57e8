package scorebookweb

import (
	"errors"
	"net/url"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/cookies"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/internal/bowlerpage"
	"strike/web/keep"
	"strike/web/respond"
)

// errMerge stops a renaming that would make two bowlers one, until the player agrees.
var errMerge = errors.New("the name is in use")

// namedBowler is the bowler that a request is about. Text that is no name finds no games.
func namedBowler(c echo.Context) bowling.Name {
	name, _ := bowling.ParseFullName(respond.Field(c, "name"))
	return name
}

func (h handler) bowlerView(c echo.Context, book keep.Book) (*scorebookview.Bowler, error) {
	name := namedBowler(c)
	games, err := book.GamesOf(name)
	if err != nil {
		return nil, err
	}
	view, err := bowlerpage.New(c, h.site, name, games.Of(name), nil)
	if err == nil {
		view.Suggestions = suggestions(book)
	}
	return view, err
}

func (h handler) showBowler(c echo.Context, book keep.Book) error {
	view, err := h.bowlerView(c, book)
	if err != nil {
		return h.refuse(c, book, err)
	}
	view.Report = respond.TakeReport(c, paths.Scorebook)
	return respond.Show(c, view)
}

func (h handler) rename(c echo.Context, book keep.Book) error {
	from, typed := namedBowler(c), respond.Field(c, "new-name")
	to, err := bowling.ParseFullName(typed)
	if err == nil {
		err = book.ChangeBowlers(from, to, func(games scorebook.Book) (scorebook.Book, error) {
			switch inUse := !from.Same(to) && games.Of(to).Len() > 0; {
			case inUse && games.Of(from).Len() == 0:
				return games, nil // It was sent twice.
			case inUse && respond.Field(c, "confirm") == "":
				return games, errMerge
			}
			return games.Rename(from, to)
		})
	}
	switch {
	case err == nil:
		return reportAt(c, paths.Bowler(to, scorebook.Filter{}), cookies.Report{Outcome: cookies.Renamed})
	case errors.Is(err, errMerge):
		return respond.Redirect(c, paths.ScorebookRename+"?"+url.Values{"name": {string(from)}, "new-name": {string(to)}}.Encode())
	}
	view, viewErr := h.bowlerView(c, book)
	if viewErr != nil {
		return h.refuse(c, book, viewErr)
	}
	view.NewName = typed
	return respond.Refuse(c, view, respond.AtField("new-name", err))
}

func (h handler) confirmMerge(c echo.Context, book keep.Book) error {
	from := namedBowler(c)
	to, _ := bowling.ParseFullName(respond.Field(c, "new-name"))
	games, err := book.GamesOf(from, to)
	if err != nil {
		return h.refuse(c, book, err)
	}
	moving, staying := games.Of(from).Len(), games.Of(to).Len()
	if moving == 0 || staying == 0 {
		return h.showGone(c, book, "error.no-bowler")
	}
	view := h.ask(c, book.Status(), "bowler.merge")
	view.Detail = view.Format("bowler.merge-detail", i18n.Args{Name: string(from), Count: moving, Names: string(to), Total: staying})
	view.Back = paths.Bowler(from, scorebook.Filter{})
	view.Fields = []layout.Field{{Name: "name", Value: string(from)}, {Name: "new-name", Value: string(to)}, {Name: "confirm", Value: "yes"}}
	return respond.Show(c, view)
}
