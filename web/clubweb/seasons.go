package clubweb

import (
	"slices"
	"strconv"

	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/templates/clubview"
	"strike/web/respond"
)

const mostSettleGames = 99

var errSeasonChanged = fault.New(fault.Outdated, "season-changed")

func (v visit) postedSeason() clubview.SeasonForm {
	return clubview.SeasonForm{ID: max(0, respond.Number(v.c, "id")), Name: v.field("season"), From: v.field("from"), To: v.field("to")}
}

func (v visit) seasonsView() *clubview.Seasons {
	view := &clubview.Seasons{Page: v.page(v.paths.Seasons()), Seasons: v.club.Seasons, SettleGames: strconv.Itoa(v.club.SettleGames)}
	if v.c.Request().PostForm.Has("settle-games") {
		view.SettleGames = v.field("settle-games")
	} else if v.posts() {
		view.Typed = v.postedSeason()
	}
	return view
}

func showSeasons(v visit) error { return respond.Show(v.c, v.seasonsView()) }

func saveSeasons(v visit) error {
	if err := v.Store.UpdateClub(v.ctx(), v.club.ID, v.withPostedSeasons); err != nil {
		return respond.Refuse(v.c, v.seasonsView(), err)
	}
	return v.saved(v.paths.Seasons())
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
	season := club.Season{ID: form.ID}
	if season.Name, err = parseTitle(v.c, "season", form.InputID("season")); err != nil {
		return c, err
	}
	season.From, _ = calendar.Parse(form.From)
	season.To, _ = calendar.Parse(form.To)
	if slices.ContainsFunc(c.Seasons, func(s club.Season) bool { return s.String() == season.String() }) {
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
