package daily_test

import (
	"bytes"
	"testing"
	"time"

	"strike/internal/calendar"
	"strike/internal/daily"
)

func secretOf(puzzle daily.Puzzle) string {
	over, _ := puzzle.Game.GiveUp()
	secret, _ := over.Secret()
	return secret.String()
}

func TestSecretsFollowTheKeyAndTheDate(t *testing.T) {
	t.Parallel()
	ours, theirs := daily.NewSetter([]byte("ours")), daily.NewSetter([]byte("theirs"))
	distinct, shared := map[string]bool{}, 0
	for day := range 365 {
		morning := time.Date(2027, 1, 1+day, 1, 0, 0, 0, time.UTC)
		secret := secretOf(ours.Choose(daily.Puzzle{}, 0, morning))
		if evening := secretOf(ours.Choose(daily.Puzzle{}, 0, morning.Add(22*time.Hour))); evening != secret {
			t.Fatalf("day %d has the secrets %s and %s", day, secret, evening)
		}
		if distinct[secret] = true; secretOf(theirs.Choose(daily.Puzzle{}, 0, morning)) == secret {
			shared++
		}
	}
	if len(distinct) < 230 || shared > 5 {
		t.Errorf("a year has %d different secrets, and shares %d with another key", len(distinct), shared)
	}
}

func TestWhichPuzzleIsShown(t *testing.T) {
	t.Parallel()
	setter := daily.NewSetter([]byte("key"))
	eve := time.Date(2026, 12, 24, 23, 59, 0, 0, time.UTC)
	first := calendar.Of(eve)
	begun := setter.Choose(daily.Puzzle{}, 0, eve)
	secret := secretOf(begun)
	begun.Game, _ = begun.Game.Guess(secret[1:] + secret[:1])
	won := begun
	won.Game, _ = won.Game.Guess(secret)
	for name, c := range map[string]struct {
		kept  daily.Puzzle
		asked calendar.Date
		later time.Duration
		want  calendar.Date
		turns int
	}{
		"won, the same day":              {won, 0, 0, first, 2},
		"begun, past midnight":           {begun, 0, 2 * time.Minute, first, 1},
		"won past midnight, its page":    {won, first, 2 * time.Minute, first, 2},
		"won, the next day":              {won, 0, 2 * time.Minute, first + 1, 0},
		"begun, but asking for today":    {begun, first + 1, time.Hour, first + 1, 0},
		"begun, and left for days":       {begun, 0, 72 * time.Hour, first + 3, 0},
		"opened, a guess past midnight":  {daily.Puzzle{}, first, 2 * time.Minute, first, 0},
		"yesterday's, asked for at noon": {daily.Puzzle{}, first, 12 * time.Hour, first + 1, 0},
		"tomorrow's":                     {daily.Puzzle{}, first + 1, 0, first, 0},
		"won, then flying west":          {won, 0, -24 * time.Hour, first, 2},
	} {
		if got := setter.Choose(c.kept, c.asked, eve.Add(c.later)); got.Date != c.want || got.Game.Turns() != c.turns {
			t.Errorf("%s: got %s with %d guesses, want %s with %d", name, got.Date, got.Game.Turns(), c.want, c.turns)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(daily.NewSetter(nil).Choose(daily.Puzzle{}, 0, time.Unix(1e9, 0)).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if puzzle, err := daily.Decode(data); err == nil && !bytes.Equal(puzzle.Encode(), data) {
			t.Fatalf("%+v does not encode as it was", puzzle)
		}
	})
}
