// Package upload takes a file through its preview, for a scorebook or a club.
package upload

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/respond"
)

// File is a file that has been read.
type File struct {
	scorebook.Upload
	Reading gamefile.Reading
}

// Destination is where a file's games go.
type Destination struct {
	// Action takes the preview, and Back is where cancelling leads.
	Action, Back string
	// HasLeague lets the file have matches and teams.
	HasLeague bool
	// Compare, if it is set, says what importing games would do.
	Compare func([]scorebook.Entry) (scorebookview.Effect, error)
	// Save imports the games, completes the report and leaves it, and returns the page to go on to.
	Save func(File, cookies.Report) (next string, _ error)
	// Refuse, if it is set, may answer a failure of Save. Otherwise the preview does.
	Refuse func(File, error) (answer func() error)
}

// Answer imports a file that leaves no doubt, and previews any other. It needs no stamp: sent twice,
// a file adds nothing. It returns, unanswered, an error about the whole file.
func Answer(c echo.Context, site *respond.Site, files respond.FileGate, to Destination) error {
	changedLanguage := site.TakeLanguage(c)
	f, err := parseForm(c, site)
	if err != nil {
		return err
	}
	f.options.League = to.HasLeague
	// The answer is sent once the gate is open again, since a slow client would hold it.
	var answer func() error
	err = files.Work(c, func() error {
		reading, err := gamefile.Read(c.Request().Context(), f.content, f.options)
		if err == nil {
			answer = request{c, site, to, f, reading}.decide(!changedLanguage && respond.Field(c, "then") != "update")
		}
		return err
	})
	if err != nil {
		return err
	}
	return answer()
}

// closedField is in the address that Back or a reload fetches in place of a preview, which only a post can show.
const closedField = "preview"

// NoteClosed has a page say so, if it stands in for a preview.
func NoteClosed(c echo.Context, page *layout.Page) {
	if respond.Field(c, closedField) != "" {
		page.Notice = layout.Notice{Code: "preview-closed", Text: page.Text("preview.closed")}
	}
}

// request is a file on its way to a destination.
type request struct {
	c    echo.Context
	site *respond.Site
	to   Destination
	form
	reading gamefile.Reading
}

func (r request) decide(wanted bool) (answer func() error) {
	var effect scorebookview.Effect
	var err error
	missing := r.missing(r.reading)
	if r.to.Compare != nil && len(r.reading.Entries) > 0 {
		effect, err = r.to.Compare(r.reading.Entries)
		effect.Counted = err == nil && missing == nil
	}
	switch changed := r.previewed && respond.Field(r.c, "shown") != r.fingerprint(effect); {
	case err != nil:
		return r.preview(effect, err, false)
	case r.reading.NeedsYear && r.Year != "" && r.options.Year == 0:
		return r.preview(effect, respond.AtField("year", errYear), false)
	case !wanted:
		return r.preview(effect, nil, false)
	case !r.previewed && len(r.reading.Doubts) > 0:
		return r.preview(effect, r.refusalFor(r.reading.Doubts[0].Problem), false)
	case !r.previewed && r.reading.Ambiguous != nil:
		return r.preview(effect, r.refusalFor(*r.reading.Ambiguous), false)
	case !r.previewed && (!r.reading.Plain || len(effect.Corrections) > 0), changed:
		return r.preview(effect, nil, changed)
	case missing != nil:
		return r.preview(effect, missing, false)
	}
	file := File{scorebook.Upload{File: r.File, Entries: r.reading.Entries}, r.reading}
	if !r.KeepBoth {
		file.Corrections = effect.Corrections
	}
	next, err := r.to.Save(file, cookies.Report{Outcome: cookies.Imported, BadRows: r.reading.BadRows, Ignored: r.reading.Ignored()})
	if err == nil {
		return func() error { return respond.Redirect(r.c, next) }
	}
	if r.to.Refuse != nil {
		if answer := r.to.Refuse(file, err); answer != nil {
			return answer
		}
	}
	return r.preview(effect, err, false)
}

// refusalFor keeps a file from being imported until the player has seen a doubt.
func (r request) refusalFor(problem gamefile.Problem) error {
	cause := fault.Error{Kind: fault.BadFile, Code: "csv-" + string(problem.Cause)}
	return respond.Refusal{Cause: cause, Text: scorebookview.Describe(problem, r.site.Language(r.c))}
}

// fingerprint covers what a preview shows, except the bowler and date that the player types into it.
// Nothing is imported that the player has not seen.
func (r request) fingerprint(effect scorebookview.Effect) string {
	hash := sha256.New()
	_, _ = fmt.Fprintln(hash, r.reading.DoubtCount, effect.Corrections)
	for _, entry := range r.reading.Entries {
		if r.reading.NeedsBowler {
			entry.Bowler = ""
		}
		if r.reading.NeedsDate {
			entry.Date = 0
		}
		_, _ = fmt.Fprintln(hash, int(entry.Date), entry.Bowler, entry.Score(), entry.Details)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

func (r request) preview(effect scorebookview.Effect, refusal error, changed bool) (answer func() error) {
	page := r.site.Page(r.c, r.to.Back+"?"+closedField+"=closed", "")
	view := scorebookview.NewPreview(page, r.reading, r.options, effect)
	view.Answers, view.Action, view.Content, view.Shown = r.Answers, r.to.Action, packFile(r.content), r.fingerprint(effect)
	view.Back, view.Link = r.to.Back, respond.PostedLink(r.c).Text()
	for _, encoding := range gamefile.Encodings() {
		if r.reading.Encoding == "" {
			break
		}
		if names, readable := gamefile.SampleNames(r.c.Request().Context(), r.content, encoding); readable || encoding == r.reading.Encoding {
			view.AddEncoding(encoding, cmp.Or(strings.Join(names, ", "), "…"))
		}
	}
	if changed {
		view.Notice = layout.Notice{Code: "read-differently", Text: view.Text("error.read-differently")}
	}
	if refusal != nil {
		return func() error { return respond.Refuse(r.c, view, refusal) }
	}
	return func() error { return respond.Show(r.c, view) }
}
