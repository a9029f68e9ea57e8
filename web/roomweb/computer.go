package roomweb

import (
	"context"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/duel"
	"strike/internal/paths"
	"strike/internal/random"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/layout"
	"strike/templates/roomview"
	"strike/web/respond"
)

// computerHandler serves a duel against the computer, which is kept in a cookie.
type computerHandler struct {
	site   *respond.Site
	coach  *solver.Coach
	cookie session.Cookie[duel.Solo]
}

type computerFunc func(echo.Context, session.Held[duel.Solo]) error

func (h computerHandler) register(r respond.Router) {
	route := paths.ComputerDuel
	r.Get(paths.NewDuel, h.offer)
	r.Post(route.Page(), h.start)
	r.Get(route.Page(), h.withDuel(h.show))
	r.Get(route.Resign(), h.withDuel(h.confirmResign))
	r.Get(route.Board().Review(), h.withDuel(h.review))
	r.Post(route.Secret(), h.play(chooseSecret))
	r.Post(route.Board().Guess(), h.play(guessInDuel))
	r.Post(route.Board().Memo(), h.play(noteInDuel))
	r.Post(route.Resign(), h.play(resign))
	r.Post(route.Rematch(), h.play(askRematch))
}

func (h computerHandler) offer(c echo.Context) error {
	view := newDuelView(c, h.site)
	current := h.cookie.Load(c.Request()).Value.Duel
	view.Underway, view.Score = current.Round() > 0, current.Score()
	if h.site.HasStore {
		view.Last = cookies.LastBaseballRoom(c.Request())
	}
	return respond.Show(c, view)
}

func (h computerHandler) start(c echo.Context) error {
	settings, err := parseSettings(c, nil)
	if err != nil {
		return respond.Refuse(c, newDuelView(c, h.site), err)
	}
	solo := duel.Solo{Duel: duel.New(settings.Variant, 0), Strength: duel.Normal}
	for strength := range duel.StrengthCount {
		if strength.String() == respond.Field(c, "strength") {
			solo.Strength = strength
		}
	}
	// The question's form has the stamp of the duel that it asked about, so it cannot end a later one.
	if held := h.cookie.Load(c.Request()); held.Value.Duel.Round() > 0 && respond.CheckStamp(c, held.Stamp) != nil {
		return respond.Show(c, h.askToReplace(c, held))
	}
	if _, err := h.cookie.Save(c.Response(), c.Request(), solo); err != nil {
		return err
	}
	return respond.Redirect(c, paths.ComputerDuel.Page())
}

func (h computerHandler) askToReplace(c echo.Context, held session.Held[duel.Solo]) *layout.Confirm {
	route := paths.ComputerDuel.Page()
	view := h.site.Page(c, paths.NewDuel, held.Stamp).Ask(layout.Baseball, "duel.start-new", route, route)
	view.Detail += " " + roomview.ComputerScore(view.Language, held.Value.Duel.Score())
	for _, name := range []string{"strength", "digits", "range"} {
		view.Fields = append(view.Fields, layout.Field{Name: name, Value: respond.Field(c, name)})
	}
	return view
}

func (h computerHandler) withDuel(next computerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		held := h.cookie.Load(c.Request())
		if !held.Found() {
			return respond.Redirect(c, paths.NewDuel)
		}
		return next(c, held)
	}
}

func (h computerHandler) view(c echo.Context, held session.Held[duel.Solo]) *roomview.Duel {
	page, game := h.site.Page(c, paths.ComputerDuel.Page(), held.Stamp), held.Value.Duel
	return &roomview.Duel{
		Page: page, Paths: paths.ComputerDuel, Duel: game, Plays: true, Side: duel.Player, Input: parseInput(c, game.Variant()),
		Names: []string{page.Text("duel.you"), page.Text("computer." + held.Value.Strength.String())},
	}
}

func (h computerHandler) show(c echo.Context, held session.Held[duel.Solo]) error {
	return respond.Show(c, h.view(c, held))
}

func (h computerHandler) review(c echo.Context, held session.Held[duel.Solo]) error {
	return showReview(c, h.coach, h.view(c, held))
}

func (h computerHandler) confirmResign(c echo.Context, held session.Held[duel.Solo]) error {
	route := paths.ComputerDuel
	if !held.Value.Duel.Underway() {
		return respond.Redirect(c, route.Page())
	}
	return respond.Show(c, h.site.Page(c, route.Resign(), held.Stamp).Ask(layout.Baseball, "duel.resign", route.Resign(), route.Page()))
}

func (h computerHandler) play(move duelMove) echo.HandlerFunc {
	return h.withDuel(func(c echo.Context, held session.Held[duel.Solo]) error {
		solo, err := held.Value, respond.CheckStamp(c, held.Stamp)
		if err == nil {
			solo.Duel, err = move(c, solo.Duel, duel.Player, h.site.Now())
		}
		if err == nil {
			solo.Duel, err = h.reply(c.Request().Context(), solo)
		}
		if err != nil {
			return respondToMove(c, h.view(c, held), err)
		}
		if held.Stamp, err = h.cookie.Save(c.Response(), c.Request(), solo); err != nil {
			return err
		}
		held.Value = solo
		return respondToMove(c, h.view(c, held), nil)
	})
}

// reply makes the computer's moves, until the player is needed. It sees only its own clues.
func (h computerHandler) reply(ctx context.Context, solo duel.Solo) (d duel.Duel, err error) {
	d, variant, now := solo.Duel, solo.Duel.Variant(), h.site.Now()
	if d.Phase(duel.Player) == duel.Waiting && !d.Underway() {
		d, err = d.Rematch(duel.Computer).Choose(duel.Computer, variant.Code(random.Below(variant.Size())).String(), now)
	}
	if err != nil || d.Phase(duel.Computer) != duel.Playing {
		return d, err
	}
	if solo.Strength != duel.Optimal {
		candidates := solo.Strength.Candidates(d.Game(duel.Computer))
		return d.Guess(duel.Computer, candidates[random.Below(len(candidates))].String(), now)
	}
	hint, err := h.coach.Hint(ctx, variant, d.Game(duel.Computer).Clues())
	if err != nil {
		return d, err
	}
	return d.Guess(duel.Computer, hint.Guess.String(), now)
}
