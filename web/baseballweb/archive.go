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

const monthsPerPage = 3

// archive is the daily puzzles of earlier dates. It reads the daily puzzle's cookie and never writes it.
type archive struct {
	site   *respond.Site
	coach  *solver.Coach
	cookie session.Cookie[daily.Archive]
	puzzle session.Cookie[daily.Puzzle]
	keeper keep.Keeper
	setter daily.Setter
}

func (a archive) register(r respond.Router) {
	r.Get(paths.Archive, a.show)
	boardHandler{a.site, a.coach, baseballview.PastPuzzle, a.load}.register(r, paths.Board{Base: paths.Archive + "/:number"})
}

func (a archive) show(c echo.Context) error {
	held, kept, now := a.cookie.Load(c.Request()), a.puzzle.Load(c.Request()).Value, a.site.LocalTime(c)
	months := daily.Months(now)
	lastPage := max(0, len(months)-1) / monthsPerPage
	page := min(max(0, respond.Number(c, "page")), lastPage)
	view := &baseballview.Archive{Page: a.site.Page(c, paths.ArchivePage(page), ""), Today: calendar.Of(now)}
	if page > 0 {
		view.Later = paths.ArchivePage(page - 1)
	}
	if page < lastPage {
		view.Earlier = paths.ArchivePage(page + 1)
	}
	for _, month := range months[page*monthsPerPage : min(len(months), (page+1)*monthsPerPage)] {
		shown := baseballview.Month{Start: month.Start}
		for _, date := range month.Dates {
			shown.Days = append(shown.Days, dayOf(date, view.Today, held.Value, kept))
		}
		view.Months = append(view.Months, shown)
	}
	return respond.Show(c, view)
}

// dayOf says where a date's puzzle is played, and how it stands. kept is the daily puzzle played last.
func dayOf(date, today calendar.Date, played daily.Archive, kept daily.Puzzle) baseballview.Day {
	day := baseballview.Day{Date: date, Path: paths.Board{Base: paths.Daily, Date: date}.Page(baseball.Unmarked)}
	switch {
	case date == kept.Date:
		day.Underway, day.Over, day.WonIn = kept.Game.Underway(), kept.Game.State() != baseball.Playing, kept.Result().WonIn
	case date < today:
		game, _ := played.Games.Find(date.String())
		result, over := played.Result(date)
		day.Path, day.Underway, day.Over, day.WonIn = paths.PastPuzzle(daily.Number(date)).Base, game.Underway(), over, result.WonIn
	}
	return day
}

func (a archive) load(c echo.Context) (loadedGame, error) {
	date, past := daily.Past(respond.WholeNumber(c.Param("number")), a.site.Today(c))
	if !past {
		return loadedGame{}, echo.ErrNotFound
	}
	loaded := loadedGame{paths: paths.PastPuzzle(daily.Number(date)), date: date}
	// A second game at a puzzle that is open as the daily would give its secret away.
	if kept := a.puzzle.Load(c.Request()).Value; kept.Date == date {
		loaded.game = kept.Game
		return loaded, nil
	}
	held, key := a.cookie.Load(c.Request()), date.String()
	before, begun := held.Value.Games.Find(key)
	if !begun {
		before = a.setter.Puzzle(date).Game
	}
	loaded.game, loaded.fault, loaded.mayPlay = before, held.Fault, true
	loaded.stamp = session.Stamp(held.Value.Games.Stamp(key, string(held.Stamp)))
	loaded.save = func(game baseball.Game) (session.Stamp, error) {
		played, counts := held.Value, false
		played.Games = played.Games.KeepingStamps(string(held.Stamp)).With(key, game)
		if justEnded(before, game) {
			played, counts = played.Finish(daily.Puzzle{Date: date, Game: game}.Result())
		}
		if counts {
			if _, err := a.keeper.CountGame(c, func(r record.Record) record.Record { return r.AddArchive(date, game) }); err != nil {
				return "", err
			}
		}
		return a.cookie.Save(c.Response(), c.Request(), played)
	}
	return loaded, nil
}
