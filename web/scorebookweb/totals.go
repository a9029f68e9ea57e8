package scorebookweb

import (
	"errors"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/internal/store"
	"strike/templates/scorebookview"
	"strike/web/keep"
	"strike/web/respond"
)

var errNoScores = fault.New(fault.Invalid, "no-scores")

func (h handler) totalsView(c echo.Context, book keep.Book, form scorebookview.TotalsForm) *scorebookview.Totals {
	view := &scorebookview.Totals{Page: h.site.Page(c, paths.ScorebookAdd, session.Stamp(respond.Field(c, "at"))), Form: form}
	if book != nil {
		view.Stamp, view.Suggestions = book.Status().Stamp, suggestions(book)
	}
	return view
}

func (h handler) showTotals(c echo.Context, book keep.Book) error {
	form := scorebookview.TotalsForm{Occasion: parseOccasion(c), Rows: []scorebookview.TotalsRow{{Name: respond.Field(c, "name")}}}
	form.Date, form.Rows[0].Scores[0] = h.site.Today(c).String(), respond.Field(c, "scores")
	return respond.Show(c, h.totalsView(c, book, form))
}

func parseTotalsForm(c echo.Context) scorebookview.TotalsForm {
	form, names := scorebookview.TotalsForm{Occasion: parseOccasion(c)}, respond.Fields(c, "name")
	form.Rows = make([]scorebookview.TotalsRow, min(max(1, len(names)), scorebookview.MaxTotalsRows))
	for i := range min(len(names), len(form.Rows)) {
		form.Rows[i].Name = names[i]
		copy(form.Rows[i].Scores[:], respond.Fields(c, "scores-"+strconv.Itoa(i+1)))
	}
	return form
}

// withMoreRows turns one bowler's list into a grid, or makes the grid longer.
func withMoreRows(form scorebookview.TotalsForm) scorebookview.TotalsForm {
	const step = 4
	if first := &form.Rows[0]; len(form.Rows) == 1 {
		words, last := scorebook.SplitTotals(first.Scores[0]), len(first.Scores)-1
		copy(first.Scores[:], words)
		first.Scores[last] = strings.Join(words[min(last, len(words)):], ", ")
	}
	rows := make([]scorebookview.TotalsRow, min(len(form.Rows)/step*step+step, scorebookview.MaxTotalsRows))
	copy(rows, form.Rows)
	form.Rows = rows
	return form
}

func (h handler) addTotals(c echo.Context) error {
	form := parseTotalsForm(c)
	book, err := h.keeper.OpenBook(c)
	if respond.Field(c, "more") != "" {
		return respond.Show(c, h.totalsView(c, book, withMoreRows(form)))
	}
	var entries []scorebook.Entry
	if err == nil {
		entries, err = totalsOf(form)
	}
	if err == nil {
		err = book.Enter(h.site.Today(c), entries...)
	}
	switch {
	case err == nil:
		return reportAt(c, paths.Scorebook, cookies.Report{Outcome: cookies.Added, Merged: scorebook.Merged{Added: len(entries)}})
	case respond.IsRepeat(err):
		return h.refuse(c, book, err)
	case errors.Is(err, store.ErrUnavailable):
		// The games may have been saved after all, so the form keeps its stamp.
		book = nil
	}
	return respond.Refuse(c, h.totalsView(c, book, form), err)
}

func totalsOf(form scorebookview.TotalsForm) (entries []scorebook.Entry, err error) {
	var shared scorebook.Entry
	shared.Date, _ = calendar.Parse(form.Date)
	if shared.Details, err = parseDetails(form.Details); err != nil {
		return nil, err
	}
	for i, row := range form.Rows {
		results, err := resultsOf(row, i+1, form.Scoring)
		if err != nil {
			return nil, err
		}
		if shared.Bowler, err = bowling.ParseFullName(row.Name); err != nil && len(results) > 0 {
			return nil, respond.AtField(scorebookview.NameID(i+1), err)
		}
		for _, shared.Result = range results {
			entries = append(entries, shared)
		}
	}
	if len(entries) == 0 {
		return nil, respond.AtField(scorebookview.ScoreID(1, 1), errNoScores)
	}
	return entries, nil
}

// resultsOf takes a list in any cell. As in a club's table, 0 is a game that was not bowled.
func resultsOf(row scorebookview.TotalsRow, place int, scoring bowling.Scoring) ([]scorebook.Result, error) {
	var results []scorebook.Result
	for game, cell := range row.Scores {
		for _, word := range scorebook.SplitTotals(cell) {
			result, err := scorebook.ParseTotal(word, scoring)
			if err != nil {
				return nil, respond.Refusal{Cause: err, Field: scorebookview.ScoreID(place, game+1)}
			}
			if result.Score() > 0 {
				results = append(results, result)
			}
		}
	}
	return results, nil
}
