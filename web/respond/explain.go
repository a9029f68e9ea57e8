package respond

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/gamefile"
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
	refusal, _ := errors.AsType[Refusal](err)
	if line, ok := errors.AsType[bowling.LineError](err); ok {
		return explainLine(line, refusal.Field, language)
	}
	if file, ok := errors.AsType[gamefile.Error](err); ok {
		return explainFile(file, refusal.Field, language)
	}
	if request, ok := errors.AsType[*echo.HTTPError](err); ok {
		return explanation{status: request.Code}
	}
	refused, isRefused := errors.AsType[fault.Error](err)
	if !isRefused {
		return explanation{status: http.StatusInternalServerError}
	}
	message := "error." + refused.Code
	why := explanation{code: shownCode(refused), field: refusal.Field}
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
	}
	refusal.Args.Name, refusal.Args.FirstDate = cmp.Or(refused.Name, refusal.Args.Name), cmp.Or(refused.Date, refusal.Args.FirstDate)
	why.text = language.Format(message, refusal.Args)
	return why
}

// shownCode keeps the released code of two errors that have since got messages of their own.
func shownCode(err error) string {
	switch {
	case errors.Is(err, room.ErrNameTaken):
		return bowling.ErrDuplicateName.Error()
	case errors.Is(err, bowling.ErrFullName):
		return bowling.ErrName.Error()
	}
	return err.Error()
}

func explainLine(line bowling.LineError, field string, language *i18n.Language) explanation {
	code := "notation"
	if line.Cause == bowling.CauseTooManyPins {
		code = bowling.ErrTooManyPins.Error()
	}
	args := i18n.Args{Frame: line.Frame, Mark: line.Mark, Count: int(line.Standing), Limit: bowling.MaxLineLength}
	return explanation{status: http.StatusUnprocessableEntity, code: code, text: language.Format("cause."+string(line.Cause), args), field: field}
}

func explainFile(file gamefile.Error, field string, language *i18n.Language) explanation {
	status := http.StatusUnprocessableEntity
	if file.Cause == gamefile.CauseTooLarge {
		status = http.StatusRequestEntityTooLarge
	}
	text := FileProblem(file, language) + " " + language.Text("import.nothing")
	return explanation{status: status, code: "csv-" + string(file.Cause), text: text, field: field}
}

// FileProblem says what is wrong with a file, or with a row of it.
func FileProblem(file gamefile.Error, language *i18n.Language) string {
	args := i18n.Args{Row: file.Row, Cell: excerpt(file.Cell), Clash: excerpt(file.Clash), Limit: file.Limit}
	if file.Line != nil {
		args.Reason = explainLine(*file.Line, "", language).text
	}
	text := language.Format("csv."+string(file.Cause), args)
	if file.Tab != "" {
		return language.Format("import.in-tab", i18n.Args{Name: excerpt(file.Tab), Reason: text})
	}
	return text
}

// excerpt cuts a cell down to what a message can quote.
func excerpt(cell string) string {
	const longest = 60
	if runes := []rune(cell); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return cell
}
