package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/solver"
	"strike/templates"
)

const reversePath = "/baseball/reverse"

// reverse is the game in which the computer guesses.
type reverse struct {
	*site
	cookies *cookies
	coach   *solver.Coach
}

type reverseMove func(echo.Context, *templates.Reverse) (baseball.Reverse, error)

func (rv reverse) routes(r router) {
	r.get(reversePath, rv.show)
	r.post(reversePath+"/answer", rv.move(answer))
	r.post(reversePath+"/undo", rv.move(rewind))
	r.post(reversePath+"/restart", rv.move(restartReverse))
}

func (rv reverse) open(c echo.Context) (*templates.Reverse, error) {
	held := rv.cookies.reverse.Load(c.Request())
	view := &templates.Reverse{Page: bind(rv.page(c, reversePath), held), Game: held.Value}
	return view, rv.ask(c, view)
}

func (rv reverse) ask(c echo.Context, view *templates.Reverse) error {
	hint, err := rv.coach.Hint(c.Request().Context(), view.Game.Variant(), view.Game.Clues())
	view.Ask = hint.Guess
	return err
}

// show also answers the form on which a player reveals their number.
func (rv reverse) show(c echo.Context) error {
	view, err := rv.open(c)
	if err != nil {
		return err
	}
	refused, err := baseball.ParseVerdict(field(c, "refused"))
	if err != nil {
		return render(c, http.StatusOK, view.Screen())
	}
	view.Refused, view.Number = refused.String(), field(c, "number")
	number, err := view.Game.Variant().Parse(view.Number)
	if err != nil {
		return refusal{err, templates.VariantArgs(view.Game.Variant()), "number"}.answer(c, view)
	}
	clues := append(view.Game.Clues(), baseball.Clue{Guess: view.Ask, Verdict: refused})
	if wrong := baseball.FirstAgainst(clues, number); wrong >= 0 {
		view.Mistake = &templates.Mistake{Index: wrong, Given: clues[wrong], Right: baseball.Judge(number, clues[wrong].Guess)}
	} else {
		view.Refused = ""
	}
	return render(c, http.StatusOK, view.Screen())
}

func (rv reverse) move(apply reverseMove) echo.HandlerFunc {
	return func(c echo.Context) error {
		view, err := rv.open(c)
		if err != nil {
			return err
		}
		var game baseball.Reverse
		if err = checkStamp(c, view.Stamp); err == nil {
			game, err = apply(c, view)
		}
		if err != nil {
			return refuseAnswer(c, view, err)
		}
		if view.Stamp, err = rv.cookies.reverse.Save(c.Response(), c.Request(), game); err != nil {
			return err
		}
		view.Game, view.Notice = game, templates.Notice{}
		if err := rv.ask(c, view); err != nil {
			return err
		}
		return moved(c, reversePath, view.Screen())
	}
}

// refuseAnswer names the earlier answers that a contradictory one runs into.
func refuseAnswer(c echo.Context, view *templates.Reverse, err error) error {
	refused := refusal{err: err}
	if verdict, bad := baseball.ParseVerdict(field(c, "answer")); bad == nil && errors.Is(err, baseball.ErrContradiction) {
		clue := baseball.Clue{Guess: view.Ask, Verdict: verdict}
		var spelled []string
		for _, involved := range append(view.Game.Conflict(clue), clue) {
			spelled = append(spelled, involved.Guess.String()+" → "+view.VerdictWords(involved.Verdict))
		}
		view.Refused, refused.args.Value, refused.args.Count = verdict.String(), strings.Join(spelled, ", "), len(spelled)
	}
	return refused.answer(c, view)
}

func answer(c echo.Context, view *templates.Reverse) (baseball.Reverse, error) {
	verdict, err := baseball.ParseVerdict(field(c, "answer"))
	if err != nil {
		return view.Game, err
	}
	return view.Game.Answer(baseball.Clue{Guess: view.Ask, Verdict: verdict})
}

// rewind takes back the last answer, or all but the number to keep.
func rewind(c echo.Context, view *templates.Reverse) (baseball.Reverse, error) {
	keep := wholeNumber(field(c, "keep"))
	if keep < 0 {
		keep = len(view.Game.Clues()) - 1
	}
	return view.Game.Rewind(keep), nil
}

func restartReverse(c echo.Context, view *templates.Reverse) (baseball.Reverse, error) {
	variant, err := chosenVariant(c, view.Game.Variant())
	return baseball.NewReverse(variant), err
}
