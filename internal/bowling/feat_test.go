package bowling_test

import (
	"strings"
	"testing"

	"strike/internal/bowling"
)

func TestFeats(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]bowling.Feat{
		"X":                              bowling.NoFeat,
		"9/ X X":                         bowling.Double,
		"X X 9":                          bowling.NoFeat,
		"X -/ X":                         bowling.NoFeat,
		"X X X":                          bowling.Turkey,
		"X X X X X":                      bowling.Streak,
		strings.Repeat("9- ", 9) + "XXX": bowling.Turkey,
		strings.Repeat("9/ ", 9) + "X81": bowling.Clean,
		strings.Repeat("9/ ", 9) + "81":  bowling.NoFeat,
		strings.Repeat("X", 11):          bowling.Streak,
		strings.Repeat("X", 12):          bowling.Perfect,
	} {
		if got, _ := standard(t, line).Feat(); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
