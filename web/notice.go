package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates"
)

// requestError is a refusal that comes from no rule package. Its text is a stable code.
type requestError string

func (e requestError) Error() string { return string(e) }

const (
	errStale          requestError = "stale"
	errNoCookie       requestError = "no-cookie"
	errUnconfirmed    requestError = "unconfirmed"
	errDate           requestError = "date"
	errUnfinished     requestError = "unfinished"
	errNoFile         requestError = "no-file"
	errStatsCode      requestError = "stats-code"
	errBookUnreadable requestError = "book-unreadable"
)

// checkStamp refuses a form that was drawn from another state than the cookie's.
func checkStamp(c echo.Context, current session.Stamp) error {
	switch {
	case session.Stamp(field(c, "at")) == current:
		return nil
	case current == "":
		return errNoCookie
	}
	return errStale
}

// bind ties a page to the cookie that its forms change, and says so if that cannot be opened.
func bind[T session.Value](page templates.Page, held session.Held[T]) templates.Page {
	page.Stamp = held.Stamp
	if held.Unreadable {
		page.Notice = templates.Notice{Code: "cookie", Text: page.Text("notice.cookie")}
	}
	return page
}

// refusal is why input was not recorded.
type refusal struct {
	err error
	// args fills the message, and field is the id of the input at fault.
	args  i18n.Args
	field string
}

// answer draws the screen with the refusal on it.
func (r refusal) answer(c echo.Context, view templates.View) error {
	status, err := r.explain(view.Common())
	if err != nil {
		return err
	}
	return render(c, status, view.Screen())
}

// explain puts the refusal on a page and returns the status for it. An error
// that is no fault of the input comes back as it is.
func (r refusal) explain(page *templates.Page) (status int, _ error) {
	notice, status := templates.Notice{Refusal: true, Field: r.field}, http.StatusUnprocessableEntity
	message := ""
	switch line, isLine := errors.AsType[bowling.LineError](r.err); {
	case isLine:
		notice.Code, notice.Text = "notation", lineMessage(page.Language, line)
		if line.Cause == bowling.CauseTooManyPins {
			notice.Code = string(bowling.ErrTooManyPins)
		}
	case errors.Is(r.err, errStale), errors.Is(r.err, errNoCookie):
		notice.Code, notice.Field, message, status = string(errStale), "", r.err.Error(), http.StatusConflict
	case errors.Is(r.err, solver.ErrBusy):
		notice.Code, message, status = "busy", "busy", http.StatusTooManyRequests
	case errors.Is(r.err, scorebook.ErrFull):
		notice.Code, message = "full", "full"
	case is[baseball.Error](r.err), is[bowling.Error](r.err), is[requestError](r.err):
		notice.Code, message = r.err.Error(), r.err.Error()
	default:
		return 0, r.err
	}
	if message != "" {
		notice.Text = page.Format("error."+message, r.args)
	}
	page.Notice = notice
	return status, nil
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func lineMessage(language *i18n.Language, line bowling.LineError) string {
	return language.Format("cause."+string(line.Cause), i18n.Args{
		Frame: line.Frame, Value: line.Mark, Count: int(line.Standing), Limit: bowling.MaxLineLength,
	})
}
