package bowling_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
)

func standard(t testing.TB, line string) bowling.Game {
	t.Helper()
	return bowlingtest.Line(t, line, bowling.Standard)
}

func marks(game bowling.Game) string {
	var frames []string
	for _, frame := range game.Frames() {
		frames = append(frames, frame.Marks())
	}
	return strings.TrimSpace(strings.Join(frames, " "))
}

// naiveTotals scores a flat list of counts, as far as it can.
func naiveTotals(counts []int, scoring bowling.Scoring) []int {
	var totals []int
	for total, i := 0, 0; len(totals) < 10 && i < len(counts); {
		length, counted := 2, 2
		if counts[i] == 10 {
			length = 1
		}
		marked := counts[i] == 10 || i+1 < len(counts) && counts[i]+counts[i+1] == 10
		switch {
		case marked && scoring == bowling.CurrentFrame:
			counted, total = 0, total+10+counts[i]+counts[i]/10*10
		case marked:
			counted = 3
		}
		if i+counted > len(counts) {
			break
		}
		for _, count := range counts[i : i+counted] {
			total += count
		}
		totals, i = append(totals, total), i+length
	}
	return totals
}

func TestRandomGamesAgreeWithANaiveScorerAfterEveryBall(t *testing.T) {
	t.Parallel()
	bowl := bowlingtest.Erratic(rand.New(rand.NewPCG(8, 8)))
	for i := range 3000 {
		scoring := bowling.Scoring(i % bowling.ScoringCount)
		game, best := bowling.NewGame(scoring), bowling.PerfectScore
		for counts := []int{}; !game.Finished(); {
			frame := game.Frames()[game.Current()]
			rack := frame.RackAt(frame.Len())
			ball := bowl(rack)
			game, _ = game.Roll(ball)
			if counts = append(counts, int(ball.Pins())); scoring == bowling.NoTap && rack.Fresh && ball.Pins() == 9 {
				counts[len(counts)-1] = 10
			}
			if got, want := game.Totals(), naiveTotals(counts, scoring); !slices.Equal(got, want) || game.BestPossible() > best {
				t.Fatalf("%s %v: got %v, want %v; best went from %d to %d", scoring, counts, got, want, best, game.BestPossible())
			}
			best = game.BestPossible()
		}
		if len(game.Totals()) != 10 || best != game.Total() {
			t.Fatalf("%s ends with %v and a best of %d", game.Line(), game.Totals(), best)
		}
	}
}

// endings returns every way to finish the current frame.
func endings(game bowling.Game) []bowling.Game {
	var all []bowling.Game
	for pins := range bowling.AllPins + 1 {
		switch next, err := game.Roll(bowling.Fell(pins)); {
		case err != nil:
		case next.Current() > game.Current():
			all = append(all, next)
		default:
			all = append(all, endings(next)...)
		}
	}
	return all
}

// Games whose last two frames wait for the same balls have the same future, so one stands for them all.
func TestTheRulesAllowThePublishedNumberOfGames(t *testing.T) {
	t.Parallel()
	type class struct {
		example bowling.Game
		games   [bowling.PerfectScore + 1]uint64 // by points so far
	}
	measure := func(game bowling.Game) (points int, waiting [2]int) {
		frames := game.Frames()
		for i, frame := range frames[:game.Current()] {
			score := frame.Score(frames[i+1:])
			points, waiting = points+score.Points, [2]int{waiting[1], score.Waiting}
		}
		return points, waiting
	}
	classes := map[[2]int]*class{{}: {bowling.NewGame(bowling.Standard), [301]uint64{1}}}
	for range bowling.FrameCount {
		next := map[[2]int]*class{}
		for _, from := range classes {
			before, _ := measure(from.example)
			for _, game := range endings(from.example) {
				after, waiting := measure(game)
				if next[waiting] == nil {
					next[waiting] = &class{example: game}
				}
				for points, games := range from.games[:len(from.games)-(after-before)] {
					next[waiting].games[points+after-before] += games
				}
			}
		}
		classes = next
	}
	var all uint64
	finished := classes[[2]int{}].games
	for _, games := range finished {
		all += games
	}
	if len(classes) != 1 || all != 5_726_805_883_325_784_576 || finished[77] != 172_542_309_343_731_946 || finished[300] != 1 {
		t.Errorf("%d games, of which %d score 77 and %d score 300", all, finished[77], finished[300])
	}
}

func TestBoards(t *testing.T) {
	t.Parallel()
	nine := strings.Repeat("10 ", 9)
	for _, c := range []struct {
		counts, lastMarks string
		total, best       int
		finished          bool
	}{
		{"", "", 0, 300, false},
		{"10 8", "X 8", 0, 280, false},
		{"10 8 2 8 1", "X 8/ 81", 47, 257, false},
		{"0 10", "-/", 0, 290, false},
		{nine + "10 9", "X9", 269, 289, false},
		{nine + "0 10 10", "-/X", 270, 270, true},
		{nine + "10 0 10", "X-/", 280, 280, true},
		{nine + "10 10 0", "XX-", 290, 290, true},
		{nine + "7 0", "7-", 261, 261, true},
	} {
		game := standard(t, c.counts)
		if !strings.HasSuffix(marks(game), c.lastMarks) || game.Total() != c.total || game.BestPossible() != c.best || game.Finished() != c.finished {
			t.Errorf("%s: got %q, total %d, best %d, finished %t", c.counts, marks(game), game.Total(), game.BestPossible(), game.Finished())
		}
	}
}

func TestFrameStates(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]bowling.FrameState{
		"": bowling.Ready, "F": bowling.Pending, "X": bowling.Strike, "F/": bowling.Spare, "9F": bowling.Miss,
	} {
		if got := standard(t, line).Frames()[0].State(); got != want || got.Finished() != (line != "" && line != "F") {
			t.Errorf("%q: got %d", line, got)
		}
	}
}

func TestKeysAtARackOfThree(t *testing.T) {
	t.Parallel()
	game := standard(t, "7")
	rack := game.Frames()[0].RackAt(1)
	for key, want := range map[string]error{
		"3": nil, "/": nil, "-": nil, "f": nil, "２": nil,
		"4": bowling.ErrTooManyPins, "X": bowling.ErrTooManyPins, "11": bowling.ErrPins, "-1": bowling.ErrPins, "": bowling.ErrPins,
	} {
		ball, err := rack.Read(key)
		if err == nil {
			_, err = game.Roll(ball)
		}
		if !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", key, err, want)
		}
	}
}

func TestSplits(t *testing.T) {
	t.Parallel()
	splits := 0
	for leave := range bowling.FullRack + 1 {
		if leave.IsSplit() {
			splits++
		}
	}
	if splits != 459 {
		t.Errorf("%d leaves are splits", splits)
	}
	for pins, want := range map[string]bool{"7-9": true, "3-10": true, "5-6": true, "7-10": true, "2-8": false, "1-7-10": false, "10": false, "3-5-6": false} {
		if leave, err := bowling.ParseLeave(strings.Split(pins, "-")); err != nil || leave.IsSplit() != want || leave.String() != pins {
			t.Errorf("%s: got %s, split %t, %v", pins, leave, leave.IsSplit(), err)
		}
	}
}

func TestOnlyAFreshRackLeavesASplitAndFallenPinsStayDown(t *testing.T) {
	t.Parallel()
	const sevenTen, fivePin = bowling.Leave(1<<6 | 1<<9), bowling.Leave(1 << 4)
	split := bowling.Fell(8).WithLeave(sevenTen)
	nine := strings.Repeat("X", 9)
	for line, want := range map[string]bool{"": true, "-": false, "F": false, nine + "X": true, nine + "XX": true, nine + "7/": true} {
		before := standard(t, line)
		if game, err := before.Roll(split); err != nil || game.Frames()[before.Current()].HasSplit() != want {
			t.Errorf("after %q: split should be %t (%v)", line, want, err)
		}
	}
	game, _ := standard(t, "").Roll(split)
	if _, err := game.Roll(bowling.Fell(1).WithLeave(fivePin)); !errors.Is(err, bowling.ErrLeave) {
		t.Errorf("leaving the 5 pin of a 7-10: got %v", err)
	}
}
