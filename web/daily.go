package web

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/daily"
	"strike/internal/record"
	"strike/internal/session"
	"strike/templates"
)

// dailyPuzzle is one secret a day for everyone. It has no hint and no restart.
type dailyPuzzle struct {
	board
	cookies *cookies
	stats   statistics
	setter  daily.Setter
}

func (d dailyPuzzle) routes(r router) { d.play(r, "/baseball/daily", d.open) }

func (d dailyPuzzle) open(c echo.Context) (seat, error) {
	held, now := d.cookies.daily.Load(c.Request()), d.localTime(c)
	asked, _ := calendar.Parse(field(c, "date"))
	puzzle := d.setter.Choose(held.Value, asked, now)
	view := templates.Baseball{
		Page: bind(d.page(c, ""), held), Mode: templates.Daily, Base: "/baseball/daily",
		Game: puzzle.Game, Date: puzzle.Date, Today: calendar.Of(now),
	}
	view.Path = view.Address("")
	return seat{view, func(game baseball.Game) (session.Stamp, error) {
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
		return d.cookies.daily.Save(c.Response(), c.Request(), played)
	}}, nil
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
