package scorebookweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/web/respond"
)

// Destination is somewhere other than the visitor's scorebook that files are imported into.
type Destination struct {
	// Action takes both the upload and its preview. Back shows the report.
	Action, Back string
	Save         func([]scorebook.Entry) (added int, err error)
}

// Import answers an upload, or its preview. It returns, unanswered, an error about the whole file.
func Import(c echo.Context, site *respond.Site, files respond.FileGate, to Destination) (err error) {
	h, previewed := handler{site: site, files: files}, c.Request().PostForm.Has("content")
	parse, decide := h.parseUpload, decideUpload
	if previewed {
		parse, decide = h.parsePreview, h.decidePreview
	}
	form, err := parse(c)
	if err != nil {
		return err
	}
	form.action, form.back = to.Action, to.Back
	return h.readFile(c, nil, form, func(reading gamefile.Reading) (respondFunc, error) {
		if ready, err := decide(c, form, reading); !ready {
			return nil, err
		}
		added, err := to.Save(reading.Entries)
		if err != nil {
			return nil, err
		}
		report := importReport(reading)
		report.Games, report.Known = added, len(reading.Entries)-added
		return func() error {
			respond.LeaveReport(c, to.Back, report)
			return respond.Redirect(c, to.Back)
		}, nil
	})
}
