package baseball

import "slices"

// GuessLimit ends a game before it outgrows its cookie.
const GuessLimit = 100

// State says whether a game goes on, and if not, how it ended.
type State string

// The states.
const (
	Playing      State = "playing"
	Won          State = "won"
	GaveUp       State = "gave-up"
	OutOfGuesses State = "out-of-guesses"
)

// Hint is a suggested next guess.
type Hint struct {
	Guess Code
	Exact bool // proved best, not estimated
}

// Game is a secret and the guesses made at it.
type Game struct {
	variant Variant
	secret  Code
	guesses []Code
	gaveUp  bool
	hinted  bool
	hint    Hint // for the next guess, if one was asked for
	memo    Memo
}

// NewGame starts a game. The secret must be a code of the variant.
func NewGame(variant Variant, secret Code) Game { return Game{variant: variant, secret: secret} }

// Variant is the variant being played.
func (g Game) Variant() Variant { return g.variant }

// Secret returns the secret once the game is over.
func (g Game) Secret() (Code, bool) {
	if g.State() == Playing {
		return Code{}, false
	}
	return g.secret, true
}

// State is derived from the moves.
func (g Game) State() State {
	switch {
	case len(g.guesses) > 0 && g.guesses[len(g.guesses)-1] == g.secret:
		return Won
	case g.gaveUp:
		return GaveUp
	case len(g.guesses) >= GuessLimit:
		return OutOfGuesses
	}
	return Playing
}

// Turns is the number of guesses made.
func (g Game) Turns() int { return len(g.guesses) }

// Underway reports whether the game has a guess and is not over.
func (g Game) Underway() bool { return g.Turns() > 0 && g.State() == Playing }

// Clues lists the guesses with their verdicts, oldest first.
func (g Game) Clues() []Clue {
	clues := make([]Clue, len(g.guesses))
	for i, guess := range g.guesses {
		clues[i] = Clue{guess, Judge(g.secret, guess)}
	}
	return clues
}

// Guess makes a guess, as the player typed it.
func (g Game) Guess(typed string) (Game, error) {
	code, err := g.variant.Parse(typed)
	if err == nil {
		err = g.admit(code)
	}
	if err != nil {
		return g, err
	}
	g.guesses, g.hint = append(slices.Clip(g.guesses), code), Hint{}
	return g, nil
}

func (g Game) admit(guess Code) error {
	if g.State() != Playing {
		return ErrOver
	}
	if slices.Contains(g.guesses, guess) {
		return ErrRepeat
	}
	return nil
}

// GiveUp ends the game.
func (g Game) GiveUp() (Game, error) {
	if g.State() != Playing {
		return g, ErrOver
	}
	g.gaveUp, g.hint = true, Hint{}
	return g, nil
}

// Revealed is the game without its moves, given up, so that it shows the secret and nothing else.
func (g Game) Revealed() Game { return Game{variant: g.variant, secret: g.secret, gaveUp: true} }

// WithHint records a hint for the next guess.
func (g Game) WithHint(hint Hint) (Game, error) {
	if g.State() != Playing {
		return g, ErrOver
	}
	g.hinted, g.hint = true, hint
	return g, nil
}

// Hint returns the hint for the next guess, if there is one.
func (g Game) Hint() (Hint, bool) { return g.hint, g.hint != Hint{} }

// Hinted reports whether any hint was taken.
func (g Game) Hinted() bool { return g.hinted }
