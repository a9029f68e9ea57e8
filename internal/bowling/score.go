package bowling

// Score is what a frame is worth so far.
type Score struct {
	Points int
	// Waiting is the number of balls still to be counted.
	Waiting int
}

// Known reports whether the score can no longer change.
func (s Score) Known() bool { return s.Waiting == 0 }

// Score works out the frame's score, asking the frames after it for any bonus.
func (f Frame) Score(following []Frame) Score {
	state := f.State()
	switch {
	case f.scoring == CurrentFrame && state == Strike:
		return Score{Points: 3 * int(AllPins)}
	case f.scoring == CurrentFrame && state == Spare:
		return Score{Points: int(AllPins + f.balls[0].pins)}
	case state == Strike || state == Spare:
		// One ball and two more, or two balls and one more.
		return f.addTo(Score{Waiting: 3}, following)
	}
	return f.addTo(Score{Waiting: 2}, nil)
}

// addTo gives a score the balls it waits for, and passes it on if it needs
// more. An unfinished frame passes nothing on, so no bonus skips a missing ball.
func (f Frame) addTo(score Score, following []Frame) Score {
	for _, ball := range f.balls[:min(f.Len(), score.Waiting)] {
		score = Score{score.Points + int(ball.pins), score.Waiting - 1}
	}
	if score.Known() || !f.Finished() || len(following) == 0 {
		return score
	}
	return following[0].addTo(score, following[1:])
}
