package gamefile_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
)

func TestAClubPastTheLimitOfOneFileDownloadsInPartsThatImport(t *testing.T) {
	t.Parallel()
	var archive club.Archive
	for date := range calendar.Date(84) {
		night := club.Night{Date: 15000 + date}
		for i := range 200 {
			games := slices.Repeat([]club.Game{{Bowled: true, Result: scorebook.StoredResult(100+i, bowling.Standard, nil)}}, 3)
			night.Entrants = append(night.Entrants, club.Entrant{Person: club.Person{Profile: bowling.Profile{Name: bowling.Name(fmt.Sprint("회원", i))}}, Games: games})
		}
		archive.Nights = append(archive.Nights, night)
	}
	var games []int
	for _, part := range gamefile.ImportableParts(archive) {
		var file bytes.Buffer
		written := gamefile.WriteClubGames(&file, part)
		reading, err := gamefile.Read(t.Context(), file.Bytes(), gamefile.Options{})
		if err := errors.Join(written, err); err != nil {
			t.Fatal(err)
		}
		games = append(games, len(reading.Entries))
	}
	if !slices.Equal(games, []int{49800, 600}) {
		t.Errorf("the parts have %v games", games)
	}
}
