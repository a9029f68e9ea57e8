package bowling_test

import (
	"errors"
	"testing"

	"strike/internal/bowling"
)

func TestParseFlat(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]int{"": 0, " ": 0, "+10": 10, "＋１０": 10, "-1": -1, "−5": -5, "－５": -5, "100": 100} {
		if got, err := bowling.ParseFlat(typed); got != want || err != nil {
			t.Errorf("%q: got %d, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"ten", "-", "--5", "101", "-101", "1.5"} {
		if _, err := bowling.ParseFlat(typed); !errors.Is(err, bowling.ErrFlat) {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

func TestParseAverage(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]bowling.Average{"": {}, "0": {Known: true}, "\u200b170": {Pins: 170, Known: true}, "１７０．９": {Pins: 170, Known: true}, "300": {Pins: 300, Known: true}} {
		if got, err := bowling.ParseAverage(typed); got != want || err != nil {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"high", "301", "-1", ".5", "170.x", "1.7.0"} {
		if _, err := bowling.ParseAverage(typed); !errors.Is(err, bowling.ErrAverage) {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}
