package baseballweb

import (
	"context"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/random"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/web/respond"
)

// move is a posted change to a game in which the player guesses.
type move interface {
	apply(context.Context, baseball.Game) (baseball.Game, error)
}

// newsOf says what a move changed, and for a note, at which digit.
func newsOf(m move) (_ baseballview.News, digit int) {
	switch m := m.(type) {
	case guess:
		return baseballview.Guessed, 0
	case note:
		return baseballview.Noted, m.digit
	case takeHint:
		return baseballview.Hinted, 0
	case restart:
		return baseballview.Dealt, 0
	}
	return baseballview.NoNews, 0
}

type guess struct{ typed string }

func parseGuess(c echo.Context) move { return guess{respond.Field(c, "guess")} }

func (g guess) apply(_ context.Context, game baseball.Game) (baseball.Game, error) {
	return game.Guess(g.typed)
}

type giveUp struct{}

func (giveUp) apply(_ context.Context, game baseball.Game) (baseball.Game, error) {
	return game.GiveUp()
}

type note struct {
	digit int
	mark  string
}

func parseNote(c echo.Context) move {
	return note{respond.Number(c, "digit"), respond.Field(c, "mark")}
}

func (n note) apply(_ context.Context, game baseball.Game) (baseball.Game, error) {
	return game.Note(n.digit, game.Variant().FindMark(n.mark))
}

type takeHint struct{ coach *solver.Coach }

func (t takeHint) apply(ctx context.Context, game baseball.Game) (baseball.Game, error) {
	if _, shown := game.Hint(); shown {
		return game, nil
	}
	hint, err := t.coach.Hint(ctx, game.Variant(), game.Clues())
	if err != nil {
		return game, err
	}
	return game.WithHint(hint)
}

type restart struct{ variantChoice }

func parseRestart(c echo.Context) move { return restart{parseVariant(c)} }

func (r restart) apply(_ context.Context, game baseball.Game) (baseball.Game, error) {
	variant, err := r.or(game.Variant())
	return deal(variant), err
}

func deal(variant baseball.Variant) baseball.Game {
	return baseball.NewGame(variant, variant.Code(random.Below(variant.Size())))
}

// variantChoice is the fields that name a variant. A form may leave both out.
type variantChoice struct{ digits, span string }

func parseVariant(c echo.Context) variantChoice {
	return variantChoice{respond.Field(c, "digits"), respond.Field(c, "range")}
}

// or returns the variant chosen, or current if none was.
func (v variantChoice) or(current baseball.Variant) (baseball.Variant, error) {
	if v == (variantChoice{}) {
		return current, nil
	}
	return baseball.FindVariant(v.digits, v.span)
}
