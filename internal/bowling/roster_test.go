package bowling_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
)

// randomChange is any change of bowlers. The rules may refuse it.
func randomChange(random *rand.Rand, sheet bowling.Sheet) (bowling.Sheet, error) {
	who := random.IntN(sheet.Len())
	profile := bowling.Profile{Name: bowling.Name("No " + strconv.Itoa(random.IntN(20))), Flat: random.IntN(21) - 10}
	switch random.IntN(6) {
	case 0:
		return sheet.Add(profile)
	case 1:
		return sheet.Edit(who, profile)
	case 2:
		return sheet.MoveUp(who)
	}
	return sheet.SetPresence(who, bowling.Presence(random.IntN(3)))
}

func games(sheet bowling.Sheet) []string {
	var all []string
	for _, bowler := range sheet.Bowlers() {
		if bowler.Game.Started() {
			all = append(all, marks(bowler.Game))
		}
	}
	return slices.Sorted(slices.Values(all))
}

// checkTurn holds the box that is up against a plain reading of the rule.
func checkTurn(t *testing.T, sheet bowling.Sheet) {
	t.Helper()
	up, playing := sheet.Up()
	for i, bowler := range sheet.Bowlers() {
		owed := !bowler.Game.Finished() && (bowler.Presence == bowling.Bowling || bowler.Presence == bowling.Skipped)
		switch {
		case playing && i == up.Bowler && !owed:
			t.Fatalf("%+v is up", bowler)
		case !playing && owed:
			t.Fatalf("the game ended without %+v", bowler)
		case owed && bowler.Presence == bowling.Bowling &&
			(sheet.Bowler(up.Bowler).Presence != bowling.Bowling || bowler.Game.Current() < up.Frame || bowler.Game.Current() == up.Frame && i < up.Bowler):
			t.Fatalf("%+v is up before %+v", up, bowler)
		}
	}
}

func TestPeopleComeAndGoWithoutLosingABallAndUndoRetracesIt(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(10, 10))
	bowl := bowlingtest.Erratic(random)
	for range 150 {
		sheet := sheetOf(t, bowling.Handicap{}, make([]bowling.Average, 1+random.IntN(3))...)
		var history [][]bowling.Bowler
		for range 45 {
			before := sheet
			if up, playing := sheet.Up(); playing && random.IntN(5) > 0 {
				sheet, _ = sheet.Roll(bowl(sheet.Rack(up)))
			} else if sheet, _ = randomChange(random, sheet); !slices.Equal(games(sheet), games(before)) {
				t.Fatalf("a change of bowlers turned %q into %q", games(before), games(sheet))
			}
			checkTurn(t, sheet)
			if sheet = throughBytes(t, sheet); !slices.Equal(before.Bowlers(), sheet.Bowlers()) {
				history = append(history, before.Bowlers())
			}
			if sheet.HasGap() {
				t.Fatalf("without a correction, a ball is missing from %q", games(sheet))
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

func TestASeriesAddsUpWhoeverBowledWhichGames(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(11, 11))
	for range 10 {
		sheet, _ := sheetOf(t, bowling.Handicap{}, bowling.Average{}).Join(bowling.Profile{Name: "Al", Flat: 10})
		var pins, bowled int
		for game := range 14 {
			sheet, _ = sheet.Restart().SetPresence(1, []bowling.Presence{bowling.Bowling, bowling.Withdrawn}[random.IntN(2)])
			if got := sheet.Standing(1).SeriesTotal(); got != pins+10*bowled {
				t.Fatalf("before game %d the series is %d, want %d", game+1, got, pins+10*bowled)
			}
			sheet = throughBytes(t, bowlingtest.Erratic(random).Finish(t, sheet))
			if al := sheet.Bowler(1); al.Presence == bowling.Bowling {
				pins, bowled = pins+al.Game.Total(), bowled+1
			}
			series := sheet.Series()
			row := series.Rows[1]
			sum := row.SummedPins
			for _, result := range row.Results {
				sum += int(result.Pins)
			}
			if series.Games() != game+1 || sum != pins || row.Total() != pins+10*bowled {
				t.Fatalf("after game %d: got %+v, want %d pins in %d games", game+1, row, pins, bowled)
			}
		}
	}
}

func TestSomebodyHasToBowl(t *testing.T) {
	t.Parallel()
	if _, err := sheetOf(t, bowling.Handicap{}, bowling.Average{}).SetPresence(0, bowling.Withdrawn); !errors.Is(err, bowling.ErrLastBowler) {
		t.Errorf("got %v", err)
	}
}

func TestFullNames(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]bowling.Name{
		"이준": "이준", "Mary \t Ann\u00a0": "Mary Ann", "남궁민수": "남궁민수", "O’Neil": "O’Neil", "A": "A", strings.Repeat("가", 40): bowling.Name(strings.Repeat("가", 40)),
		"": "", "\u200b": "", "A\x00B": "", "A\u202eB": "", strings.Repeat("a", 41): "", strings.Repeat("👨\u200d👩\u200d👧\u200d👦", 5): "",
	} {
		if got, err := bowling.ParseFullName(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}
