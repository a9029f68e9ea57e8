package clubweb

import (
	"fmt"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
)

func (v visit) postedSetup() clubview.SetupForm {
	return clubview.SetupForm{
		Date: v.field("date"), Came: respond.Fields(v.c, "came"), Guests: v.field("guests"), Games: v.field("games"), Handicap: v.field("handicap"),
		Basis: v.field("basis"), Percent: v.field("percent"), Teams: v.field("teams"), Lanes: v.field("lanes"), FirstLane: v.field("first-lane"),
		OverAverage: v.field("rank") == "over", Balanced: v.field("draw") != "random",
	}
}

func (v visit) parseSettings() (s club.Settings, err error) {
	form := v.postedSetup()
	s.OverAverage, s.Balanced = form.OverAverage, form.Balanced
	for rule := range club.HandicapRules {
		if rule.String() == form.Handicap {
			s.Handicap = rule
		}
	}
	for _, field := range []struct {
		name            string
		into            *int
		lowest, highest int
	}{
		{"games", &s.Games, 1, club.MaxGames}, {"basis", &s.Formula.Basis, 1, bowling.PerfectScore}, {"percent", &s.Formula.Percent, 1, 100},
		{"teams", &s.Teams, 0, club.MaxGroups}, {"lanes", &s.Lanes, 0, club.MaxGroups}, {"first-lane", &s.FirstLane, 1, club.MaxLane},
	} {
		if *field.into, err = v.number(field.name, field.name, field.lowest, field.highest); err != nil {
			return s, err
		}
	}
	return s, nil
}

// newNightView ticks those who came last time, or at first everyone.
func newNightView(v visit) (layout.View, error) {
	view := &clubview.Setup{Page: v.page(v.paths.NewNight()), Link: respond.PostedLink(v.c).Text(), Form: clubview.FormOf(v.site.Today(v.c), v.Settings)}
	var last club.Night
	if nights := v.Calendar(); len(nights) > 0 {
		last, _ = v.Night(nights[0].Date)
	}
	for _, member := range v.Roster {
		if _, came := last.Find(member.Name); !member.Retired && (came || len(last.Entrants) == 0) {
			view.Form.Came = append(view.Form.Came, string(member.Name))
		}
	}
	return v.withChoices(view, club.Night{}), nil
}

func setupView(v visit) (layout.View, error) {
	night, err := v.night()
	view := &clubview.Setup{Page: v.page(v.paths.Night(night.Date).Setup()), Date: night.Date, Form: clubview.FormOf(night.Date, night.Settings)}
	for _, e := range night.Entrants {
		view.Form.Came = append(view.Form.Came, string(e.Name))
	}
	if view.CameBefore, view.SettingsBefore = view.Form.Came, fmt.Sprint(night.Settings); v.posts() {
		view.CameBefore, view.SettingsBefore = respond.Fields(v.c, "came-before"), v.field("settings-before")
	}
	return v.withChoices(view, night), err
}

func (v visit) withChoices(view *clubview.Setup, night club.Night) *clubview.Setup {
	for _, member := range v.Roster {
		if _, came := night.Find(member.Name); came || !member.Retired {
			view.Members = append(view.Members, member.Name)
		}
	}
	for _, e := range night.Entrants {
		if _, isMember := v.Find(e.Name); !isMember {
			view.Guests = append(view.Guests, e.Name)
		}
	}
	if v.posts() {
		view.Form = v.postedSetup()
	}
	return view
}
