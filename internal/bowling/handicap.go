package bowling

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// Handicap is a league's formula: a percentage of the gap between a basis
// score and a bowler's average. The zero Handicap gives nobody any pins.
type Handicap struct {
	Basis, Percent int
}

// UsualHandicap is the one that every form starts with.
func UsualHandicap() Handicap { return Handicap{Basis: 220, Percent: 90} }

// NewHandicap validates a formula.
func NewHandicap(basis, percent int) (Handicap, error) {
	if basis < 1 || basis > PerfectScore || percent < 1 || percent > 100 {
		return Handicap{}, ErrHandicap
	}
	return Handicap{basis, percent}, nil
}

// For is the number of pins given each game to a bowler with this average.
func (h Handicap) For(average Average) int {
	if !average.Known {
		return 0
	}
	return max(0, h.Basis-average.Pins) * h.Percent / 100
}

// Average is a bowler's entering average. Without one, they bowl scratch.
type Average struct {
	Pins  int
	Known bool
}

// NewAverage validates an average.
func NewAverage(pins int) (Average, error) {
	if pins < 0 || pins > PerfectScore {
		return Average{}, ErrAverage
	}
	return Average{pins, true}, nil
}

// ParseAverage reads an average as typed, and drops its fraction. An empty field is none.
func ParseAverage(typed string) (Average, error) {
	if typed = plainFigure(typed); typed == "" {
		return Average{}, nil
	}
	whole, fraction, _ := strings.Cut(typed, ".")
	pins, err := strconv.Atoi(whole)
	if err != nil || strings.Trim(fraction, "0123456789") != "" {
		return Average{}, ErrAverage
	}
	return NewAverage(pins)
}

// NewFlat validates a flat handicap.
func NewFlat(pins int) (int, error) {
	if pins < -MaxFlat || pins > MaxFlat {
		return 0, ErrFlat
	}
	return pins, nil
}

// ParseFlat reads a flat handicap as typed, such as +10. An empty field is none.
func ParseFlat(typed string) (int, error) {
	pins, err := strconv.Atoi(cmp.Or(strings.Replace(plainFigure(typed), "−", "-", 1), "0"))
	if err != nil {
		return 0, ErrFlat
	}
	return NewFlat(pins)
}

func plainFigure(typed string) string { return TrimName(width.Fold.String(typed)) }

// MaxFlat is the largest flat handicap, either way.
const MaxFlat = 100
