package clubweb

import (
	"cmp"
	"strconv"

	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/league"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errReason = fault.New(fault.Invalid, "reason")

// matchVisit is a match, as one of its teams'.
type matchVisit struct {
	leagueVisit
	match league.Match
	team  league.TeamID
}

func onMatch(serve func(matchVisit) error) func(visit) error {
	return onLeague(func(v leagueVisit) error {
		week, _ := calendar.Parse(v.c.Param("date"))
		team := league.TeamID(respond.WholeNumber(v.c.Param("team")))
		match, err := v.league.Find(week, team)
		if err != nil {
			return v.refuseOnClubPage(err)
		}
		return serve(matchVisit{v, match, team})
	})
}

// onSheet leads a match that has no line-ups yet to its date.
func onSheet(serve func(matchVisit) error) func(visit) error {
	return onMatch(func(v matchVisit) error {
		if !v.league.Night(v.match.Date).HasLineUps() {
			return respond.Redirect(v.c, v.address().Change())
		}
		return serve(v)
	})
}

func (v matchVisit) address() paths.Match { return v.at.Match(v.match.Week, int(v.team)) }

// updateMatch changes the match as it is at that moment.
func (v matchVisit) updateMatch(change func(club.League, league.Match) (club.League, error)) error {
	return v.update(func(l club.League) (club.League, error) {
		match, err := l.Find(v.match.Week, v.team)
		if err != nil {
			return l, err
		}
		return change(l, match)
	})
}

func (v matchVisit) matchPage(path string) clubview.MatchPage {
	return clubview.MatchPage{LeaguePage: v.leaguePage(path), Result: v.league.Results([]league.Match{v.match})[0], Night: v.league.Night(v.match.Date)}
}

// sheet is for a lane's link, unless the lane is 0.
func (v matchVisit) sheet(path string, lane int) *clubview.MatchSheet {
	view := &clubview.MatchSheet{MatchPage: v.matchPage(path), Lane: lane}
	for side, team := range v.match.Teams {
		for place, e := range view.Night.LineUp(team) {
			view.Rows[side][place] = v.gridRow(e, v.league.Rules().Games)
		}
	}
	return view
}

func showMatch(v matchVisit) error { return respond.Show(v.c, v.sheet(v.address().Scores(), 0)) }

func saveMatch(v matchVisit) error {
	if err := v.typeMatch(); err != nil {
		return respond.Refuse(v.c, v.sheet(v.address().Scores(), 0), err)
	}
	return v.saved(v.address().Scores())
}

// typeMatch saves every box that it can, and the absences. The visit then has the league as it is.
func (v *matchVisit) typeMatch() error {
	typed, err := v.parseGrid()
	if err != nil {
		return err
	}
	var saved club.League
	var unsaved error
	err = v.updateMatch(func(l club.League, match league.Match) (_ club.League, err error) {
		saved, unsaved, err = v.withTyped(l, match, typed)
		return saved, err
	})
	if err == nil {
		v.league = saved
	}
	return cmp.Or(err, unsaved)
}

// withTyped also says why some boxes were not taken, which does not keep the others from being saved.
func (v matchVisit) withTyped(l club.League, match league.Match, typed []club.Typed) (_ club.League, unsaved, err error) {
	night := l.Night(match.Date)
	if strconv.FormatInt(night.ID, 10) != v.field("night") {
		return l, nil, errStrays
	}
	night, clashes, strays := night.TypeFor(func(e club.Entrant) bool { return e.IsIn(match) }, typed)
	for _, e := range night.Entrants {
		if shown, marked := clubview.PostedAbsences(v.typed(), e); e.IsIn(match) && err == nil {
			night, err = night.MarkAbsent(e.ID, shown, marked)
		}
	}
	return l.WithNight(night), whyUnsaved(clashes, strays), err
}

// match is the one on the lane.
func (v laneVisit) match() (matchVisit, error) {
	l, err := v.leagueOn(v.night)
	for _, match := range l.league.On(v.night.Date) {
		if side := v.lane.Number - match.Lane; side == 0 || side == 1 {
			return matchVisit{l, match, match.Teams[0]}, err
		}
	}
	return matchVisit{}, cmp.Or[error](err, league.ErrNoMatch)
}

func (v matchVisit) changeView() *clubview.MatchChange {
	return &clubview.MatchChange{MatchPage: v.matchPage(v.address().Change())}
}

func showMatchChange(v matchVisit) error { return respond.Show(v.c, v.changeView()) }

func changeMatch(v matchVisit) error {
	change := v.withOverride
	if form := v.c.Request().PostForm; form.Has("lane") {
		change = v.withDate
	} else if form.Has("opponent") {
		change = func(l club.League, match league.Match) (club.League, error) {
			return l.Oppose(match, league.TeamID(respond.Number(v.c, "opponent")))
		}
	}
	if err := v.updateMatch(change); err != nil {
		return respond.Refuse(v.c, v.changeView(), err)
	}
	return v.saved(v.at.Match(v.match.Week, int(v.match.Teams[0])).Change())
}

func (v matchVisit) withDate(l club.League, match league.Match) (club.League, error) {
	date, valid := calendar.Parse(v.field("date"))
	if v.field("postpone") != "" || v.field("date") == "" {
		date, valid = 0, true
	}
	lane, err := v.number("lane", 1, club.MaxLane+2*league.MaxTeams)
	if !valid || err != nil {
		return l, cmp.Or(err, respond.AtField("date", fault.ErrDate))
	}
	return l.Move(match, date, lane)
}

func (v matchVisit) withOverride(l club.League, match league.Match) (_ club.League, err error) {
	changed := match
	if changed.Override = (league.Override{}); v.field("clear") == "" {
		changed.Override, err = v.parseOverride(l.Rules().AtStake())
	}
	l.Schedule = l.Replace([]league.Match{match}, changed)
	return l, err
}

func (v matchVisit) parseOverride(left league.Points) (override league.Override, err error) {
	const step = league.Point / 4
	for side := range override.Won {
		if err := v.readPoints(&override.Won[side], clubview.WonField(side), step, left); err != nil {
			return override, err
		}
		left -= override.Won[side]
	}
	if override.Reason, err = scorebook.Note.Parse(v.field("reason")); err != nil || override.Reason == "" {
		return override, respond.Refusal{Cause: errReason, Field: "reason", Args: i18n.Args{Limit: scorebook.Note.MaxLength()}}
	}
	return override, nil
}
