package secret

import (
	"crypto/sha256"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"strike/internal/random"
)

// Code is digits that a person reads from one screen and types on another.
type Code string

// NewCode draws a code of so many digits.
func NewCode(length int) Code {
	digits := make([]byte, length)
	for i := range digits {
		digits[i] = byte('0' + random.Below(10))
	}
	return Code(digits)
}

// ParseCode reads a code typed with any spacing or punctuation, and reports whether it has the length.
func ParseCode(typed string, length int) (Code, bool) {
	digits := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, width.Fold.String(typed))
	return Code(digits), len(digits) == length && strings.Trim(digits, "0123456789") == ""
}

// Spaced spells the code in groups of four.
func (c Code) Spaced() string {
	if len(c) <= 4 {
		return string(c)
	}
	return string(c[:4]) + " " + c[4:].Spaced()
}

// Hash is what the store knows the code by.
func (c Code) Hash() []byte {
	sum := sha256.Sum256([]byte(c))
	return sum[:]
}
