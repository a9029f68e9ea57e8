package bowling

import (
	"math/bits"
	"strconv"
	"strings"
)

// Leave is a set of standing pins, numbered as seen from the foul line:
//
//	7 8 9 10
//	 4 5 6
//	  2 3
//	   1
type Leave uint16

// FullRack has every pin standing.
const FullRack Leave = 1<<AllPins - 1

// ParseLeave reads a list of pin numbers.
func ParseLeave(numbers []string) (Leave, error) {
	var leave Leave
	for _, number := range numbers {
		pin, err := strconv.Atoi(number)
		if err != nil || pin < 1 || pin > int(AllPins) {
			return 0, ErrPins
		}
		leave |= 1 << (pin - 1)
	}
	return leave, nil
}

// Has reports whether a pin, from 1 to 10, stands.
func (l Leave) Has(pin int) bool { return l>>(pin-1)&1 == 1 }

// Count is the number of standing pins.
func (l Leave) Count() Pins { return Pins(bits.OnesCount16(uint16(l))) }

// Pins lists the numbers of the standing pins, in order.
func (l Leave) Pins() (pins []int) {
	for pin := 1; pin <= int(AllPins); pin++ {
		if l.Has(pin) {
			pins = append(pins, pin)
		}
	}
	return pins
}

// String spells a leave as bowlers do, such as "7-10".
func (l Leave) String() string {
	var numbers []string
	for _, pin := range l.Pins() {
		numbers = append(numbers, strconv.Itoa(pin))
	}
	return strings.Join(numbers, "-")
}

// IsSplit reports whether a first ball that leaves these pins leaves a split.
func (l Leave) IsSplit() bool { return !l.Has(1) && (l.hasEmptyColumnWithin() || l.hasExposedPair()) }

func (l Leave) hasEmptyColumnWithin() bool {
	var occupied uint8
	for i, column := range [...]int{3, 2, 4, 1, 3, 5, 0, 2, 4, 6} {
		if l.Has(i + 1) {
			occupied |= 1 << column
		}
	}
	runsOfColumns := bits.OnesCount8(occupied &^ (occupied << 1))
	return runsOfColumns > 1
}

// hasExposedPair finds two pins side by side with the pin ahead of them down.
func (l Leave) hasExposedPair() bool {
	for i, leftBehind := range [...]int{2, 4, 5, 7, 8, 9} {
		if !l.Has(i+1) && l.Has(leftBehind) && l.Has(leftBehind+1) {
			return true
		}
	}
	return false
}
