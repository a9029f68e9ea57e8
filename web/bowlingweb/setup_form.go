package bowlingweb

import (
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/i18n"
	"strike/templates/bowlingview"
	"strike/web/respond"
)

func blankSetup() bowlingview.SetupForm { return bowlingview.SetupForm{Basis: "220", Percent: "90"} }

// setupOf fills the form in as it was for a sheet.
func setupOf(sheet bowling.Sheet) bowlingview.SetupForm {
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

// parseSetup reads the form. Each average goes with the name in the same position.
func parseSetup(c echo.Context) (bowlingview.SetupForm, error) {
	form := bowlingview.SetupForm{Basis: respond.Field(c, "basis"), Percent: respond.Field(c, "percent"), Line: respond.Field(c, "line")}
	averages, filled := respond.Fields(c, "average"), 0
	var err error
	form.Scoring, err = bowling.ParseScoring(respond.Field(c, "scoring"))
	for i, name := range respond.Fields(c, "name") {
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

func sheetOf(form bowlingview.SetupForm) (bowling.Sheet, error) {
	handicap, err := handicapOf(form)
	sheet := bowling.NewSheet(form.Scoring, handicap)
	if err != nil {
		return sheet, err
	}
	for i, typed := range form.Names {
		if i > 0 && typed == "" {
			break
		}
		if sheet, err = join(sheet, typed, form.Averages[i]); err != nil {
			return sheet, err
		}
	}
	if form.Line == "" {
		return sheet, nil
	}
	game, err := bowling.ParseLine(form.Line, form.Scoring)
	if err == nil && game.Finished() {
		err = bowling.ErrFinished
	}
	return bowling.Solo(sheet.Bowler(0).Name, game), err
}

func join(sheet bowling.Sheet, typedName, typedAverage string) (bowling.Sheet, error) {
	place := sheet.Len() + 1
	refuse := func(field string, err error) error {
		return respond.Refusal{Cause: err, Field: field + "-" + strconv.Itoa(place), Args: i18n.Args{Place: place, Name: typedName}}
	}
	var average bowling.Average
	var err error
	if typedAverage != "" {
		if average, err = bowling.NewAverage(respond.WholeNumber(typedAverage)); err != nil {
			return sheet, refuse("average", err)
		}
	}
	name, err := bowling.ParseName(typedName)
	if err == nil {
		sheet, err = sheet.Join(name, average)
	}
	if err != nil {
		return sheet, refuse("name", err)
	}
	return sheet, nil
}

// handicapOf reads the formula only if somebody has an average for it to work on.
func handicapOf(form bowlingview.SetupForm) (bowling.Handicap, error) {
	if form.Averages == [bowling.MaxBowlers]string{} {
		return bowling.Handicap{}, nil
	}
	basis := respond.WholeNumber(form.Basis)
	if _, err := bowling.NewHandicap(basis, 100); err != nil {
		return bowling.Handicap{}, respond.AtField("basis", err)
	}
	handicap, err := bowling.NewHandicap(basis, respond.WholeNumber(form.Percent))
	if err != nil {
		return handicap, respond.AtField("percent", err)
	}
	return handicap, nil
}
