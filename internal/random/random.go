// Package random draws the numbers that the rule packages are given.
package random

import (
	"crypto/rand"
	"encoding/binary"
)

// Below draws unpredictably from 0 to n-1. For any n up to 2³⁰, no result is
// likelier than another by more than one part in 2³⁴.
func Below(n int) int {
	var bytes [8]byte
	rand.Read(bytes[:])
	return int(binary.LittleEndian.Uint64(bytes[:]) % uint64(n))
}
