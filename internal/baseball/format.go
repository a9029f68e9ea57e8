package baseball

import (
	"slices"

	"strike/internal/wire"
)

// The versions of the stored formats, which docs/formats.md lists.
const (
	gameVersion    = 1
	reverseVersion = 1
)

// maxReverseClues is twice what the longest optimal game needs.
const maxReverseClues = 16

// Encode packs the game for a cookie. The result shows the secret.
func (g Game) Encode() []byte {
	w := wire.NewWriter(gameVersion)
	g.Pack(w)
	return w.Bytes()
}

// DecodeGame reverses Game.Encode.
func DecodeGame(data []byte) (Game, error) {
	r := wire.NewReader(data, gameVersion)
	game := UnpackGame(r)
	return game, r.Close()
}

// Pack writes the game as a part of a larger format: the Variant (2); the secret; a count, and the guesses; gave up (1);
// hinted (1); hint shown (1), and if so its code and whether it is exact (1); a Mark (3) for each digit from 0 to 9. A
// code is its digits (4 each).
func (g Game) Pack(w *wire.Writer) {
	w.Bits(int(g.variant), 2)
	g.secret.pack(w)
	w.Count(len(g.guesses))
	for _, guess := range g.guesses {
		guess.pack(w)
	}
	w.Bool(g.gaveUp)
	w.Bool(g.hinted)
	hint, shown := g.Hint()
	w.Bool(shown)
	if shown {
		hint.Guess.pack(w)
		w.Bool(hint.Exact)
	}
	for _, mark := range g.memo {
		w.Bits(int(mark), 3)
	}
}

// UnpackGame reverses Game.Pack. It fails the reader on a move that the rules refuse.
func UnpackGame(r *wire.Reader) Game {
	variant := Variant(r.Bits(2))
	g := NewGame(variant, variant.unpackCode(r))
	turns := r.Count(GuessLimit)
	g.guesses = slices.Grow(g.guesses, turns)
	for range turns {
		guess := variant.unpackCode(r)
		r.Require(g.admit(guess) == nil)
		g.guesses = append(g.guesses, guess)
	}
	gaveUp := r.Bool()
	r.Require(!gaveUp || g.State() == Playing)
	g.gaveUp, g.hinted = gaveUp, r.Bool()
	if r.Bool() && r.Require(g.hinted && g.State() == Playing) {
		g.hint = Hint{variant.unpackCode(r), r.Bool()}
	}
	for digit := range g.memo {
		g.memo[digit] = Mark(r.Bits(3))
		r.Require(g.memo[digit].Place() <= variant.Length())
	}
	return g
}

// Encode packs the game for a cookie: the Variant (2); a count, and for each guess its code, strikes (3) and balls (3).
// It holds the guesses as well as the answers, so that it outlives a change of strategy.
func (r Reverse) Encode() []byte {
	w := wire.NewWriter(reverseVersion)
	w.Bits(int(r.variant), 2)
	w.Count(len(r.clues))
	for _, clue := range r.clues {
		clue.Guess.pack(w)
		w.Bits(clue.Verdict.Strikes, 3)
		w.Bits(clue.Verdict.Balls, 3)
	}
	return w.Bytes()
}

// DecodeReverse reverses Reverse.Encode.
func DecodeReverse(data []byte) (Reverse, error) {
	r := wire.NewReader(data, reverseVersion)
	game := NewReverse(Variant(r.Bits(2)))
	for range r.Count(maxReverseClues) {
		r.Require(game.State() == Playing)
		game.clues = append(game.clues, Clue{game.variant.unpackCode(r), Verdict{r.Bits(3), r.Bits(3)}})
	}
	r.Require(game.variant.fitsAny(game.clues))
	return game, r.Close()
}

func (c Code) pack(w *wire.Writer) {
	for _, digit := range c.digits[:c.length] {
		w.Bits(int(digit), 4)
	}
}

func (v Variant) unpackCode(r *wire.Reader) Code {
	var digits [MaxLength]uint8
	for place := range v.Length() {
		digits[place] = uint8(r.Bits(4))
	}
	code, err := v.NewCode(digits[:v.Length()])
	r.Require(err == nil)
	return code
}
