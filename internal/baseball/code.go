package baseball

import (
	"slices"
	"unicode"
)

// MaxLength is the length of the longest code in any variant.
const MaxLength = 4

// Code is a secret or a guess: a row of different digits.
type Code struct {
	digits [MaxLength]uint8
	length uint8
}

// Parse reads a code as a player types it. Spaces are ignored, and full-width
// digits count as digits.
func (v Variant) Parse(typed string) (Code, error) {
	digits := make([]uint8, 0, MaxLength)
	for _, r := range typed {
		switch {
		case r >= '０' && r <= '９':
			digits = append(digits, uint8(r-'０'))
		case r >= '0' && r <= '9':
			digits = append(digits, uint8(r-'0'))
		case !unicode.IsSpace(r):
			return Code{}, ErrNotDigit
		}
	}
	return v.NewCode(digits)
}

// NewCode makes a code of digits that the variant allows.
func (v Variant) NewCode(digits []uint8) (Code, error) {
	if len(digits) != v.Length() {
		return Code{}, ErrLength
	}
	code := Code{length: uint8(len(digits))}
	for place, digit := range digits {
		if digit > 9 {
			return Code{}, ErrNotDigit
		}
		if slices.Contains(digits[:place], digit) {
			return Code{}, ErrDuplicate
		}
		code.digits[place] = digit
	}
	if v.Lowest() > 0 && slices.Contains(digits, 0) {
		return Code{}, ErrZero
	}
	return code, nil
}

// Len is the number of digits. The zero Code has none.
func (c Code) Len() int { return int(c.length) }

// Digit returns the digit at a place, counted from 0.
func (c Code) Digit(place int) uint8 { return c.digits[place] }

func (c Code) String() string {
	var text [MaxLength]byte
	for place, digit := range c.digits {
		text[place] = '0' + digit
	}
	return string(text[:c.length])
}
