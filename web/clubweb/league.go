package clubweb

import (
	"errors"
	"fmt"
	"io"

	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/league"
	"strike/internal/paths"
	"strike/internal/store"
	"strike/internal/table"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
)

// leagueVisit is a league as one request finds it.
type leagueVisit struct {
	visit
	league club.League
	at     paths.League
}

func (v visit) inLeague(season int) (leagueVisit, error) {
	l, err := v.Store.ReadLeague(v.ctx(), v.club.ID, season)
	return leagueVisit{v, l, v.paths.League(season)}, err
}

func onLeague(serve func(leagueVisit) error) func(visit) error {
	return func(v visit) error {
		l, err := v.inLeague(respond.WholeNumber(v.c.Param("season")))
		if errors.Is(err, store.ErrNotFound) {
			return v.refuseOnClubPage(league.ErrNoMatch)
		}
		if err != nil {
			return err
		}
		return serve(l)
	}
}

func (v visit) isLeagueNight(night club.Night) bool {
	return night.HasLineUps() && v.club.SeasonOf(night.Date).IsLeague()
}

// leagueOn reads no other night once this one has scores, since its averages are then fixed.
func (v visit) leagueOn(night club.Night) (leagueVisit, error) {
	season := v.club.SeasonOf(night.Date)
	if !night.Started() {
		return v.inLeague(season.ID)
	}
	fixtures, err := v.Store.Fixtures(v.ctx(), v.club.ID, season.ID)
	return leagueVisit{v, club.League{Fixtures: fixtures, Club: v.club.Club, Season: season, Nights: []club.Night{night}}, v.paths.League(season.ID)}, err
}

// onNonLeagueNight leads from a screen that a league's night does not have to its matches.
func onNonLeagueNight(serve func(visit, club.Night) error) func(visit) error {
	return onNight(func(v visit, night club.Night) error {
		if v.isLeagueNight(night) {
			return respond.Redirect(v.c, v.paths.Night(night.Date).Page())
		}
		return serve(v, night)
	})
}

func (v leagueVisit) leaguePage(path string) clubview.LeaguePage {
	return clubview.LeaguePage{Page: v.page(path), League: v.league, At: v.at, Form: v.typed()}
}

func (v leagueVisit) update(change func(club.League) (club.League, error)) error {
	return v.Store.UpdateLeague(v.ctx(), v.club.ID, v.league.Season.ID, change)
}

func (v leagueVisit) sheetAddress() string { return clubview.SeasonAddress(v.paths, v.league.Season) }

func (v leagueVisit) scheduleView() *clubview.Schedule {
	view := &clubview.Schedule{LeaguePage: v.leaguePage(v.at.Schedule()), Team: v.league.Team(league.TeamID(respond.Number(v.c, "team")))}
	if view.Team.ID != league.Bye {
		view.Path = v.at.Team(int(view.Team.ID))
	}
	return view
}

func showSchedule(v leagueVisit) error { return respond.Show(v.c, v.scheduleView()) }

func startMatches(v leagueVisit) error {
	date, _ := calendar.Parse(v.field("date"))
	if err := v.update(func(l club.League) (club.League, error) { return l.Start(date, store.NewID(), v.lanesCloseAfter(date)) }); err != nil {
		return respond.Refuse(v.c, v.scheduleView(), err)
	}
	return respond.Redirect(v.c, v.paths.Night(date).Page())
}

// answerAverages does nothing if the changes are no longer those that the form showed, and the sheet then shows the new ones.
func answerAverages(v leagueVisit) error {
	err := v.update(func(l club.League) (club.League, error) {
		switch changes := l.Outdated(); {
		case clubview.Fingerprint(fmt.Sprint(changes)) != v.field("shown"):
			return l, nil
		case v.field("keep") != "":
			return l.Decline(changes), nil
		default:
			return l.Apply(changes), nil
		}
	})
	if err != nil {
		return v.refuseOnClubPage(err)
	}
	return respond.Redirect(v.c, v.sheetAddress())
}

func confirmRemoveLeague(v leagueVisit) error {
	return respond.Show(v.c, v.ask("league.remove", v.at.Remove(), v.paths.Seasons(), layout.Field{Name: "was", Value: v.league.Season.String()}))
}

func removeLeague(v visit) error {
	err := v.Store.UpdateClub(v.ctx(), v.club.ID, func(c club.Club) (club.Club, error) {
		if season := c.Season(respond.WholeNumber(v.c.Param("season"))); season.String() == v.field("was") {
			c = c.WithoutSeason(season.ID)
		}
		return c, nil
	})
	if err != nil {
		return v.refuseOnClubPage(err)
	}
	return respond.Redirect(v.c, v.paths.Seasons())
}

func downloadCalendar(v leagueVisit) error {
	view := v.scheduleView()
	events := view.Events(fmt.Sprint("strike-", v.club.ID, "-", v.league.Season.ID))
	if len(events) == 0 {
		return respond.Refuse(v.c, view, league.ErrNoMatch)
	}
	return v.Files.Download(v.c, "strike-schedule.ics", "text/calendar; charset=utf-8", func(w io.Writer) error {
		return calendar.WriteEvents(w, events, v.Site.Now())
	})
}

func downloadLeague(v leagueVisit) error {
	page := v.leaguePage("")
	return v.Files.Download(v.c, "strike-league-"+v.Site.Today(v.c).String()+".xlsx", table.WorkbookType, func(w io.Writer) error {
		return table.WriteTabs(w, page.Tabs()...)
	})
}
