package scorebookweb

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/internal/upload"
	"strike/web/keep"
	"strike/web/respond"
)

func (h handler) view(c echo.Context, book keep.Book) (*scorebookview.Scorebook, error) {
	status, page := book.Status(), respond.Number(c, "page")
	overview, err := book.Overview(page)
	unreadable := errors.Is(err, fault.ErrBookUnreadable)
	if err != nil && !unreadable {
		return nil, err
	}
	view := &scorebookview.Scorebook{
		Page: h.site.Page(c, paths.Scorebook, status.Stamp), Overview: overview, GamesPage: page, BowlersPage: respond.Number(c, "bowlers"),
		Unreadable: unreadable, InLocker: status.InLocker, LockerGone: status.LockerGone, LeftBehind: status.LeftBehind,
	}
	view.NewLocker, view.Space = respond.Field(c, "locker") == "new", h.space(c, book)
	return view, nil
}

func (h handler) show(c echo.Context, book keep.Book) error {
	report := respond.TakeReport(c, paths.Scorebook)
	if file := h.uploaded.Load(c.Request()); file.Found() {
		return h.finishImport(c, book, file.Value, report)
	}
	view, err := h.view(c, book)
	if err == nil {
		err = book.Renew()
	}
	if err != nil {
		return err
	}
	view.Report = report
	upload.NoteClosed(c, &view.Page)
	return respond.Show(c, view)
}

// refuse shows the scorebook with the reason that something was not done.
func (h handler) refuse(c echo.Context, book keep.Book, reason error) error {
	view, err := h.view(c, book)
	if err != nil {
		return err
	}
	return respond.Refuse(c, view, reason)
}

// showGone stands in for a page that has outlived its games. message is an ID.
func (h handler) showGone(c echo.Context, book keep.Book, message string) error {
	view, err := h.view(c, book)
	if err != nil {
		return err
	}
	if !view.Unreadable {
		view.Notice = layout.Notice{Code: "gone", Text: view.Text(message)}
	}
	return respond.Show(c, view)
}

// ask starts a question whose answer is posted to the route that shows it.
func (h handler) ask(c echo.Context, status keep.Status, topic string) *layout.Confirm {
	return h.site.Page(c, c.Request().URL.RequestURI(), status.Stamp).Ask(layout.Bowling, topic, c.Path(), paths.Scorebook)
}

// reportAt leads to a page of the scorebook, which says what was done.
func reportAt(c echo.Context, path string, report cookies.Report) error {
	respond.LeaveReport(c, paths.Scorebook, report)
	return respond.Redirect(c, path)
}

func gameID(typed string) scorebook.GameID {
	return scorebook.GameID(min(respond.WholeNumber(typed), scorebook.MaxID))
}
