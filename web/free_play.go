package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/record"
	"strike/internal/session"
	"strike/templates"
)

// freePlay is the plain game, with a new secret whenever the player likes.
type freePlay struct {
	board
	cookies *cookies
	stats   statistics
}

func (f freePlay) routes(r router) {
	f.play(r, "/baseball", f.open)
	r.post("/baseball/hint", f.move(f.open, f.hint))
	r.post("/baseball/restart", f.move(f.open, f.restart))
	r.post("/baseball/quit", f.quit)
	r.get("/baseball/goodbye", f.goodbye)
}

// open deals a game if there is none. It is stored with its first move, so looking writes no cookie.
func (f freePlay) open(c echo.Context) (seat, error) {
	held := f.cookies.game.Load(c.Request())
	if !held.Found() {
		held.Value = deal(baseball.ThreeOfNine)
	}
	view := templates.Baseball{Page: bind(f.page(c, "/baseball"), held), Mode: templates.FreePlay, Base: "/baseball", Game: held.Value}
	return seat{view, func(game baseball.Game) (session.Stamp, error) {
		if justEnded(held.Value, game) {
			if err := f.count(c, game); err != nil {
				return "", err
			}
		}
		return f.cookies.game.Save(c.Response(), c.Request(), game)
	}}, nil
}

func deal(variant baseball.Variant) baseball.Game {
	return baseball.NewGame(variant, variant.Code(randomBelow(variant.Size())))
}

func (f freePlay) count(c echo.Context, game baseball.Game) error {
	return f.stats.update(c, func(r record.Record) record.Record { return r.Add(game) })
}

// abandon counts a game that is left half played as lost.
func (f freePlay) abandon(c echo.Context, game baseball.Game) error {
	if !game.Underway() {
		return nil
	}
	return f.count(c, game)
}

func (f freePlay) restart(c echo.Context, view *templates.Baseball) (baseball.Game, error) {
	variant, err := chosenVariant(c, view.Game.Variant())
	if err != nil {
		return view.Game, err
	}
	view.News = templates.Dealt
	return deal(variant), f.abandon(c, view.Game)
}

func (f freePlay) quit(c echo.Context) error {
	seat, err := f.open(c)
	if err != nil {
		return err
	}
	// Quitting twice finds no game, and is no mistake.
	if err := checkStamp(c, seat.view.Stamp); err != nil && seat.view.Stamp != "" {
		return refuseMove(c, &seat.view, err)
	}
	if err := f.abandon(c, seat.view.Game); err != nil {
		return err
	}
	if err := f.cookies.game.Clear(c.Response(), c.Request()); err != nil {
		return err
	}
	return redirect(c, "/baseball/goodbye")
}

func (f freePlay) goodbye(c echo.Context) error {
	page := f.page(c, "/baseball/goodbye")
	view := templates.Message{Page: page, Sign: "BYE", Title: page.Text("goodbye.title"), Body: page.Text("goodbye.body")}
	return render(c, http.StatusOK, view.Screen())
}
