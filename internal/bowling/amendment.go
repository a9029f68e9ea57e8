package bowling

import "slices"

// maxAmendments is how many changes out of turn order can be undone as such: enough
// for two bowlers to catch up a whole game. Beyond them, Undo takes back balls in turn order.
const maxAmendments = 48

type amendmentKind uint8

// The kinds. Their numbers are part of the stored formats.
const (
	frameChanged amendmentKind = iota
	bowlerAdded
	bowlerChanged
	bowlerMoved
)

// amendment remembers a change made out of turn order, so that it can be undone.
type amendment struct {
	kind amendmentKind
	box  Box
	// What the frame or the bowler was before.
	frame    Frame
	profile  Profile
	presence Presence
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
	return s.withFrame(box, frame).remember(amendment{box: Box{box.Bowler, box.Frame, 0}, frame: s.Frame(box)})
}

func (s Sheet) remember(a amendment) Sheet {
	a.balls = s.ballCount()
	s.amendments = append(slices.Clip(s.amendments[max(0, len(s.amendments)-maxAmendments+1):]), a)
	return s
}

// ForgetOldest gives up undoing the oldest correction or change of bowlers, if there is one.
func (s Sheet) ForgetOldest() (Sheet, bool) {
	if len(s.amendments) == 0 {
		return s, false
	}
	s.amendments = s.amendments[1:]
	return s, true
}

// nextUndo is the last amendment if no ordinary ball has followed it, and else the taking back of the latest ball.
func (s Sheet) nextUndo() (_ amendment, left []amendment, found bool) {
	if last := len(s.amendments) - 1; last >= 0 && s.amendments[last].balls >= s.ballCount() {
		return s.amendments[last], s.amendments[:last], true
	}
	latest, started := s.Latest()
	if !started {
		return amendment{}, nil, false
	}
	return amendment{box: latest, frame: s.Frame(latest).firstBalls(latest.Ball)}, s.amendments, true
}

// Undo takes back the last ball, correction or change of bowlers.
func (s Sheet) Undo() (Sheet, error) {
	a, left, found := s.nextUndo()
	if !found {
		return s, ErrNothingToUndo
	}
	s.amendments = left
	return s.revert(a), nil
}

func (s Sheet) revert(a amendment) Sheet {
	switch a.kind {
	case bowlerAdded:
		s.bowlers = s.bowlers[:len(s.bowlers)-1]
		return s
	case bowlerChanged:
		return s.withBowler(a.box.Bowler, a.profile, a.presence)
	case bowlerMoved:
		return s.swapped(a.box.Bowler)
	default:
		return s.withFrame(a.box, a.frame)
	}
}

// HasGap reports whether the next ball is one that a correction left missing.
// A bowler who is only catching up has no gap.
func (s Sheet) HasGap() bool {
	up, playing := s.Up()
	if !playing || len(s.amendments) == 0 || !s.outOfTurn(up) {
		return false
	}
	last := s.amendments[len(s.amendments)-1]
	corrected := last.kind == frameChanged && last.box == Box{up.Bowler, up.Frame, 0} && last.frame.Len() >= up.Ball
	return corrected || slices.ContainsFunc(s.bowlers[up.Bowler].Game.frames[up.Frame+1:], func(f Frame) bool { return f.Len() > 0 })
}

// outOfTurn reports whether a ball that comes later in turn order has been bowled.
func (s Sheet) outOfTurn(box Box) bool {
	latest, _ := s.Latest()
	return box.Frame < latest.Frame || box.Frame == latest.Frame && box.Bowler < latest.Bowler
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
