// Package scorebookweb serves the scorebook, its import and its export.
package scorebookweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/gamefile"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/web/internal/upload"
	"strike/web/keep"
	"strike/web/respond"
)

// Options is what the scorebook needs.
type Options struct {
	Site   *respond.Site
	Jar    session.Jar
	Keeper keep.Keeper
	Files  respond.FileGate
}

type handler struct {
	site   *respond.Site
	keeper keep.Keeper
	files  respond.FileGate
	// cookie is for what only a book in a cookie needs: measuring it, and making room.
	cookie   session.Cookie[scorebook.Book]
	uploaded session.Cookie[scorebook.Upload]
	// card is only read, to see whether its games are waiting for room.
	card session.Cookie[scorebook.Card]
}

// Register adds the scorebook's routes.
func Register(r respond.Router, o Options) {
	h := handler{o.Site, o.Keeper, o.Files, cookies.Book(o.Jar), cookies.Import(o.Jar), cookies.Card(o.Jar)}
	r.Get(paths.Scorebook, h.withLatestBook(h.show))
	r.Get(paths.ScorebookBowler, h.withLatestBook(h.showBowler))
	r.Get(paths.ScorebookRename, h.withBook(h.confirmMerge))
	r.Post(paths.ScorebookRename, h.withBook(h.rename))
	r.Get(paths.ScorebookAdd, h.withBook(h.showTotals))
	r.Post(paths.ScorebookAdd, h.addTotals)

	r.Get(paths.AnyGame.Page(), h.withLatestBook(h.showGame))
	r.Post(paths.AnyGame.Page(), h.editGame)
	r.Post(paths.AnyGame.Delete(), h.withBook(h.deleteGame))
	r.Post(paths.AnyGame.Restore(), h.withBook(h.restoreGame))

	r.Get(paths.ScorebookExport, o.Files.Admit(h.withLatestBook(h.export)))
	r.Upload(paths.ScorebookImport, gamefile.MaxSize, h.importFile, o.Files.Admit)
	r.Upload(paths.ScorebookPreview, upload.MaxPreview, h.importFile, o.Files.Admit)
	r.Get(paths.ScorebookImport, backToScorebook)
	r.Get(paths.ScorebookPreview, backToScorebook)
	r.Get(paths.ScorebookUndoImport, h.withBook(h.confirmUndoImport))
	r.Post(paths.ScorebookUndoImport, h.withBook(h.undoImport))

	r.Get(paths.ScorebookDelete, h.withOwnBook(h.findByIndex))
	r.Post(paths.ScorebookDelete, h.withOwnBook(h.deleteByIndex))
	r.Get(paths.ScorebookTrim, h.withOwnBook(h.confirmTrim))
	r.Post(paths.ScorebookTrim, h.withOwnBook(h.trim))
	r.Get(paths.ScorebookDiscard, h.confirmDiscard)
	r.Post(paths.ScorebookDiscard, h.discard)
}

type bookFunc func(echo.Context, keep.Book) error

func (h handler) withBook(next bookFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		book, err := h.keeper.OpenBook(c)
		if err != nil {
			return err
		}
		return next(c, book)
	}
}

// withLatestBook first takes the corrections of a live sheet, unless an upload waits: a response has room for one book.
func (h handler) withLatestBook(next bookFunc) echo.HandlerFunc {
	return h.withBook(func(c echo.Context, book keep.Book) error {
		if !h.uploaded.Load(c.Request()).Found() {
			h.keeper.CatchUp(c, book)
		}
		return next(c, book)
	})
}

// withOwnBook is for changes by position, which are not safe where other phones write too.
func (h handler) withOwnBook(next bookFunc) echo.HandlerFunc {
	return h.withBook(func(c echo.Context, book keep.Book) error {
		if _, err := book.InOrder(); err != nil {
			return h.refuse(c, book, err)
		}
		return next(c, book)
	})
}

func backToScorebook(c echo.Context) error { return respond.Redirect(c, paths.Scorebook) }
