package baseballweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/daily"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/templates/layout"
	"strike/web/keep"
	"strike/web/respond"
)

// dailyPuzzle is one secret a day for everyone. It has no hint and no restart.
type dailyPuzzle struct {
	site   *respond.Site
	coach  *solver.Coach
	cookie session.Cookie[daily.Puzzle]
	keeper keep.Keeper
	setter daily.Setter
}

func (d dailyPuzzle) register(r respond.Router) {
	board := boardHandler{d.site, d.coach, baseballview.Daily, d.load}
	board.register(r, paths.Board{Base: paths.Daily})
	r.Get(paths.Resume(paths.Daily), board.resume("daily.resume"))
	r.Get(paths.Board{Base: paths.Daily}.GiveUp(), d.confirmGiveUp)
}

func (d dailyPuzzle) confirmGiveUp(c echo.Context) error {
	loaded, err := d.load(c)
	if err != nil {
		return err
	}
	back := loaded.address(baseball.Unmarked)
	if loaded.isOtherDay(c) || loaded.game.State() != baseball.Playing {
		return respond.Redirect(c, back)
	}
	page := d.site.Page(c, loaded.paths.ConfirmGiveUp(), loaded.stamp)
	detail := page.Text("daily.give-up-detail")
	if streak := d.keeper.LastSeenRecord(c).Daily(loaded.paths.Date).Streak; streak > 0 {
		detail += " " + page.Count("baseball.streak-ends", streak)
	}
	if loaded.unfinished != 0 {
		detail += " " + page.Format("daily.give-up-forfeits", i18n.Args{LastDate: loaded.unfinished.String()})
	}
	return respond.Show(c, &layout.Confirm{
		Page: page, Section: layout.Baseball, Question: page.Text("daily.give-up-question"), Detail: detail, Yes: page.Text("baseball.give-up"),
		Action: loaded.paths.GiveUp(), Back: back, Fields: []layout.Field{{Name: "date", Value: loaded.paths.Date.String()}},
	})
}

func (d dailyPuzzle) load(c echo.Context) (loadedGame, error) {
	held, now := d.cookie.Load(c.Request()), d.site.LocalTime(c)
	pageDate, _ := calendar.Parse(respond.Field(c, "date"))
	puzzle := d.setter.Choose(held.Value, pageDate, now)
	var unfinished calendar.Date
	if held.Value.Date != puzzle.Date && held.Value.Game.Underway() {
		unfinished = held.Value.Date
	}
	// The request's cookies are from before a move that is counted.
	var counted *record.Record
	save := func(game baseball.Game) (_ session.Stamp, err error) {
		played := daily.Puzzle{Date: puzzle.Date, Game: game}
		var over []daily.Puzzle
		if unfinished != 0 {
			over = append(over, held.Value)
		}
		if justEnded(puzzle.Game, game) {
			over = append(over, played)
		}
		if counted, err = d.count(c, over); err != nil {
			return "", err
		}
		return d.cookie.Save(c.Response(), c.Request(), played)
	}
	streak := func(baseball.Game) int {
		if counted == nil {
			counted = new(d.keeper.LastSeenRecord(c))
		}
		return counted.Daily(calendar.Of(now)).Streak
	}
	return loadedGame{
		game: puzzle.Game, paths: paths.Board{Base: paths.Daily, Date: puzzle.Date}, stamp: held.Stamp, fault: held.Fault,
		date: puzzle.Date, today: calendar.Of(now), next: daily.NextAt(puzzle.Date, now), unfinished: unfinished,
		mayPlay: true, save: save, streak: streak,
	}, nil
}

// count adds the puzzles that ended, or were left for a newer one, to the statistics. If there are none, it returns nil.
func (d dailyPuzzle) count(c echo.Context, over []daily.Puzzle) (*record.Record, error) {
	if len(over) == 0 {
		return nil, nil
	}
	counted, err := d.keeper.CountGame(c, func(r record.Record) record.Record {
		for _, puzzle := range over {
			r = r.AddDaily(puzzle.Date, puzzle.Game)
		}
		return r
	})
	return &counted, err
}
