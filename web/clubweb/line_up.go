package clubweb

import (
	"cmp"
	"strconv"

	"strike/internal/club"
	"strike/templates/clubview"
	"strike/templates/layout"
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

func lineUpView(v visit) (layout.View, error) {
	night, err := v.night()
	view := &clubview.LineUp{Page: v.page(v.paths.Night(night.Date).LineUp()), Night: night, Places: v.places}
	v.noteSaved(view)
	return view, err
}

// noteSaved says so on the form that a post leads back to.
func (v visit) noteSaved(view layout.View) {
	if page := view.Common(); v.field("saved") != "" {
		page.Notice = layout.Notice{Code: "saved", Text: page.Text("report.saved")}
	}
}

// changeLineUp sets only the fields that were changed in the form.
func changeLineUp(v visit) (string, error) {
	night, err := v.night()
	if err != nil {
		return "", err
	}
	v.Save(night.Change(func(e *club.Entrant) { err = cmp.Or(err, v.place(e)) }))
	return v.paths.Night(night.Date).LineUp() + "?saved=1", err
}

func (v visit) place(e *club.Entrant) error {
	suffix := "-" + strconv.Itoa(e.ID)
	was, typed := v.places(*e)
	team, teamErr := v.number("team"+suffix, "team"+suffix, 0, club.MaxGroups)
	lane, laneErr := v.number("lane"+suffix, "lane"+suffix, 0, club.MaxLane+club.MaxGroups)
	figures, figuresErr := parseFigures(clubview.Figures{Average: typed[clubview.AverageField], Flat: typed[clubview.FlatField]}, suffix)
	if err := cmp.Or(teamErr, laneErr, figuresErr); err != nil {
		return err
	}
	for field, set := range [...]func(){
		clubview.TeamField: func() { e.Team = team }, clubview.LaneField: func() { e.Lane = lane },
		clubview.AverageField: func() { e.Average = figures.Average }, clubview.FlatField: func() { e.Flat = figures.Flat },
	} {
		if typed[field] != was[field] {
			set()
		}
	}
	return nil
}

func confirmDraw(v visit) (layout.View, error) {
	night, err := v.night()
	at := v.paths.Night(night.Date)
	return v.ask("night.draw", at.Draw(), at.LineUp(), respond.NewLinkField()), err
}

func draw(v visit) (string, error) {
	night, err := v.night()
	if err == nil {
		v.Save(night.Draw(v.random()))
	}
	return v.paths.Night(night.Date).LineUp(), err
}
