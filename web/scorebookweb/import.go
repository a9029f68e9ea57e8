package scorebookweb

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/scorebookview"
	"strike/web/internal/upload"
	"strike/web/keep"
	"strike/web/respond"
)

// importFile takes an upload, or its preview. A preview outlasts a store that is down.
func (h handler) importFile(c echo.Context) error {
	book, bookErr := h.keeper.OpenBook(c)
	if c.Path() == paths.ScorebookImport {
		if bookErr != nil {
			return bookErr
		}
		if _, err := book.Latest(); err != nil {
			return h.refuse(c, book, err)
		}
	}
	err := upload.Answer(c, h.site, h.files, upload.Destination{
		Action: paths.ScorebookPreview, Back: paths.Scorebook,
		Compare: func(entries []scorebook.Entry) (scorebookview.Effect, error) {
			if bookErr != nil {
				return scorebookview.Effect{}, bookErr
			}
			return h.compare(book, entries)
		},
		Save: func(file upload.File, report cookies.Report) (string, error) { return h.save(c, book, file, report) },
		Refuse: func(file upload.File, err error) func() error {
			if !errors.Is(err, fault.ErrBookFull) || h.site.HasStore {
				return nil
			}
			return func() error { return h.refuseAsFull(c, book, file.Upload) }
		},
	})
	if err != nil && bookErr == nil && !c.Response().Committed {
		return h.refuse(c, book, respond.AtField("file", err))
	}
	return err
}

func (h handler) compare(book keep.Book, entries []scorebook.Entry) (effect scorebookview.Effect, _ error) {
	games, err := book.All()
	if err != nil {
		return effect, err
	}
	effect.Effect = games.Try(entries)
	effect.NeedsLocker = h.site.HasStore && book.NeedsLocker(scorebook.Upload{Entries: entries, Corrections: effect.Corrections})
	return effect, nil
}

func (h handler) save(c echo.Context, book keep.Book, file upload.File, report cookies.Report) (next string, err error) {
	if next = paths.Scorebook; respond.Field(c, "then") == "keep" && h.site.HasStore {
		locker, err := h.keeper.Create(c)
		if err != nil {
			return "", err
		}
		if book, err = h.keeper.BookIn(c, locker); err != nil {
			return "", err
		}
		next = paths.MoveStatsAfterImport
	}
	// A file that had no preview and fits only without its details loses them, as in the
	// first release. Strike's own exports are taken whole or not at all.
	if c.Path() == paths.ScorebookImport && !file.Reading.Tables[0].Exact && book.NeedsLocker(file.Upload) {
		file.Entries, report.Ignored = slices.Clone(file.Entries), file.Reading.Ignored(gamefile.RoleLeague, gamefile.RoleCentre, gamefile.RoleLane, gamefile.RoleBowlingBall, gamefile.RoleNote)
		for i := range file.Entries {
			file.Entries[i].Details = scorebook.Details{}
		}
	}
	if report.Merged, err = book.Receive(file.Upload, h.site.Today(c)); err == nil {
		respond.LeaveReport(c, paths.Scorebook, report)
	}
	return next, err
}

// finishImport merges an upload into the scorebook as it is now.
func (h handler) finishImport(c echo.Context, book keep.Book, file scorebook.Upload, report cookies.Report) (err error) {
	if err := h.uploaded.Clear(c.Response(), c.Request()); err != nil {
		return err
	}
	switch report.Merged, err = keep.Import(book, file, h.site.Today(c)); {
	case errors.Is(err, fault.ErrBookFull):
		return h.refuseAsFull(c, book, file)
	case err != nil:
		return h.refuse(c, book, err)
	}
	view, err := h.view(c, book)
	if err != nil {
		return err
	}
	view.Report, view.Report.Outcome = report, cookies.Imported
	return respond.Show(c, view)
}

func (h handler) refuseAsFull(c echo.Context, book keep.Book, file scorebook.Upload) error {
	view, err := h.view(c, book)
	if err != nil {
		return err
	}
	if view.FileNeverFits = !cookies.ImportFits(scorebook.Book{}, scorebook.Upload{Entries: file.Entries}); !view.FileNeverFits {
		imported, _ := ownGames(book).Import(file, 0)
		view.FileNeeds = percentNeeded(ownGames(book), imported)
	}
	return respond.Refuse(c, view, respond.AtField("file", fault.ErrBookFull))
}
