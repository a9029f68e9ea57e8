package gamecsv

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// decodeText reads a file in any encoding that Korean or English spreadsheets
// save, and gives it Unix line ends.
func decodeText(file []byte) (string, error) {
	decoded, err := encodingOf(file).NewDecoder().Bytes(file)
	decoded = bytes.TrimRight(decoded, "\x00\x1a")
	if err != nil || bytes.ContainsRune(decoded, 0) || bytes.ContainsRune(decoded, utf8.RuneError) {
		return "", Error{Cause: CauseNotText}
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(decoded)), nil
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
	}
	return korean.EUCKR // The decoder covers all of CP949.
}
