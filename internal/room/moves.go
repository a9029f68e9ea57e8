package room

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

const moveHashBits = 30

// MoveHash stands for a move together with the stamp that it was made at.
type MoveHash int

// HashMove hashes a move, however it is spelled.
func HashMove(move string) MoveHash {
	sum := sha256.Sum256([]byte(move))
	return MoveHash(binary.BigEndian.Uint32(sum[:]) >> (32 - moveHashBits))
}

// Moves counts moves, and knows the latest when they are sent again.
type Moves struct {
	Count  int
	latest []MoveHash
}

// Made reports whether a move is one of the latest.
func (m Moves) Made(move MoveHash) bool { return slices.Contains(m.latest, move) }

func (m Moves) add(move MoveHash, remembered int) Moves {
	return Moves{m.Count + 1, append(slices.Clip(m.latest[max(0, len(m.latest)+1-remembered):]), move)}
}
