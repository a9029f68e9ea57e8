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

func (d dailyPuzzle) board() boardHandler {
	return boardHandler{d.site, d.coach, baseballview.Daily, d.load}
}

func (d dailyPuzzle) register(r respond.Router) {
	r.Get(paths.Daily, d.show)
	r.Get(paths.Resume(paths.Daily), d.board().resume)
	d.board().registerActions(r, paths.Board{Base: paths.Daily})
}

// show sends a link to a date that has gone on to that date's puzzle in the archive.
func (d dailyPuzzle) show(c echo.Context) error {
	loaded, err := d.load(c)
	if err != nil {
		return err
	}
	if asked := askedDate(c); asked != loaded.date && daily.First <= asked && asked < loaded.today {
		return respond.Redirect(c, paths.PastPuzzle(daily.Number(asked)).Base)
	}
	view := d.board().view(c, loaded, nil)
	// Somewhere on earth, it is already the next day.
	if asked := askedDate(c); asked <= loaded.today+1 {
		view.Shared = asked
	}
	return respond.Show(c, view)
}

// askedDate is the date that the address or the form names, or 0.
func askedDate(c echo.Context) calendar.Date {
	date, _ := calendar.Parse(respond.Field(c, "date"))
	return date
}

func (d dailyPuzzle) load(c echo.Context) (loadedGame, error) {
	held, now, results := d.cookie.Load(c.Request()), d.site.LocalTime(c), openResults(c, d.keeper, daily.Archive{})
	kept, today, asked := held.Value, calendar.Of(now), askedDate(c)
	if asked == 0 && !results.isOpen(kept) {
		asked = today
	}
	puzzle := d.setter.Choose(kept, asked, now)
	loaded := loadedGame{
		game: puzzle.Game, paths: paths.DailyPuzzle(puzzle.Date), stamp: held.Stamp, fault: held.Fault,
		date: puzzle.Date, today: today, results: results, next: daily.NextAt(puzzle.Date, now), mayPlay: true,
		streak: func(baseball.Game) int { return results.record.Daily(today).Streak },
	}
	var forfeited []daily.Puzzle
	if kept.Date != puzzle.Date && results.isOpen(kept) {
		loaded.unfinished, forfeited = kept.Date, []daily.Puzzle{kept}
	}
	loaded.save = func(game baseball.Game) (session.Stamp, error) {
		played, over := daily.Puzzle{Date: puzzle.Date, Game: game}, forfeited
		if justEnded(puzzle.Game, game) {
			over = append(over, played)
		}
		if err := countDailies(c, results, over); err != nil {
			return "", err
		}
		return d.cookie.Save(c.Response(), c.Request(), played)
	}
	return loaded.withResult(), nil
}

// countDailies adds the puzzles that ended, or were left for a newer one, to the statistics.
func countDailies(c echo.Context, results *results, over []daily.Puzzle) error {
	if len(over) == 0 {
		return nil
	}
	return results.count(c, func(r record.Record) record.Record {
		for _, puzzle := range over {
			r = r.AddDaily(puzzle.Date, puzzle.Game)
		}
		return r
	})
}
