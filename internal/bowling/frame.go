package bowling

import "iter"

// FrameState is how far a frame has come, or how it went.
type FrameState uint8

// The states.
const (
	Ready   FrameState = iota // no ball yet
	Pending                   // pins stand after the first ball
	Strike
	Spare
	Miss // pins stand after two balls
)

// Finished reports whether the frame's first rack is done with.
func (s FrameState) Finished() bool { return s >= Strike }

// Frame is one bowler's turn. A final frame holds its own bonus balls; a normal
// one finds them in the frames after it.
type Frame struct {
	scoring Scoring
	final   bool
	count   uint8
	balls   [3]Ball
}

// State is derived from the first two balls.
func (f Frame) State() FrameState {
	switch {
	case f.count == 0:
		return Ready
	case f.balls[0].pins == AllPins:
		return Strike
	case f.count == 1:
		return Pending
	case f.balls[0].pins+f.balls[1].pins == AllPins:
		return Spare
	}
	return Miss
}

// Finished reports whether the frame has all its balls.
func (f Frame) Finished() bool {
	state := f.State()
	if f.final && (state == Strike || state == Spare) {
		return f.count == 3
	}
	return state.Finished()
}

// Len is the number of balls bowled.
func (f Frame) Len() int { return int(f.count) }

// Boxes is the number of ball boxes that a sheet draws for the frame.
func (f Frame) Boxes() int {
	if f.final {
		return 3
	}
	return 2
}

// Ball returns a ball, counted from 0.
func (f Frame) Ball(i int) Ball { return f.balls[i] }

// RackAt returns the rack for a ball, counted from 0. RackAt(Len()) is the next one.
func (f Frame) RackAt(i int) Rack {
	rack := freshRack()
	for _, ball := range f.balls[:i] {
		rack = rack.after(ball)
	}
	return rack
}

// Balls yields each ball after the rack that it was bowled at.
func (f Frame) Balls() iter.Seq2[Rack, Ball] {
	return func(yield func(Rack, Ball) bool) {
		for i, ball := range f.balls[:f.count] {
			if !yield(f.RackAt(i), ball) {
				return
			}
		}
	}
}

// Marks spells the frame, such as "X", "8/" or "F9".
func (f Frame) Marks() string {
	marks := make([]byte, 0, len(f.balls))
	for rack, ball := range f.Balls() {
		marks = append(marks, rack.Mark(ball)...)
	}
	return string(marks)
}

// HasSplit reports whether any ball left a split.
func (f Frame) HasSplit() bool { return f.balls[0].split || f.balls[1].split || f.balls[2].split }

// Roll adds a ball.
func (f Frame) Roll(ball Ball) (Frame, error) {
	if f.Finished() {
		return f, ErrFinished
	}
	ball, err := f.RackAt(f.Len()).admit(ball, f.scoring)
	if err != nil {
		return f, err
	}
	f.balls[f.count] = ball
	f.count++
	return f, nil
}

// Correct replaces a ball. The balls after it stay for as long as they are
// possible and mean what they did, so the frame may be left unfinished.
// The same count again keeps what is known of the pins that it left.
func (f Frame) Correct(i int, ball Ball) (Frame, error) {
	if i < 0 || i >= f.Len() {
		return f, ErrNoSuchBall
	}
	if ball == Fell(f.balls[i].pins) && !f.balls[i].foul {
		return f, nil
	}
	corrected, err := f.firstBalls(i).Roll(ball)
	if err != nil {
		return f, err
	}
	for _, later := range f.balls[i+1 : f.count] {
		kept, err := corrected.Roll(later)
		if err != nil {
			// Its count may still be possible, though the pins it left are not.
			kept, err = corrected.Roll(Fell(later.pins))
		}
		if err != nil || !kept.agrees(f, corrected.Len()) {
			break
		}
		corrected = kept
	}
	return corrected, nil
}

// agrees reports whether a ball means the same in two frames. A count is a count
// at any rack, but a strike is only ever a first ball, and a spare a second.
func (f Frame) agrees(before Frame, i int) bool {
	now, was := f.RackAt(i), before.RackAt(i)
	isStrike := now.Fresh && now.Clears(f.balls[i])
	return now.Fresh == was.Fresh || !isStrike && !was.Clears(before.balls[i])
}

func (f Frame) firstBalls(n int) Frame {
	clear(f.balls[n:])
	f.count = uint8(n)
	return f
}
