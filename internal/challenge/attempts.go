// Package challenge keeps a player's games at the challenges that others sent them.
package challenge

import (
	"hash/crc32"
	"slices"

	"strike/internal/baseball"
	"strike/internal/wire"
)

// Kept is the number of challenges remembered. One more displaces the one played longest ago.
const Kept = 8

// version is that of the stored format, which docs/formats.md lays out.
const version = 1

const idBits = 30

type attempt struct {
	id   int
	game baseball.Game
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

// With records the game at a challenge.
func (a Attempts) With(token string, game baseball.Game) Attempts {
	id := idOf(token)
	others := slices.DeleteFunc(slices.Clone(a.attempts), func(kept attempt) bool { return kept.id == id })
	return Attempts{append([]attempt{{id, game}}, others[:min(len(others), Kept-1)]...)}
}

// Encode packs the attempts for a cookie.
func (a Attempts) Encode() []byte {
	w := wire.NewWriter(version)
	w.Count(len(a.attempts))
	for _, kept := range a.attempts {
		w.Bits(kept.id, idBits)
		kept.game.Pack(w)
	}
	return w.Bytes()
}

// Decode reverses Attempts.Encode.
func Decode(data []byte) (Attempts, error) {
	r := wire.NewReader(data, version)
	attempts := make([]attempt, r.Count(Kept))
	for i := range attempts {
		attempts[i] = attempt{r.Bits(idBits), baseball.UnpackGame(r)}
	}
	return Attempts{attempts}, r.Close()
}
