package bowling

import (
	"cmp"
	"slices"
)

// MaxBowlers is the number of bowlers that a sheet holds.
const MaxBowlers = 8

// Sheet is a game in which bowlers take turns, frame by frame.
type Sheet struct {
	scoring  Scoring
	handicap Handicap
	// The earlier games of the series: those known only by their sum, and those after them.
	summedGames, listedGames int
	bowlers                  []Bowler
	amendments               []amendment
}

// NewSheet starts a sheet. It needs a bowler before it can be played or stored.
func NewSheet(scoring Scoring, handicap Handicap) Sheet {
	return Sheet{scoring: scoring, handicap: handicap}
}

// Solo puts a game, in whatever state, on a sheet of its own.
func Solo(name Name, game Game) Sheet {
	return Sheet{scoring: game.Scoring(), bowlers: []Bowler{{Profile: Profile{Name: name}, Game: game}}}
}

// Scoring is the rules that every bowler plays under.
func (s Sheet) Scoring() Scoring { return s.scoring }

// Handicap is the sheet's formula.
func (s Sheet) Handicap() Handicap { return s.handicap }

// OrHandicap gives the sheet a formula if it has none.
func (s Sheet) OrHandicap(handicap Handicap) Sheet {
	s.handicap = cmp.Or(s.handicap, handicap)
	return s
}

// Len is the number of bowlers.
func (s Sheet) Len() int { return len(s.bowlers) }

// Bowlers lists the bowlers in turn order.
func (s Sheet) Bowlers() []Bowler { return slices.Clone(s.bowlers) }

// Bowler returns one bowler, counted from 0.
func (s Sheet) Bowler(i int) Bowler { return s.bowlers[i] }

// Find returns the index of the bowler with a name, or -1.
func (s Sheet) Find(name Name) int {
	return slices.IndexFunc(s.bowlers, func(b Bowler) bool { return b.Name == name })
}

// Up returns the box that the next ball goes in, unless the game is finished.
// Whoever is furthest behind is up, which is how a latecomer catches up.
func (s Sheet) Up() (Box, bool) {
	if up, found := s.upAmong(Bowling); found {
		return up, true
	}
	return s.upAmong(Skipped)
}

func (s Sheet) upAmong(presence Presence) (Box, bool) {
	up := Box{Frame: FrameCount}
	for i := range s.bowlers {
		if bowler := &s.bowlers[i]; bowler.Presence == presence {
			if current := bowler.Game.Current(); current < up.Frame {
				up = Box{i, current, bowler.Game.frames[current].Len()}
			}
		}
	}
	return up, up.Frame < FrameCount
}

// Latest returns the filled box that comes last in turn order, if there is one.
func (s Sheet) Latest() (Box, bool) {
	for frame := FrameCount - 1; frame >= 0; frame-- {
		for bowler := range slices.Backward(s.bowlers) {
			if balls := s.bowlers[bowler].Game.frames[frame].Len(); balls > 0 {
				return Box{bowler, frame, balls - 1}, true
			}
		}
	}
	return Box{}, false
}

// Started reports whether any ball has been bowled.
func (s Sheet) Started() bool {
	_, started := s.Latest()
	return started
}

// Finished reports whether every bowler has finished or left.
func (s Sheet) Finished() bool {
	_, playing := s.Up()
	return !playing
}

// AnyFinished reports whether some bowler has finished.
func (s Sheet) AnyFinished() bool {
	return slices.ContainsFunc(s.bowlers, func(b Bowler) bool { return b.Game.Finished() })
}

// Filled reports whether a box is on the sheet and holds a ball.
func (s Sheet) Filled(box Box) bool {
	return s.has(box.Bowler) && box.Frame >= 0 && box.Frame < FrameCount &&
		box.Ball >= 0 && box.Ball < s.Frame(box).Len()
}

// Frame returns the frame around a box.
func (s Sheet) Frame(box Box) Frame { return s.bowlers[box.Bowler].Game.frames[box.Frame] }

// Rack returns the pins that the ball in a box is bowled at.
func (s Sheet) Rack(box Box) Rack { return s.Frame(box).RackAt(box.Ball) }

// Roll records the next ball.
func (s Sheet) Roll(ball Ball) (Sheet, error) {
	up, playing := s.Up()
	if !playing {
		return s, ErrFinished
	}
	frame, err := s.Frame(up).Roll(ball)
	switch {
	case err != nil:
		return s, err
	case s.outOfTurn(up):
		return s.amend(up, frame), nil
	}
	return s.withFrame(up, frame), nil
}

func (s Sheet) withFrame(box Box, frame Frame) Sheet {
	s.bowlers = slices.Clone(s.bowlers)
	s.bowlers[box.Bowler].Game.frames[box.Frame] = frame
	s.bowlers[box.Bowler].restated = Result{}
	return s
}
