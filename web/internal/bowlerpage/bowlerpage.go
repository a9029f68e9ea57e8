// Package bowlerpage builds the page of one bowler's games, for a scorebook or a club.
package bowlerpage

import (
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
	"strike/templates/scorebookview"
	"strike/web/respond"
)

// New builds the page for one bowler's games, filtered as the request asks. club is nil for the visitor's own scorebook.
func New(c echo.Context, site *respond.Site, name bowling.Name, games scorebook.Book, club *scorebookview.Club) (*scorebookview.Bowler, error) {
	if games.Len() == 0 {
		return nil, scorebook.ErrNoBowler
	}
	choices := games.Choices()
	filter := parseFilter(c, choices)
	games = games.Filter(filter)
	view := &scorebookview.Bowler{
		Name: name, NewName: string(name), Today: site.Today(c), Club: club,
		Games: games, Stats: games.Stats(), Filter: filter, Choices: choices, GamesPage: respond.Number(c, "page"),
	}
	view.Page = site.Page(c, view.Address(filter), "")
	return view, nil
}

// parseFilter leaves out what it cannot read. The page shows the filter that was used.
func parseFilter(c echo.Context, choices scorebook.Choices) (filter scorebook.Filter) {
	if filter.Scoring, _ = bowling.ParseScoring(respond.Field(c, "scoring")); !slices.Contains(choices.Scorings, filter.Scoring) {
		filter.Scoring = choices.Scorings[0]
	}
	filter.From, _ = calendar.Parse(respond.Field(c, "from"))
	filter.To, _ = calendar.Parse(respond.Field(c, "to"))
	if filter.To != 0 && filter.From > filter.To {
		filter.From, filter.To = filter.To, filter.From
	}
	for detail := range scorebook.DetailCount {
		filter.Details[detail], _ = detail.Parse(respond.Field(c, detail.String()))
	}
	return filter
}
