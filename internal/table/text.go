package table

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// decodeText reads a file in any encoding that Korean or Western spreadsheets save.
func decodeText(file []byte) (string, error) {
	guess := encodingOf(file)
	text, clean := decode(file, guess)
	if !clean && guess == korean.EUCKR && hasShortRuns(file) {
		text, clean = decode(file, charmap.Windows1252)
	}
	text = strings.TrimRight(text, "\x00\x1a")
	if !clean || strings.ContainsRune(text, 0) {
		return "", Error{Fault: NotText}
	}
	// Files joined end to end have a byte order mark each.
	return strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\ufeff", ""), nil
}

func decode(file []byte, from encoding.Encoding) (_ string, clean bool) {
	if from == unicode.UTF8 {
		return string(file), true
	}
	var text strings.Builder
	text.Grow(len(file))
	_, err := io.Copy(&text, from.NewDecoder().Reader(bytes.NewReader(file)))
	return text.String(), err == nil && !strings.ContainsRune(text.String(), utf8.RuneError)
}

// hasShortRuns holds for Western text, and not for damaged Korean, whose words are long runs of high bytes.
func hasShortRuns(file []byte) bool {
	run := 0
	for _, b := range file {
		if run++; b < utf8.RuneSelf {
			run = 0
		}
		if run > 3 {
			return false
		}
	}
	return true
}

func encodingOf(file []byte) encoding.Encoding {
	// Commas and digits make every other byte of UTF-16 zero, with or without a byte order mark.
	var zeros [2]int
	for i, b := range file {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case zeros[1] > len(file)/8:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] > len(file)/8:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(file):
		return unicode.UTF8
	case isWestern(file):
		return charmap.Windows1252
	}
	return korean.EUCKR // The decoder covers all of CP949.
}

// isWestern tells Windows-1252 from CP949. Accents and curly quotes stand in ones and
// twos, beside plain letters. A Korean word takes two bytes for each syllable.
func isWestern(file []byte) bool {
	isLetter := func(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }
	run, besideLetter := 0, false
	for i, b := range file {
		if b < utf8.RuneSelf {
			run = 0
			continue
		}
		if run++; run > 2 {
			return false
		}
		besideLetter = besideLetter || i > 0 && isLetter(file[i-1]) || i+1 < len(file) && isLetter(file[i+1])
	}
	return besideLetter
}
