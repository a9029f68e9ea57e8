package scorebookweb

import (
	"io"

	"github.com/labstack/echo/v4"

	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/table"
	"strike/web/keep"
	"strike/web/respond"
)

// The reasons to refuse an export, since a file without games would pass for a backup.
var (
	errExportEmpty    = fault.New(fault.Invalid, "export-empty")
	errExportNoCookie = fault.New(fault.Invalid, "export-no-cookie")
)

func (h handler) export(c echo.Context, book keep.Book) error {
	name, contentType, write := ".csv", "text/csv; charset=utf-8", gamefile.WriteCSV
	if respond.Field(c, "format") == "xlsx" {
		name, contentType, write = ".xlsx", table.WorkbookType, gamefile.WriteWorkbook
	}
	var refusal error
	err := h.files.Download(c, "strike-"+h.site.Today(c).String()+name, contentType, func(file io.Writer) error {
		games, err := book.All()
		// An upload's games count even if the page that follows it was never opened.
		if upload := h.uploaded.Load(c.Request()); upload.Found() {
			games, _ = games.Import(upload.Value, 0)
		}
		if refusal = err; err == nil && games.Len() == 0 {
			refusal = errExportEmpty
		}
		if refusal != nil {
			return refusal
		}
		return write(file, games.Entries())
	})
	if refusal == nil {
		return err
	}
	view, err := h.view(c, book)
	if err != nil {
		return err
	}
	if view.Unseen = view.Stamp == "" && !view.Unreadable; view.Unseen {
		refusal = errExportNoCookie
	}
	return respond.Refuse(c, view, refusal)
}
