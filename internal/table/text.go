package table

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NeedsEncoding reports whether a file is text that does not say what its bytes mean:
// it is not UTF-8, and has no byte order mark.
func NeedsEncoding(file []byte) bool {
	for _, start := range []string{zipFile, compoundFile, "\xff\xfe", "\xfe\xff"} {
		if bytes.HasPrefix(file, []byte(start)) {
			return false
		}
	}
	return !utf8.Valid(file) || bytes.ContainsRune(bytes.TrimRight(file, "\x00"), 0)
}

// Decode turns bytes into text. A byte order mark outranks the encoding.
func Decode(file []byte, encoding string) (string, error) {
	named, err := htmlindex.Get(encoding)
	if err == nil {
		file, _, err = transform.Bytes(unicode.BOMOverride(named.NewDecoder()), file)
	}
	text := strings.TrimRight(string(file), "\x00\x1a")
	if err != nil || strings.ContainsRune(text, 0) {
		return "", ErrNotText
	}
	return text, nil
}
