package secret

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// FindCode picks the likeliest code of a length out of any text, such as a message or a link.
// It takes the letters that look like 0 and 1 for those digits.
func FindCode(text string, length int) (Code, bool) {
	runes := []rune(width.Fold.String(text))
	best, fewest := Code(""), 0
	for start, r := range runes {
		if _, ok := readDigit(r); !ok || start > 0 && isDigit(runes[start-1]) {
			continue
		}
		if code, doubts := readCode(runes[start:], length); code != "" && (best == "" || doubts < fewest) {
			best, fewest = code, doubts
		}
	}
	return best, best != ""
}

// readCode reads the code that a text starts with, if any. Each letter in it is a doubt, and so is each gap where Spaced has none.
func readCode(text []rune, length int) (_ Code, doubts int) {
	digits, letters, end := make([]rune, 0, length), 0, 0
	for ; end < len(text) && len(digits) < length; end++ {
		digit, ok := readDigit(text[end])
		switch {
		case ok && digit != text[end]:
			digits, letters = append(digits, digit), letters+1
		case ok:
			digits = append(digits, digit)
		case unicode.IsLetter(text[end]):
			return "", 0
		case len(digits)%4 != 0:
			doubts++
		}
	}
	if len(digits) < length || letters > length/2 || end < len(text) && isDigit(text[end]) {
		return "", 0
	}
	return Code(digits), doubts + letters
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func readDigit(r rune) (rune, bool) {
	switch {
	case strings.ContainsRune("oOㅇ", r):
		return '0', true
	case strings.ContainsRune("lIiㅣ", r):
		return '1', true
	}
	return r, isDigit(r)
}
