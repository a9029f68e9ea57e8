package baseballweb

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/random"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/templates/layout"
	"strike/web/keep"
	"strike/web/respond"
)

// freePlay is the plain game, with a new secret whenever the player likes.
type freePlay struct {
	site   *respond.Site
	coach  *solver.Coach
	cookie session.Cookie[baseball.Game]
	keeper keep.Keeper
}

func (f freePlay) board() boardHandler {
	return boardHandler{f.site, f.coach, baseballview.FreePlay, f.load}
}

func (f freePlay) register(r respond.Router) {
	f.board().register(r, paths.Board{Base: paths.Baseball})
	r.Post(paths.BaseballRestart, f.board().play(parseRestart))
	r.Get(paths.Resume(paths.Baseball), f.board().resume)
	r.Post(paths.FreePlay, f.enter)
	r.Get(paths.OfflineGame, f.showOffline)
	r.Post(paths.OfflineGame, f.countOffline)
	r.Post(paths.Quit, f.quit)
	r.Get(paths.Goodbye, f.goodbye)
}

// load deals a game if there is none. It is stored with its first move, so looking writes no cookie.
func (f freePlay) load(c echo.Context) (loadedGame, error) {
	held := f.cookie.Load(c.Request())
	if !held.Found() {
		held.Value = deal(baseball.ThreeOfNine)
	}
	save := func(game baseball.Game) (session.Stamp, error) {
		if err := f.count(c, held.Value, game); err != nil {
			return "", err
		}
		return f.cookie.Save(c.Response(), c.Request(), game)
	}
	streak := func(game baseball.Game) int { return f.keeper.LastSeenRecord(c).StreakAtStake(game) }
	return loadedGame{
		game: held.Value, paths: paths.Board{Base: paths.Baseball}, stamp: held.Stamp, fault: held.Fault,
		mayPlay: true, save: save, streak: streak,
	}, nil
}

// count adds a game to the statistics when it ends, or when it is left half played for a new one.
func (f freePlay) count(c echo.Context, before, after baseball.Game) error {
	var over baseball.Game
	switch {
	case before.Underway() && after.Turns() == 0:
		over = before
	case justEnded(before, after):
		over = after
	default:
		return nil
	}
	_, err := f.keeper.CountGame(c, func(r record.Record) record.Record { return r.Add(over, record.Source(random.Below(record.Sources))) })
	return err
}

// enter leads to a game that is ready to play. It replaces only a finished one, so it needs no stamp.
func (f freePlay) enter(c echo.Context) error {
	if game := f.cookie.Load(c.Request()).Value; game.State() != baseball.Playing {
		if _, err := f.cookie.Save(c.Response(), c.Request(), deal(game.Variant())); err != nil {
			return err
		}
	}
	return respond.Redirect(c, paths.Baseball)
}

func (f freePlay) quit(c echo.Context) error {
	loaded, err := f.load(c)
	if err != nil {
		return err
	}
	err = loaded.checkForm(c)
	if errors.Is(err, fault.ErrRepeated) || respond.ClearedAlready(c, loaded.stamp, loaded.fault) {
		return respond.Redirect(c, paths.GoodbyeAgain)
	}
	// Without a game there is nothing that an outdated form could cost.
	if err != nil && loaded.stamp != "" {
		return f.board().refuse(c, loaded, err)
	}
	// A new deal, and not a cleared cookie, so that the variant is there on the next visit.
	if _, err := loaded.save(deal(loaded.game.Variant())); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Goodbye)
}

func (f freePlay) goodbye(c echo.Context) error {
	page := f.site.Page(c, paths.Goodbye, "")
	body := page.Text("goodbye.body")
	if respond.Field(c, "again") != "" {
		body = page.Text("goodbye.again")
	}
	return respond.Show(c, &layout.Message{Page: page, Sign: "BYE", Title: page.Text("goodbye.title"), Body: body})
}
