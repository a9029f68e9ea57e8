package bowlingweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/templates/bowlingview"
	"strike/web/respond"
)

var errLaneProfile = fault.New(fault.Invalid, "lane-profile")

// rosterMove is a posted change to who is bowling.
type rosterMove struct {
	kind string
	// bowler counts from 0.
	bowler    int
	form      bowlingview.ProfileForm
	fullNames bool
	// waits means that a newcomer starts with the next game.
	waits bool
}

func parseRosterMove(c echo.Context) rosterMove {
	form := bowlingview.ProfileForm{Name: respond.Field(c, "name"), Average: respond.Field(c, "average"), Flat: respond.Field(c, "flat")}
	return rosterMove{respond.Field(c, "change"), respond.Number(c, "bowler"), tidy(form), takesFullNames(c), respond.Field(c, "start") == "next"}
}

// setsProfile reports whether the move gives a bowler a new name, an average or a handicap.
func (m rosterMove) setsProfile() bool {
	return m.kind == "edit" || m.kind == "add" && m.form.Average+m.form.Flat != ""
}

func (m rosterMove) apply(sheet bowling.Sheet) (bowling.Sheet, error) {
	switch m.kind {
	case "skip":
		return sheet.SetPresence(m.bowler, bowling.Skipped)
	case "withdraw":
		return sheet.SetPresence(m.bowler, bowling.Withdrawn)
	case "return":
		return sheet.SetPresence(m.bowler, bowling.Bowling)
	case "wait":
		return sheet.SetPresence(m.bowler, bowling.Waiting)
	case "move-up":
		return sheet.MoveUp(m.bowler)
	case "add":
		if m.waits {
			return m.withProfile(sheet, sheet.Len(), sheet.AddForNext)
		}
		return m.withProfile(sheet, sheet.Len(), sheet.Add)
	case "edit":
		if m.bowler < 0 || m.bowler >= sheet.Len() {
			return sheet, bowling.ErrNoSuchBowler
		}
		// A full name that is left as it is stays good.
		m.fullNames = m.fullNames || m.form.Name == string(sheet.Bowler(m.bowler).Name)
		return m.withProfile(sheet, m.bowler, func(p bowling.Profile) (bowling.Sheet, error) { return sheet.Edit(m.bowler, p) })
	}
	return sheet, echo.ErrBadRequest
}

func (m rosterMove) withProfile(sheet bowling.Sheet, i int, use func(bowling.Profile) (bowling.Sheet, error)) (bowling.Sheet, error) {
	profile, err := profileOf(m.form, i+1, m.fullNames)
	if err != nil {
		return sheet, err
	}
	changed, err := use(profile)
	if profile.Average.Known {
		changed = changed.OrHandicap(bowling.UsualHandicap())
	}
	if i == bowling.MaxBowlers {
		return changed, err // A full sheet has no fields for another bowler.
	}
	return changed, atBowler("name", i+1, m.form, err)
}

func (h sheetHandler) rosterView(c echo.Context, loaded loadedSheet, refused rosterMove) *bowlingview.Roster {
	sheet := loaded.card.Sheet
	view := &bowlingview.Roster{
		Page: h.site.Page(c, loaded.paths.Bowlers(), loaded.stamp), Paths: loaded.paths, Sheet: sheet,
		Formula: sheet.OrHandicap(bowling.UsualHandicap()).Handicap(), Names: loaded.book.nameChoices(sheet),
		Waits: refused.waits, FollowsLineUp: loaded.followsLineUp(),
	}
	for i, bowler := range sheet.Bowlers() {
		if view.Forms[i] = formOf(bowler.Profile); refused.kind == "edit" && refused.bowler == i {
			view.Forms[i] = refused.form
		}
	}
	if refused.kind == "add" && sheet.Len() < bowling.MaxBowlers {
		view.Forms[sheet.Len()] = refused.form
	}
	return view
}

func (h sheetHandler) showRoster(c echo.Context, loaded loadedSheet) error {
	if !loaded.mayScore {
		return respond.Redirect(c, loaded.paths.Page(false))
	}
	return respond.Show(c, h.rosterView(c, loaded, rosterMove{}))
}

func (h sheetHandler) changeRoster(c echo.Context, loaded loadedSheet) error {
	move := parseRosterMove(c)
	sheet, err := move.apply(loaded.card.Sheet)
	if loaded.followsLineUp() && move.setsProfile() {
		err = errLaneProfile
	}
	if err != nil {
		return respond.Refuse(c, h.rosterView(c, loaded, move), err)
	}
	view, err := h.saveMove(c, loaded, loaded.card.With(sheet))
	if err != nil {
		return err
	}
	rememberFullNames(c)
	if move.kind == "move-up" {
		return respond.AfterMove(c, loaded.paths.Bowlers(), view)
	}
	return respond.AfterMove(c, loaded.paths.Page(false)+paths.CurrentBox, view)
}
