package wire

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"iter"
	"slices"
	"strings"
)

const (
	// looseEnds are the characters of base64url that chat apps leave off the end of a link.
	looseEnds = "-_"
	// guard follows a loose end. Only a whole group of four characters can end
	// loosely, and one more is never base64, so it cannot be mistaken for data.
	guard = "0"
)

// ToLink spells a payload for a URL that needs no key: unpadded base64url of the payload and its big-endian CRC-32. The
// checksum tells a link that was cut short or mistyped from a different, valid one.
func ToLink(data []byte) string {
	checked := binary.BigEndian.AppendUint32(slices.Clip(data), crc32.ChecksumIEEE(data))
	text := base64.RawURLEncoding.EncodeToString(checked)
	if EndsLoosely(text) {
		return text + guard
	}
	return text
}

// FromLink reverses ToLink, even after a trip through a chat app.
func FromLink(text string) ([]byte, error) {
	for original := range Originals(text) {
		checked, err := base64.RawURLEncoding.Strict().DecodeString(original)
		end := len(checked) - crc32.Size
		if err == nil && end >= 0 && binary.BigEndian.Uint32(checked[end:]) == crc32.ChecksumIEEE(checked[:end]) {
			return checked[:end], nil
		}
	}
	return nil, ErrMalformed
}

// EndsLoosely reports whether a chat app would take the last character of a link for punctuation.
func EndsLoosely(text string) bool { return strings.TrimRight(text, looseEnds) != text }

// OutsideLink reports whether a character is not one of base64url.
func OutsideLink(r rune) bool {
	return (r < 'A' || r > 'Z') && (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '-' && r != '_'
}

// Originals yields what the base64url at the start of a text may have been
// before something was added to its end, or a loose end was cut off. The
// caller's checksum or seal tells which is right.
func Originals(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if end := strings.IndexFunc(text, OutsideLink); end >= 0 {
			text = text[:end]
		}
		if !yield(text) {
			return
		}
		stem := strings.TrimRight(text, looseEnds)
		if len(stem)%4 == 1 && strings.HasSuffix(stem, guard) && !yield(strings.TrimSuffix(stem, guard)) {
			return
		}
		if stem != text && !yield(stem) {
			return
		}
		// Each bit of a choice picks one of the characters that complete the last group.
		missing := (4 - len(stem)%4) % 4
		for choice := range 1 << missing {
			whole := []byte(stem)
			for i := range missing {
				whole = append(whole, looseEnds[choice>>i&1])
			}
			if missing > 0 && !yield(string(whole)) {
				return
			}
		}
	}
}
