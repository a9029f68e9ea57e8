// Package challenge keeps a player's games at the challenges that others sent them.
package challenge

import (
	"cmp"
	"hash/crc32"
	"slices"

	"strike/internal/baseball"
	"strike/internal/wire"
)

// Kept is the number of challenges remembered. One more displaces the one played longest ago.
const Kept = 8

// version is that of the stored format, which docs/formats.md lists.
const version = 2

const (
	idBits       = 30
	longestStamp = 32
)

type attempt struct {
	id   int
	game baseball.Game
	// stamp is that of the write which last changed the game. It is empty if that is the cookie's latest.
	stamp string
}

// Attempts is the games, the latest first.
type Attempts struct {
	attempts []attempt
}

func idOf(token string) int { return int(crc32.ChecksumIEEE([]byte(token)) % (1 << idBits)) }

// Find returns the game played at the challenge with this token, if any.
func (a Attempts) Find(token string) (baseball.Game, bool) {
	id := idOf(token)
	for _, kept := range a.attempts {
		if kept.id == id {
			return kept.game, true
		}
	}
	return baseball.Game{}, false
}

// Stamp returns the stamp of one challenge, given the cookie's. Moves at other
// challenges leave it as it is, and it is empty before the first move.
func (a Attempts) Stamp(token, cookieStamp string) string {
	id := idOf(token)
	for _, kept := range a.attempts {
		if kept.id == id {
			return cmp.Or(kept.stamp, cookieStamp)
		}
	}
	return ""
}

// KeepingStamps prepares for a write of the cookie, after which the games keep the stamps that they have now.
func (a Attempts) KeepingStamps(cookieStamp string) Attempts {
	attempts := slices.Clone(a.attempts)
	for i := range attempts {
		attempts[i].stamp = cmp.Or(attempts[i].stamp, cookieStamp)
	}
	return Attempts{attempts}
}

// With records the game at a challenge, which takes the cookie's next stamp.
func (a Attempts) With(token string, game baseball.Game) Attempts {
	id := idOf(token)
	others := slices.DeleteFunc(slices.Clone(a.attempts), func(kept attempt) bool { return kept.id == id })
	return Attempts{append([]attempt{{id: id, game: game}}, others[:min(len(others), Kept-1)]...)}
}

// Encode packs the attempts for a cookie: a count, and for each, the latest first, the low 30 bits of its token's
// CRC-32, its game, and since version 2 its stamp as text.
func (a Attempts) Encode() []byte {
	w := wire.NewWriter(version)
	w.Count(len(a.attempts))
	for _, kept := range a.attempts {
		w.Bits(kept.id, idBits)
		kept.game.Pack(w)
		w.Text(kept.stamp)
	}
	return w.Bytes()
}

// Decode reverses Attempts.Encode.
func Decode(data []byte) (Attempts, error) {
	r := wire.NewReader(data, version)
	attempts := make([]attempt, r.Count(Kept))
	for i := range attempts {
		attempts[i] = attempt{id: r.Bits(idBits), game: baseball.UnpackGame(r)}
		if r.Version() > 1 {
			attempts[i].stamp = r.Text(longestStamp)
		}
	}
	return Attempts{attempts}, r.Close()
}
