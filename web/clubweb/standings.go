package clubweb

import (
	"io"
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/paths"
	"strike/internal/table"
	"strike/templates/clubview"
	"strike/templates/layout"
)

func (v visit) standings() (*clubview.Standings, error) {
	night, err := v.night()
	view := &clubview.Standings{
		Page: v.page(v.paths.Night(night.Date).Page()), Night: night, Standings: night.Standings(), Guests: map[bowling.Name]bool{},
		Signal: paths.RoomWith(v.Signal.Code), Revision: v.Signal.Revision, Wall: v.c.Path() == paths.AnyNight.Wall(),
	}
	for _, e := range night.Entrants {
		_, isMember := v.Find(e.Name)
		view.Guests[e.Name] = !isMember
	}
	if view.Wall {
		view.Path = v.paths.Night(night.Date).Wall()
	}
	return view, err
}

func standingsView(v visit) (layout.View, error) { return v.standings() }

func (h handler) workbook(c echo.Context) error {
	var view *clubview.Standings
	err := h.read(c, func(v visit) (err error) {
		view, err = v.standings()
		return err
	})
	if err != nil {
		return err
	}
	headings, rows := view.Sheet()
	return h.Files.Download(c, "strike-night-"+view.Night.Date.String()+".xlsx", table.WorkbookType, func(w io.Writer) error {
		return table.WriteWorkbook(w, headings, slices.Values(rows))
	})
}
