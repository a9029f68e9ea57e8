// Package bowlingtest makes games for tests.
package bowlingtest

import (
	"math/rand/v2"
	"testing"

	"strike/internal/bowling"
)

// Line returns the game that a line describes.
func Line(t testing.TB, line string, scoring bowling.Scoring) bowling.Game {
	t.Helper()
	game, err := bowling.ParseLine(line, scoring)
	if err != nil {
		t.Fatalf("%q: %v", line, err)
	}
	return game
}

// Bowler picks a ball that is possible at a rack.
type Bowler func(bowling.Rack) bowling.Ball

// Erratic bowls every kind of ball: fouls, counts, leaves, and plenty of marks.
func Erratic(random *rand.Rand) Bowler {
	return func(rack bowling.Rack) bowling.Ball {
		switch random.IntN(10) {
		case 0:
			return bowling.Foul()
		case 1, 2, 3:
			return bowling.Fell(rack.Standing)
		case 4, 5, 6:
			if ball, err := rack.Leaving(bowling.Leave(random.Uint32()&random.Uint32()) & rack.Candidates); err == nil {
				return ball
			}
		}
		return bowling.Fell(bowling.Pins(random.IntN(int(rack.Standing) + 1)))
	}
}

// PinByPin records every leave, and fells each pin with the given chance.
func PinByPin(random *rand.Rand, chance float64) Bowler {
	return func(rack bowling.Rack) bowling.Ball {
		leave := rack.Candidates
		for pin := range bowling.AllPins {
			if random.Float64() < chance {
				leave &^= 1 << pin
			}
		}
		ball, _ := rack.Leaving(leave)
		return ball
	}
}

// Game bowls a whole game.
func (b Bowler) Game(t testing.TB, scoring bowling.Scoring) bowling.Game {
	t.Helper()
	return b.Finish(t, bowling.Solo("PJS", bowling.NewGame(scoring))).Bowler(0).Game
}

// Finish bowls every ball left on a sheet.
func (b Bowler) Finish(t testing.TB, sheet bowling.Sheet) bowling.Sheet {
	t.Helper()
	for up, playing := sheet.Up(); playing; up, playing = sheet.Up() {
		var err error
		if sheet, err = sheet.Roll(b(sheet.Rack(up))); err != nil {
			t.Fatal(err)
		}
	}
	return sheet
}
