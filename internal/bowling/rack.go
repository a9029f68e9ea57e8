package bowling

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// Rack is the pins that a ball is bowled at.
type Rack struct {
	Standing Pins
	// Fresh is true for the first ball at newly set pins.
	Fresh bool
	// Candidates are the pins that may be standing. After a ball entered as a
	// count there are more of them than Standing.
	Candidates Leave
}

func freshRack() Rack { return Rack{Standing: AllPins, Fresh: true, Candidates: FullRack} }

// Read makes a ball of a key on the keypad: 0 to 10, X, /, - or F.
func (r Rack) Read(key string) (Ball, error) {
	switch key = strings.ToUpper(strings.TrimSpace(width.Fold.String(key))); {
	case key == "X":
		return Fell(AllPins), nil
	case key == "/" && !r.Fresh:
		return Fell(r.Standing), nil
	case key == "-":
		return Fell(0), nil
	case key == "F":
		return Foul(), nil
	}
	count, err := strconv.Atoi(key)
	if err != nil {
		return Ball{}, ErrPins
	}
	pins, err := NewPins(count)
	return Fell(pins), err
}

// Leaving makes the ball that leaves exactly these pins.
func (r Rack) Leaving(leave Leave) (Ball, error) {
	if leave.Count() > r.Standing {
		return Ball{}, ErrLeave
	}
	return Ball{pins: r.Standing - leave.Count(), leave: leave}, nil
}

// CanFell reports whether a ball at this rack can fell so many pins.
func (r Rack) CanFell(pins Pins) bool { return pins <= r.Standing }

// Clears reports whether a ball fells every standing pin.
func (r Rack) Clears(ball Ball) bool { return ball.pins == r.Standing }

// Mark is how a sheet writes a ball bowled at this rack.
func (r Rack) Mark(ball Ball) string {
	switch {
	case ball.foul:
		return "F"
	case r.Clears(ball) && r.Fresh:
		return "X"
	case r.Clears(ball):
		return "/"
	}
	return "-123456789"[ball.pins : ball.pins+1]
}

// admit checks a ball, and returns it in the one form in which it is kept.
func (r Rack) admit(ball Ball, scoring Scoring) (Ball, error) {
	leave, recorded := ball.Leave()
	switch {
	case !r.CanFell(ball.pins):
		return Ball{}, ErrTooManyPins
	case recorded && (leave&^r.Candidates != 0 || leave.Count() != r.Standing-ball.pins):
		return Ball{}, ErrLeave
	case scoring == NoTap && r.Fresh && ball.pins == AllPins-1:
		return Fell(AllPins), nil
	case ball.pins == 0:
		return Ball{foul: ball.foul}, nil
	case recorded:
		ball.split = leave.IsSplit()
	}
	ball.split = ball.split && r.Fresh
	return ball, nil
}

func (r Rack) after(ball Ball) Rack {
	if r.Clears(ball) {
		return freshRack()
	}
	r.Standing, r.Fresh = r.Standing-ball.pins, false
	if leave, recorded := ball.Leave(); recorded {
		r.Candidates = leave
	}
	return r
}
