package respond

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/duel"
	"strike/internal/gamefile"
	"strike/internal/i18n"
	"strike/internal/live"
	"strike/internal/race"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/solver"
	"strike/internal/store"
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
	notice := func(status int, code, message string) explanation {
		return explanation{status: status, code: code, text: language.Format("error."+message, refusal.Args), field: refusal.Field}
	}
	// noticeOrPage is for an error that may have no screen to stand on.
	noticeOrPage := func(status int, title string) explanation {
		why := notice(status, err.Error(), err.Error())
		why.title, why.body = title, "error."+err.Error()
		return why
	}
	if line, ok := errors.AsType[bowling.LineError](err); ok {
		return explainLine(line, refusal.Field, language)
	}
	if file, ok := errors.AsType[gamefile.Error](err); ok {
		return explainFile(file, refusal.Field, language)
	}
	if request, ok := errors.AsType[*echo.HTTPError](err); ok {
		return explanation{status: request.Code}
	}
	switch {
	case errors.Is(err, ErrDamagedLink):
		return explanation{status: http.StatusNotFound, title: "status.link.title", body: "error.damaged-link"}
	case errors.Is(err, store.ErrUnavailable):
		refusal.Field = ""
		return notice(http.StatusServiceUnavailable, string(store.ErrUnavailable), string(store.ErrUnavailable))
	case errors.Is(err, store.ErrNotFound), errors.Is(err, ErrReplacedLink):
		return explanation{status: http.StatusNotFound, title: "status.link.title", body: "error.replaced-link"}
	case errors.Is(err, ErrNoRoom), errors.Is(err, ErrNoNight):
		return noticeOrPage(http.StatusNotFound, "status.link.title")
	case errors.Is(err, ErrNotOrganiser), errors.Is(err, ErrLaneClosed):
		return noticeOrPage(http.StatusForbidden, "status.link.title")
	case errors.Is(err, ErrWrongCodes), errors.Is(err, ErrManyRooms), errors.Is(err, live.ErrCrowded), errors.Is(err, store.ErrAllowance):
		return noticeOrPage(http.StatusTooManyRequests, "status.files-busy.title")
	case errors.Is(err, room.ErrNameTaken):
		return notice(http.StatusUnprocessableEntity, string(bowling.ErrDuplicateName), err.Error())
	case errors.Is(err, scorebook.ErrNoGame), errors.Is(err, scorebook.ErrNoBowler):
		return notice(http.StatusNotFound, err.Error(), err.Error())
	case errors.Is(err, ErrFilesBusy):
		return explanation{status: http.StatusTooManyRequests, title: "status.files-busy.title", body: "error.files-busy"}
	case errors.Is(err, store.ErrRepeated), errors.Is(err, ErrEditedElsewhere), errors.Is(err, ErrScoreClash),
		errors.Is(err, ErrStale), errors.Is(err, ErrRepeated), errors.Is(err, ErrNoCookie):
		refusal.Field = ""
		return notice(http.StatusConflict, string(ErrStale), err.Error())
	case errors.Is(err, scorebook.ErrDate), errors.Is(err, scorebook.ErrFutureDate):
		refusal.Field = "date"
		return notice(http.StatusUnprocessableEntity, err.Error(), err.Error())
	case errors.Is(err, bowling.ErrFullName):
		return notice(http.StatusUnprocessableEntity, string(bowling.ErrName), err.Error())
	case errors.Is(err, ErrWatching), errors.Is(err, room.ErrNotHost):
		return notice(http.StatusForbidden, err.Error(), err.Error())
	case errors.Is(err, solver.ErrBusy):
		return notice(http.StatusTooManyRequests, "busy", "busy")
	case is[Reason](err), is[baseball.Error](err), is[bowling.Error](err), is[scorebook.Error](err),
		is[club.Error](err), is[room.Error](err), is[duel.Error](err), is[race.Error](err), errors.Is(err, store.ErrBookFull):
		return notice(http.StatusUnprocessableEntity, err.Error(), err.Error())
	}
	return explanation{status: http.StatusInternalServerError}
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func explainLine(line bowling.LineError, field string, language *i18n.Language) explanation {
	code := "notation"
	if line.Cause == bowling.CauseTooManyPins {
		code = string(bowling.ErrTooManyPins)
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
	if file.Cause == gamefile.CauseFrames {
		args.Reason = explainLine(file.Line, "", language).text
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
