package bowling

// Handicap is a league's formula: a percentage of the gap between a basis
// score and a bowler's average. The zero Handicap gives nobody any pins.
type Handicap struct {
	Basis, Percent int
}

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
