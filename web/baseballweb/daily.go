package baseballweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/daily"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/web/respond"
)

// dailyPuzzle is one secret a day for everyone. It has no hint and no restart.
type dailyPuzzle struct {
	site   *respond.Site
	coach  *solver.Coach
	cookie session.Cookie[daily.Puzzle]
	stats  statsHandler
	setter daily.Setter
}

func (d dailyPuzzle) register(r respond.Router) {
	boardHandler{d.site, d.coach, baseballview.Daily, d.load}.register(r, paths.Board{Base: paths.Daily})
}

func (d dailyPuzzle) load(c echo.Context) (loadedGame, error) {
	held, now := d.cookie.Load(c.Request()), d.site.LocalTime(c)
	pageDate, _ := calendar.Parse(respond.Field(c, "date"))
	puzzle := d.setter.Choose(held.Value, pageDate, now)
	save := func(game baseball.Game) (session.Stamp, error) {
		played := daily.Puzzle{Date: puzzle.Date, Game: game}
		var over []daily.Puzzle
		if held.Value.Date != puzzle.Date && held.Value.Game.Underway() {
			over = append(over, held.Value)
		}
		if justEnded(puzzle.Game, game) {
			over = append(over, played)
		}
		if err := d.count(c, over); err != nil {
			return "", err
		}
		return d.cookie.Save(c.Response(), c.Request(), played)
	}
	return loadedGame{
		game: puzzle.Game, paths: paths.Board{Base: paths.Daily, Date: puzzle.Date}, stamp: held.Stamp, fault: held.Fault,
		today: calendar.Of(now), mayPlay: true, save: save,
	}, nil
}

// count adds the puzzles that ended, or were left for a newer one, to the statistics.
func (d dailyPuzzle) count(c echo.Context, over []daily.Puzzle) error {
	if len(over) == 0 {
		return nil
	}
	return d.stats.update(c, func(r record.Record) record.Record {
		for _, puzzle := range over {
			r = r.AddDaily(puzzle.Date, puzzle.Game)
		}
		return r
	})
}
