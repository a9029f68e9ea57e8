package clubweb

import (
	"slices"
	"strconv"

	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/league"
	"strike/templates/clubview"
	"strike/web/respond"
)

const mostSettleGames = 99

var (
	errSeasonChanged  = fault.New(fault.Outdated, "season-changed")
	errMatchesOutside = fault.New(fault.Invalid, "matches-outside")
)

func (v visit) postedSeason() clubview.SeasonForm {
	return clubview.SeasonForm{ID: max(0, respond.Number(v.c, "id")), Name: v.field("season"), From: v.field("from"), To: v.field("to")}
}

func (v visit) seasonsView() *clubview.Seasons {
	view := &clubview.Seasons{Page: v.page(v.paths.Seasons()), Seasons: v.club.Seasons, SettleGames: strconv.Itoa(v.club.SettleGames)}
	if v.c.Request().PostForm.Has("settle-games") {
		view.SettleGames = v.field("settle-games")
	} else if v.posts() {
		view.Typed, view.Form = v.postedSeason(), v.typed()
	}
	return view
}

func showSeasons(v visit) error { return respond.Show(v.c, v.seasonsView()) }

func saveSeasons(v visit) error {
	var saved club.Club
	err := v.checkLeagueDates()
	if err == nil {
		err = v.Store.UpdateClub(v.ctx(), v.club.ID, func(c club.Club) (_ club.Club, err error) {
			saved, err = v.withPostedSeasons(c)
			return saved, err
		})
	}
	if err != nil {
		return respond.Refuse(v.c, v.seasonsView(), err)
	}
	if from, _ := calendar.Parse(v.field("from")); v.field("format") == "league" && saved.SeasonOf(from).IsLeague() {
		return respond.Redirect(v.c, v.paths.League(saved.SeasonOf(from).ID).Setup())
	}
	return v.saved(v.paths.Seasons())
}

// checkLeagueDates keeps a league's matches within its season.
func (v visit) checkLeagueDates() error {
	form := v.postedSeason()
	if !v.club.Season(form.ID).IsLeague() {
		return nil
	}
	from, hasFrom := calendar.Parse(form.From)
	to, hasTo := calendar.Parse(form.To)
	fixtures, err := v.Store.Fixtures(v.ctx(), v.club.ID, form.ID)
	if hasFrom && hasTo && slices.ContainsFunc(fixtures.Matches, func(m league.Match) bool { return min(m.Week, m.Day()) < from || max(m.Week, m.Day()) > to }) {
		return respond.AtField(form.InputID("from"), errMatchesOutside)
	}
	return err
}

func (v visit) withPostedSeasons(c club.Club) (_ club.Club, err error) {
	if v.c.Request().PostForm.Has("settle-games") {
		c.SettleGames, err = v.number("settle-games", 1, mostSettleGames)
		return c, err
	}
	form := v.postedSeason()
	if v.field("remove") != "" {
		return c.WithoutSeason(form.ID), nil
	}
	season := c.Season(form.ID)
	if v.field("format") == "league" && !season.IsLeague() {
		if season.Rules, err = v.parseRules(league.Presets()[0].Rules); err != nil {
			return c, err
		}
	}
	if season.Name, err = parseTitle(v.c, "season", form.InputID("season")); err != nil {
		return c, err
	}
	season.From, _ = calendar.Parse(form.From)
	season.To, _ = calendar.Parse(form.To)
	if slices.ContainsFunc(c.Seasons, func(s club.Season) bool { return s.String() == season.String() && s.IsLeague() == season.IsLeague() }) {
		return c, nil // It was sent twice.
	}
	if form.ID != 0 && !slices.ContainsFunc(c.Seasons, func(s club.Season) bool { return s.ID == form.ID && s.String() == v.field("was") }) {
		return c, errSeasonChanged
	}
	if c, err = c.WithSeason(season); err != nil {
		return c, respond.AtField(form.InputID("from"), err)
	}
	return c, nil
}
