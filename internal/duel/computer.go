package duel

import (
	"slices"

	"strike/internal/baseball"
	"strike/internal/wire"
)

// Strength is how well the computer guesses.
type Strength int

// The strengths. Their numbers are part of the stored format.
const (
	// Easy heeds only its last two clues.
	Easy Strength = iota
	// Normal guesses any number that fits every clue.
	Normal
	// Optimal follows the coach.
	Optimal

	StrengthCount Strength = 3
)

func (s Strength) String() string { return [...]string{"easy", "normal", "optimal"}[s] }

// Candidates lists the guesses that the computer draws from, below the optimal strength.
func (s Strength) Candidates(game baseball.Game) []baseball.Code {
	const easyMemory = 2
	clues := game.Clues()
	heeded := clues
	if s == Easy {
		heeded = clues[max(0, len(clues)-easyMemory):]
	}
	return slices.DeleteFunc(game.Variant().Possible(heeded), func(code baseball.Code) bool {
		return slices.ContainsFunc(clues, func(clue baseball.Clue) bool { return clue.Guess == code })
	})
}

// The sides in a duel against the computer.
const (
	Player   Side = 0
	Computer Side = 1
)

// Solo is a duel against the computer, which a cookie holds.
type Solo struct {
	Duel     Duel
	Strength Strength
}

const soloVersion = 1

// Encode packs the duel for a cookie: a count for the Strength, then the Duel.
func (s Solo) Encode() []byte {
	w := wire.NewWriter(soloVersion)
	w.Count(int(s.Strength))
	s.Duel.Pack(w)
	return w.Bytes()
}

// DecodeSolo reverses Solo.Encode.
func DecodeSolo(data []byte) (Solo, error) {
	r := wire.NewReader(data, soloVersion)
	strength := Strength(r.Count(int(Optimal)))
	return Solo{Unpack(r), strength}, r.Close()
}
