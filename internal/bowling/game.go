package bowling

// FrameCount is the number of frames in a game.
const FrameCount = 10

// PerfectScore is the highest score under any of the rules.
const PerfectScore = 300

// Game is one bowler's ten frames. A correction can leave an unfinished frame
// before finished ones; the next ball then goes there.
type Game struct {
	frames [FrameCount]Frame
}

// NewGame starts a game.
func NewGame(scoring Scoring) Game {
	var g Game
	for i := range g.frames {
		g.frames[i] = Frame{scoring: scoring, final: i == FrameCount-1 && scoring != CurrentFrame}
	}
	return g
}

// Scoring is the rules that the game is played under.
func (g Game) Scoring() Scoring { return g.frames[0].scoring }

// Frames returns the frames in order.
func (g Game) Frames() [FrameCount]Frame { return g.frames }

// Current is the index of the first unfinished frame, or FrameCount.
func (g Game) Current() int {
	for i := range g.frames {
		if !g.frames[i].Finished() {
			return i
		}
	}
	return FrameCount
}

// Started reports whether a ball has been bowled.
func (g Game) Started() bool { return g.frames[0].Len() > 0 }

// Finished reports whether every frame is.
func (g Game) Finished() bool { return g.Current() == FrameCount }

// Roll adds a ball to the current frame.
func (g Game) Roll(ball Ball) (_ Game, err error) {
	current := g.Current()
	if current == FrameCount {
		return g, ErrFinished
	}
	g.frames[current], err = g.frames[current].Roll(ball)
	return g, err
}

// Totals returns the running totals that are known, from the first frame on.
func (g Game) Totals() []int { return g.appendTotals(make([]int, 0, FrameCount)) }

func (g *Game) appendTotals(totals []int) []int {
	total := 0
	for i := range g.frames {
		score := g.frames[i].Score(g.frames[i+1:])
		if !score.Known() {
			break
		}
		total += score.Points
		totals = append(totals, total)
	}
	return totals
}

// Total is the last running total that is known.
func (g Game) Total() int {
	totals := g.appendTotals(make([]int, 0, FrameCount))
	if len(totals) == 0 {
		return 0
	}
	return totals[len(totals)-1]
}

// BestPossible is the final score if every ball still to come clears its rack.
func (g Game) BestPossible() int {
	for i := range g.frames {
		for frame := &g.frames[i]; !frame.Finished(); frame.count++ {
			frame.balls[frame.count] = Fell(frame.RackAt(frame.Len()).Standing)
		}
	}
	return g.Total()
}
