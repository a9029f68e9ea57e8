package clubweb

import (
	"fmt"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errBlindUnused = fault.New(fault.Invalid, "blind-unused")

func (v visit) postedSetup() clubview.SetupForm {
	return clubview.SetupForm{
		Date: v.field("date"), Came: respond.Fields(v.c, "came"), Guests: v.field("guests"), Games: v.field("games"), Handicap: v.field("handicap"),
		Basis: v.field("basis"), Percent: v.field("percent"), Teams: v.field("teams"), Lanes: v.field("lanes"), FirstLane: v.field("first-lane"), Blind: v.field("blind"),
		OverAverage: v.field("rank") == "over", TeamsOver: v.field("rank") == "teams-over", Balanced: v.field("draw") != "random",
	}
}

func (v visit) parseSettings() (s club.Settings, err error) {
	form := v.postedSetup()
	s.OverAverage, s.TeamsOver, s.Balanced = form.OverAverage, form.TeamsOver, form.Balanced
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
		{"blind", &s.Blind, 0, bowling.PerfectScore},
	} {
		if *field.into, err = v.number(field.name, field.lowest, field.highest); err != nil {
			return s, err
		}
	}
	if s.Blind > 0 && s.RanksTeamsOver() {
		return s, respond.AtField("blind", errBlindUnused)
	}
	return s, nil
}

func (v visit) newNightView() *clubview.Setup {
	return v.withChoices(&clubview.Setup{Page: v.page(v.paths.NewNight()), Link: respond.PostedLink(v.c).Text()}, club.Night{})
}

// showNewNight has the last settings, and ticks those who came last time, or at first everyone.
func showNewNight(v visit) error {
	settings, err := v.Store.LastSettings(v.ctx(), v.club.ID)
	if err != nil {
		return err
	}
	var last club.Night
	nights, err := v.Store.Calendar(v.ctx(), v.club.ID)
	if len(nights) > 0 {
		last, err = v.Store.FindNight(v.ctx(), v.club.ID, nights[0].Date)
	}
	if err != nil {
		return err
	}
	view := v.newNightView()
	view.Form, view.IsFirst = clubview.FormOf(v.Site.Today(v.c), settings), settings == club.DefaultSettings()
	for _, name := range view.Members {
		if _, came := last.Find(name); came || len(last.Entrants) == 0 {
			view.Form.Came = append(view.Form.Came, string(name))
		}
	}
	return respond.Show(v.c, view)
}

func showSetup(v visit, night club.Night) error { return respond.Show(v.c, v.setupView(night)) }

func (v visit) setupView(night club.Night) *clubview.Setup {
	view := &clubview.Setup{Page: v.page(v.paths.Night(night.Date).Setup()), Date: night.Date, NightID: night.ID, Form: clubview.FormOf(night.Date, night.Settings)}
	for _, e := range night.Entrants {
		view.Form.Came = append(view.Form.Came, string(e.Name))
	}
	if view.CameBefore, view.SettingsBefore = view.Form.Came, fmt.Sprint(night.Settings); v.posts() {
		view.CameBefore, view.SettingsBefore = respond.Fields(v.c, "came-before"), v.field("settings-before")
	}
	return v.withChoices(view, night)
}

func (v visit) withChoices(view *clubview.Setup, night club.Night) *clubview.Setup {
	for _, member := range v.club.Roster {
		if _, came := night.Find(member.Name); came || !member.Retired {
			view.Members = append(view.Members, member.Name)
		}
	}
	for _, e := range night.Entrants {
		if e.Member == 0 {
			view.Guests = append(view.Guests, e.Name)
		}
	}
	if v.posts() {
		view.Form = v.postedSetup()
	}
	return view
}
