package scorebookweb

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/gamefile"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/store"
	"strike/web/keep"
	"strike/web/respond"
)

func chosenOrder(c echo.Context) gamefile.Order {
	if order := gamefile.Order(respond.Field(c, "order")); slices.Contains(gamefile.Orders(), order) {
		return order
	}
	return gamefile.AnyOrder
}

func readUpload(c echo.Context) ([]byte, error) {
	upload, header, err := c.Request().FormFile("file")
	if err != nil {
		return nil, respond.ErrNoFile
	}
	file := make([]byte, header.Size)
	_, err = io.ReadFull(upload, file)
	c.Request().MultipartForm.File = nil // The form's own copy may be twice the size.
	return file, errors.Join(err, upload.Close())
}

// importFile imports a file that leaves no doubt, and previews any other. It
// needs no stamp: sent twice, a file adds nothing.
func (h handler) importFile(c echo.Context, book keep.Book) error {
	if _, err := book.Read(store.NoGames()); err != nil {
		return h.refuse(c, book, err)
	}
	form, err := h.parseUpload(c)
	if err != nil {
		return h.refuse(c, book, respond.AtField("file", err))
	}
	return h.readFile(c, book, form, func(reading gamefile.Reading) (respondFunc, error) {
		if ready, err := decideUpload(c, form, reading); !ready {
			return nil, err
		}
		return h.save(c, book, withinCookie(book, reading))
	})
}

func (h handler) parseUpload(c echo.Context) (previewForm, error) {
	file, err := readUpload(c)
	return previewForm{file: file, options: gamefile.Options{Order: chosenOrder(c), Today: h.site.Today(c)}}, err
}

// decideUpload reports whether a file can be imported at once, and if not, what its preview has to say first.
func decideUpload(_ echo.Context, _ previewForm, reading gamefile.Reading) (ready bool, _ error) {
	switch {
	case reading.Plain:
		return true, nil
	case len(reading.Problems) > 0:
		return false, reading.Problems[0]
	case reading.OrderGuessed:
		return false, reading.Ambiguous
	}
	return false, nil
}

// respondFunc sends an answer. It is called once the file gate is open again.
type respondFunc func() error

// readFile lets decide import what a file holds. If that gives no answer, the file is previewed, with its error if it has one.
func (h handler) readFile(c echo.Context, book keep.Book, form previewForm, decide func(gamefile.Reading) (respondFunc, error)) error {
	var answer respondFunc
	err := h.files.Work(c, func() error {
		reading, err := gamefile.Read(c.Request().Context(), form.file, form.options)
		if err != nil {
			return err
		}
		if answer, err = decide(reading); answer == nil {
			answer = h.preview(c, book, form, reading, err)
		}
		return nil
	})
	switch {
	case err == nil:
		return answer()
	case book == nil:
		return err
	}
	return h.refuse(c, book, respond.AtField("file", err))
}

// withinCookie leaves out the details of a file that fits its cookie only
// without them, as the first release did. Strike's own exports are taken whole or not at all.
func withinCookie(book keep.Book, reading gamefile.Reading) gamefile.Reading {
	isVersion := func(column gamefile.Column) bool { return column.Role == gamefile.RoleVersion }
	if book.Status().InLocker || fitsCookie(book, reading.Entries) || slices.ContainsFunc(reading.Columns, isVersion) {
		return reading
	}
	bare := reading
	bare.Entries, bare.Columns = slices.Clone(reading.Entries), slices.Clone(reading.Columns)
	for i := range bare.Entries {
		bare.Entries[i].Details = scorebook.Details{}
	}
	details := []gamefile.Role{gamefile.RoleLeague, gamefile.RoleCentre, gamefile.RoleLane, gamefile.RoleBowlingBall, gamefile.RoleNote}
	for i, column := range bare.Columns {
		if slices.Contains(details, column.Role) {
			bare.Columns[i].Role = gamefile.RoleIgnore
		}
	}
	return bare
}

func fitsCookie(book keep.Book, entries []scorebook.Entry) bool {
	return cookies.BookFits(ownGames(book).Import(entries))
}

// importReport has yet to count the games.
func importReport(reading gamefile.Reading) cookies.Report {
	return cookies.Report{Outcome: cookies.Imported, BadRows: reading.BadRows, Ignored: strings.Join(reading.Ignored(), ", ")}
}

// save writes a locker at once. It does not write a book in a cookie, which may
// have changed while the file was on its way: the page that follows does that.
func (h handler) save(c echo.Context, book keep.Book, reading gamefile.Reading) (_ respondFunc, err error) {
	report := importReport(reading)
	switch {
	case book.Status().InLocker:
		report.Games, err = importInto(book, reading.Entries)
		report.Known = len(reading.Entries) - report.Games
	case !fitsCookie(book, reading.Entries):
		err = respond.ErrBookFull
	default:
		_, err = h.uploaded.Save(c.Response(), c.Request(), ownGames(book).PlanUpload(reading.Entries))
	}
	if err != nil {
		return nil, err
	}
	next := paths.Scorebook
	if asksForLocker(c) {
		next = paths.MoveStatsAfterImport
	}
	return func() error { return reportAt(c, next, report) }, nil
}

func importInto(book keep.Book, entries []scorebook.Entry) (added int, err error) {
	err = book.Update(store.Part{}, func(games scorebook.Book) (scorebook.Book, error) {
		imported := games.Import(entries)
		added = imported.Len() - games.Len()
		return imported, nil
	})
	return added, err
}

// finishImport merges an upload into the scorebook as it is now.
func (h handler) finishImport(c echo.Context, book keep.Book, upload scorebook.Upload, report cookies.Report) error {
	if err := h.uploaded.Clear(c.Response(), c.Request()); err != nil {
		return err
	}
	added, err := importInto(book, upload.Entries())
	if errors.Is(err, respond.ErrBookFull) {
		return h.refuseAsFull(c, book, upload.Entries())
	}
	if err != nil {
		return h.refuse(c, book, err)
	}
	view, err := h.view(c, book)
	if err != nil {
		return err
	}
	view.Report = cookies.Report{Outcome: cookies.Imported, Games: added, Known: upload.Total - added, BadRows: report.BadRows, Ignored: report.Ignored}
	return respond.Show(c, view)
}

func (h handler) refuseAsFull(c echo.Context, book keep.Book, entries []scorebook.Entry) error {
	view, err := h.view(c, book)
	if err != nil {
		return err
	}
	if view.FileNeverFits = len(entries) > scorebook.MaxPacked || !cookies.BookFits(scorebook.Book{}.Import(entries)); !view.FileNeverFits {
		view.FileNeeds = percentNeeded(ownGames(book), ownGames(book).Import(entries))
	}
	return respond.Refuse(c, view, respond.AtField("file", respond.ErrBookFull))
}
