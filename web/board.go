package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates"
)

// board is the moves of number baseball, which free play, the daily puzzle and challenges share.
type board struct {
	*site
	coach *solver.Coach
}

// seat is a game as a request finds it, with the way to store what becomes of it.
type seat struct {
	view templates.Baseball
	keep func(baseball.Game) (session.Stamp, error)
}

// seating opens the game of one mode.
type seating func(echo.Context) (seat, error)

// baseballMove applies what was posted to the game in a view.
type baseballMove func(echo.Context, *templates.Baseball) (baseball.Game, error)

func (b board) play(r router, base string, open seating) {
	r.get(base, b.show(open))
	r.get(base+"/review", b.review(open))
	r.post(base+"/guess", b.move(open, guess))
	r.post(base+"/give-up", b.move(open, giveUp))
	r.post(base+"/memo", b.move(open, note))
}

func (b board) show(open seating) echo.HandlerFunc {
	return func(c echo.Context) error {
		seat, err := open(c)
		if err != nil {
			return err
		}
		seat.view.Pen = seat.view.Game.Variant().FindMark(field(c, "mark"))
		return render(c, http.StatusOK, seat.view.Screen())
	}
}

func (b board) move(open seating, apply baseballMove) echo.HandlerFunc {
	return func(c echo.Context) error {
		seat, err := open(c)
		if err != nil {
			return err
		}
		view := &seat.view
		var game baseball.Game
		if err = checkSeat(c, view); err == nil {
			game, err = apply(c, view)
		}
		if err != nil {
			return refuseMove(c, view, err)
		}
		if view.Stamp, err = seat.keep(game); err != nil {
			return err
		}
		view.Game, view.Notice = game, templates.Notice{}
		return moved(c, withPen(view.Path, view.Pen), view.Screen())
	}
}

// checkSeat also refuses the form of a daily puzzle whose day has gone.
func checkSeat(c echo.Context, view *templates.Baseball) error {
	if view.Mode == templates.Daily && field(c, "date") != view.Date.String() {
		return errStale
	}
	return checkStamp(c, view.Stamp)
}

func refuseMove(c echo.Context, view *templates.Baseball, err error) error {
	refused := refusal{err: err, args: templates.VariantArgs(view.Game.Variant())}
	view.News, view.Typed = templates.NoNews, field(c, "guess")
	if c.Request().Form.Has("guess") {
		refused.field = "guess"
	}
	return refused.answer(c, view)
}

// withPen keeps the memo pad open across a redirect.
func withPen(path string, pen baseball.Mark) string {
	switch {
	case pen == baseball.Unmarked:
		return path
	case strings.Contains(path, "?"):
		return path + "&mark=" + pen.String()
	}
	return path + "?mark=" + pen.String()
}

func guess(c echo.Context, view *templates.Baseball) (baseball.Game, error) {
	view.News = templates.Guessed
	return view.Game.Guess(field(c, "guess"))
}

func giveUp(_ echo.Context, view *templates.Baseball) (baseball.Game, error) {
	return view.Game.GiveUp()
}

func note(c echo.Context, view *templates.Baseball) (baseball.Game, error) {
	view.Pen = view.Game.Variant().FindMark(field(c, "mark"))
	view.News, view.Noted = templates.Noted, wholeNumber(field(c, "digit"))
	return view.Game.Note(view.Noted, view.Pen)
}

func (b board) hint(c echo.Context, view *templates.Baseball) (baseball.Game, error) {
	game := view.Game
	view.News = templates.Hinted
	if _, shown := game.Hint(); shown {
		return game, nil
	}
	hint, err := b.coach.Hint(c.Request().Context(), game.Variant(), game.Clues())
	if err != nil {
		return game, err
	}
	return game.WithHint(hint)
}

func (b board) review(open seating) echo.HandlerFunc {
	return func(c echo.Context) error {
		seat, err := open(c)
		if err != nil {
			return err
		}
		game := seat.view.Game
		if game.State() == baseball.Playing || game.Turns() == 0 {
			return redirect(c, seat.view.Path)
		}
		view := templates.Review{Baseball: seat.view, Optimum: b.coach.Optimum(game.Variant())}
		view.Path = view.Address("/review")
		if view.Steps, err = b.coach.Review(c.Request().Context(), game); err != nil {
			return err
		}
		return render(c, http.StatusOK, view.Screen())
	}
}

// justEnded reports whether a move took a game from play to its end.
func justEnded(before, after baseball.Game) bool {
	return before.State() == baseball.Playing && after.State() != baseball.Playing
}

// chosenVariant is the variant that a form asks for, or current if it names none.
func chosenVariant(c echo.Context, current baseball.Variant) (baseball.Variant, error) {
	digits, span := field(c, "digits"), field(c, "range")
	if digits == "" && span == "" {
		return current, nil
	}
	return baseball.FindVariant(digits, span)
}
