package session

import (
	"crypto/cipher"
	"crypto/rand"
	"encoding/base64"

	"golang.org/x/crypto/chacha20poly1305"

	"strike/internal/wire"
)

// A sealed text is base64url of the version, the nonce and the ciphertext.
const (
	sealVersion = 1
	// lastSealVersion is the highest that a later release may use. Any other first byte is damage.
	lastSealVersion = 15
	sealHeader      = 1 + chacha20poly1305.NonceSizeX
)

// Sealer encrypts and authenticates for one purpose.
type Sealer struct {
	ciphers []cipher.AEAD
}

// NewSealer derives a sealer from each key.
func NewSealer(keys Keys, purpose string) (Sealer, error) {
	var s Sealer
	for _, key := range keys {
		derived, err := key.Derive(purpose)
		if err != nil {
			return s, err
		}
		aead, err := chacha20poly1305.NewX(derived)
		if err != nil {
			return s, err
		}
		s.ciphers = append(s.ciphers, aead)
	}
	return s, nil
}

// Seal hides data in a text that opens only under the same label.
func (s Sealer) Seal(label string, data []byte) string {
	sealed := make([]byte, sealHeader, sealHeader+len(data)+chacha20poly1305.Overhead)
	sealed[0] = sealVersion
	for {
		rand.Read(sealed[1:])
		text := base64.RawURLEncoding.EncodeToString(s.ciphers[0].Seal(sealed, sealed[1:], data, []byte(label)))
		// Another nonce gives an ending that survives as a link.
		if !wire.EndsLoosely(text) {
			return text
		}
	}
}

// Open reverses Seal, even after a trip through a chat app.
func (s Sealer) Open(label, text string) ([]byte, error) {
	if data, err := s.openExactly(label, text); err == nil {
		return data, nil
	}
	return s.openExactly(label, s.Mend(label, text))
}

// Mend returns a seal as it was written, before a chat app added to its end or
// cut it. A text that does not open comes back as it is.
func (s Sealer) Mend(label, text string) string {
	for original := range wire.Originals(text) {
		if _, err := s.openExactly(label, original); err == nil {
			return original
		}
	}
	return text
}

func (s Sealer) openExactly(label, text string) ([]byte, error) {
	sealed, err := base64.RawURLEncoding.Strict().DecodeString(text)
	switch {
	case err != nil || len(sealed) < sealHeader+chacha20poly1305.Overhead:
		return nil, wire.ErrMalformed
	case sealed[0] > sealVersion && sealed[0] <= lastSealVersion:
		return nil, wire.ErrVersion
	case sealed[0] != sealVersion:
		return nil, wire.ErrMalformed
	}
	for _, aead := range s.ciphers {
		if data, err := aead.Open(nil, sealed[1:sealHeader], sealed[sealHeader:], []byte(label)); err == nil {
			return data, nil
		}
	}
	return nil, errWrongKey
}
