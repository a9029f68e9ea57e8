package gamefile

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"strike/internal/bowling"
	"strike/internal/table"
)

// keyword reduces a cell to its letters and digits, in lower case.
func keyword(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(cell))
}

// plainText drops the apostrophe that marks a cell as text, and gives digits their ordinary width.
func plainText(cell string) string {
	cell = strings.TrimPrefix(cell, "'")
	if strings.ContainsFunc(cell, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return width.Fold.String(cell)
	}
	return cell
}

// isMissing holds for an empty cell, and for what programs write in place of one.
func isMissing(cell string) bool {
	if len(cell) > len("(blank)") {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "na", "n/a", "#n/a", "n.a.", "<na>", "nan", "null", "none", `\n`, "(blank)", ".":
		return true
	}
	return false
}

// isBlank also holds for a dash, and for the words that say that someone did not bowl.
func isBlank(cell string) bool {
	if isMissing(cell) || strings.TrimFunc(cell, isDash) == "" {
		return true
	}
	if len(cell) > len("did not bowl") || !hasLetter(cell) {
		return false
	}
	// A league's sheet marks the score that stands in for an absentee, as in b150 or 150a.
	word := keyword(cell)
	switch mark := strings.TrimFunc(word, unicode.IsDigit); mark {
	case "a", "b", "v":
		return len(word) > 2
	case "absent", "abs", "bl", "blind", "dnp", "dnb", "dns", "didnotbowl", "bye", "vac", "vacant", "불참", "결석", "결장", "미참", "미참석", "미참가", "기권", "없음", "블라인드":
		return mark == word || len(word) > len(mark)+1
	}
	return false
}

// isNameless is isBlank for a name, which may look like an absentee's score, as B12 does.
func isNameless(cell string) bool { return isBlank(cell) && !hasDigit(cell) }

func isFilled(cell string) bool { return !isBlank(cell) }

// isDitto holds for the ways to write "as above".
func isDitto(cell string) bool {
	return slices.Contains([]string{"〃", `"`, "”", "“", "''", "상동"}, cell)
}

// isBroken holds for an error such as #REF!, and for a formula that was saved without its value.
func isBroken(cell string) bool {
	return strings.HasPrefix(cell, "=") || len(cell) > 4 && cell[0] == '#' && (cell == "#NAME?" || strings.HasSuffix(cell, "!"))
}

func isDash(r rune) bool { return unicode.Is(unicode.Dash, r) || r == 'ㅡ' }

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// number reads a cell such as 187, 187.0, 187,0, 2,330, 187점 or 279*.
func number(cell string) (float64, bool) {
	if cell == "" || len(cell) > 32 {
		return 0, false
	}
	text := strings.Trim(strings.TrimSuffix(plainText(cell), "pins"), " *!★☆점핀")
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune("0123456789.,+-eE", r) }) {
		return 0, false
	}
	if whole, fraction, found := strings.Cut(text, ","); found && len(fraction) == 3 && fraction != "000" {
		text = whole + fraction
	} else if found {
		text = whole + "." + fraction
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}

// wholeNumber forgives the last digits of a formula's result.
func wholeNumber(cell string) (int, bool) {
	value, ok := number(cell)
	if !ok || math.Abs(value) > math.MaxInt32 || math.Abs(value-math.Round(value)) > 1e-9 {
		return 0, false
	}
	return int(math.Round(value)), true
}

// valueOf is a cell's number, or 0.
func valueOf(cell string) float64 {
	value, _ := number(cell)
	return value
}

func isNumber(cell string) bool {
	_, ok := number(cell)
	return ok
}

// lowestLikelyScore keeps counts and handicaps from being guessed as scores. Lower scores are still read.
const lowestLikelyScore = 40

func isLikelyScore(cell string) bool {
	score, whole := wholeNumber(cell)
	return whole && score >= lowestLikelyScore && score <= bowling.PerfectScore
}

func isSmallNumber(cell string) bool {
	n, whole := wholeNumber(cell)
	return whole && n >= 0 && n < lowestLikelyScore
}

func isNegative(cell string) bool { return valueOf(cell) < 0 }

func isLine(cell string) bool {
	if len(cell) < bowling.FrameCount {
		return false
	}
	game, err := bowling.ParseLine(plainText(cell), bowling.Standard)
	return err == nil && game.Finished()
}

func isName(cell string) bool {
	_, err := bowling.ParseFullName(cell)
	return err == nil && hasLetter(cell) && !hasDigit(cell)
}

// numbersIn lists the numbers in a title.
func numbersIn(title string) (numbers []int) {
	for digits := range strings.FieldsFuncSeq(plainText(title), func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

// firstNumber is the first number in a title, or 0.
func firstNumber(title string) int { return append(numbersIn(title), 0)[0] }

// firstWords is a row's first cell that is not a number.
func firstWords(cells []string) string {
	if i := slices.IndexFunc(cells, hasLetter); i >= 0 {
		return cells[i]
	}
	return ""
}

// readScoring takes the names that an export writes, and those that the pages show.
func readScoring(cell string) (bowling.Scoring, bool) {
	switch keyword(cell) {
	case "standard", "일반":
		return bowling.Standard, true
	case "currentframe", "커런트프레임":
		return bowling.CurrentFrame, true
	case "notap", "9pinnotap", "노탭", "9핀노탭":
		return bowling.NoTap, true
	}
	return bowling.Standard, isBlank(cell)
}

func filled(cells []string) int { return count(cells, func(cell string) bool { return cell != "" }) }

func count[T any](all []T, holds func(T) bool) int {
	n := 0
	for _, one := range all {
		if holds(one) {
			n++
		}
	}
	return n
}

// keep lists those that pass a test.
func keep[T any](all []T, holds func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !holds(one) })
}

func atMost[T any](all []T, n int) []T { return all[:min(len(all), n)] }

func columnOf(rows []table.Row, place int) (cells []string) {
	for _, row := range rows {
		cells = append(cells, row.Cell(place))
	}
	return cells
}
