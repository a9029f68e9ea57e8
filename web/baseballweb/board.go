package baseballweb

import (
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/web/respond"
)

// boardHandler serves a game in which the player guesses, wherever that game is kept.
type boardHandler struct {
	site  *respond.Site
	coach *solver.Coach
	mode  baseballview.Mode
	load  func(echo.Context) (loadedGame, error)
}

// loadedGame is a game as a request finds it.
type loadedGame struct {
	game  baseball.Game
	paths paths.Board
	stamp session.Stamp
	fault session.Fault
	// date, today and results are set for a daily puzzle, on its day or in the archive.
	date, today calendar.Date
	results     *results
	// recorded is the puzzle's result, if that came from another game than this browser's.
	recorded *record.Result
	// next is when the puzzle after the daily opens.
	next time.Time
	// unfinished is the date of another daily puzzle, which a move in this one forfeits.
	unfinished calendar.Date
	mayPlay    bool
	save       func(baseball.Game) (session.Stamp, error)
	// streak is set for free play and the daily puzzle. It opens the statistics, so it is called only for a view that shows it.
	streak func(baseball.Game) int
}

// address shows the game again. It names a date only if the bare address might
// show another puzzle, since a date would hold a reload on it tomorrow.
func (l loadedGame) address(pen baseball.Mark) string {
	if l.paths.Date < l.today || l.unfinished != 0 {
		return l.paths.Page(pen)
	}
	return paths.Board{Base: l.paths.Base}.Page(pen)
}

// isOtherDay reports whether the request was meant for another daily puzzle than this.
func (l loadedGame) isOtherDay(c echo.Context) bool {
	return l.paths.Date != 0 && respond.Field(c, "date") != l.paths.Date.String()
}

func (h boardHandler) register(r respond.Router, route paths.Board) {
	r.Get(route.Base, h.show)
	h.registerActions(r, route)
}

// registerActions adds every route but the page itself.
func (h boardHandler) registerActions(r respond.Router, route paths.Board) {
	r.Get(route.Review(), h.review)
	r.Post(route.Guess(), h.play(parseGuess))
	r.Post(route.GiveUp(), h.play(func(echo.Context) move { return giveUp{} }))
	r.Post(route.Memo(), h.play(parseNote))
	if h.mode.HasOneGo() {
		r.Get(route.GiveUp(), h.confirmGiveUp)
	}
	if h.mode.HasHints() {
		r.Post(route.Hint(), h.play(func(echo.Context) move { return takeHint{h.coach} }))
	}
}

func (h boardHandler) show(c echo.Context) error {
	loaded, err := h.load(c)
	if err != nil {
		return err
	}
	return respond.Show(c, h.view(c, loaded, nil))
}

// resume tells the home page of a game that is underway.
func (h boardHandler) resume(c echo.Context) error {
	loaded, err := h.load(c)
	if err != nil {
		return err
	}
	if !loaded.game.Underway() {
		return respond.NothingToResume(c)
	}
	label := string(h.mode) + ".resume"
	if loaded.date < loaded.today {
		label = "daily.resume-yesterday"
	}
	return respond.Resume(c, loaded.address(baseball.Unmarked), h.site.Language(c).Count(label, loaded.game.Turns()))
}

func (h boardHandler) play(parse func(echo.Context) move) echo.HandlerFunc {
	return func(c echo.Context) error {
		loaded, err := h.load(c)
		if err != nil {
			return err
		}
		if err := loaded.checkForm(c); err != nil {
			return h.refuse(c, loaded, err)
		}
		move := parse(c)
		game, err := move.apply(c.Request().Context(), loaded.game)
		if err != nil {
			return h.refuse(c, loaded, err)
		}
		if loaded.stamp, err = loaded.save(game); err != nil {
			return err
		}
		loaded.game, loaded.fault, loaded.unfinished = game, "", 0
		view := h.view(c, loaded.withResult(), move)
		return respond.AfterMove(c, loaded.address(view.Pen), view)
	}
}

// checkForm refuses a watcher's post, an outdated form, and a move in a daily puzzle whose day has gone or that has a result.
func (l loadedGame) checkForm(c echo.Context) error {
	switch {
	case !l.mayPlay:
		return fault.ErrWatching
	case l.isOtherDay(c):
		return fault.ErrStale
	}
	if err := respond.CheckStamp(c, l.stamp); err != nil || l.recorded == nil {
		return err
	}
	return baseball.ErrOver
}

func (h boardHandler) refuse(c echo.Context, loaded loadedGame, err error) error {
	refusal := respond.Refusal{Cause: err, Args: baseballview.VariantArgs(loaded.game.Variant())}
	if c.Request().Form.Has("guess") && loaded.mayPlay && loaded.game.State() == baseball.Playing {
		refusal.Field = "guess"
	}
	view := h.view(c, loaded, nil)
	if !errors.Is(err, fault.ErrRepeated) {
		view.Typed = respond.Field(c, "guess")
	}
	return respond.Refuse(c, view, refusal)
}

// view draws the game after the move that was made, if any.
func (h boardHandler) view(c echo.Context, loaded loadedGame, made move) *baseballview.Board {
	game := loaded.game
	view := &baseballview.Board{
		Page: h.site.GamePage(c, loaded.address(baseball.Unmarked), loaded.stamp, loaded.fault),
		Mode: h.mode, Paths: loaded.paths, Game: game, Today: loaded.today, Watching: !loaded.mayPlay,
		Pen: game.Variant().FindMark(respond.Field(c, "mark")), Unfinished: loaded.unfinished,
		Date: loaded.date, Next: loaded.next, Recorded: loaded.recorded,
	}
	if made != nil {
		view.News, view.Noted = newsOf(made)
	}
	if view.ShowsStreak() {
		view.Streak = loaded.streak(game)
	}
	if _, shown := game.Hint(); shown {
		view.Possible = game.Variant().Possible(game.Clues())
	}
	return view
}

func (h boardHandler) review(c echo.Context) error {
	loaded, err := h.load(c)
	if err != nil {
		return err
	}
	game := loaded.game
	if game.State() == baseball.Playing || game.Turns() == 0 {
		return respond.Redirect(c, loaded.paths.Page(baseball.Unmarked))
	}
	steps, err := h.coach.Review(c.Request().Context(), game)
	if err != nil {
		return err
	}
	return respond.Show(c, &baseballview.Review{
		Page: h.site.Page(c, loaded.paths.Review(), loaded.stamp), Mode: h.mode, Paths: loaded.paths,
		Won: game.State() == baseball.Won, Steps: steps, Optimum: h.coach.Optimum(game.Variant()),
	})
}

// justEnded reports whether a move took a game from play to its end.
func justEnded(before, after baseball.Game) bool {
	return before.State() == baseball.Playing && after.State() != baseball.Playing
}
