package bowling

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// mark is one ball as it is written.
type mark struct {
	text    string // as written, for messages
	key     string // as Rack.Read takes it, or empty if it is no mark
	circled bool
}

// splitLine cuts a line into its words, in upper case and at ordinary width.
func splitLine(line string) []string {
	return strings.FieldsFunc(strings.ToUpper(width.Fold.String(line)), func(r rune) bool {
		return isBlank(r) || strings.ContainsRune(",;|¦│┃、", r)
	})
}

// word is what stands between separators: a frame, a ball, or frames run together.
type word struct {
	text  string
	marks []mark
}

func readWords(line string) []word {
	var words []word
	for _, text := range splitLine(line) {
		words = append(words, word{text, readMarks(text)})
	}
	return words
}

func (w word) hasTenAt(i int) bool {
	return i+1 < len(w.marks) && w.marks[i].text == "1" && w.marks[i+1].text == "0"
}

// ball reads the word as one ball, if it can be: a mark, 10, or a count with a leading zero.
func (w word) ball() (mark, bool) {
	if len(w.text) == 2 && w.text >= "00" && w.text <= "09" || w.text == "10" {
		return mark{text: w.text, key: w.text}, true
	}
	return w.marks[0], len(w.marks) == 1
}

// areCounts reports whether each word is a number from 0 to 10, a miss or a foul.
func areCounts(words []word) bool {
	return !slices.ContainsFunc(words, func(w word) bool {
		return w.text != "10" && (len(w.marks) > 1 || w.marks[0].circled || !strings.ContainsAny(w.marks[0].key, "0123456789-F"))
	})
}

// byBall reports whether more words are half a frame than a whole one, so that the whole ones are slips.
func byBall(words []word) bool {
	var halves, frames int
	for _, w := range words {
		switch {
		case w.text == "10" || len(w.marks) == 1 && w.marks[0].key == "X": // a ball and a frame alike
		case len(w.marks) == 1:
			halves++
		default:
			frames++
		}
	}
	return halves > frames
}

// readMarks reads the marks in one word.
func readMarks(word string) []mark {
	var marks []mark
	for rest := []rune(word); len(rest) > 0; {
		m, length := readMark(rest)
		m.text, rest = string(rest[:length]), rest[length:]
		marks = append(marks, m)
	}
	return marks
}

func readMark(runes []rune) (_ mark, length int) {
	isDigit := func(i int) bool { return i < len(runes) && runes[i] >= '0' && runes[i] <= '9' }
	switch r := runes[0]; {
	case r == 'S' && isDigit(1):
		return mark{key: string(runes[1]), circled: true}, 2
	case r == '(' && isDigit(1) && len(runes) > 2 && runes[2] == ')':
		return mark{key: string(runes[1]), circled: true}, 3
	case r >= '①' && r <= '⑨':
		return mark{key: string('1' + r - '①'), circled: true}, 1
	case isDigit(0) || r == 'X' || r == '/' || r == 'F':
		return mark{key: string(r)}, 1
	case r == '×':
		return mark{key: "X"}, 1
	// G is for gutter. The last two are letters that Korean and Japanese keyboards offer for a dash.
	case unicode.Is(unicode.Dash, r) || strings.ContainsRune("Gㅡー", r):
		return mark{key: "-"}, 1
	}
	return mark{}, 1
}
