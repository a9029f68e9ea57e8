package clubweb

import (
	"errors"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/scorebook"
	"strike/internal/store"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/templates/scorebookview"
	"strike/web/internal/bowlerpage"
	"strike/web/internal/upload"
	"strike/web/respond"
)

func showClub(v visit) error {
	view, err := v.clubPage()
	if err != nil {
		return err
	}
	view.Report = respond.TakeReport(v.c, v.paths.Page())
	upload.NoteClosed(v.c, view.Common())
	if v.keyIsNext {
		err = v.Store.SetClubLinks(v.ctx(), v.club.ID, v.key, v.members)
		view.Notice = layout.Notice{Code: "relinked", Text: view.Text("club.relinked")}
	} else if v.organises() && v.field("replaced") == "members" {
		view.Notice = layout.Notice{Code: "members-replaced", Text: view.Text("club.members-replaced")}
	}
	if err := errors.Join(err, v.remember()); err != nil {
		return err
	}
	return respond.Show(v.c, view)
}

// remember lets the browser find the club again, and keep its right for longer.
func (v visit) remember() error {
	_, err := cookies.LastClub(v.Jar).Save(v.c.Response(), v.c.Request(), v.members)
	return errors.Join(err, cookies.Organiser(v.Jar, v.paths).Renew(v.c.Response(), v.c.Request()))
}

func (v visit) refuseOnClubPage(reason error) error {
	view, err := v.clubPage()
	if err != nil {
		return err
	}
	return respond.Refuse(v.c, view, reason)
}

func (v visit) clubPage() (view *clubview.Season, err error) {
	view = &clubview.Season{
		Page: v.page(v.paths.Page()), Today: v.Site.Today(v.c), Sort: v.field("sort"), Members: len(v.club.Roster), NewName: v.club.Name, History: v.club.History,
	}
	if v.c.Request().PostForm.Has("club") {
		view.NewName = v.field("club")
	}
	if v.organises() {
		view.OrganiserLink = view.Origin + v.paths.Organiser(v.key.Text())
	}
	if view.Calendar, err = v.Store.Calendar(v.ctx(), v.club.ID); err != nil {
		return nil, err
	}
	defaults, err := v.Store.Bill(v.ctx(), v.club.ID, store.DefaultRules)
	if view.Settles = defaults.Currency != ""; err != nil {
		return nil, err
	}
	view.Played = v.club.SeasonsPlayed(view.Calendar)
	view.From, view.To = v.period(view.Played, view.Today)
	view.Season, view.Path = v.club.SeasonOf(view.To), view.Address(view.Sort)
	if view.Season.IsLeague() && view.From == view.Season.From && view.To == view.Season.To {
		return view, v.addWeeklySheet(view)
	}
	nights, err := v.Store.Nights(v.ctx(), v.club.ID, view.From, view.To)
	if err != nil {
		return nil, err
	}
	view.Records = v.club.Records(nights)
	view.Next, err = v.nextAverages(view)
	return view, err
}

func (v visit) addWeeklySheet(view *clubview.Season) error {
	scores, err := v.Store.ReadLeagueScores(v.ctx(), v.club.ID, view.Season.ID)
	l := leagueVisit{v, scores, v.paths.League(view.Season.ID)}
	week := l.league.LatestWeek()
	if asked, _ := calendar.Parse(v.field("week")); slices.Contains(l.league.Weeks(), asked) && asked < week {
		week, view.Path = asked, v.paths.Week(asked)
	}
	view.League = &clubview.LeagueSheet{LeaguePage: l.leaguePage(view.Path), Sheet: l.league.Sheet(week)}
	return err
}

// nextAverages is what each member in the table would take into one more night of its season.
func (v visit) nextAverages(view *clubview.Season) (map[club.MemberID]int, error) {
	season := view.Season
	periods := v.club.PeriodsBefore(season.From, view.Calendar)
	periods[0] = season
	if shown := view.From == season.From && view.To == season.To; shown && !slices.ContainsFunc(view.Records, func(r club.Record) bool { return r.Played < v.club.SettleGames }) {
		periods = periods[:1] // Earlier seasons count for nobody in the table.
	}
	totals, err := v.Store.Totals(v.ctx(), v.club.ID, periods, 0)
	if err != nil {
		return nil, err
	}
	averages := map[club.MemberID]int{}
	for _, record := range view.Records {
		averages[record.ID] = v.club.EnteringNight(record.Member, totals).Average.Pins
	}
	return averages, nil
}

// period is the one asked for, or else the club's current season.
func (v visit) period(played []club.Season, today calendar.Date) (from, to calendar.Date) {
	season := v.club.Current(played, today)
	if week, hasWeek := calendar.Parse(v.field("week")); hasWeek {
		season = v.club.SeasonOf(week)
	}
	from, hasFrom := calendar.Parse(v.field("from"))
	to, hasTo := calendar.Parse(v.field("to"))
	switch {
	case hasFrom && hasTo:
		return min(from, to), max(from, to)
	case hasFrom:
		return from, max(from, today)
	case hasTo:
		return 1, to
	}
	return season.From, season.To
}

func showBowler(v visit) error {
	name, _ := bowling.ParseFullName(v.field("name"))
	member, _ := v.club.Find(name)
	nights, err := v.Store.NightsOf(v.ctx(), v.club.ID, member.ID, name)
	if err != nil {
		return err
	}
	games := scorebook.Book{}.Add(club.Archive{Nights: nights}.Entries()...)
	view, err := bowlerpage.New(v.c, v.Site, name, games, &scorebookview.Club{Name: v.club.Name, Paths: v.paths})
	if err != nil {
		return v.refuseOnClubPage(fault.ErrNoNight)
	}
	return respond.Show(v.c, view)
}
