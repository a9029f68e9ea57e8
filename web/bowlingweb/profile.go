package bowlingweb

import (
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/width"

	"strike/internal/bowling"
	"strike/internal/i18n"
	"strike/templates/bowlingview"
	"strike/web/respond"
)

// namesCookie remembers that the player has chosen full names.
const namesCookie = "names"

func postsFullNames(c echo.Context) bool { return respond.Field(c, "names") == "full" }

// takesFullNames also believes a script that has checked the names. Were its count of characters
// to differ from ours, the series that waits behind them would be refused.
func takesFullNames(c echo.Context) bool {
	return postsFullNames(c) || respond.Field(c, "names") == "checked"
}

// usesFullNames reports whether forms should ask for full names.
func usesFullNames(c echo.Context) bool {
	return postsFullNames(c) || respond.Preference(c, namesCookie) == "full"
}

func rememberFullNames(c echo.Context) {
	if postsFullNames(c) && respond.Preference(c, namesCookie) != "full" {
		respond.SetPreference(c, namesCookie, "full")
	}
}

func parseName(typed string, full bool) (bowling.Name, error) {
	if full {
		return bowling.ParseFullName(typed)
	}
	return bowling.ParseName(typed)
}

func formOf(profile bowling.Profile) bowlingview.ProfileForm {
	form := bowlingview.ProfileForm{Name: string(profile.Name)}
	if profile.Average.Known {
		form.Average = strconv.Itoa(profile.Average.Pins)
	}
	if profile.Flat != 0 {
		form.Flat = bowlingview.Signed(profile.Flat)
	}
	return form
}

// tidy takes "+10" in the average's field for the flat handicap that it is.
func tidy(form bowlingview.ProfileForm) bowlingview.ProfileForm {
	form.Average, form.Flat = strings.TrimSpace(width.Fold.String(form.Average)), strings.TrimSpace(width.Fold.String(form.Flat))
	if average, flat, found := strings.Cut(form.Average, "+"); found && form.Flat == "" {
		form.Average, form.Flat = strings.TrimSpace(average), "+"+strings.TrimSpace(flat)
	}
	return form
}

// profileOf reads the fields of the bowler in a place, from 1.
func profileOf(form bowlingview.ProfileForm, place int, fullNames bool) (profile bowling.Profile, err error) {
	if profile.Average, err = bowling.ParseAverage(form.Average); err != nil {
		return profile, atBowler("average", place, form, err)
	}
	if profile.Flat, err = bowling.ParseFlat(form.Flat); err != nil {
		return profile, atBowler("flat", place, form, err)
	}
	profile.Name, err = parseName(form.Name, fullNames)
	return profile, atBowler("name", place, form, err)
}

// atBowler blames one of a bowler's fields for an error, if there is one.
func atBowler(field string, place int, form bowlingview.ProfileForm, err error) error {
	if err == nil {
		return nil
	}
	return respond.Refusal{Cause: err, Field: field + "-" + strconv.Itoa(place), Args: i18n.Args{Place: place, Name: form.Name}}
}
