package baseball

import "slices"

// Reverse is a game in which the player keeps the secret and answers guesses.
// Its clues always fit at least one secret.
type Reverse struct {
	variant Variant
	clues   []Clue
}

// NewReverse starts a game.
func NewReverse(variant Variant) Reverse { return Reverse{variant: variant} }

// Variant is the variant being played.
func (r Reverse) Variant() Variant { return r.variant }

// Clues lists the guesses with their answers, oldest first.
func (r Reverse) Clues() []Clue { return slices.Clone(r.clues) }

// State is Won once the player has answered with all strikes.
func (r Reverse) State() State {
	if len(r.clues) > 0 && r.clues[len(r.clues)-1].Wins() {
		return Won
	}
	return Playing
}

// Answer records the player's answer to a guess.
func (r Reverse) Answer(clue Clue) (Reverse, error) {
	if r.State() != Playing {
		return r, ErrOver
	}
	clues := append(slices.Clip(r.clues), clue)
	if !r.variant.fitsAny(clues) {
		return r, ErrContradiction
	}
	r.clues = clues
	return r, nil
}

// Rewind keeps the first n answers.
func (r Reverse) Rewind(n int) Reverse {
	r.clues = r.clues[:max(0, min(n, len(r.clues)))]
	return r
}

// Conflict explains a refused answer. It returns earlier clues that rule it
// out together, none of which could be left out. No clues are needed against
// a verdict that never occurs.
func (r Reverse) Conflict(refused Clue) []Clue {
	needed := r.Clues()
	for i := range slices.Backward(r.clues) {
		fewer := slices.Delete(slices.Clone(needed), i, i+1)
		if !r.variant.fitsAny(append(slices.Clip(fewer), refused)) {
			needed = fewer
		}
	}
	return needed
}

// Mistake is an answer that does not fit the player's number.
type Mistake struct {
	// Index is the answer's place among all answers, from 0.
	Index int
	Given Clue
	Right Verdict
}

// FindMistake returns the first answer, the refused one included, that is wrong for a secret.
func (r Reverse) FindMistake(refused Clue, secret Code) (Mistake, bool) {
	clues := append(r.Clues(), refused)
	wrong := FirstAgainst(clues, secret)
	if wrong < 0 {
		return Mistake{}, false
	}
	return Mistake{wrong, clues[wrong], Judge(secret, clues[wrong].Guess)}, true
}

func (v Variant) fitsAny(clues []Clue) bool {
	for rank := range v.Size() {
		if FirstAgainst(clues, v.Code(rank)) < 0 {
			return true
		}
	}
	return false
}
