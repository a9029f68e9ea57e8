package bowling

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// MaxLineLength is the longest line read, in characters.
const MaxLineLength = 256

// Cause is what is wrong with a written line. Its text is a stable code.
type Cause string

// The causes.
const (
	CauseTooLong     Cause = "too-long"
	CauseUnknownMark Cause = "unknown-mark"
	CauseTooManyPins Cause = "too-many-pins"
	CauseSpareFirst  Cause = "spare-first"
	CauseStrikeLater Cause = "strike-later"
	CauseNoSplit     Cause = "no-split"
	CauseMissingBall Cause = "missing-ball"
	CauseNoTap       Cause = "no-tap"
	CauseExtraBall   Cause = "extra-ball"
)

// LineError says where a written line goes wrong, and why.
type LineError struct {
	Cause    Cause
	Frame    int    // from 1
	Mark     string // the offending mark
	Standing Pins   // before that mark
}

func (e LineError) Error() string { return fmt.Sprintf("frame %d: %s at %q", e.Frame, e.Cause, e.Mark) }

// ParseLine reads a whole or partial game as people write it. docs/bowling.md
// describes the notation. The error is a LineError.
func ParseLine(line string, scoring Scoring) (Game, error) {
	game := NewGame(scoring)
	if utf8.RuneCountInString(line) > MaxLineLength {
		return game, LineError{Cause: CauseTooLong, Frame: 1}
	}
	words, byBall := readWords(splitLine(line))
	for _, word := range words {
		// Words are frames, so one that stops short has lost a ball. Only bonus balls may stand apart.
		if current := game.Current(); !byBall && current < FrameCount && game.frames[current].State() == Pending {
			return game, LineError{Cause: CauseMissingBall, Frame: current + 1, Mark: game.frames[current].Marks()}
		}
		for i, m := range word {
			if i == 1 && len(word) == 2 && word[0].key == "9" && game.afterNoTapStrike() {
				return game, LineError{Cause: CauseNoTap, Frame: game.Current(), Mark: m.text}
			}
			var err error
			if game, err = game.rollMark(m); err != nil {
				return game, err
			}
		}
	}
	return game, nil
}

// readWords returns the marks in each word, and whether each word is one ball.
func readWords(texts []string) (words [][]mark, byBall bool) {
	if counts, ok := readCounts(texts); ok {
		return counts, true
	}
	byBall = true
	for _, text := range texts {
		marks := readMarks(text)
		words, byBall = append(words, marks), byBall && len(marks) == 1
	}
	return words, byBall
}

// afterNoTapStrike reports whether the last ball ended a frame of a no-tap game with a strike.
func (g Game) afterNoTapStrike() bool {
	current := g.Current()
	return g.Scoring() == NoTap && current > 0 && current < FrameCount &&
		g.frames[current].State() == Ready && g.frames[current-1].State() == Strike
}

func (g Game) rollMark(m mark) (Game, error) {
	current := min(g.Current(), FrameCount-1)
	rack := g.frames[current].RackAt(g.frames[current].Len())
	ball, unreadable := rack.Read(m.key)
	ball.split = m.circled
	refusal := LineError{Frame: current + 1, Mark: m.text, Standing: rack.Standing}
	switch {
	case m.key == "":
		refusal.Cause = CauseUnknownMark
	case g.Finished():
		refusal.Cause = CauseExtraBall
	case unreadable != nil:
		refusal.Cause = CauseSpareFirst
	case m.key == "X" && !rack.Fresh:
		refusal.Cause = CauseStrikeLater
	case m.circled && (rack.Standing < AllPins || !canBeSplit(ball.pins)):
		refusal.Cause = CauseNoSplit
	case ball.pins > rack.Standing:
		refusal.Cause = CauseTooManyPins
	default:
		return g.Roll(ball)
	}
	return g, refusal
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
