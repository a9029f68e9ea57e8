package bowling

import (
	"slices"
	"strings"
	"unicode/utf8"

	"strike/internal/fault"
)

// MaxLineLength is the longest line read, in characters.
const MaxLineLength = 256

// What can be wrong with a written line. Each comes with the frame, from 1, and the mark at fault.
var (
	ErrLineTooLong     = fault.New(fault.Invalid, "line-too-long")
	ErrLineUnknownMark = fault.New(fault.Invalid, "line-unknown-mark")
	ErrLineTooManyPins = fault.New(fault.Invalid, "line-too-many-pins")
	ErrLineSpareFirst  = fault.New(fault.Invalid, "line-spare-first")
	ErrLineStrikeLater = fault.New(fault.Invalid, "line-strike-later")
	ErrLineNoSplit     = fault.New(fault.Invalid, "line-no-split")
	ErrLineMissingBall = fault.New(fault.Invalid, "line-missing-ball")
	ErrLineNotOneBall  = fault.New(fault.Invalid, "line-not-one-ball")
	ErrLineNoTap       = fault.New(fault.Invalid, "line-no-tap")
	ErrLineExtraBall   = fault.New(fault.Invalid, "line-extra-ball")
)

// Reading is one way to understand a written line.
type Reading struct {
	Game Game
	// TenIsStrike is whether 10 was taken as one ball, and not as a 1 and a 0.
	TenIsStrike bool
}

// ParseLine returns the likeliest of a line's Readings.
func ParseLine(line string, scoring Scoring) (Game, error) {
	readings, err := Readings(line, scoring)
	if err != nil {
		return NewGame(scoring), err
	}
	return readings[0].Game, nil
}

// Readings reads a whole or partial game as people write it. There is one
// reading, or two if 10 could mean either thing, the likelier first.
// docs/bowling.md describes the notation.
func Readings(line string, scoring Scoring) ([]Reading, error) {
	if utf8.RuneCountInString(line) > MaxLineLength {
		return nil, fault.With(ErrLineTooLong, fault.Facts{Frame: 1, Limit: MaxLineLength})
	}
	words := readWords(line)
	strikes, strikesErr := NewGame(scoring).rollWords(words, true)
	ones, onesErr := NewGame(scoring).rollWords(words, false)
	readings := []Reading{{strikes, true}, {ones, false}}
	switch {
	case strikesErr != nil && onesErr != nil && !areCounts(words) && meansOneAndZero(words, ones):
		return nil, onesErr
	case strikesErr != nil && (onesErr != nil || areCounts(words)):
		return nil, strikesErr
	case strikesErr != nil:
		return readings[1:], nil
	case onesErr != nil || ones == strikes || areCounts(words):
		return readings[:1], nil
	case meansOneAndZero(words, ones):
		slices.Reverse(readings)
	}
	return readings, nil
}

// meansOneAndZero judges a 10 by the writer's other habits, given the game read
// that way. Strikes written as X, or misses only ever as 0, speak against a strike.
func meansOneAndZero(words []word, game Game) bool {
	if byBall(words) {
		return false
	}
	var zeros, dashes bool
	for _, w := range words {
		zeros = zeros || strings.Contains(strings.ReplaceAll(w.text, "10", ""), "0")
		dashes = dashes || slices.ContainsFunc(w.marks, func(m mark) bool { return m.key == "-" })
	}
	// The tenth frame says little: people who write 10 turn to X where three balls share a word.
	return zeros && !dashes || slices.ContainsFunc(game.frames[:FrameCount-1], func(f Frame) bool { return f.State() == Strike })
}

// rollWords takes the words as frames, or as balls where they cannot be frames.
func (g Game) rollWords(words []word, tenIsStrike bool) (Game, error) {
	game, err := g.rollFrames(words, tenIsStrike)
	if err != nil && tenIsStrike && byBall(words) {
		return g.rollBalls(words)
	}
	return game, err
}

func (g Game) rollFrames(words []word, tenIsStrike bool) (_ Game, err error) {
	for _, w := range words {
		// A frame that stops short has lost a ball. Only bonus balls may stand apart.
		if current := g.Current(); current < FrameCount && g.frames[current].State() == Pending {
			return g, fault.With(ErrLineMissingBall, fault.Facts{Frame: current + 1, Mark: g.frames[current].Marks()})
		}
		for i := 0; i < len(w.marks); i++ {
			m := w.marks[i]
			if i == 1 && len(w.marks) == 2 && w.marks[0].key == "9" && g.afterNoTapStrike() {
				return g, fault.With(ErrLineNoTap, fault.Facts{Frame: g.Current(), Mark: m.text})
			}
			if _, rack := g.next(); tenIsStrike && rack.Fresh && w.hasTenAt(i) {
				m = mark{text: "10", key: "10"}
				i++
			}
			if g, err = g.rollMark(m); err != nil {
				return g, err
			}
		}
	}
	return g, nil
}

func (g Game) rollBalls(words []word) (_ Game, err error) {
	for _, w := range words {
		m, single := w.ball()
		if !single {
			frame, _ := g.next()
			return g, fault.With(ErrLineNotOneBall, fault.Facts{Frame: frame + 1, Mark: w.text})
		}
		if g, err = g.rollMark(m); err != nil {
			return g, err
		}
	}
	return g, nil
}

// next returns the index of the frame that a further ball falls in, and its rack.
func (g Game) next() (int, Rack) {
	current := min(g.Current(), FrameCount-1)
	return current, g.frames[current].RackAt(g.frames[current].Len())
}

// afterNoTapStrike reports whether the last ball ended a frame of a no-tap game with a strike.
func (g Game) afterNoTapStrike() bool {
	current := g.Current()
	return g.Scoring() == NoTap && current > 0 && current < FrameCount &&
		g.frames[current].State() == Ready && g.frames[current-1].State() == Strike
}

func (g Game) rollMark(m mark) (Game, error) {
	current, rack := g.next()
	ball, unreadable := rack.Read(m.key)
	ball.split = m.circled
	var refusal error
	switch {
	case m.key == "":
		refusal = ErrLineUnknownMark
	case g.Finished():
		refusal = ErrLineExtraBall
	case unreadable != nil:
		refusal = ErrLineSpareFirst
	case m.key == "X" && !rack.Fresh:
		refusal = ErrLineStrikeLater
	case m.circled && (rack.Standing < AllPins || !canBeSplit(ball.pins)):
		refusal = ErrLineNoSplit
	case ball.pins > rack.Standing:
		refusal = ErrLineTooManyPins
	default:
		return g.Roll(ball)
	}
	return g, fault.With(refusal, fault.Facts{Frame: current + 1, Mark: m.text, Standing: int(rack.Standing)})
}

// canBeSplit reports whether a first ball of this count can fell the head pin and leave two.
func canBeSplit(pins Pins) bool { return pins >= 1 && pins <= AllPins-2 }

// Line writes the game so that ParseLine reads it back, up to its first unfinished frame.
func (g Game) Line() string {
	var line strings.Builder
	for _, frame := range g.frames[:min(g.Current()+1, FrameCount)] {
		for rack, ball := range frame.Balls() {
			if ball.split {
				line.WriteByte('S')
			}
			line.WriteString(rack.Mark(ball))
		}
		line.WriteByte(' ')
	}
	return strings.TrimSpace(line.String())
}
