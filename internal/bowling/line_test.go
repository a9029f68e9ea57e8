package bowling_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/fault"
)

func TestOneGameInManyHands(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		"X X X 72 (8)/ F9 X 7/ 9- XX8",
		"x, x, x, 72, s8/, f9, x, 7/, 90, xx8",
		"|X|X|X|72|⑧/|F9|X|7/|9–|X|X|8|",
		"Ｘ　Ｘ　Ｘ　７２　（８）／　Ｆ９　Ｘ　７／　９－　ＸＸ８",
		"X\tX\tX\t72\tS82\tF9\tX\t73\t9−\tX X8\n",
		"XXX72S8/F9X7/9—XX8",
		"X X X 7 2 S8 / F 9 X 7 / 9 - X X 8",
	} {
		if game := standard(t, line); game.Line() != "X X X 72 S8/ F9 X 7/ 9- XX8" || game.Total() != 180 {
			t.Errorf("%q reads as %q, scoring %d", line, game.Line(), game.Total())
		}
	}
}

func TestNumbersAreCountsOnlyIfAllOfThemCanBe(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"10 10 7 2": "X X 72", "10": "X", "1 0": "1-", "10 72": "X 72", "55 00": "5/ --", "X 10": "X 1-",
		"10 7 3 F 9": "X 7/ F9", "10,9,-": "X 9-",
	} {
		if got := standard(t, line).Line(); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestWrongLinesNameTheFrameAndTheCause(t *testing.T) {
	t.Parallel()
	nine := strings.Repeat("X ", 9)
	for _, c := range []struct {
		line    string
		scoring bowling.Scoring
		cause   error
		frame   int
	}{
		{"X 56", bowling.Standard, bowling.ErrLineTooManyPins, 2},
		{"5 6", bowling.Standard, bowling.ErrLineTooManyPins, 1},
		{nine + "X56", bowling.Standard, bowling.ErrLineTooManyPins, 10},
		{"X /5", bowling.Standard, bowling.ErrLineSpareFirst, 2},
		{nine + "X/", bowling.Standard, bowling.ErrLineSpareFirst, 10},
		{"X 7?", bowling.Standard, bowling.ErrLineUnknownMark, 2},
		{"X 7 81", bowling.Standard, bowling.ErrLineMissingBall, 2},
		{"-X", bowling.Standard, bowling.ErrLineStrikeLater, 1},
		{"X S9/", bowling.Standard, bowling.ErrLineNoSplit, 2},
		{"7(2)", bowling.Standard, bowling.ErrLineNoSplit, 1},
		{nine + "72 5", bowling.Standard, bowling.ErrLineExtraBall, 10},
		{nine + "XX", bowling.CurrentFrame, bowling.ErrLineExtraBall, 10},
		{"X 9- X", bowling.NoTap, bowling.ErrLineNoTap, 2},
		{strings.Repeat(" ", 257), bowling.Standard, bowling.ErrLineTooLong, 1},
	} {
		_, err := bowling.ParseLine(c.line, c.scoring)
		if !errors.Is(err, c.cause) || fault.Of(err).Frame != c.frame {
			t.Errorf("%q: got %v, want %s in frame %d", c.line, err, c.cause, c.frame)
		}
	}
}

func TestEveryPartOfAWrittenGameReadsBack(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(11, 11))
	for i := range 300 {
		scoring := bowling.Scoring(i % bowling.ScoringCount)
		sheet := bowling.Solo("PJS", bowlingtest.Erratic(random).Game(t, scoring))
		for ; sheet.Started(); sheet, _ = sheet.Undo() {
			game := sheet.Bowler(0).Game
			written := strings.ReplaceAll(game.Line(), " ", []string{" ", "", ", ", "|", "\t"}[random.IntN(5)])
			if back := bowlingtest.Line(t, written, scoring); back.Line() != game.Line() || back.Total() != game.Total() {
				t.Fatalf("%q reads as %q", written, back.Line())
			}
		}
	}
}

func FuzzLine(f *testing.F) {
	f.Add("X X X 72 (8)/ F9 X 7/ 9- XX8", uint8(0))
	f.Add("10 9 1 0,⑧", uint8(2))
	f.Fuzz(func(t *testing.T, line string, n uint8) {
		scoring := bowling.Scoring(n % bowling.ScoringCount)
		game, err := bowling.ParseLine(line, scoring)
		if frame := fault.Of(err).Frame; err != nil && (frame < 1 || frame > 10) {
			t.Fatalf("the error %v names no frame", err)
		}
		if err == nil && bowlingtest.Line(t, game.Line(), scoring) != game {
			t.Fatalf("%q does not read back", game.Line())
		}
	})
}
