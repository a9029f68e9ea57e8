package clubweb

import (
	"archive/zip"
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/cookies"
	"strike/internal/gamefile"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/templates/layout"
	"strike/web/internal/upload"
	"strike/web/respond"
)

func (h handler) importFile(c echo.Context) error {
	var at paths.Club
	if err := h.read(c, forOrganiser(func(v visit) error { at = v.paths; return nil })); err != nil {
		return err
	}
	err := upload.Answer(c, h.Site, h.Files, upload.Destination{
		Action: at.Import(), Back: at.Page(),
		Save: func(file upload.File, report cookies.Report) (_ string, err error) {
			err = h.organise(c, func(v visit) (err error) {
				report.Added, err = v.importGames(file.Entries)
				return err
			})
			if report.Known = len(file.Entries) - report.Added; err == nil {
				respond.LeaveReport(c, at.Page(), report)
			}
			return at.Page(), err
		},
	})
	if err != nil && !c.Response().Committed {
		return h.refuse(c, seasonView, respond.AtField("file", err))
	}
	return err
}

// importGames puts each date's games in its night. One that adds nothing leaves the last import to be undone.
func (v visit) importGames(entries []scorebook.Entry) (added int, _ error) {
	byDate := map[calendar.Date][]scorebook.Entry{}
	for _, entry := range entries {
		byDate[entry.Date] = append(byDate[entry.Date], entry)
	}
	changed, nights := v.Club.Club, len(v.Calendar())
	changed.Imports, changed.Undoable = changed.Imports+1, true
	for _, date := range slices.Sorted(maps.Keys(byDate)) {
		night, exists := v.Night(date)
		if !exists {
			night, nights = club.Night{Key: secret.NewLink(), Date: date, Settings: club.DefaultSettings()}, nights+1
			night.Settings.Games = 1
		}
		grown, night, count, err := changed.Import(night, byDate[date])
		if nights > club.MaxNights {
			err = club.ErrManyNights
		}
		if err != nil {
			return 0, err
		}
		if changed, added = grown, added+count; count > 0 {
			v.Save(night)
			v.Club.Club = changed
		}
	}
	return added, nil
}

func confirmUndoImport(v visit) (layout.View, error) {
	return v.ask("club.undo-import", v.paths.UndoImport(), v.paths.Page(), layout.Field{Name: "import", Value: strconv.Itoa(v.Imports)}), nil
}

func undoImport(v visit) (string, error) {
	if !v.Undoable || respond.Number(v.c, "import") != v.Imports {
		return v.paths.Page(), nil
	}
	report, inNights := cookies.Report{Outcome: cookies.ImportUndone}, map[string]bool{}
	for night := range v.AllNights() {
		night, removed := night.WithoutImport(v.Imports)
		for _, e := range night.Entrants {
			inNights[e.Name.Key()] = true
		}
		if report.Added += removed; len(night.Entrants) == 0 {
			v.DeleteNight(night)
		} else if removed > 0 {
			v.Save(night)
		}
	}
	v.Club.Club = v.WithoutImport(inNights)
	respond.LeaveReport(v.c, v.paths.Page(), report)
	return v.paths.Page(), nil
}

func (v visit) writeGames(w io.Writer) error {
	return gamefile.StreamCSV(w, func(yield func(scorebook.Entry) bool) {
		for night := range v.AllNights() {
			for _, entry := range night.Entries() {
				if !yield(entry) {
					return
				}
			}
		}
	})
}

func (h handler) export(c echo.Context) error {
	return h.Files.Download(c, "strike-club-"+h.Site.Today(c).String()+".csv", "text/csv; charset=utf-8", func(w io.Writer) error {
		return h.read(c, func(v visit) error { return v.writeGames(w) })
	})
}

func (h handler) download(c echo.Context) error {
	return h.Files.Download(c, "strike-club-"+h.Site.Today(c).String()+".zip", "application/zip", func(w io.Writer) error {
		return h.read(c, forOrganiser(func(v visit) error {
			archive, now := zip.NewWriter(w), h.Site.LocalTime(c)
			return errors.Join(
				respond.AddToZip(archive, "games.csv", now, v.writeGames),
				respond.AddToZip(archive, "roster.csv", now, func(w io.Writer) error { return gamefile.WriteRoster(w, v.Club.Club) }),
				respond.AddToZip(archive, "nights.csv", now, func(w io.Writer) error { return gamefile.WriteNights(w, v.AllNights()) }),
				archive.Close(),
			)
		}))
	})
}
