package clubweb

import (
	"cmp"
	"strconv"

	"strike/internal/club"
	"strike/templates/clubview"
	"strike/web/respond"
)

// places returns a row's fields as the form showed them, and as they were sent back.
func (v visit) places(e club.Entrant) (was, typed clubview.Place) {
	id := strconv.Itoa(e.ID)
	was, typed = clubview.PlaceOf(e), clubview.PlaceOf(e)
	if before := respond.Fields(v.c, "was-"+id); len(before) == len(was) {
		for i, name := range clubview.PlaceFields() {
			was[i], typed[i] = before[i], v.field(name+"-"+id)
		}
	}
	return was, typed
}

func (v visit) lineUpView(night club.Night) *clubview.LineUp {
	return &clubview.LineUp{Page: v.page(v.paths.Night(night.Date).LineUp()), Night: night, Places: v.places}
}

func showLineUp(v visit, night club.Night) error { return respond.Show(v.c, v.lineUpView(night)) }

func changeLineUp(v visit, night club.Night) error {
	if err := v.Store.UpdateNight(v.ctx(), v.club.ID, night.ID, v.withPostedLineUp); err != nil {
		return respond.Refuse(v.c, v.lineUpView(night), err)
	}
	if v.field("then") == "scores" {
		return respond.Redirect(v.c, v.paths.Night(night.Date).Scores())
	}
	return v.saved(v.paths.Night(night.Date).LineUp())
}

func (v visit) withPostedLineUp(_ club.Club, night club.Night) (_ club.Night, err error) {
	night = night.Change(func(e *club.Entrant) { err = cmp.Or(err, v.place(e, night.Settings.Handicap)) })
	return night, err
}

// place sets only the fields that were changed in the form.
func (v visit) place(e *club.Entrant, rule club.HandicapRule) error {
	suffix := "-" + strconv.Itoa(e.ID)
	was, typed := v.places(*e)
	team, teamErr := v.number("team"+suffix, 0, club.MaxGroups)
	lane, laneErr := v.number("lane"+suffix, 0, club.MaxLane+club.MaxGroups)
	figures, figuresErr := parseFigures(clubview.Figures{Average: typed[clubview.AverageField], Flat: typed[clubview.FlatField]}, suffix)
	if err := cmp.Or(teamErr, laneErr, figuresErr); err != nil {
		return err
	}
	changed := func(field int) bool { return typed[field] != was[field] }
	if changed(clubview.TeamField) {
		e.Team = team
	}
	if changed(clubview.LaneField) {
		e.MoveTo(lane)
	}
	if changed(clubview.AverageField) {
		e.Average, e.AverageFrom = figures.Average, club.FromNight
	}
	if changed(clubview.FlatField) {
		if e.Flat = figures.Flat; e.Flat != 0 && rule != club.FlatHandicap {
			return flatUnused("", e.Name)
		}
	}
	return nil
}

func confirmDraw(v visit, night club.Night) error {
	at := v.paths.Night(night.Date)
	return respond.Show(v.c, v.ask("night.draw", at.Draw(), at.LineUp(), respond.NewLinkField()))
}

func draw(v visit, night club.Night) error {
	err := v.Store.UpdateNight(v.ctx(), v.club.ID, night.ID, func(_ club.Club, now club.Night) (club.Night, error) { return now.Draw(v.random()), nil })
	if err != nil {
		return respond.Refuse(v.c, v.lineUpView(night), err)
	}
	return respond.Redirect(v.c, v.paths.Night(night.Date).LineUp())
}
