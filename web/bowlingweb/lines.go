package bowlingweb

import (
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/templates/bowlingview"
	"strike/web/respond"
)

// lineHandler shows games that are written in the URL: as notation, or as a sheet link.
type lineHandler struct {
	site *respond.Site
	book session.Cookie[scorebook.Book]
}

func (h lineHandler) register(r respond.Router) {
	r.Get(paths.ScoreLine, h.score)
	r.Post(paths.ScoreLine, h.file)
	r.Get(paths.SharedSheets+":link", h.sharedSheet)
}

func (h lineHandler) sharedSheet(c echo.Context) error {
	sheet, err := bowling.OpenLink(c.Param("link"))
	if err != nil {
		return respond.ErrDamagedLink
	}
	return respond.Show(c, &bowlingview.SharedSheet{Page: h.site.Page(c, paths.SharedSheet(sheet), ""), Sheet: sheet})
}

// writtenLine is the line in a request. It has a game only if it could be read.
type writtenLine struct {
	text    string
	scoring bowling.Scoring
	game    *bowling.Game
}

func parseLine(c echo.Context) (line writtenLine, err error) {
	line.text = respond.Field(c, "line")
	if line.scoring, err = bowling.ParseScoring(respond.Field(c, "scoring")); err != nil {
		return line, respond.AtField("line", err)
	}
	if strings.TrimSpace(line.text) == "" {
		return line, nil
	}
	game, err := bowling.ParseLine(line.text, line.scoring)
	if err != nil {
		return line, respond.AtField("line", err)
	}
	line.game = &game
	return line, nil
}

func (l writtenLine) entry(typedName, typedDate string) (scorebook.Entry, error) {
	name, err := bowling.ParseName(typedName)
	date, dated := calendar.Parse(typedDate)
	switch {
	case l.game == nil || !l.game.Finished():
		return scorebook.Entry{}, respond.ErrUnfinished
	case err != nil:
		return scorebook.Entry{}, respond.AtField("name", err)
	case !dated:
		return scorebook.Entry{}, respond.AtField("date", respond.ErrDate)
	}
	return scorebook.Entry{Date: date, Bowler: name, Game: *l.game}, nil
}

func (h lineHandler) view(c echo.Context, line writtenLine, book session.Stamp, name, date string) *bowlingview.Line {
	path := paths.ScoreLine
	if line.text != "" {
		path += paths.LineQuery(line.text, line.scoring)
	}
	return &bowlingview.Line{Page: h.site.Page(c, path, book), Written: line.text, Scoring: line.scoring, Game: line.game, Name: name, Date: date}
}

func (h lineHandler) score(c echo.Context) error {
	line, err := parseLine(c)
	view := h.view(c, line, h.book.Load(c.Request()).Stamp, "", h.site.Today(c).String())
	if err != nil {
		return respond.Refuse(c, view, err)
	}
	return respond.Show(c, view)
}

func (h lineHandler) file(c echo.Context) error {
	held, name, date := h.book.Load(c.Request()), respond.Field(c, "name"), respond.Field(c, "date")
	line, err := parseLine(c)
	refuse := func(err error) error { return respond.Refuse(c, h.view(c, line, held.Stamp, name, date), err) }
	if err != nil {
		return refuse(err)
	}
	entry, err := line.entry(name, date)
	if err != nil {
		return refuse(err)
	}
	if held.Unreadable() {
		return refuse(respond.ErrBookUnreadable)
	}
	if err := respond.CheckStamp(c, held.Stamp); err != nil {
		return refuse(err)
	}
	book := held.Value.Add(entry)
	if !cookies.BookFits(book) {
		return refuse(respond.ErrBookFull)
	}
	if _, err := h.book.Save(c.Response(), c.Request(), book); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Scorebook+"?added=1")
}
