package scorebookweb

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/gamefile"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/keep"
	"strike/web/respond"
)

const (
	errNothingToImport respond.Reason = "nothing-to-import"
	// errReadDifferently is no fault: the player changed how the file is read, and has yet to see the result.
	errReadDifferently respond.Reason = "read-differently"
)

// previewForm is a file, and what the player has said about it.
type previewForm struct {
	file    []byte
	options gamefile.Options
	// bowler and date are as typed. Each has its error if it cannot be used.
	bowler, date       string
	bowlerErr, dateErr error
	// action and back are a Destination's, if the file is for one.
	action, back string
}

func (h handler) parsePreview(c echo.Context) (form previewForm, err error) {
	form.options = gamefile.Options{Order: chosenOrder(c), Today: h.site.Today(c), KeepFuture: respond.Field(c, "future") != "", Roles: map[string]gamefile.Role{}}
	for field := range c.Request().PostForm {
		if key, isRole := strings.CutPrefix(field, scorebookview.RolePrefix); isRole && respond.Field(c, field) != "" {
			form.options.Roles[key] = gamefile.Role(respond.Field(c, field))
		}
	}
	form.bowler, form.date = respond.Field(c, "bowler"), respond.Field(c, "date")
	form.options.Bowler, form.bowlerErr = bowling.ParseFullName(form.bowler)
	form.options.Date, form.dateErr = parseDate(form.date, form.options.Today)
	if form.file, err = unpackFile(c.FormValue("content")); err != nil {
		return form, echo.ErrBadRequest
	}
	return form, nil
}

func asksForLocker(c echo.Context) bool { return respond.Field(c, "then") == "keep" }

func (h handler) importPreviewed(c echo.Context) error {
	form, err := h.parsePreview(c)
	if err != nil {
		return err
	}
	book, bookErr := h.keeper.OpenBook(c)
	return h.readFile(c, book, form, func(reading gamefile.Reading) (respondFunc, error) {
		if ready, err := h.decidePreview(c, form, reading); !ready || bookErr != nil {
			return nil, cmp.Or(bookErr, err)
		}
		if !asksForLocker(c) || book.Status().InLocker || !h.site.HasStore {
			return h.save(c, book, reading)
		}
		locker, err := h.keeper.Create(c)
		if err != nil {
			return nil, err
		}
		inLocker, err := h.keeper.BookIn(c, locker)
		if err != nil {
			return nil, err
		}
		return h.save(c, inLocker, reading)
	})
}

// decidePreview is decideUpload for a preview that has been sent back.
func (h handler) decidePreview(c echo.Context, form previewForm, reading gamefile.Reading) (ready bool, _ error) {
	if h.site.TakeLanguage(c) || respond.Field(c, "then") == "update" {
		return false, nil
	}
	err := form.check(reading, respond.Field(c, "shown"))
	return err == nil, err
}

func (f previewForm) check(reading gamefile.Reading, shown string) error {
	switch {
	case shown != fingerprint(reading):
		return errReadDifferently
	case len(reading.Entries) == 0:
		return errNothingToImport
	case reading.NeedsBowler && f.bowlerErr != nil:
		return respond.AtField("bowler", f.bowlerErr)
	case reading.NeedsDate && f.dateErr != nil:
		return f.dateErr
	}
	return nil
}

// fingerprint covers what a preview shows, except the bowler and date that the player types into it.
func fingerprint(reading gamefile.Reading) string {
	hash := sha256.New()
	_, _ = fmt.Fprint(hash, reading.Columns, reading.BadRows)
	for _, entry := range reading.Entries {
		if reading.NeedsDate {
			entry.Date = 0
		}
		_, _ = fmt.Fprintln(hash, int(entry.Date), entry.Score())
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// preview shows how a file was read. If book is nil, it cannot be reached.
func (h handler) preview(c echo.Context, book keep.Book, form previewForm, reading gamefile.Reading, refusal error) respondFunc {
	tooLarge := book != nil && !book.Status().InLocker && !fitsCookie(book, reading.Entries)
	if errors.Is(refusal, respond.ErrBookFull) && !h.site.HasStore {
		// One more game than a cookie holds tells as much as all of them.
		entries := append([]scorebook.Entry(nil), reading.Entries[:min(len(reading.Entries), scorebook.MaxPacked+1)]...)
		return func() error { return h.refuseAsFull(c, book, entries) }
	}
	view := scorebookview.NewPreview(h.site.Page(c, cmp.Or(form.back, paths.Scorebook), ""), reading, form.options)
	view.Action = cmp.Or(form.action, paths.ScorebookPreview)
	view.Content, view.Shown, view.Bowler, view.Date = packFile(form.file), fingerprint(reading), form.bowler, form.date
	if view.NeedsLocker = tooLarge && h.site.HasStore; view.NeedsLocker {
		view.Link = secret.NewLink().Text()
	}
	for _, problem := range reading.Problems {
		view.Problems = append(view.Problems, respond.FileProblem(problem, view.Language))
	}
	if errors.Is(refusal, errReadDifferently) {
		view.Notice, refusal = layout.Notice{Code: refusal.Error(), Text: view.Text("error.read-differently")}, nil
	}
	return func() error {
		if refusal != nil {
			return respond.Refuse(c, view, refusal)
		}
		return respond.Show(c, view)
	}
}
