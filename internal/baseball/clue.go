package baseball

import "slices"

// Clue is a guess with the verdict it got.
type Clue struct {
	Guess   Code
	Verdict Verdict
}

// Wins reports whether the guess was the secret.
func (c Clue) Wins() bool { return c.Verdict.Strikes == c.Guess.Len() }

// Allows reports whether secret would have given this verdict.
func (c Clue) Allows(secret Code) bool { return Judge(secret, c.Guess) == c.Verdict }

// FirstAgainst returns the index of the first clue that rules code out, or -1.
func FirstAgainst(clues []Clue, code Code) int {
	return slices.IndexFunc(clues, func(clue Clue) bool { return !clue.Allows(code) })
}

// Possible lists the secrets that fit every clue.
func (v Variant) Possible(clues []Clue) []Code {
	return slices.DeleteFunc(v.Codes(), func(code Code) bool { return FirstAgainst(clues, code) >= 0 })
}
