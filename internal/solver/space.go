package solver

import (
	"math/bits"
	"slices"

	"strike/internal/baseball"
)

// rank stands for a code by its place in ascending order.
type rank uint16

// digits spells a code. A three-digit code ends in a digit that matches nothing.
type digits [baseball.MaxLength]uint8

const noDigit = 15

// space is every code of one variant, laid out for fast comparison.
type space struct {
	variant baseball.Variant
	codes   []baseball.Code
	digits  []digits
	masks   []codeMask
	all     []rank
	blocks  []block
	// winning is the class of the verdict that ends the game.
	winning int
	// typical is, by size, about the least total of a set of that size.
	typical []float64
}

// codeMask has a bit for each digit, and one for each digit at its place.
type codeMask struct{ digits, places uint64 }

func newSpace(variant baseball.Variant) *space {
	s := &space{variant: variant, codes: variant.Codes()}
	for i, code := range s.codes {
		spelled := digits{noDigit, noDigit, noDigit, noDigit}
		var mask codeMask
		for place := range code.Len() {
			spelled[place] = code.Digit(place)
			mask.digits |= 1 << code.Digit(place)
			mask.places |= 1 << (10*place + int(code.Digit(place)))
		}
		s.digits, s.masks, s.all = append(s.digits, spelled), append(s.masks, mask), append(s.all, rank(i))
	}
	s.blocks = s.appendBlocks(nil, s.all)
	s.winning = s.class(0, 0)
	s.typical = typicalTotals(len(s.codes))
	return s
}

// classCount is the number of verdicts in a four-digit game.
const classCount = 14

// classOf numbers the verdicts by strikes, and then by balls.
func classOf(verdict baseball.Verdict) int {
	const firstClass = "\x00\x05\x09\x0c\x0d"
	return int(firstClass[verdict.Strikes]) + verdict.Balls
}

// class is the number of the verdict between two codes.
func (s *space) class(a, b rank) int {
	strikes := bits.OnesCount64(s.masks[a].places & s.masks[b].places)
	shared := bits.OnesCount64(s.masks[a].digits & s.masks[b].digits)
	return classOf(baseball.Verdict{Strikes: strikes, Balls: shared - strikes})
}

func (s *space) rankOf(spelled digits) rank {
	i, _ := slices.BinarySearchFunc(s.digits, spelled, compareDigits)
	return rank(i)
}

func (s *space) rankOfCode(code baseball.Code) rank {
	spelled := s.digits[0]
	for place := range code.Len() {
		spelled[place] = code.Digit(place)
	}
	return s.rankOf(spelled)
}

func compareDigits(a, b digits) int { return slices.Compare(a[:], b[:]) }

// split sorts a set into store by the verdict that each secret gives the
// guess. The guess itself is left out: its game is over.
func (s *space) split(set []rank, guess rank, store []rank) (parts [classCount][]rank) {
	var sizes [classCount]int
	for _, secret := range set {
		sizes[s.class(secret, guess)]++
	}
	for class, size := range sizes {
		parts[class], store = store[:0:size], store[size:]
	}
	for _, secret := range set {
		class := s.class(secret, guess)
		parts[class] = append(parts[class], secret)
	}
	parts[s.winning] = nil
	return parts
}
