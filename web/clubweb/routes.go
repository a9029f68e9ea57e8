// Package clubweb serves bowling clubs: the roster, the nights and the seasons.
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
	h, club, night, league, match := handler{o}, paths.AnyClub, paths.AnyNight, paths.AnyLeague, paths.AnyMatch
	r.Get(paths.NewClub, h.offer)
	r.Post(paths.NewClub, h.create)
	r.Get(paths.Resume(paths.NewClub), h.resume)
	r.Get(club.Organiser(":link"), h.becomeOrganiser)

	r.Get(club.Page(), h.forMembers(showClub))
	r.Get(club.Events(), h.forMembers(streamChanges))
	r.Get(club.Bowler(), h.forMembers(showBowler))
	r.Get(club.Export(), o.Files.Admit(h.forMembers(export)))
	r.Get(club.Import(), h.forMembers(backToClub))
	r.Get(night.Page(), h.forMembers(onNight(showStandings)))
	r.Get(night.Wall(), h.forMembers(onNight(showStandings)))
	r.Get(night.Workbook(), o.Files.Admit(h.forMembers(onNight(workbook))))
	r.Get(night.Bill(), h.forMembers(onBill(showBill)))
	r.Get(club.Debts(), h.forMembers(showDebts))
	r.Get(club.ExportDebts(), o.Files.Admit(h.forMembers(exportDebts)))
	r.Get(league.Schedule(), h.forMembers(onLeague(showSchedule)))
	r.Get(league.Calendar(), o.Files.Admit(h.forMembers(onLeague(downloadCalendar))))
	r.Get(league.Workbook(), o.Files.Admit(h.forMembers(onLeague(downloadLeague))))

	for _, lane := range []paths.Lane{paths.AnyLane, paths.AnyFormerLane} {
		r.Get(lane.Page(), h.forLane(showLane))
		r.Upload(lane.Page(), largeForm, h.forLane(saveLane))
		r.Get(lane.Standings(), h.forLane(showLaneStandings))
	}
	r.Get(paths.AnyLane.Events(), h.forLane(func(v laneVisit) error { return streamChanges(v.visit) }))

	for _, form := range []struct {
		path       string
		show, save func(visit) error
	}{
		{club.Roster(), showRoster, addMembers},
		{club.Member(), showMember, editMember},
		{club.Seasons(), showSeasons, saveSeasons},
		{club.UndoImport(), confirmUndoImport, undoImport},
		{club.ReplaceMembersLink(), confirmReplaceMembersLink, replaceMembersLink},
		{club.Delete(), confirmDelete, deleteClub},
		{club.NewNight(), showNewNight, startNight},
		{night.Setup(), onNonLeagueNight(showSetup), onNonLeagueNight(changeSetup)},
		{night.Scores(), onNonLeagueNight(showScores), onNonLeagueNight(saveScores)},
		{night.LineUp(), onNonLeagueNight(showLineUp), onNonLeagueNight(changeLineUp)},
		{night.Draw(), onNonLeagueNight(confirmDraw), onNonLeagueNight(draw)},
		{night.ReplaceLaneLink(), onNight(confirmReplaceLaneLink), onNight(replaceLaneLink)},
		{night.Delete(), onNight(confirmDeleteNight), deleteNight},
		{club.BillRules(), onStandingRules(showBillRules), onStandingRules(saveBillRules)},
		{night.BillRules(), onBill(showBillRules), onBill(saveBillRules)},
		{night.RemoveBill(), onBill(confirmRemoveBill), onBill(removeBill)},
		{league.Setup(), onLeague(showLeagueSetup), onLeague(saveLeagueSetup)},
		{league.Remove(), onLeague(confirmRemoveLeague), removeLeague},
		{league.Averages(), backToClub, onLeague(answerAverages)},
		{match.Scores(), onSheet(showMatch), onSheet(saveMatch)},
		{match.LineUp(), onSheet(showTeamLineUp), onSheet(saveTeamLineUp)},
		{match.Change(), onMatch(showMatchChange), onMatch(changeMatch)},
	} {
		r.Get(form.path, h.forOrganisers(form.show))
		r.Upload(form.path, largeForm, h.forOrganisers(form.save))
	}
	r.Post(club.Page(), h.forOrganisers(renameClub))
	r.Get(club.Relink(), h.forOrganisers(confirmRelink))
	r.Post(club.Relink(), h.forMembers(relink))
	r.Upload(club.Import(), upload.MaxPreview, h.forOrganisers(importFile), o.Files.Admit)
	r.Get(club.Download(), o.Files.Admit(h.forOrganisers(download)))
	r.Post(league.Schedule(), h.forOrganisers(onLeague(startMatches)))
	r.Post(night.Bill(), h.forOrganisers(onBill(changeBill)))
	r.Post(night.Offer(), h.forOrganisers(onNight(answerOffer)))
	r.Get(night.Lanes(), h.forOrganisers(onNight(showLanes)))
}
