package bowling

import (
	"math/bits"

	"strike/internal/wire"
)

// A ball starts with two bits that say how it is written. The commonest balls
// are the shortest, which is what lets a cookie hold a season.
const (
	tagCleared = iota // nothing follows
	tagLeave          // a bit for each pin that could be standing
	tagCommon         // first ball: four bits name the one pin left; second: a miss
	tagOther          // four bits: a count from 0 to 9, or one of these:
)

const (
	otherFoul  = 10 + iota
	otherSplit // a count follows, in four bits
	otherEnd   // not a ball: the frame stops here, unfinished
)

// Pack writes the balls of the game, but not its scoring, as a part of a larger format: ten frames, each its tagged
// balls until it is finished, or until otherEnd. A leave's bits have the lowest pin first, and a single pin is its
// number less one.
func (g Game) Pack(w *wire.Writer) {
	for _, frame := range &g.frames {
		frame.pack(w)
	}
}

// UnpackGame reverses Game.Pack, rolling each ball through the rules.
func UnpackGame(r *wire.Reader, scoring Scoring) Game {
	g := NewGame(scoring)
	for i := range g.frames {
		g.frames[i] = g.frames[i].unpack(r)
	}
	return g
}

func (f Frame) pack(w *wire.Writer) {
	for rack, ball := range f.Balls() {
		rack.packBall(w, ball)
	}
	if !f.Finished() {
		packOther(w, otherEnd)
	}
}

func (f Frame) unpack(r *wire.Reader) Frame {
	for !f.Finished() {
		ball, more := f.RackAt(f.Len()).unpackBall(r)
		if !more {
			break
		}
		var err error
		if f, err = f.Roll(ball); !r.Require(err == nil) {
			break
		}
	}
	return f
}

func (r Rack) packBall(w *wire.Writer, ball Ball) {
	switch {
	case ball.foul:
		packOther(w, otherFoul)
	case r.Clears(ball):
		w.Bits(tagCleared, 2)
	case !r.Fresh && ball.pins == 0:
		w.Bits(tagCommon, 2)
	case r.Fresh && ball.leave.Count() == 1:
		w.Bits(tagCommon, 2)
		w.Bits(bits.TrailingZeros16(uint16(ball.leave)), 4)
	case ball.leave != 0:
		w.Bits(tagLeave, 2)
		for pins := r.Candidates; pins != 0; pins &= pins - 1 {
			w.Bool(ball.leave&pins&-pins != 0)
		}
	case ball.split:
		packOther(w, otherSplit)
		w.Bits(int(ball.pins), 4)
	default:
		packOther(w, int(ball.pins))
	}
}

func packOther(w *wire.Writer, kind int) {
	w.Bits(tagOther, 2)
	w.Bits(kind, 4)
}

func (r Rack) unpackBall(in *wire.Reader) (_ Ball, more bool) {
	var leave Leave
	switch in.Bits(2) {
	case tagOther:
		return unpackOther(in)
	case tagCommon:
		if !r.Fresh {
			return Fell(0), true
		}
		leave = 1 << in.Bits(4)
	case tagLeave:
		for pins := r.Candidates; pins != 0; pins &= pins - 1 {
			if in.Bool() {
				leave |= pins & -pins
			}
		}
	}
	ball, err := r.Leaving(leave)
	return ball, in.Require(err == nil)
}

func unpackOther(in *wire.Reader) (_ Ball, more bool) {
	switch kind := in.Bits(4); kind {
	case otherEnd:
		return Ball{}, false
	case otherFoul:
		return Foul(), true
	case otherSplit:
		pins := Pins(in.Bits(4))
		return Ball{pins: pins, split: true}, in.Require(canBeSplit(pins))
	default:
		return Fell(Pins(kind)), in.Require(kind < otherFoul)
	}
}
