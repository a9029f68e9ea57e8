package roomweb

import (
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/duel"
	"strike/internal/fault"
	"strike/internal/race"
	"strike/internal/room"
	"strike/internal/store"
	"strike/templates/baseballview"
	"strike/templates/layout"
	"strike/templates/roomview"
	"strike/web/respond"
	"strike/web/seats"
)

// duelMove and raceMove apply the move in a post.
type (
	duelMove func(c echo.Context, d duel.Duel, side duel.Side, now time.Time) (duel.Duel, error)
	raceMove func(c echo.Context, r race.Race, runner int, now time.Time) (race.Race, error)
)

func chooseSecret(c echo.Context, d duel.Duel, side duel.Side, now time.Time) (duel.Duel, error) {
	return d.Choose(side, respond.Field(c, "secret"), now)
}

func guessInDuel(c echo.Context, d duel.Duel, side duel.Side, now time.Time) (duel.Duel, error) {
	return d.Guess(side, respond.Field(c, "guess"), now)
}

func noteInDuel(c echo.Context, d duel.Duel, side duel.Side, _ time.Time) (duel.Duel, error) {
	return d.Note(side, respond.Number(c, "digit"), d.Variant().FindMark(respond.Field(c, "mark")))
}

func resign(_ echo.Context, d duel.Duel, side duel.Side, _ time.Time) (duel.Duel, error) {
	return d.Resign(side)
}

func claim(_ echo.Context, d duel.Duel, side duel.Side, now time.Time) (duel.Duel, error) {
	return d.Claim(side, now)
}

func askRematch(_ echo.Context, d duel.Duel, side duel.Side, _ time.Time) (duel.Duel, error) {
	return d.Rematch(side), nil
}

func guessInRace(c echo.Context, r race.Race, runner int, now time.Time) (race.Race, error) {
	return r.Guess(runner, respond.Field(c, "guess"), now)
}

func noteInRace(c echo.Context, r race.Race, runner int, _ time.Time) (race.Race, error) {
	return r.Note(runner, respond.Number(c, "digit"), r.Variant().FindMark(respond.Field(c, "mark")))
}

// play takes a player's move. inRace is nil for a move that only a duel has.
func (h handler) play(inDuel duelMove, inRace raceMove) echo.HandlerFunc {
	return func(c echo.Context) error {
		v, err := h.rooms.Move(c, func(v seats.Visit) (_ room.Room, err error) {
			me := v.Me()
			if me.Name == "" || v.Kind == room.Race && inRace == nil {
				return v.Room.Room, fault.ErrWatching
			}
			if err := seats.CheckStamp(c, me.Moves, v.Stamp(me)); err != nil {
				return v.Room.Room, err
			}
			if v.Kind == room.Race {
				v.Race, err = inRace(c, v.Race, me.ID, v.Now)
			} else {
				v.Duel, err = inDuel(c, v.Duel, v.Side(me.ID), v.Now)
			}
			return v.Count(me.ID, seats.PostedMove(c)), err
		})
		// The script tries again after an error page.
		if v.Code == "" || errors.Is(err, store.ErrUnavailable) {
			return err
		}
		return respondToMove(c, h.view(c, v), err)
	}
}

func parseInput(c echo.Context, variant baseball.Variant) roomview.Input {
	return roomview.Input{Variant: variant, Pen: variant.FindMark(respond.Field(c, "mark"))}
}

// keyedView is a screen with a keypad.
type keyedView interface {
	Entered() *roomview.Input
}

func respondToMove(c echo.Context, view layout.GameView, err error) error {
	input, page := &roomview.Input{}, view.Common()
	if keyed, ok := view.(keyedView); ok {
		input = keyed.Entered()
	}
	form := c.Request().PostForm
	if err == nil {
		input.Guessed = form.Has("guess")
		return respond.AfterMove(c, roomview.WithPen(page.Path, input.Pen), view)
	}
	refusal := respond.Refusal{Cause: err, Args: baseballview.VariantArgs(input.Variant)}
	if !respond.IsRepeat(err) && (form.Has("guess") || form.Has("secret")) {
		refusal.Field, input.Typed = "guess", respond.Field(c, "guess")+respond.Field(c, "secret")
	}
	return respond.Refuse(c, view, refusal)
}

func (h handler) confirmResign(c echo.Context) error {
	v, err := h.rooms.Visit(c)
	if err != nil || v.Me().ID == 0 || !v.Duel.Underway() {
		return h.answer(c, v, err)
	}
	page := *h.view(c, v).Common()
	page.Path = v.Paths().Resign()
	return respond.Show(c, page.Ask(layout.Baseball, "duel.resign", page.Path, v.Paths().Page()))
}
