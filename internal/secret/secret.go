// Package secret makes the unguessable parts of links and codes. The store keeps only their hashes.
package secret

import (
	"crypto/rand"
	"crypto/sha256"

	"strike/internal/wire"
)

// linkVersion is that of the stored format, which docs/formats.md lists.
const linkVersion = 1

// Link gives whoever holds it a right, such as the use of a locker.
type Link [16]byte

// NewLink draws a link.
func NewLink() (link Link) {
	rand.Read(link[:])
	return link
}

// Hash is what the store knows the link by. It needs no key, so a link outlives the server's.
func (l Link) Hash() []byte {
	sum := sha256.Sum256(l[:])
	return sum[:]
}

// Derive makes a link for a purpose, which does not give this one away.
func (l Link) Derive(purpose string) Link {
	sum := sha256.Sum256(append(l[:], purpose...))
	return Link(sum[:])
}

// Encode packs the link for a cookie: the version, then its 16 bytes.
func (l Link) Encode() []byte { return append([]byte{linkVersion}, l[:]...) }

// DecodeLink reverses Link.Encode.
func DecodeLink(data []byte) (Link, error) {
	r := wire.NewReader(data, linkVersion)
	return r.Key(), r.Close()
}

// Text spells the link for a URL or a form.
func (l Link) Text() string { return wire.ToLink(l.Encode()) }

// ParseLink reverses Link.Text, even after a trip through a chat app.
func ParseLink(text string) (Link, error) {
	data, err := wire.FromLink(text)
	if err != nil {
		return Link{}, err
	}
	return DecodeLink(data)
}
