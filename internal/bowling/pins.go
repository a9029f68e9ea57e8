// Package bowling holds the rules of ten-pin bowling. Its values are
// immutable: a move returns the new game or an error.
package bowling

// Pins is a number of pins, from 0 to 10.
type Pins uint8

// AllPins is a full rack.
const AllPins Pins = 10

// NewPins validates a number of pins.
func NewPins(n int) (Pins, error) {
	if n < 0 || n > int(AllPins) {
		return 0, ErrPins
	}
	return Pins(n), nil
}
