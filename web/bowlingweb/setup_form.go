package bowlingweb

import (
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/scorebook"
	"strike/templates/bowlingview"
	"strike/web/respond"
)

// setupOf fills the form in as it was for a sheet, without those who have gone home.
func setupOf(sheet bowling.Sheet) bowlingview.SetupForm {
	handicap := sheet.OrHandicap(bowling.UsualHandicap()).Handicap()
	form := bowlingview.SetupForm{Scoring: sheet.Scoring(), Basis: strconv.Itoa(handicap.Basis), Percent: strconv.Itoa(handicap.Percent)}
	for i, bowler := range slices.DeleteFunc(sheet.Bowlers(), func(b bowling.Bowler) bool { return b.Presence == bowling.Withdrawn }) {
		form.Bowlers[i] = formOf(bowler.Profile)
	}
	return form
}

// knownBowlers is the fields of everyone on a sheet.
func knownBowlers(sheet bowling.Sheet) (known bowlingview.KnownBowlers) {
	for _, bowler := range sheet.Bowlers() {
		known = append(known, formOf(bowler.Profile))
	}
	return known
}

// handOver is a place's fields after its name has changed. A figure that was filled in for
// its former owner gives way to the new bowler's own, and one that was typed stays.
func handOver(typed bowlingview.ProfileForm, owner string, known bowlingview.KnownBowlers) bowlingview.ProfileForm {
	former, own := known.Find(owner), known.Find(typed.Name)
	if typed.Average == former.Average {
		typed.Average = own.Average
	}
	if typed.Flat == former.Flat {
		typed.Flat = own.Flat
	}
	return typed
}

// parseSetup reads the form. Each average and handicap goes with the name in the same position.
func parseSetup(c echo.Context, known bowlingview.KnownBowlers) (bowlingview.SetupForm, error) {
	form := bowlingview.SetupForm{Basis: respond.Field(c, "basis"), Percent: respond.Field(c, "percent"), Line: respond.Field(c, "line")}
	names, filled := respond.Fields(c, "name"), 0
	blanks := make([]string, len(names))
	averages, flats := slices.Concat(respond.Fields(c, "average"), blanks), slices.Concat(respond.Fields(c, "flat"), blanks)
	// A long one is cut, since this form may have waited for a signal with a series behind it.
	for _, detail := range scorebook.Compared() {
		form.Details[detail], _ = detail.Parse(respond.Field(c, detail.String()))
	}
	owners := respond.Fields(c, "owner")
	var err error
	form.Scoring, err = bowling.ParseScoring(respond.Field(c, "scoring"))
	for i, name := range names {
		if strings.TrimSpace(name) == "" {
			continue
		}
		if filled == bowling.MaxBowlers {
			return form, bowling.ErrBowlers
		}
		form.Bowlers[filled] = tidy(bowlingview.ProfileForm{Name: name, Average: averages[i], Flat: flats[i]})
		if i < len(owners) {
			form.Bowlers[filled] = handOver(form.Bowlers[filled], owners[i], known)
		}
		filled++
	}
	return form, err
}

func sheetOf(form bowlingview.SetupForm, fullNames bool) (bowling.Sheet, error) {
	// The formula is read only if somebody has an average for it to work on.
	var handicap bowling.Handicap
	if slices.ContainsFunc(form.Bowlers[:], func(b bowlingview.ProfileForm) bool { return b.Average != "" }) {
		var err error
		if handicap, err = handicapOf(form.Basis, form.Percent); err != nil {
			return bowling.Sheet{}, err
		}
	}
	sheet := bowling.NewSheet(form.Scoring, handicap)
	for i, typed := range form.Bowlers {
		if i > 0 && typed.Name == "" {
			break
		}
		profile, err := profileOf(typed, i+1, fullNames)
		if err != nil {
			return sheet, err
		}
		if sheet, err = sheet.Join(profile); err != nil {
			return sheet, atBowler("name", i+1, typed, err)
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

func handicapOf(typedBasis, typedPercent string) (bowling.Handicap, error) {
	basis := respond.WholeNumber(typedBasis)
	if _, err := bowling.NewHandicap(basis, 100); err != nil {
		return bowling.Handicap{}, respond.AtField("basis", err)
	}
	handicap, err := bowling.NewHandicap(basis, respond.WholeNumber(typedPercent))
	if err != nil {
		return handicap, respond.AtField("percent", err)
	}
	return handicap, nil
}
