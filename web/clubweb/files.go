package clubweb

import (
	"archive/zip"
	"errors"
	"io"
	"slices"
	"strconv"

	"strike/internal/club"
	"strike/internal/cookies"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/internal/store"
	"strike/internal/table"
	"strike/templates/clubview"
	"strike/templates/scorebookview"
	"strike/web/internal/upload"
	"strike/web/respond"
)

func importFile(v visit) error {
	err := upload.Answer(v.c, v.Site, v.Files, upload.Destination{
		Action: v.paths.Import(), Back: v.paths.Page(), HasLeague: slices.ContainsFunc(v.club.Seasons, club.Season.IsLeague), Compare: v.compareFile, Save: v.saveFile,
	})
	if err != nil && !v.c.Response().Committed {
		return v.refuseOnClubPage(respond.AtField("file", err))
	}
	return err
}

func (v visit) compareFile(file []scorebook.Entry) (effect scorebookview.Effect, _ error) {
	archive, err := v.Store.ReadArchive(v.ctx(), v.club.ID)
	if err != nil {
		return effect, err
	}
	if file, err = archive.Named(file); err == nil {
		effect.Effect = archive.Compare(file)
	}
	return effect, err
}

func (v visit) saveFile(file upload.File, report cookies.Report) (next string, _ error) {
	err := v.Store.UpdateArchive(v.ctx(), v.club.ID, func(archive club.Archive) (_ club.Archive, err error) {
		if file.Entries, err = archive.Named(file.Entries); err == nil {
			archive, report.Merged, err = archive.Import(file.Upload, file.Reading.Guests, v.Site.Today(v.c), store.NewID)
		}
		number := 0
		if report.Added > 0 {
			number = archive.History.LastImport
		}
		if err == nil {
			archive, err = archive.WithLineUps(file.Reading.Lines, number, store.NewID)
		}
		return archive, err
	})
	if err == nil {
		err = v.updateOpenNights(club.Club.UpdateAverages)
	}
	if err == nil {
		respond.LeaveReport(v.c, v.paths.Page(), report)
	}
	return v.paths.Page(), err
}

// chosenImport is the one with the number in the request. An address without one means the last.
func (v visit) chosenImport() (chosen scorebook.Import) {
	for _, made := range v.club.History.Imports {
		if made.Number == respond.Number(v.c, "import") || v.field("import") == "" && !v.posts() {
			chosen = made
		}
	}
	return chosen
}

func confirmUndoImport(v visit) error {
	archive, err := v.Store.ReadArchive(v.ctx(), v.club.ID)
	if err != nil {
		return err
	}
	made := v.chosenImport()
	_, undone, err := archive.UndoImport(made.Number, store.NewID)
	if err != nil {
		return backToClub(v)
	}
	view := v.ask("club.undo-import", v.paths.UndoImport(), v.paths.Page(), scorebookview.ImportField(made.Number))
	view.Detail = scorebookview.ImportName(view.Language, made) + ". " + scorebookview.UndoneText(view.Language, "import.undo", undone) + " " + view.Detail
	return respond.Show(v.c, view)
}

func undoImport(v visit) error {
	number := respond.Number(v.c, "import")
	if !slices.ContainsFunc(v.club.History.Imports, func(made scorebook.Import) bool { return made.Number == number }) {
		return backToClub(v) // It was sent twice.
	}
	var undone scorebook.Undone
	err := v.Store.UpdateArchive(v.ctx(), v.club.ID, func(archive club.Archive) (_ club.Archive, err error) {
		archive, undone, err = archive.UndoImport(number, store.NewID)
		return archive, err
	})
	if err == nil {
		err = v.updateOpenNights(club.Club.UpdateAverages)
	}
	if err != nil {
		return v.refuseOnClubPage(err)
	}
	merged := scorebook.Merged{Added: undone.Removed, Corrected: undone.Restored, Known: undone.Kept}
	respond.LeaveReport(v.c, v.paths.Page(), cookies.Report{Outcome: cookies.ImportUndone, Merged: merged})
	return backToClub(v)
}

func export(v visit) error {
	return v.Files.Download(v.c, "strike-club-"+v.Site.Today(v.c).String()+".csv", "text/csv; charset=utf-8", func(w io.Writer) error {
		archive, err := v.Store.ReadArchive(v.ctx(), v.club.ID)
		if err != nil {
			return err
		}
		return gamefile.WriteClubGames(w, archive)
	})
}

func download(v visit) error {
	return v.Files.Download(v.c, "strike-club-"+v.Site.Today(v.c).String()+".zip", "application/zip", v.writeZip)
}

func (v visit) writeZip(w io.Writer) error {
	archive, err := v.Store.ReadArchive(v.ctx(), v.club.ID)
	if err != nil {
		return err
	}
	bills, err := v.Store.Bills(v.ctx(), v.club.ID)
	files, now := zip.NewWriter(w), v.Site.LocalTime(v.c)
	for i, part := range gamefile.ImportableParts(archive) {
		name := "games.csv"
		if i > 0 {
			name = "games-" + strconv.Itoa(i+1) + ".csv"
		}
		err = errors.Join(err, respond.AddToZip(files, name, now, func(w io.Writer) error { return gamefile.WriteClubGames(w, part) }))
	}
	if err == nil && len(bills) > 0 {
		err = respond.AddToZip(files, "bills.csv", now, func(w io.Writer) error { return gamefile.WriteBills(w, archive.Nights, bills) })
	}
	for _, season := range archive.Seasons {
		if err == nil && season.IsLeague() {
			page := clubview.LeaguePage{Page: v.page(""), League: archive.League(season)}
			err = respond.AddToZip(files, "league-"+season.From.String()+".xlsx", now, func(w io.Writer) error { return table.WriteTabs(w, page.Tabs()...) })
		}
	}
	return errors.Join(err,
		respond.AddToZip(files, "roster.csv", now, func(w io.Writer) error { return gamefile.WriteRoster(w, archive.Club) }),
		respond.AddToZip(files, "nights.csv", now, func(w io.Writer) error { return gamefile.WriteNights(w, archive.Nights) }),
		files.Close(),
	)
}
