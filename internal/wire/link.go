package wire

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// ToLink spells a payload for a URL that needs no key. A checksum tells a link
// that was cut short or mistyped from a different, valid one.
func ToLink(data []byte) string {
	checked := binary.BigEndian.AppendUint32(slices.Clip(data), crc32.ChecksumIEEE(data))
	return base64.RawURLEncoding.EncodeToString(checked)
}

// FromLink reverses ToLink.
func FromLink(text string) ([]byte, error) {
	checked, err := base64.RawURLEncoding.Strict().DecodeString(text)
	end := len(checked) - crc32.Size
	if err != nil || end < 0 || binary.BigEndian.Uint32(checked[end:]) != crc32.ChecksumIEEE(checked[:end]) {
		return nil, ErrMalformed
	}
	return checked[:end], nil
}
