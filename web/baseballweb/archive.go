package baseballweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/daily"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/web/keep"
	"strike/web/respond"
)

const monthsPerPage = 3

var errNotOpenYet = fault.New(fault.Missing, "puzzle-not-open")

// archive is the daily puzzles of earlier dates. It reads the daily puzzle's cookie and never writes it.
type archive struct {
	site   *respond.Site
	coach  *solver.Coach
	cookie session.Cookie[daily.Archive]
	puzzle session.Cookie[daily.Puzzle]
	keeper keep.Keeper
	setter daily.Setter
}

func (a archive) board() boardHandler {
	return boardHandler{a.site, a.coach, baseballview.PastPuzzle, a.load}
}

func (a archive) register(r respond.Router) {
	puzzle := paths.Board{Base: paths.Archive + "/:number"}
	r.Get(paths.Archive, func(c echo.Context) error { return respond.Show(c, a.calendar(c)) })
	r.Get(puzzle.Base, a.showPuzzle)
	a.board().registerActions(r, puzzle)
}

func (a archive) calendar(c echo.Context) *baseballview.Archive {
	played, kept, now := a.cookie.Load(c.Request()).Value, a.puzzle.Load(c.Request()).Value, a.site.LocalTime(c)
	results := openResults(c, a.keeper, played)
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
			shown.Days = append(shown.Days, dayOf(date, view.Today, kept, results))
		}
		view.Months = append(view.Months, shown)
	}
	return view
}

// isDaily reports whether a date's puzzle is played as the daily. kept is the daily puzzle played last.
func isDaily(date, today calendar.Date, kept daily.Puzzle) bool {
	return date == today || date == kept.Date
}

// dayOf says where a date's puzzle is played, and how it stands.
func dayOf(date, today calendar.Date, kept daily.Puzzle, results *results) baseballview.Day {
	path := paths.PastPuzzle(daily.Number(date))
	if isDaily(date, today, kept) {
		path = paths.DailyPuzzle(date)
	}
	game, _ := results.archive.Games.Find(date.String())
	if date == kept.Date {
		game = kept.Game
	}
	result := record.ResultOf(game)
	if recorded := results.overruling(date, game); recorded != nil {
		result, game = *recorded, game.Revealed()
	}
	return baseballview.Day{
		Date: date, Path: path.Page(baseball.Unmarked),
		Underway: game.Underway(), Over: game.State() != baseball.Playing, Won: result.Won, WonIn: result.Guesses,
	}
}

func numberedDate(c echo.Context) (calendar.Date, bool) {
	return daily.DateOf(respond.WholeNumber(c.Param("number")))
}

// showPuzzle leads to wherever the puzzle is played, since whoever sent its link may have another date.
func (a archive) showPuzzle(c echo.Context) error {
	date, exists := numberedDate(c)
	switch today := a.site.Today(c); {
	case !exists:
		return echo.ErrNotFound
	case isDaily(date, today, a.puzzle.Load(c.Request()).Value):
		return respond.Redirect(c, paths.DailyPuzzle(date).Page(baseball.Unmarked))
	case date > today:
		return respond.Refuse(c, a.calendar(c), errNotOpenYet)
	}
	return a.board().show(c)
}

func (a archive) load(c echo.Context) (loadedGame, error) {
	date, exists := numberedDate(c)
	today := a.site.Today(c)
	if !exists || date >= today {
		return loadedGame{}, echo.ErrNotFound
	}
	held, key := a.cookie.Load(c.Request()), date.String()
	results := openResults(c, a.keeper, held.Value)
	loaded := loadedGame{paths: paths.PastPuzzle(daily.Number(date)), date: date, today: today, results: results}
	// A second game at a puzzle that is open as the daily would give its secret away.
	if kept := a.puzzle.Load(c.Request()).Value; kept.Date == date {
		loaded.game = kept.Game
		return loaded.withResult(), nil
	}
	before, begun := held.Value.Games.Find(key)
	if !begun {
		before = a.setter.Puzzle(date).Game
	}
	loaded.game, loaded.fault, loaded.mayPlay = before, held.Fault, true
	loaded.stamp = session.Stamp(held.Value.Games.Stamp(key, string(held.Stamp)))
	loaded.save = func(game baseball.Game) (session.Stamp, error) {
		if justEnded(before, game) {
			if err := results.count(c, func(r record.Record) record.Record { return r.AddArchive(date, game) }); err != nil {
				return "", err
			}
		}
		played := held.Value
		played.Games = played.Games.KeepingStamps(string(held.Stamp)).With(key, game)
		return a.cookie.Save(c.Response(), c.Request(), played)
	}
	return loaded.withResult(), nil
}
