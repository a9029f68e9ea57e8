package scorebookweb

import (
	"errors"
	"io"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/gamecsv"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/layout"
	"strike/web/respond"
)

// The reasons to refuse an export, since a file without games would pass for a backup.
const (
	errExportEmpty    respond.Reason = "export-empty"
	errExportNoCookie respond.Reason = "export-no-cookie"
)

func (h handler) export(c echo.Context) error {
	held := h.book.Load(c.Request())
	// An upload's games count even if the page that follows it was never opened.
	book := held.Value.Merge(h.imported.Load(c.Request()).Value)
	switch {
	case held.Unreadable():
		return respond.Refuse(c, h.view(c, held), respond.ErrBookUnreadable)
	case book.Len() == 0 && held.Found():
		return respond.Refuse(c, h.view(c, held), errExportEmpty)
	case book.Len() == 0:
		view := h.view(c, held)
		view.Unseen = true
		return respond.Refuse(c, view, errExportNoCookie)
	}
	file, err := gamecsv.Export(book.Entries())
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderContentDisposition, `attachment; filename="strike-`+h.site.Today(c).String()+`.csv"`)
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", file)
}

// importFile does not write the scorebook, which may have changed while the
// file was on its way. It needs no stamp: sent twice, a file adds nothing.
func (h handler) importFile(c echo.Context) error {
	held := h.book.Load(c.Request())
	if held.Unreadable() {
		return respond.Refuse(c, h.view(c, held), respond.ErrBookUnreadable)
	}
	file, err := readUpload(c)
	if err != nil {
		return respond.Refuse(c, h.view(c, held), respond.AtField("file", err))
	}
	imported := held.Value.PlanImport(file)
	if !cookies.BookFits(held.Value.Merge(imported)) {
		return h.refuseForRoom(c, held, imported)
	}
	if _, err := h.imported.Save(c.Response(), c.Request(), imported); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Scorebook)
}

// finishImport merges an upload into the scorebook as it is now, and reports on it, once.
func (h handler) finishImport(c echo.Context, held heldBook, imported scorebook.Import) error {
	if err := h.imported.Clear(c.Response(), c.Request()); err != nil {
		return err
	}
	merged := held.Value.Merge(imported)
	switch {
	case held.Unreadable():
		return respond.Refuse(c, h.view(c, held), respond.ErrBookUnreadable)
	case !cookies.BookFits(merged):
		return h.refuseForRoom(c, held, imported)
	}
	stamp, err := h.book.Save(c.Response(), c.Request(), merged)
	if err != nil {
		return err
	}
	view := h.view(c, heldBook{Value: merged, Stamp: stamp})
	view.Notice = importNotice(imported, merged.Len()-held.Value.Len(), view.Language)
	return respond.Show(c, view)
}

func (h handler) refuseForRoom(c echo.Context, held heldBook, imported scorebook.Import) error {
	view := h.view(c, held)
	view.FileNeeds = percentNeeded(held.Value, held.Value.Merge(imported))
	view.FileNeverFits = !cookies.BookFits(scorebook.Book{}.Merge(imported))
	return respond.Refuse(c, view, respond.AtField("file", respond.ErrBookFull))
}

func chosenOrder(c echo.Context) gamecsv.Order {
	if order := gamecsv.Order(respond.Field(c, "order")); slices.Contains(gamecsv.Orders(), order) {
		return order
	}
	return gamecsv.AnyOrder
}

func readUpload(c echo.Context) ([]scorebook.Entry, error) {
	upload, _, err := c.Request().FormFile("file")
	if err != nil {
		return nil, respond.ErrNoFile
	}
	file, err := io.ReadAll(upload)
	if err := errors.Join(err, upload.Close()); err != nil {
		return nil, err
	}
	return gamecsv.Import(file, chosenOrder(c))
}

func importNotice(imported scorebook.Import, added int, language *i18n.Language) layout.Notice {
	text := language.Count("import.added", added)
	if known := imported.Total - added; known > 0 {
		text += " " + language.Count("import.known", known)
	}
	return layout.Notice{Code: "added", Text: text}
}
