// Package clubweb serves bowling clubs: the roster, the nights and the season.
package clubweb

import (
	"strike/internal/paths"
	"strike/internal/session"
	"strike/internal/store"
	"strike/web/internal/upload"
	"strike/web/respond"
	"strike/web/seats"
)

// Options is what clubs need.
type Options struct {
	Site  *respond.Site
	Jar   session.Jar
	Store *store.Store
	Rooms *seats.Rooms
	Files respond.FileGate
}

type handler struct {
	Options
}

// largeForm holds a field for every box of the largest night.
const largeForm = 256 << 10

// Register adds the clubs' routes.
func Register(r respond.Router, o Options) {
	h, club, night := handler{o}, paths.AnyClub, paths.AnyNight
	r.Get(paths.NewClub, h.offer)
	r.Post(paths.NewClub, h.create)

	// For whoever has the members' link.
	r.Get(club.Page(), h.showSeason)
	r.Get(club.Bowler(), h.show(bowlerView))
	r.Get(club.Export(), o.Files.Admit(h.export))
	r.Get(night.Page(), h.show(standingsView))
	r.Get(night.Wall(), h.show(standingsView))
	r.Get(night.Workbook(), o.Files.Admit(h.workbook))
	r.Get(club.Organiser(":link"), h.becomeOrganiser)

	// For whoever has a lane's link.
	r.Get(paths.AnyLane, h.show(laneView))
	r.Get(paths.AnyLane+paths.LaneStandings, h.show(laneStandingsView))
	r.Upload(paths.AnyLane, largeForm, h.typeScores(visit.lane, laneView))

	// For the organiser.
	for _, form := range []struct {
		path   string
		view   viewFunc
		change changeFunc
	}{
		{club.Roster(), rosterView, addMembers},
		{club.Member(), memberView, editMember},
		{club.UndoImport(), confirmUndoImport, undoImport},
		{club.Delete(), confirmDelete, deleteClub},
		{club.NewNight(), newNightView, startNight},
		{night.Setup(), setupView, changeSetup},
		{night.LineUp(), lineUpView, changeLineUp},
		{night.Draw(), confirmDraw, draw},
		{night.Delete(), confirmDeleteNight, deleteNight},
	} {
		r.Get(form.path, h.show(organised(form.view)))
		r.Upload(form.path, largeForm, h.change(form.change, form.view))
	}
	r.Post(club.Page(), h.change(renameClub, seasonView))
	r.Get(club.Relink(), h.show(organised(confirmRelink)))
	r.Post(club.Relink(), h.relink)
	r.Get(club.Import(), backToClub)
	r.Upload(club.Import(), upload.MaxPreview, h.importFile, o.Files.Admit)
	r.Get(club.Download(), o.Files.Admit(h.download))
	r.Get(night.Lanes(), h.show(organised(lanesView)))
	r.Get(night.Scores(), h.show(organised(scoresView)))
	r.Upload(night.Scores(), largeForm, h.typeScores(visit.everyLane, scoresView))
}
