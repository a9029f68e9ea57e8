package bowling_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/wire"
)

func sheetOf(t testing.TB, handicap bowling.Handicap, averages ...bowling.Average) bowling.Sheet {
	t.Helper()
	sheet := bowling.NewSheet(bowling.Standard, handicap)
	for i, average := range averages {
		var err error
		if sheet, err = sheet.Join(bowling.Profile{Name: bowling.Name(strings.Repeat(string(rune('A'+i)), 3)), Average: average}); err != nil {
			t.Fatal(err)
		}
	}
	return sheet
}

func TestCorrections(t *testing.T) {
	t.Parallel()
	nine := strings.Repeat("-- ", 9)
	for _, c := range []struct {
		line        string
		frame, ball int
		pins        bowling.Pins
		want        string
	}{
		{"X 72 5", 1, 0, 6, "X 62 5"},
		{"X 72 5", 1, 0, 8, "X 8/ 5"},
		{"X 72 5", 1, 0, 9, "X 9 5"},
		{"X 72 5", 1, 0, 10, "X X 5"},
		{"X 72 5", 0, 0, 7, "7 72 5"},
		{nine + "X72", 9, 0, 8, nine + "8"},
		{nine + "X72", 9, 0, 3, nine + "3/2"},
		{nine + "7/X", 9, 1, 2, nine + "72"},
		{nine + "72", 9, 1, 3, nine + "7/"},
	} {
		sheet, err := bowling.Solo("PJS", standard(t, c.line)).Correct(bowling.Box{Frame: c.frame, Ball: c.ball}, bowling.Fell(c.pins))
		if got := marks(sheet.Bowler(0).Game); err != nil || got != c.want {
			t.Errorf("%s with %d in frame %d: got %q, %v; want %q", c.line, c.pins, c.frame+1, got, err, c.want)
		}
	}
}

func TestNoBonusSkipsAMissingBall(t *testing.T) {
	t.Parallel()
	sheet, _ := bowling.Solo("PJS", standard(t, "X X 5")).Correct(bowling.Box{Frame: 1}, bowling.Fell(8))
	if up, _ := sheet.Up(); up != (bowling.Box{Frame: 1, Ball: 1}) || !sheet.HasGap() || len(sheet.Bowler(0).Game.Totals()) != 0 {
		t.Fatalf("up is %+v, with the totals %v", up, sheet.Bowler(0).Game.Totals())
	}
	sheet, _ = sheet.Roll(bowling.Fell(0))
	if game := sheet.Bowler(0).Game; marks(game) != "X 8- 5" || !slices.Equal(game.Totals(), []int{18, 26}) || sheet.HasGap() {
		t.Errorf("got %q with %v", marks(game), game.Totals())
	}
}

func throughBytes(t testing.TB, sheet bowling.Sheet) bowling.Sheet {
	t.Helper()
	w := wire.NewWriter(2)
	sheet.Pack(w)
	sheet.PackRestated(w)
	r := wire.NewReader(w.Bytes(), 2)
	back := bowling.UnpackSheet(r).UnpackRestated(r)
	if err := r.Close(); err != nil || !slices.Equal(back.Bowlers(), sheet.Bowlers()) {
		t.Fatalf("%+v came back as %+v, %v", sheet, back, err)
	}
	return back
}

func TestUndoRetracesBallsAndCorrectionsThroughStorage(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 9))
	bowl := bowlingtest.Erratic(random)
	for range 60 {
		sheet := sheetOf(t, bowling.Handicap{}, make([]bowling.Average, 1+random.IntN(4))...)
		var history [][]bowling.Bowler
		for corrections := 0; !sheet.Finished(); {
			before := sheet.Bowlers()
			box := bowling.Box{Bowler: random.IntN(len(before)), Frame: random.IntN(10), Ball: random.IntN(3)}
			if up, _ := sheet.Up(); corrections < 2 && sheet.Filled(box) {
				sheet, _ = sheet.Correct(box, bowl(sheet.Rack(box)))
				corrections++
			} else {
				sheet, _ = sheet.Roll(bowl(sheet.Rack(up)))
			}
			if sheet = throughBytes(t, sheet); !slices.Equal(before, sheet.Bowlers()) {
				history = append(history, before)
			}
		}
		for step, want := range slices.Backward(history) {
			if sheet, _ = sheet.Undo(); !slices.Equal(sheet.Bowlers(), want) {
				t.Fatalf("undoing step %d: got %+v, want %+v", step, sheet.Bowlers(), want)
			}
		}
		if _, err := sheet.Undo(); !errors.Is(err, bowling.ErrNothingToUndo) {
			t.Fatalf("at the start: got %v", err)
		}
	}
}

func TestUndoReachesTheStartAfterManyCorrections(t *testing.T) {
	t.Parallel()
	sheet := bowling.Solo("PJS", standard(t, "X X X"))
	for i := range 90 {
		sheet, _ = sheet.Correct(bowling.Box{Frame: i % 3}, bowling.Fell(bowling.Pins(i%11)))
		sheet = throughBytes(t, sheet)
	}
	const remembered, balls = 48, 3
	for range remembered + balls {
		sheet, _ = sheet.Undo()
	}
	if sheet.Started() {
		t.Errorf("%q is left", marks(sheet.Bowler(0).Game))
	}
}

func TestHandicap(t *testing.T) {
	t.Parallel()
	for _, c := range [][4]int{{220, 80, 170, 40}, {200, 70, 110, 63}, {200, 90, 215, 0}, {220, 90, 199, 18}} {
		if got := (bowling.Handicap{Basis: c[0], Percent: c[1]}).For(bowling.Average{Pins: c[2], Known: true}); got != c[3] {
			t.Errorf("%v: got %d", c, got)
		}
	}
}

func TestSeriesAndLeadersCountTheHandicap(t *testing.T) {
	t.Parallel()
	fours := bowlingtest.Bowler(func(bowling.Rack) bowling.Ball { return bowling.Fell(4) })
	average := bowling.Average{Pins: 170, Known: true}
	sheet := fours.Finish(t, sheetOf(t, bowling.Handicap{Basis: 220, Percent: 80}, bowling.Average{}, average, average))
	abandoned, _ := sheet.Restart().Roll(bowling.Fell(9))
	sheet = throughBytes(t, fours.Finish(t, abandoned.Restart()))
	if got, want := sheet.Standing(1), (bowling.Standing{Scratch: 80, Handicap: 40, SeriesScratch: 160, SeriesHandicap: 80, Games: 2}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if names, total := sheet.Leaders(); !slices.Equal(names, []bowling.Name{"BBB", "CCC"}) || total != 120 {
		t.Errorf("%v lead with %d", names, total)
	}
}

func TestJoin(t *testing.T) {
	t.Parallel()
	if _, err := sheetOf(t, bowling.Handicap{}, bowling.Average{}).Join(bowling.Profile{Name: "aAa"}); !errors.Is(err, bowling.ErrDuplicateName) {
		t.Errorf("the same name in another case: got %v", err)
	}
	if _, err := sheetOf(t, bowling.Handicap{}, make([]bowling.Average, 8)...).Join(bowling.Profile{Name: "PJS"}); !errors.Is(err, bowling.ErrBowlers) {
		t.Errorf("a ninth bowler: got %v", err)
	}
}

func FuzzSheetLink(f *testing.F) {
	sheet := bowlingtest.Erratic(rand.New(rand.NewPCG(10, 10))).Finish(f, sheetOf(f, bowling.Handicap{Basis: 200, Percent: 90}, make([]bowling.Average, 2)...))
	payload, _ := wire.FromLink(sheet.Link(20000))
	f.Add(payload)
	f.Fuzz(func(t *testing.T, payload []byte) {
		sheet, _, err := bowling.OpenLink(wire.ToLink(payload))
		if err != nil {
			return
		}
		for i, bowler := range throughBytes(t, sheet).Bowlers() {
			best := bowler.Game.BestPossible()
			if bowler.Score() != bowler.Game.Total() && bowler.Game.Finished() {
				best = bowler.Score() // It was restated.
			}
			if sheet.Standing(i).Scratch > best || best > bowling.PerfectScore {
				t.Fatalf("%q scores %d of %d", marks(bowler.Game), sheet.Standing(i).Scratch, best)
			}
		}
	})
}
