package clubweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/internal/upload"
	"strike/web/respond"
	"strike/web/scorebookweb"
)

func (h handler) showSeason(c echo.Context) error {
	var relinked bool
	view, err := h.build(c, func(v visit) (layout.View, error) {
		relinked = v.relinking()
		view := v.season()
		view.Report = respond.TakeReport(c, v.paths.Page())
		upload.NoteClosed(c, view.Common())
		return view, h.remember(v)
	})
	if err == nil && relinked {
		err = h.organise(c, finishRelink)
		view.Common().Notice = layout.Notice{Code: "relinked", Text: view.Common().Text("club.relinked")}
	}
	if err != nil {
		return err
	}
	return respond.Show(c, view)
}

func seasonView(v visit) (layout.View, error) { return v.season(), nil }

func (v visit) season() *clubview.Season {
	view := &clubview.Season{
		Page: v.page(v.paths.Page()), Calendar: v.Calendar(), Today: v.site.Today(v.c), Sort: v.field("sort"), Members: len(v.Roster), NewName: v.Name,
	}
	if v.c.Request().PostForm.Has("club") {
		view.NewName = v.field("club")
	}
	if v.organises() {
		view.OrganiserLink = view.Origin + v.paths.Organiser(v.key.Text())
	}
	if v.Undoable {
		view.LastImport = v.Imports
	}
	view.From, view.To = v.period(view.Years(), view.Today)
	view.Records, view.Path = v.Season(v.Nights(view.From, view.To)), view.Address(view.Sort)
	return view
}

// period is the one asked for, or else the latest year with games.
func (v visit) period(years []int, today calendar.Date) (from, to calendar.Date) {
	from, hasFrom := calendar.Parse(v.field("from"))
	to, hasTo := calendar.Parse(v.field("to"))
	switch {
	case hasFrom && hasTo:
		return min(from, to), max(from, to)
	case hasFrom:
		return from, max(from, today)
	case hasTo:
		return 1, to
	}
	return calendar.YearSpan(append(years, today.Year())[0])
}

func bowlerView(v visit) (layout.View, error) {
	name, _ := bowling.ParseFullName(v.field("name"))
	var entries []scorebook.Entry
	for night := range v.AllNights() {
		if entrant, came := night.Find(name); came {
			entries = append(entries, night.EntriesOf(entrant)...)
		}
	}
	view, err := scorebookweb.BowlerView(v.c, v.site, name, scorebook.Book{}.Add(entries...), &scorebookview.Club{Name: v.Name, Paths: v.paths})
	if err != nil {
		return nil, respond.ErrNoNight
	}
	return view, nil
}
