package bowling

import (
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

// readCounts reads words as a list of pin counts, if each is a number from 0 to 10, a miss or a foul.
func readCounts(words []string) ([][]mark, bool) {
	groups := make([][]mark, len(words))
	for i, word := range words {
		switch groups[i] = readMarks(word); {
		case word == "10":
			groups[i] = []mark{{text: word, key: word}}
		case len(groups[i]) > 1 || groups[i][0].circled || !strings.ContainsAny(groups[i][0].key, "0123456789-F"):
			return nil, false
		}
	}
	return groups, true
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
