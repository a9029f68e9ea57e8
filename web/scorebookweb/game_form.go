package scorebookweb

import (
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/templates/scorebookview"
	"strike/web/respond"
)

var errTotalClash = fault.New(fault.Invalid, "total-clash")

func parseOccasion(c echo.Context) scorebookview.Occasion {
	form := scorebookview.Occasion{Date: respond.Field(c, "date")}
	form.Scoring, _ = bowling.ParseScoring(respond.Field(c, "scoring"))
	for detail := range scorebook.DetailCount {
		form.Details[detail] = respond.Field(c, detail.String())
	}
	return form
}

func parseDetails(typed scorebook.Details) (details scorebook.Details, err error) {
	for detail := range scorebook.DetailCount {
		if details[detail], err = detail.Parse(typed[detail]); err != nil {
			return details, respond.Refusal{Cause: err, Field: detail.String(), Args: i18n.Args{Limit: detail.MaxLength()}}
		}
	}
	return details, nil
}

func formOf(entry scorebook.Entry) scorebookview.GameForm {
	return scorebookview.GameForm{
		Occasion: scorebookview.Occasion{Date: entry.Date.String(), Scoring: entry.Scoring(), Details: entry.Details},
		Bowler:   string(entry.Bowler), Total: strconv.Itoa(entry.Score()), Line: entry.Game().Line(),
	}
}

func parseGameForm(c echo.Context) scorebookview.GameForm {
	return scorebookview.GameForm{Occasion: parseOccasion(c), Bowler: respond.Field(c, "bowler"), Total: respond.Field(c, "total"), Line: respond.Field(c, "line")}
}

func parseFormBefore(c echo.Context) (form scorebookview.GameForm) {
	form.Scoring, _ = bowling.ParseScoring(respond.Field(c, "scoring-before"))
	if posted := respond.Fields(c, "before"); len(posted) == len(form.Texts()) {
		for i, text := range form.Texts() {
			*text = posted[i]
		}
	}
	return form
}

// mergeEdits keeps another phone's changes to the fields that the player left
// alone. It reports a clash if both changed one, and then keeps the player's.
func mergeEdits(before, typed, current scorebookview.GameForm) (_ scorebookview.GameForm, clash bool) {
	was, now := before.Texts(), current.Texts()
	for i, text := range typed.Texts() {
		if *text == *was[i] {
			*text = *now[i]
		}
		clash = clash || *now[i] != *was[i] && *now[i] != *text
	}
	if typed.Scoring == before.Scoring {
		typed.Scoring = current.Scoring
	}
	return typed, clash
}

func applyForm(form scorebookview.GameForm, entry scorebook.Entry) (_ scorebook.Entry, err error) {
	if entry.Bowler, err = bowling.ParseFullName(form.Bowler); err != nil {
		return entry, respond.AtField("bowler", err)
	}
	entry.Date, _ = calendar.Parse(form.Date)
	if entry.Result, err = parseResult(form, entry.Result); err != nil {
		return entry, err
	}
	entry.Details, err = parseDetails(form.Details)
	return entry, err
}

// parseResult lets the balls decide the total, unless the player changed that to something else.
func parseResult(form scorebookview.GameForm, before scorebook.Result) (scorebook.Result, error) {
	total, totalErr := scorebook.ParseTotal(form.Total, form.Scoring)
	if strings.TrimSpace(form.Line) == "" {
		if totalErr != nil {
			return before, respond.AtField("total", totalErr)
		}
		return total, nil
	}
	game, err := bowling.ParseLine(form.Line, form.Scoring)
	switch totalChanged := strings.TrimSpace(form.Total) != "" && (totalErr != nil || total.Score() != before.Score()); {
	case err != nil:
		return before, respond.AtField("line", err)
	case !game.Finished():
		return before, respond.AtField("line", fault.ErrUnfinished)
	case totalChanged && total.Score() != game.Total():
		return before, respond.Refusal{Cause: errTotalClash, Field: "total", Args: i18n.Args{Total: game.Total()}}
	}
	return before.Rewritten(game), nil
}
