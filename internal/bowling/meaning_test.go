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

func TestTenIsReadAsItWasMeant(t *testing.T) {
	t.Parallel()
	nine := strings.Repeat("X ", 9)
	for line, want := range map[string]string{
		"10 7/ 9- 10 -8 8/ -6 10 10 X81": "X 7/ 9- X -8 8/ -6 X X X81 or 1- 7/ 9- 1- -8 8/ -6 1- 1- X81",
		"107/9-10":                       "X 7/ 9- X or 1- 7/ 9- 1-",
		"X 10 72":                        "X 1- 72 or X X 72",
		"90 10 72":                       "9- 1- 72 or 9- X 72",
		"8107":                           "81 -7",
		"10 7 / 9 - X":                   "X 7/ 9- X",
		"10 10":                          "X X",
		"10,7,0,0,01,10":                 "X 7- -1 X",
		"01 7":                           "-1 7",
		nine + "10 10 10":                nine + "XXX",
		nine + "7/10":                    nine + "7/X",
		nine + "X10":                     nine + "X1- or " + nine + "XX",
	} {
		readings, err := bowling.Readings(line, bowling.Standard)
		var got []string
		for _, reading := range readings {
			got = append(got, reading.Game.Line())
		}
		if strings.Join(got, " or ") != want {
			t.Errorf("%q: got %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestASlipInAListOfBallsIsBlamedWhereItIs(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]error{
		"10,7,0,0,11,10":  fault.With(bowling.ErrLineNotOneBall, fault.Facts{Frame: 3, Mark: "11"}),
		"X 7 / 9 - 81 X":  fault.With(bowling.ErrLineNotOneBall, fault.Facts{Frame: 4, Mark: "81"}),
		"10,7,0,5,07,10":  fault.With(bowling.ErrLineTooManyPins, fault.Facts{Frame: 3, Mark: "07", Standing: 5}),
		"10 7/ 9 10 8- X": fault.With(bowling.ErrLineMissingBall, fault.Facts{Frame: 3, Mark: "9"}),
	} {
		_, err := bowling.ParseLine(line, bowling.Standard)
		if fault.Of(err) != fault.Of(want) {
			t.Errorf("%q: got %#v, want %#v", line, err, want)
		}
	}
}

func TestOurOwnLinesHaveOneReading(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(10, 10))
	for i := range 3000 {
		game := bowlingtest.Erratic(random).Game(t, bowling.Scoring(i%bowling.ScoringCount))
		if readings, err := bowling.Readings(game.Line(), game.Scoring()); len(readings) != 1 || readings[0].Game.Line() != game.Line() {
			t.Fatalf("%q has %d readings, %v", game.Line(), len(readings), err)
		}
	}
}

func TestACorrectionInventsNoStrike(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		tenth   string
		scoring bowling.Scoring
		ball    int
		pins    bowling.Pins
		want    string
	}{
		{"-/X", bowling.Standard, 0, 10, "X"},
		{"7/5", bowling.Standard, 0, 10, "X"},
		{"X-/", bowling.Standard, 1, 10, "XX"},
		{"XXX", bowling.Standard, 0, 0, "-"},
		{"XXX", bowling.Standard, 1, 0, "X-"},
		{"-9", bowling.NoTap, 0, 10, "X"},
		{"F/X", bowling.Standard, 0, 0, "-/X"},
	} {
		frame := bowlingtest.Line(t, strings.Repeat("-- ", 9)+c.tenth, c.scoring).Frames()[9]
		if got, err := frame.Correct(c.ball, bowling.Fell(c.pins)); err != nil || got.Marks() != c.want {
			t.Errorf("%s with %d as ball %d: got %q, %v; want %q", c.tenth, c.pins, c.ball+1, got.Marks(), err, c.want)
		}
	}
}

func TestNamesThatDifferInWidthAreOne(t *testing.T) {
	t.Parallel()
	for name, other := range map[bowling.Name]bowling.Name{"ABC": "ＡＢＣ", "abc": "ＡbＣ", "ガイド": "ｶﾞｲﾄﾞ"} {
		if _, err := bowling.Solo(name, bowling.NewGame(bowling.Standard)).Join(bowling.Profile{Name: other}); !errors.Is(err, bowling.ErrDuplicateName) {
			t.Errorf("%s beside %s: got %v", other, name, err)
		}
	}
}

func TestAStoredSheetWithANameInBothWidthsOpens(t *testing.T) {
	t.Parallel()
	sheet, _, err := bowling.OpenLink("ATwkSGjI8zzP8zzP84x65w195xV95x31PM_zPM_zPAdMG1VD")
	if err != nil || sheet.Len() != 2 || sheet.Bowler(1).Name != "ＡＢＣ" {
		t.Errorf("got %d bowlers, %v", sheet.Len(), err)
	}
}

func TestDirectionMarksAroundANameAreTrimmed(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{"\u200ePJS\u200f", "\u202aPJS\u202c", "\u2068 PJS\u2069 ", "\u061cPJS"} {
		if name, err := bowling.ParseName(typed); name != "PJS" {
			t.Errorf("%q: got %q, %v", typed, name, err)
		}
	}
}
