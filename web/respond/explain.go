package respond

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/room"
	"strike/internal/scorebook"
)

// explanation is what a player is told of an error.
type explanation struct {
	status int
	// code and text are for a notice on the player's screen. Without a code, the error needs a page of its own.
	code, text, field string
	// title and body are the IDs of that page's messages, if its status has none that fit.
	title, body string
}

// explain is the one place where an error gets its status and its message.
func explain(err error, language *i18n.Language) explanation {
	if request, ok := errors.AsType[*echo.HTTPError](err); ok {
		return explanation{status: request.Code}
	}
	refused := fault.Of(err)
	if refused.Code == "" {
		return explanation{status: http.StatusInternalServerError}
	}
	refusal, _ := errors.AsType[Refusal](err)
	message := "error." + refused.Code
	why := explanation{code: shownCode(refused), field: refusal.Field, text: refusal.Text}
	if why.text == "" {
		why.text = language.Refusal(refused, refusal.Args)
	}
	switch refused.Kind {
	case fault.Invalid:
		if why.status = http.StatusUnprocessableEntity; errors.Is(err, scorebook.ErrDate) || errors.Is(err, scorebook.ErrFutureDate) {
			why.field = "date"
		}
	case fault.Forbidden:
		why.status, why.title, why.body = http.StatusForbidden, "status.link.title", message
	case fault.Missing:
		why.status, why.title, why.body = http.StatusNotFound, "status.link.title", message
	case fault.DeadLink:
		if !errors.Is(err, fault.ErrDamagedLink) {
			message = "error.replaced-link"
		}
		return explanation{status: http.StatusNotFound, title: "status.link.title", body: message}
	case fault.Outdated:
		why.status, why.code, why.field = http.StatusConflict, fault.ErrStale.Error(), ""
	case fault.Busy:
		why.status, why.title, why.body = http.StatusTooManyRequests, "status.files-busy.title", message
	case fault.Unavailable:
		why.status, why.field = http.StatusServiceUnavailable, ""
	case fault.BadFile:
		why.status, why.text = http.StatusUnprocessableEntity, why.text+" "+language.Text("import.nothing")
	case fault.LargeFile:
		why.status, why.text = http.StatusRequestEntityTooLarge, why.text+" "+language.Text("import.nothing")
	}
	return why
}

// shownCode keeps the released codes of errors that have since got messages of their own.
func shownCode(err fault.Error) string {
	switch {
	case errors.Is(err, room.ErrNameTaken):
		return bowling.ErrDuplicateName.Error()
	case errors.Is(err, bowling.ErrFullName):
		return bowling.ErrName.Error()
	case errors.Is(err, bowling.ErrLineTooManyPins):
		return bowling.ErrTooManyPins.Error()
	case err.Frame > 0:
		return "notation"
	}
	return err.Code
}
