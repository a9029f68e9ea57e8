package daily

import (
	"bytes"
	"strconv"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/challenge"
)

func TestAFullArchiveFitsACookie(t *testing.T) {
	t.Parallel()
	var archive Archive
	game := baseball.NewGame(Variant, Variant.Code(503))
	for i := range baseball.GuessLimit {
		game, _ = game.Guess(Variant.Code(i).String())
	}
	for i := range challenge.Kept {
		archive.Games = archive.Games.KeepingStamps("12345678").With(strconv.Itoa(i), game)
	}
	for i := range calendar.Date(keptResults) {
		archive.results = append(archive.results, Result{First + i, baseball.GuessLimit})
	}
	data := archive.Encode()
	// Sealed, this is 3,100 bytes, which leaves room in the response for the statistics.
	if opened, err := DecodeArchive(data); err != nil || !bytes.Equal(opened.Encode(), data) || len(data) > 2250 {
		t.Errorf("%d bytes, opened with %v", len(data), err)
	}
}

func TestTheNextPuzzleOpensAtLocalMidnight(t *testing.T) {
	t.Parallel()
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	now := time.Date(2027, 3, 14, 0, 0, 0, 0, zone)
	if left := NextAt(calendar.Of(now), now).Sub(now); left != 23*time.Hour {
		t.Errorf("the day on which clocks go forward has %v", left)
	}
}

func FuzzDecodeArchive(f *testing.F) {
	archive := Archive{results: []Result{{First, 4}}}
	archive.Games = archive.Games.With("2026-10-01", baseball.NewGame(Variant, Variant.Code(7)))
	f.Add(archive.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if archive, err := DecodeArchive(data); err == nil {
			if back, err := DecodeArchive(archive.Encode()); err != nil || !bytes.Equal(back.Encode(), archive.Encode()) {
				t.Fatalf("the archive does not come back: %v", err)
			}
		}
	})
}
