package web

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/templates"
)

const setupPath = "/bowling/new"

// setup starts a sheet: with new bowlers, or from a written line.
type setup struct {
	lane
}

func (s setup) routes(r router) {
	r.get(setupPath, s.form)
	r.post(setupPath, s.start)
}

func blankSetup() templates.SetupForm { return templates.SetupForm{Basis: "220", Percent: "90"} }

// open returns the screen, and the card that it would replace.
func (s setup) open(c echo.Context) (*templates.Setup, scorebook.Card) {
	held := s.cookies.card.Load(c.Request())
	return &templates.Setup{Page: bind(s.page(c, setupPath), held), Discards: s.loss(c, held.Value)}, held.Value
}

func (s setup) form(c echo.Context) error {
	view, card := s.open(c)
	view.SetupForm = setupOf(card.Sheet)
	if view.Line = field(c, "line"); view.Line != "" {
		view.Scoring, _ = bowling.ParseScoring(field(c, "scoring"))
		view.Path += templates.Line{Written: view.Line, Scoring: view.Scoring}.Query()
	}
	if field(c, "lost") != "" {
		view.Notice = templates.Notice{Code: "lost", Text: view.Text("error.no-cookie")}
	}
	return render(c, http.StatusOK, view.Screen())
}

// setupOf fills the form in as it was for a sheet.
func setupOf(sheet bowling.Sheet) templates.SetupForm {
	form := blankSetup()
	form.Scoring = sheet.Scoring()
	if handicap := sheet.Handicap(); handicap != (bowling.Handicap{}) {
		form.Basis, form.Percent = strconv.Itoa(handicap.Basis), strconv.Itoa(handicap.Percent)
	}
	for i, bowler := range sheet.Bowlers() {
		form.Names[i] = string(bowler.Name)
		if bowler.Average.Known {
			form.Averages[i] = strconv.Itoa(bowler.Average.Pins)
		}
	}
	return form
}

func (s setup) start(c echo.Context) error {
	view, _ := s.open(c)
	var sheet bowling.Sheet
	var refused refusal
	if view.SetupForm, refused.err = postedSetup(c); refused.err == nil {
		sheet, refused = sheetOf(view.SetupForm)
	}
	if stale := checkStamp(c, view.Stamp); stale != nil && view.Stamp != "" {
		return s.withCard(s.show)(c) // which refuses the form, and shows the game in progress
	}
	if refused.err == nil && view.Discards != "" && field(c, "confirm") == "" {
		refused.err = errUnconfirmed
	}
	if refused.err != nil {
		return refused.answer(c, view)
	}
	if _, err := s.cookies.card.Save(c.Response(), c.Request(), newCard(sheet)); err != nil {
		return err
	}
	return redirect(c, "/bowling")
}

// postedSetup reads the form. Each average goes with the name in the same position.
func postedSetup(c echo.Context) (templates.SetupForm, error) {
	form := templates.SetupForm{Basis: field(c, "basis"), Percent: field(c, "percent"), Line: field(c, "line")}
	averages, filled := fields(c, "average"), 0
	var err error
	form.Scoring, err = bowling.ParseScoring(field(c, "scoring"))
	for i, name := range fields(c, "name") {
		if strings.TrimSpace(name) == "" {
			continue
		}
		if filled == bowling.MaxBowlers {
			return form, bowling.ErrBowlers
		}
		if form.Names[filled] = name; i < len(averages) {
			form.Averages[filled] = strings.TrimSpace(averages[i])
		}
		filled++
	}
	return form, err
}

func sheetOf(form templates.SetupForm) (bowling.Sheet, refusal) {
	handicap, err := handicapOf(form)
	sheet := bowling.NewSheet(form.Scoring, handicap)
	if err != nil {
		return sheet, refusal{err: err, field: "basis"}
	}
	for i, typed := range form.Names {
		if i > 0 && typed == "" {
			break
		}
		place, args := strconv.Itoa(i+1), i18n.Args{Count: i + 1, Name: typed}
		var average bowling.Average
		if form.Averages[i] != "" {
			if average, err = bowling.NewAverage(wholeNumber(form.Averages[i])); err != nil {
				return sheet, refusal{err, args, "average-" + place}
			}
		}
		name, err := bowling.ParseName(typed)
		if err == nil {
			sheet, err = sheet.Join(name, average)
		}
		if err != nil {
			return sheet, refusal{err, args, "name-" + place}
		}
	}
	if form.Line == "" {
		return sheet, refusal{}
	}
	game, err := bowling.ParseLine(form.Line, form.Scoring)
	if err == nil && game.Finished() {
		err = bowling.ErrFinished
	}
	return bowling.Solo(sheet.Bowler(0).Name, game), refusal{err: err}
}

// handicapOf reads the formula only if somebody has an average for it to work on.
func handicapOf(form templates.SetupForm) (bowling.Handicap, error) {
	if form.Averages == (templates.SetupForm{}).Averages {
		return bowling.Handicap{}, nil
	}
	return bowling.NewHandicap(wholeNumber(form.Basis), wholeNumber(form.Percent))
}
