package roomweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/duel"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/templates/roomview"
	"strike/web/respond"
)

func (h handler) review(c echo.Context) error {
	v, err := h.rooms.Visit(c)
	if err != nil {
		return err
	}
	view, isDuel := h.view(c, v).(*roomview.Duel)
	if !isDuel {
		return h.answer(c, v, nil)
	}
	return showReview(c, h.coach, view)
}

// showReview judges one side's guesses, once the round is over.
func showReview(c echo.Context, coach *solver.Coach, of *roomview.Duel) error {
	side := duel.Side(min(max(respond.Number(c, "side"), 0), 1))
	game := of.Duel.Game(side)
	if !of.Duel.Over() || game.Turns() == 0 {
		return respond.Redirect(c, of.Paths.Page())
	}
	steps, err := coach.Review(c.Request().Context(), game)
	if err != nil {
		return err
	}
	of.Path = of.Paths.ReviewOf(int(side))
	return respond.Show(c, &baseballview.Review{
		Page: of.Page, Mode: baseballview.Together, Paths: of.Paths.Board(), Player: of.Names[side],
		Won: game.State() == baseball.Won, Steps: steps, Optimum: coach.Optimum(game.Variant()),
	})
}
