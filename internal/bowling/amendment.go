package bowling

import "slices"

// maxAmendments is how many corrections can be undone as such. Beyond them,
// Undo goes on taking back balls in turn order.
const maxAmendments = 8

// amendment remembers a change made out of turn order, so that it can be undone.
type amendment struct {
	box    Box
	before Frame
	// balls is the number on the sheet just after the change. While there are
	// more, ordinary balls have followed, and those are undone first.
	balls int
}

// Correct replaces the ball in a box. Every other frame stays as it is.
func (s Sheet) Correct(box Box, ball Ball) (Sheet, error) {
	if !s.Filled(box) {
		return s, ErrNoSuchBall
	}
	frame, err := s.Frame(box).Correct(box.Ball, ball)
	if err != nil || frame == s.Frame(box) {
		return s, err
	}
	return s.amend(box, frame), nil
}

func (s Sheet) amend(box Box, frame Frame) Sheet {
	amended := s.withFrame(box, frame)
	kept := s.amendments[max(0, len(s.amendments)-maxAmendments+1):]
	amended.amendments = append(slices.Clip(kept), amendment{Box{box.Bowler, box.Frame, 0}, s.Frame(box), amended.ballCount()})
	return amended
}

// Undo takes back the last ball or correction.
func (s Sheet) Undo() (Sheet, error) {
	if last := len(s.amendments) - 1; last >= 0 && s.amendments[last].balls >= s.ballCount() {
		undone := s.withFrame(s.amendments[last].box, s.amendments[last].before)
		undone.amendments = s.amendments[:last]
		return undone, nil
	}
	latest, started := s.Latest()
	if !started {
		return s, ErrNothingToUndo
	}
	return s.withFrame(latest, s.Frame(latest).firstBalls(latest.Ball)), nil
}

// NextUndo returns the frame that Undo would change, as it would be afterwards.
func (s Sheet) NextUndo() (Box, Frame, bool) {
	if last := len(s.amendments) - 1; last >= 0 && s.amendments[last].balls >= s.ballCount() {
		return s.amendments[last].box, s.amendments[last].before, true
	}
	latest, started := s.Latest()
	if !started {
		return Box{}, Frame{}, false
	}
	return latest, s.Frame(latest).firstBalls(latest.Ball), true
}

func (s Sheet) ballCount() int {
	count := 0
	for i := range s.bowlers {
		for _, frame := range &s.bowlers[i].Game.frames {
			count += frame.Len()
		}
	}
	return count
}
