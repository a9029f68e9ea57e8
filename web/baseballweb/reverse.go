package baseballweb

import (
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/web/respond"
)

// reverseHandler serves the game in which the computer guesses.
type reverseHandler struct {
	site   *respond.Site
	coach  *solver.Coach
	cookie session.Cookie[baseball.Reverse]
}

// reverseMove changes a game in which a guess awaits its answer.
type reverseMove func(game baseball.Reverse, guess baseball.Code) (baseball.Reverse, error)

func (h reverseHandler) register(r respond.Router) {
	r.Get(paths.Reverse, h.show)
	r.Post(paths.ReverseAnswer, h.play(parseAnswer))
	r.Post(paths.ReverseUndo, h.play(parseRewind))
	r.Post(paths.ReverseRestart, h.play(parseReverseRestart))
}

func (h reverseHandler) nextGuess(c echo.Context, game baseball.Reverse) (baseball.Code, error) {
	hint, err := h.coach.Hint(c.Request().Context(), game.Variant(), game.Clues())
	return hint.Guess, err
}

func (h reverseHandler) view(c echo.Context, held session.Held[baseball.Reverse], guess baseball.Code) *baseballview.Reverse {
	return &baseballview.Reverse{Page: h.site.GamePage(c, paths.Reverse, held.Stamp, held.Fault), Game: held.Value, Guess: guess}
}

// refusedView has the refused answer in its address, so that it outlives a reload.
func (h reverseHandler) refusedView(c echo.Context, held session.Held[baseball.Reverse], refused baseball.Clue) *baseballview.Reverse {
	view := h.view(c, held, refused.Guess)
	view.Refused, view.Path = refused.Verdict.String(), paths.RefusedAnswer(refused.Verdict, string(held.Stamp))
	return view
}

func (h reverseHandler) show(c echo.Context) error {
	held := h.cookie.Load(c.Request())
	guess, err := h.nextGuess(c, held.Value)
	if err != nil {
		return err
	}
	if c.QueryParams().Has("refused") {
		return h.reveal(c, held, guess)
	}
	return respond.Show(c, h.view(c, held, guess))
}

// reveal shows a contradiction again, or, once the player tells their number, which answer was wrong.
func (h reverseHandler) reveal(c echo.Context, held session.Held[baseball.Reverse], guess baseball.Code) error {
	refused, current := refusedAnswer(c, held, guess)
	if !current {
		return respond.Redirect(c, paths.Reverse)
	}
	if !c.QueryParams().Has("number") {
		return h.contradict(c, held, refused)
	}
	variant, typed := held.Value.Variant(), respond.Field(c, "number")
	number, err := variant.Parse(typed)
	view := h.refusedView(c, held, refused)
	if err != nil {
		view.Number = typed
		return respond.Refuse(c, view, respond.Refusal{Cause: err, Field: "number", Args: baseballview.VariantArgs(variant)})
	}
	if mistake, found := held.Value.FindMistake(refused, number); found {
		view.Mistake, view.Path = &mistake, paths.Reverse
	}
	return respond.Show(c, view)
}

// refusedAnswer reads the answer in the address, and reports whether it belongs to the game as it is now.
// The first release's form has no stamp, so the answer must also still be one that is refused.
func refusedAnswer(c echo.Context, held session.Held[baseball.Reverse], guess baseball.Code) (_ baseball.Clue, current bool) {
	verdict, err := baseball.ParseVerdict(respond.Field(c, "refused"))
	if err != nil || c.QueryParams().Has("at") && respond.CheckStamp(c, held.Stamp) != nil {
		return baseball.Clue{}, false
	}
	refused := baseball.Clue{Guess: guess, Verdict: verdict}
	_, err = held.Value.Answer(refused)
	return refused, errors.Is(err, baseball.ErrContradiction)
}

func (h reverseHandler) play(parse func(echo.Context) reverseMove) echo.HandlerFunc {
	return func(c echo.Context) error {
		held := h.cookie.Load(c.Request())
		guess, err := h.nextGuess(c, held.Value)
		if err != nil {
			return err
		}
		if err := respond.CheckStamp(c, held.Stamp); err != nil {
			return h.refuse(c, held, guess, err)
		}
		game, err := parse(c)(held.Value, guess)
		if err != nil {
			return h.refuse(c, held, guess, err)
		}
		if guess, err = h.nextGuess(c, game); err != nil {
			return err
		}
		stamp, err := h.cookie.Save(c.Response(), c.Request(), game)
		if err != nil {
			return err
		}
		return respond.AfterMove(c, paths.Reverse, h.view(c, session.Held[baseball.Reverse]{Value: game, Stamp: stamp}, guess))
	}
}

func (h reverseHandler) refuse(c echo.Context, held session.Held[baseball.Reverse], guess baseball.Code, err error) error {
	verdict, unreadable := baseball.ParseVerdict(respond.Field(c, "answer"))
	if unreadable != nil || !errors.Is(err, baseball.ErrContradiction) {
		return respond.Refuse(c, h.view(c, held, guess), err)
	}
	return h.contradict(c, held, baseball.Clue{Guess: guess, Verdict: verdict})
}

// contradict names the earlier answers that a refused one runs into.
func (h reverseHandler) contradict(c echo.Context, held session.Held[baseball.Reverse], refused baseball.Clue) error {
	var clues []string
	for _, clue := range append(held.Value.Conflict(refused), refused) {
		clues = append(clues, clue.Guess.String()+" → "+baseballview.VerdictWords(h.site.Language(c), clue.Verdict))
	}
	args := i18n.Args{Clues: strings.Join(clues, ", "), Count: len(clues)}
	return respond.Refuse(c, h.refusedView(c, held, refused), respond.Refusal{Cause: baseball.ErrContradiction, Args: args})
}

func parseAnswer(c echo.Context) reverseMove {
	verdict, err := baseball.ParseVerdict(respond.Field(c, "answer"))
	return func(game baseball.Reverse, guess baseball.Code) (baseball.Reverse, error) {
		if err != nil {
			return game, err
		}
		return game.Answer(baseball.Clue{Guess: guess, Verdict: verdict})
	}
}

// parseRewind takes back the last answer, or all but the number to keep.
func parseRewind(c echo.Context) reverseMove {
	keep := respond.Number(c, "keep")
	return func(game baseball.Reverse, _ baseball.Code) (baseball.Reverse, error) {
		if keep < 0 {
			return game.Rewind(len(game.Clues()) - 1), nil
		}
		return game.Rewind(keep), nil
	}
}

func parseReverseRestart(c echo.Context) reverseMove {
	choice := parseVariant(c)
	return func(game baseball.Reverse, _ baseball.Code) (baseball.Reverse, error) {
		variant, err := choice.or(game.Variant())
		return baseball.NewReverse(variant), err
	}
}
