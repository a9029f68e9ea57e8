package bowlingweb

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/bowlingview"
	"strike/templates/layout"
	"strike/web/keep"
	"strike/web/respond"
)

// lineHandler shows games that are written in the URL: as notation, or as a sheet link.
type lineHandler struct {
	site   *respond.Site
	keeper keep.Keeper
}

func (h lineHandler) register(r respond.Router) {
	r.Get(paths.ScoreLine, h.score)
	r.Post(paths.ScoreLine, h.submit)
	r.Get(paths.SharedSheets+":link", h.sharedSheet)
}

func (h lineHandler) sharedSheet(c echo.Context) error {
	sheet, date, err := bowling.OpenLink(c.Param("link"))
	if err != nil {
		return fault.ErrDamagedLink
	}
	return respond.Show(c, &bowlingview.SharedSheet{Page: h.site.Page(c, paths.SharedSheet(sheet, date), ""), Sheet: sheet, Date: date})
}

// writtenLine is the line in a request. It has a game only if it could be read.
type writtenLine struct {
	text    string
	scoring bowling.Scoring
	game    *bowling.Game
	// doubt is how 10 was read, if it could have been read the other way.
	doubt bowlingview.Doubt
}

func parseLine(c echo.Context) (line writtenLine, err error) {
	line.text = respond.Field(c, "line")
	if line.scoring, err = bowling.ParseScoring(respond.Field(c, "scoring")); err != nil {
		return line, respond.AtField("line", err)
	}
	if strings.TrimSpace(line.text) == "" {
		return line, nil
	}
	readings, err := bowling.Readings(line.text, line.scoring)
	if err != nil {
		return line, respond.AtField("line", err)
	}
	line.game, line.doubt = &readings[0].Game, bowlingview.DoubtOf(readings)
	return line, nil
}

func (l writtenLine) entry(typedName, typedDate string, fullNames bool) (scorebook.Entry, error) {
	name, err := parseName(typedName, fullNames)
	date, _ := calendar.Parse(typedDate)
	switch {
	case l.game == nil || !l.game.Finished():
		return scorebook.Entry{}, respond.AtField("line", fault.ErrUnfinished)
	case err != nil:
		return scorebook.Entry{}, respond.AtField("name", err)
	}
	return scorebook.Entry{Date: date, Bowler: name, Result: scorebook.ResultOf(*l.game)}, nil
}

func (h lineHandler) view(c echo.Context, line writtenLine, name, date string) *bowlingview.Line {
	path := paths.ScoreLine
	if line.text != "" {
		path += paths.LineQuery(line.text, line.scoring)
	}
	view := &bowlingview.Line{
		Page: h.site.Page(c, path, ""), Written: line.text, Scoring: line.scoring, Game: line.game, Doubt: line.doubt,
		Name: name, Date: date, Names: bowlingview.NameChoices{Full: usesFullNames(c)},
	}
	if line.game != nil && line.game.Finished() {
		view.Stamp = (&visitorsBook{c: c, keeper: h.keeper}).stamp()
	} else {
		view.MayBeTotals = scorebook.LooksLikeTotals(line.text)
	}
	return view
}

func (h lineHandler) score(c echo.Context) error {
	line, err := parseLine(c)
	date := cmp.Or(respond.Field(c, "date"), h.site.Today(c).String())
	view := h.view(c, line, respond.Field(c, "name"), date)
	if line.game != nil && edited(c, line) {
		view.Notice = layout.Notice{Code: "rescored", Text: view.Text("line.rescored")}
	}
	if err != nil {
		return respond.Refuse(c, view, err)
	}
	return respond.Show(c, view)
}

// edited reports whether a form's line or scoring is not the one whose score its page showed.
func edited(c echo.Context, line writtenLine) bool {
	shown := respond.Field(c, "shown")
	return shown != "" && shown != paths.LineQuery(line.text, line.scoring)
}

// submit takes every button of a scored line. They share a form with its
// field, so none acts on a line that has since been edited.
func (h lineHandler) submit(c echo.Context) error {
	line, err := parseLine(c)
	switch then := respond.Field(c, "then"); {
	case then == "" && !edited(c, line):
		return h.file(c)
	case err != nil || line.game == nil:
		return h.score(c)
	case then == "score":
		return respond.Redirect(c, paths.ScoreLine+paths.LineQuery(line.text, line.scoring)+filingQuery(c)+"#scored")
	case then == "continue" && !edited(c, line):
		return respond.Redirect(c, paths.Setup+paths.LineQuery(line.text, line.scoring))
	case then == "share" && !edited(c, line):
		return respond.Redirect(c, paths.SharedSheet(bowlingview.LineSheet(h.site.Language(c), *line.game), 0))
	}
	return h.score(c)
}

// filingQuery carries the name and date over to the rescored page, as far as they are sound.
func filingQuery(c echo.Context) (query string) {
	if name, err := bowling.ParseName(respond.Field(c, "name")); err == nil {
		query += "&name=" + url.QueryEscape(string(name))
	}
	if date, dated := calendar.Parse(respond.Field(c, "date")); dated {
		query += "&date=" + date.String()
	}
	return query
}

func (h lineHandler) file(c echo.Context) error {
	name, date := respond.Field(c, "name"), respond.Field(c, "date")
	line, err := parseLine(c)
	refuse := func(err error) error { return respond.Refuse(c, h.view(c, line, name, date), err) }
	if err != nil {
		return refuse(err)
	}
	entry, err := line.entry(name, date, postsFullNames(c))
	if err != nil {
		return refuse(err)
	}
	book, err := h.keeper.OpenBook(c)
	if err == nil {
		err = book.Enter(h.site.Today(c), entry)
	}
	if err != nil {
		return refuse(err)
	}
	rememberFullNames(c)
	respond.LeaveReport(c, paths.Scorebook, cookies.Report{Outcome: cookies.Added, Merged: scorebook.Merged{Added: 1}})
	return respond.Redirect(c, paths.Scorebook)
}
