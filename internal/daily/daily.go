// Package daily decides which daily puzzle a player sees, and what its secret is.
package daily

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/wire"
)

// Variant is the game that every daily puzzle is.
const Variant = baseball.ThreeOfNine

// grace is how long after midnight a page opened the day before takes its first guess.
const grace = time.Hour

// version is that of the stored format, which docs/formats.md lists.
const version = 1

// Puzzle is one player's game on one date. It holds its secret, so a change of
// key cannot alter a game that has begun.
type Puzzle struct {
	Date calendar.Date
	Game baseball.Game
}

// Setter sets the puzzles. Setters with one key agree on every secret.
type Setter struct {
	key []byte
}

// NewSetter returns the setter for a key.
func NewSetter(key []byte) Setter { return Setter{key} }

// Choose returns the puzzle to show at now, the time in the player's zone. kept
// is the last one they played, and pageDate is that of the page they are on, if any.
func (s Setter) Choose(kept Puzzle, pageDate calendar.Date, now time.Time) Puzzle {
	today := calendar.Of(now)
	switch {
	case kept.Date >= today, pageDate != 0 && pageDate == kept.Date:
		return kept
	case pageDate == 0 && kept.Date == today-1 && kept.Game.Underway():
		return kept
	case pageDate == calendar.Of(now.Add(-grace)):
		return s.Puzzle(pageDate)
	}
	return s.Puzzle(today)
}

// Puzzle returns that of a date, before its first guess.
func (s Setter) Puzzle(date calendar.Date) Puzzle {
	mac := hmac.New(sha256.New, s.key)
	mac.Write([]byte(date.String()))
	rank := binary.BigEndian.Uint64(mac.Sum(nil)) % uint64(Variant.Size())
	return Puzzle{date, baseball.NewGame(Variant, Variant.Code(int(rank)))}
}

// Encode packs the puzzle for a cookie: its date, then its game.
func (p Puzzle) Encode() []byte {
	w := wire.NewWriter(version)
	p.Date.Pack(w)
	p.Game.Pack(w)
	return w.Bytes()
}

// Decode reverses Puzzle.Encode.
func Decode(data []byte) (Puzzle, error) {
	r := wire.NewReader(data, version)
	puzzle := Puzzle{calendar.Unpack(r), baseball.UnpackGame(r)}
	r.Require(puzzle.Date.Valid())
	return puzzle, r.Close()
}
