// Package session seals state into cookies and links. It knows no game.
package session

import (
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// MinKeyLength is the length of the shortest key accepted, in characters.
const MinKeyLength = 32

// Key is a secret of the operator's. It is never used directly: each purpose derives its own.
type Key struct {
	secret string
	// stray marks text in a key file that is no key, but that an earlier release may have sealed with.
	stray bool
}

// Keys is at least one key, newest first. The first seals, and any of them opens.
type Keys []Key

// ParseKeys reads keys parted by commas or line breaks.
func ParseKeys(text string) (Keys, error) {
	var keys Keys
	for field := range strings.FieldsFuncSeq(text, partsKeys) {
		secret := strings.TrimSpace(field)
		switch length := utf8.RuneCountInString(secret); {
		case length >= MinKeyLength:
			keys = append(keys, Key{secret: secret})
		case length > 0:
			return nil, fmt.Errorf("key %d is too short: it has %d characters and needs at least %d (make one with `openssl rand -hex 32`)",
				len(keys)+1, length, MinKeyLength)
		}
	}
	if len(keys) == 0 {
		return nil, errors.New("no key is given")
	}
	return keys, nil
}

func partsKeys(r rune) bool { return r == ',' || r == '\n' }

// Oldest is the last key that the operator gave.
func (k Keys) Oldest() Key {
	last := len(k) - 1
	for k[last].stray {
		last--
	}
	return k[last]
}

// NewKey makes a random key.
func NewKey() Key { return Key{secret: rand.Text() + rand.Text()} }

// String hides the key from logs and messages.
func (Key) String() string { return "[key]" }

// Derive returns 32 bytes that serve one purpose.
func (k Key) Derive(purpose string) ([]byte, error) {
	return hkdf.Key(sha256.New, []byte(k.secret), nil, "strike "+purpose, sha256.Size)
}
