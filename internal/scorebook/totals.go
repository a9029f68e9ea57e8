package scorebook

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"strike/internal/bowling"
)

// SplitTotals cuts a typed list such as "187, 203, 165". Full stops part it too, since some keypads have nothing else.
func SplitTotals(typed string) []string {
	return strings.FieldsFunc(width.Fold.String(typed), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.;/、", r) })
}

// ParseTotal reads one typed score.
func ParseTotal(typed string, scoring bowling.Scoring) (Result, error) {
	score, err := strconv.Atoi(strings.TrimSpace(width.Fold.String(typed)))
	if err != nil {
		return Result{}, ErrTotal
	}
	return Total(score, scoring)
}

// LooksLikeTotals reports whether a written line is more likely a score, or a few, than the frames of a game.
func LooksLikeTotals(line string) bool {
	const lowest = 20
	words := SplitTotals(line)
	isNoScore := func(word string) bool {
		total, err := ParseTotal(word, bowling.Standard)
		return err != nil || total.Score() < lowest
	}
	hasHundreds := slices.ContainsFunc(words, func(word string) bool { return len(word) == 3 })
	return !slices.ContainsFunc(words, isNoScore) && (len(words) == 1 || hasHundreds)
}
