package bowlingweb

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/templates/bowlingview"
	"strike/templates/roomview"
	"strike/web/respond"
)

// sheetHandler serves a sheet in play, wherever that sheet is kept.
type sheetHandler struct {
	site *respond.Site
	load func(echo.Context) (loadedSheet, error)
	// withoutSheet answers a request that finds none.
	withoutSheet func(echo.Context, session.Fault) error
}

// loadedSheet is a sheet as a request finds it. If there is none, its stamp is empty.
type loadedSheet struct {
	card     scorebook.Card
	paths    paths.Sheet
	stamp    session.Stamp
	fault    session.Fault
	mayScore bool
	// check refuses a post from someone who may not score, or from an outdated form.
	check func() error
	// save may change the card, to follow a night's line-up or the scorebook's edits.
	save func(*scorebook.Card) (session.Stamp, error)
	// room is set for a live sheet, whose games each phone files for itself.
	room *roomview.Room
	// book is the visitor's own scorebook.
	book *visitorsBook
}

// followsLineUp reports whether the sheet is a lane's, which takes its names, handicaps and earlier games from a club's night.
func (l loadedSheet) followsLineUp() bool { return l.room != nil && !l.room.Sheet.Closes.IsZero() }

type sheetFunc func(echo.Context, loadedSheet) error

func (h sheetHandler) register(r respond.Router, route paths.Sheet) {
	r.Get(route.Page(false), h.withSheet(h.show))
	r.Post(route.File(), h.withForm(h.fileAll))
	h.registerMoves(r, route)
}

func (h sheetHandler) registerMoves(r respond.Router, route paths.Sheet) {
	r.Get(route.Correct(), h.withSheet(h.showCorrection))
	r.Get(route.Restart(), h.withSheet(h.confirmRestart))
	r.Get(route.Share(), h.withSheet(h.share))
	r.Get(route.Bowlers(), h.withSheet(h.showRoster))
	r.Post(route.Bowlers(), h.withForm(h.changeRoster))
	r.Get(route.Earlier(), h.withSheet(h.showEarlier))
	r.Post(route.Earlier(), h.withForm(h.correctEarlier))
	r.Post(route.Ball(), h.withForm(h.roll))
	r.Post(route.Undo(), h.withForm(h.undo))
	r.Post(route.Correct(), h.withForm(h.correct))
	r.Post(route.Restart(), h.withForm(h.restart))
}

func (h sheetHandler) withSheet(next sheetFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		loaded, err := h.load(c)
		if err != nil {
			return err
		}
		if loaded.stamp == "" {
			return h.withoutSheet(c, loaded.fault)
		}
		return next(c, loaded)
	}
}

// withForm lets a post through only from a scorer whose form is up to date.
func (h sheetHandler) withForm(next sheetFunc) echo.HandlerFunc {
	return h.withSheet(func(c echo.Context, loaded loadedSheet) error {
		if err := loaded.check(); err != nil {
			return h.refuseForm(c, loaded, err)
		}
		err := next(c, loaded)
		if !errors.Is(err, fault.ErrStale) && !errors.Is(err, fault.ErrRepeated) && !errors.Is(err, fault.ErrWatching) {
			return err
		}
		// Another phone got in between the load and the save.
		return h.withSheet(func(c echo.Context, loaded loadedSheet) error { return h.refuseForm(c, loaded, err) })(c)
	})
}

func (h sheetHandler) refuseForm(c echo.Context, loaded loadedSheet, err error) error {
	// On a live sheet, balls go on while a name or a score is being typed.
	if loaded.room != nil && errors.Is(err, fault.ErrStale) {
		if move := parseRosterMove(c); move.kind != "" {
			return respond.Refuse(c, h.rosterView(c, loaded, move), err)
		}
		if game, missing := findEarlier(c, loaded); missing == nil {
			return respond.Refuse(c, h.earlierView(c, loaded, game), err)
		}
	}
	return respond.Refuse(c, gameView(c, h.site, loaded, nil), err)
}

// gameView builds the screen. correcting is the box being corrected, if one is.
func gameView(c echo.Context, site *respond.Site, loaded loadedSheet, correcting *bowling.Box) *bowlingview.Game {
	deck := respond.Field(c, "deck") != ""
	path := loaded.paths.Page(deck)
	if correcting != nil {
		path = loaded.paths.Correction(*correcting, deck)
	}
	date := loaded.card.Date
	if date == 0 && loaded.card.Sheet.GameNumber() > 1 {
		date = site.Today(c)
	}
	view := &bowlingview.Game{
		Date: date,
		Page: site.Page(c, path, loaded.stamp), Paths: loaded.paths, Sheet: loaded.card.Sheet, Watching: !loaded.mayScore,
		Card: loaded.card, Deck: deck, Correcting: correcting, Filing: loaded.filing(), FollowsLineUp: loaded.followsLineUp(),
	}
	if loaded.room != nil {
		view.Live = loaded.room.LiveSheet(&view.Page)
	}
	return view
}

// filing takes a live sheet's games as safe, since its room keeps them.
func (l loadedSheet) filing() scorebook.Filing {
	if l.room != nil {
		return scorebook.Filed
	}
	return l.book.filing(l.card)
}

// show first brings the scorebook up to date with the sheet, or else the sheet with the scorebook: a response may have room for only one.
func (h sheetHandler) show(c echo.Context, loaded loadedSheet) (err error) {
	if !loaded.book.catchUp(loaded.card) {
		var edited bool
		if loaded.card, edited = loaded.book.withEdits(loaded.card); edited {
			if loaded.stamp, err = loaded.save(&loaded.card); err != nil {
				return err
			}
		}
	}
	return respond.Show(c, gameView(c, h.site, loaded, nil))
}

func (h sheetHandler) share(c echo.Context, loaded loadedSheet) error {
	return respond.Redirect(c, paths.SharedSheet(loaded.card.Sheet, cmp.Or(loaded.card.Date, h.site.Today(c))))
}

// saveMove stores the card that a move made, and builds the screen that follows it.
func (h sheetHandler) saveMove(c echo.Context, loaded loadedSheet, card scorebook.Card) (_ *bowlingview.Game, err error) {
	loaded.card = card.Dated(func() calendar.Date { return h.bowledOn(c) })
	if loaded.stamp, err = loaded.save(&loaded.card); err != nil {
		return nil, err
	}
	return gameView(c, h.site, loaded, nil), nil
}

// bowledOn is the date of a move, which may have waited in the browser. A phone whose clock is ahead gets today.
func (h sheetHandler) bowledOn(c echo.Context) calendar.Date {
	if date, valid := calendar.Parse(respond.Field(c, "on")); valid {
		return min(date, h.site.Today(c))
	}
	return h.site.Today(c)
}

func respondToMove(c echo.Context, loaded loadedSheet, view *bowlingview.Game) error {
	if loaded.book.behind {
		// The script follows this too, and the sheet's own page writes the scorebook.
		return c.Redirect(http.StatusSeeOther, view.Path)
	}
	return respond.AfterMove(c, view.Path+paths.CurrentBox, view)
}

func (h sheetHandler) roll(c echo.Context, loaded loadedSheet) error {
	sheet, box, err := parseBall(c).roll(loaded.card.Sheet)
	if err != nil {
		return respond.Refuse(c, gameView(c, h.site, loaded, nil), err)
	}
	view, err := h.saveMove(c, loaded, loaded.card.With(sheet))
	if err != nil {
		return err
	}
	view.Rolled = &box
	return respondToMove(c, loaded, view)
}

func (h sheetHandler) undo(c echo.Context, loaded loadedSheet) error {
	card, err := loaded.card.Undo()
	if err != nil {
		return respond.Refuse(c, gameView(c, h.site, loaded, nil), err)
	}
	view, err := h.saveMove(c, loaded, card)
	if err != nil {
		return err
	}
	return respondToMove(c, loaded, view)
}

// filledBox returns the box that the request names, if that holds a ball.
func filledBox(c echo.Context, sheet bowling.Sheet) (bowling.Box, bool) {
	box, ok := bowling.ParseBox(respond.Field(c, "box"))
	return box, ok && sheet.Filled(box)
}

func (h sheetHandler) showCorrection(c echo.Context, loaded loadedSheet) error {
	box, ok := filledBox(c, loaded.card.Sheet)
	if !ok || !loaded.mayScore {
		return respond.Redirect(c, loaded.paths.Page(false))
	}
	return respond.Show(c, gameView(c, h.site, loaded, &box))
}

func (h sheetHandler) correct(c echo.Context, loaded loadedSheet) error {
	box, ok := filledBox(c, loaded.card.Sheet)
	if !ok {
		return respond.Refuse(c, gameView(c, h.site, loaded, nil), bowling.ErrNoSuchBall)
	}
	sheet, err := parseBall(c).correct(loaded.card.Sheet, box)
	if err != nil {
		return respond.Refuse(c, gameView(c, h.site, loaded, &box), err)
	}
	view, err := h.saveMove(c, loaded, loaded.card.With(sheet))
	if err != nil {
		return err
	}
	return respondToMove(c, loaded, view)
}

// fileAll files the games that had to wait. It writes the scorebook alone.
func (h sheetHandler) fileAll(c echo.Context, loaded loadedSheet) error {
	if err := loaded.book.fileAll(loaded.card); err != nil {
		return respond.Refuse(c, gameView(c, h.site, loaded, nil), err)
	}
	view := gameView(c, h.site, loaded, nil)
	return respond.AfterMove(c, view.Path, view)
}
