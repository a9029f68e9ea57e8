package club_test

import (
	"errors"
	"testing"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
)

func day(text string) calendar.Date {
	date, _ := calendar.Parse(text)
	return date
}

func withWinter() club.Club {
	c, _ := club.New("Thursday").WithSeason(club.Season{Name: "Winter", From: day("2025-08-01"), To: day("2026-04-30")})
	return c
}

func TestEveryDateHasOneSeason(t *testing.T) {
	t.Parallel()
	for date, want := range map[string]string{
		"2024-06-01": " 2024-01-01 2024-12-31", "2025-07-31": " 2025-01-01 2025-07-31", "2025-08-01": "Winter 2025-08-01 2026-04-30",
		"2026-04-30": "Winter 2025-08-01 2026-04-30", "2026-05-01": " 2026-05-01 2026-12-31",
	} {
		if s := withWinter().SeasonOf(day(date)); s.String() != want {
			t.Errorf("%s: got %+v, want %s", date, s, want)
		}
	}
}

func TestSeasonsCannotOverlapOrRunBackwards(t *testing.T) {
	t.Parallel()
	for dates, want := range map[[2]string]error{
		{"2026-04-30", "2026-07-31"}: club.ErrSeasonOverlap, {"2025-01-01", "2026-12-31"}: club.ErrSeasonOverlap,
		{"2026-07-31", "2026-05-01"}: club.ErrSeasonDates, {"", "2025-01-01"}: club.ErrSeasonDates, {"2026-05-01", "2026-05-01"}: nil,
	} {
		if _, err := withWinter().WithSeason(club.Season{Name: "Next", From: day(dates[0]), To: day(dates[1])}); !errors.Is(err, want) {
			t.Errorf("%v: got %v, want %v", dates, err, want)
		}
	}
}

func TestTheAverageGoingIntoANight(t *testing.T) {
	t.Parallel()
	const lastGame = 100
	games := func(count, score int) club.Totals {
		return club.Totals{1: {Games: count, Pins: count*score + count - 1, Last: lastGame}}
	}
	for name, c := range map[string]struct {
		typedOn calendar.Date
		totals  []club.Totals
		pins    int
		from    club.Source
	}{
		"a newcomer":                         {0, []club.Totals{nil}, 0, ""},
		"a newcomer's second night":          {0, []club.Totals{games(3, 200)}, 200, club.FromThisSeason},
		"a season's first night":             {0, []club.Totals{nil, games(30, 150)}, 150, club.FromLastSeason},
		"after eight games":                  {0, []club.Totals{games(8, 200), games(30, 150)}, 150, club.FromLastSeason},
		"after nine games":                   {0, []club.Totals{games(9, 200), games(30, 150)}, 200, club.FromThisSeason},
		"after a season away":                {0, []club.Totals{nil, nil, games(30, 140)}, 140, club.FromLastSeason},
		"typed since last season":            {lastGame + 1, []club.Totals{games(8, 200), games(30, 150)}, 170, club.FromRoster},
		"typed on last season's last night":  {lastGame, []club.Totals{nil, games(3, 150)}, 150, club.FromLastSeason},
		"typed before last season was over":  {lastGame - 1, []club.Totals{nil, games(30, 150)}, 150, club.FromLastSeason},
		"typed, and nine games bowled since": {lastGame + 1, []club.Totals{games(9, 200)}, 200, club.FromThisSeason},
	} {
		member := club.Member{ID: 1, Typed: c.typedOn}
		if c.typedOn != 0 {
			member.Average = bowling.Average{Pins: 170, Known: true}
		}
		if got := club.New("Thursday").EnteringNight(member, c.totals); got.Average.Pins != c.pins || got.AverageFrom != c.from {
			t.Errorf("%s: got %d from %q, want %d from %q", name, got.Average.Pins, got.AverageFrom, c.pins, c.from)
		}
	}
}
