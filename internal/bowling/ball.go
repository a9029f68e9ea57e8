package bowling

// Ball is one delivery.
type Ball struct {
	pins  Pins
	foul  bool
	split bool
	leave Leave // the pins left, or none if they were not recorded
}

// Fell is a ball known only by its count.
func Fell(pins Pins) Ball { return Ball{pins: pins} }

// Foul is a ball that scores nothing and leaves the pins as they were.
func Foul() Ball { return Ball{foul: true} }

// Pins is the number of pins that the ball scores.
func (b Ball) Pins() Pins { return b.pins }

// IsFoul reports whether the bowler fouled.
func (b Ball) IsFoul() bool { return b.foul }

// IsSplit reports whether this was a first ball that left a split.
func (b Ball) IsSplit() bool { return b.split }

// Leave returns the pins left, if the ball felled some but not all, and they were recorded.
func (b Ball) Leave() (Leave, bool) { return b.leave, b.leave != 0 }

// WithLeave records which pins the ball left. Rolling it checks that they fit.
func (b Ball) WithLeave(leave Leave) Ball {
	b.leave = leave
	return b
}
