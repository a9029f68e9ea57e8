package session

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"strings"
)

// Stamp tells one write of a cookie from every other. A form carries the stamp
// that it was drawn from, which shows when it is out of date. Without a
// readable cookie, the stamp is empty.
type Stamp string

// A stamp is random bytes, and then as many of a hash of the post that caused the write.
const (
	stampHalf  = 3
	stampBytes = 2 * stampHalf
)

func newStamp(r *http.Request) []byte {
	random := make([]byte, stampHalf)
	rand.Read(random)
	return append(random, hashOf(r)...)
}

func hashOf(r *http.Request) []byte {
	sum := sha256.Sum256([]byte(r.RequestURI + "?" + r.PostForm.Encode()))
	return sum[:stampHalf]
}

func stampOf(data []byte) Stamp {
	return Stamp(base64.RawURLEncoding.EncodeToString(data[:stampBytes]))
}

// MadeBy reports whether a post is a repeat of the one that caused this write.
func (s Stamp) MadeBy(r *http.Request) bool {
	return strings.HasSuffix(string(s), base64.RawURLEncoding.EncodeToString(hashOf(r)))
}
