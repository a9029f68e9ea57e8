package baseballweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/paths"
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
	// today is set for the daily puzzle.
	today   calendar.Date
	mayPlay bool
	save    func(baseball.Game) (session.Stamp, error)
}

func (h boardHandler) register(r respond.Router, route paths.Board) {
	r.Get(route.Base, h.show)
	r.Get(route.Review(), h.review)
	r.Post(route.Guess(), h.play(parseGuess))
	r.Post(route.GiveUp(), h.play(func(echo.Context) move { return giveUp{} }))
	r.Post(route.Memo(), h.play(parseNote))
	if h.mode != baseballview.Daily {
		r.Post(route.Hint(), h.play(func(echo.Context) move { return takeHint{h.coach} }))
	}
}

func (h boardHandler) show(c echo.Context) error {
	loaded, err := h.load(c)
	if err != nil {
		return err
	}
	return respond.Show(c, h.view(c, loaded))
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
		loaded.game, loaded.fault = game, ""
		view := h.view(c, loaded)
		view.News, view.Noted = newsOf(move)
		view.ChangesOnly = respond.WantsChanges(c)
		return respond.AfterMove(c, loaded.paths.Page(view.Pen), view)
	}
}

// checkForm refuses a watcher's post, an outdated form, and the form of a daily puzzle whose day has gone.
func (l loadedGame) checkForm(c echo.Context) error {
	switch {
	case !l.mayPlay:
		return respond.ErrWatching
	case l.paths.Date != 0 && respond.Field(c, "date") != l.paths.Date.String():
		return respond.ErrStale
	}
	return respond.CheckStamp(c, l.stamp)
}

func (h boardHandler) refuse(c echo.Context, loaded loadedGame, err error) error {
	refusal := respond.Refusal{Cause: err, Args: baseballview.VariantArgs(loaded.game.Variant())}
	if c.Request().Form.Has("guess") {
		refusal.Field = "guess"
	}
	view := h.view(c, loaded)
	view.Typed = respond.Field(c, "guess")
	return respond.Refuse(c, view, refusal)
}

func (h boardHandler) view(c echo.Context, loaded loadedGame) *baseballview.Board {
	game := loaded.game
	view := &baseballview.Board{
		Page: h.site.GamePage(c, loaded.paths.Page(baseball.Unmarked), loaded.stamp, loaded.fault),
		Mode: h.mode, Paths: loaded.paths, Game: game, Today: loaded.today, Watching: !loaded.mayPlay,
		Pen: game.Variant().FindMark(respond.Field(c, "mark")),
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
