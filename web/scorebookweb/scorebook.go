package scorebookweb

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/keep"
	"strike/web/respond"
)

func pageNumber(c echo.Context, field string) int {
	return respond.WholeNumber(respond.Field(c, field))
}

func (h handler) view(c echo.Context, book keep.Book) (*scorebookview.Scorebook, error) {
	status, page := book.Status(), pageNumber(c, "page")
	overview, err := book.Overview(page)
	unreadable := errors.Is(err, respond.ErrBookUnreadable)
	if err != nil && !unreadable {
		return nil, err
	}
	view := &scorebookview.Scorebook{
		Page: h.site.Page(c, paths.Scorebook, status.Stamp), Overview: overview, GamesPage: page, BowlersPage: pageNumber(c, "bowlers"),
		Unreadable: unreadable, InLocker: status.InLocker, LockerGone: status.LockerGone, LeftBehind: status.LeftBehind, Order: chosenOrder(c),
	}
	view.NewLocker = status.InLocker && respond.Field(c, "locker") == "new"
	if !status.InLocker {
		view.Room = h.room(c, book)
	}
	return view, nil
}

func (h handler) show(c echo.Context, book keep.Book) error {
	report := takeReport(c)
	if upload := h.uploaded.Load(c.Request()); upload.Found() {
		return h.finishImport(c, book, upload.Value, report)
	}
	view, err := h.view(c, book)
	if err == nil {
		err = h.keeper.RenewBook(c, book)
	}
	if err != nil {
		return err
	}
	view.Report = report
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

// confirmation starts a question whose answer is posted to the route that shows it. question and yes are message IDs.
func (h handler) confirmation(c echo.Context, status keep.Status, question, yes string) *layout.Confirm {
	page := h.site.Page(c, c.Request().URL.RequestURI(), status.Stamp)
	return &layout.Confirm{Page: page, Section: layout.Bowling, Question: page.Text(question), Yes: page.Text(yes), Action: c.Path(), Back: paths.Scorebook}
}

// reportAt leads to a page of the scorebook, which says what was done.
func reportAt(c echo.Context, path string, report cookies.Report) error {
	c.SetCookie(report.Cookie(paths.Scorebook, isHTTPS(c)))
	return respond.Redirect(c, path)
}

func takeReport(c echo.Context) cookies.Report {
	return cookies.TakeReport(c.Response(), c.Request(), paths.Scorebook, isHTTPS(c))
}

func isHTTPS(c echo.Context) bool { return c.Scheme() == "https" }

func gameID(typed string) scorebook.GameID {
	return scorebook.GameID(min(respond.WholeNumber(typed), scorebook.MaxID))
}
