package club_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/league"
)

// randomLeague has five teams of two, some without averages, after five weeks with absences.
func randomLeague(t *testing.T, random *rand.Rand) club.League {
	t.Helper()
	const first = calendar.Date(20000)
	l := club.League{Club: club.New("C"), Season: club.Season{ID: 1, Name: "S", From: first, To: first + 99}}
	l.Club.SettleGames = 1 + random.IntN(9)
	var teams []club.ListedTeam
	for team := range 5 {
		teams = append(teams, club.ListedTeam{Name: bowling.Name(fmt.Sprint("T", team)), Bowlers: []bowling.Profile{
			{Name: bowling.Name(fmt.Sprint("A", team))}, {Name: bowling.Name(fmt.Sprint("B", team)), Average: bowling.Average{Pins: 160, Known: true}},
		}})
	}
	rules := league.Presets()[random.IntN(3)].For(league.Rules{TeamSize: 2, Games: 3})
	l, err := l.SetUp(rules, teams, league.Plan{First: first, Weeks: 5, FirstLane: 1, Positions: []int{4}}, first)
	for _, week := range l.Weeks() {
		if err == nil {
			l, err = l.Start(week, int64(week), time.Time{})
		}
		night := l.Night(week)
		for i := range 3 * len(night.Entrants) {
			if entrant := night.Entrants[i/3].ID; random.IntN(6) == 0 {
				night, _ = night.MarkAbsent(entrant, 0, 1<<(i%3))
			} else {
				night, _, _ = night.Type(0, []club.Typed{{Entrant: entrant, Box: i % 3, Score: 130 + random.IntN(60)}})
			}
		}
		l = l.WithNight(night)
	}
	if err != nil || len(l.Outdated()) > 0 {
		t.Fatal(err, l.Outdated())
	}
	return l
}

func TestACorrectionAndItsReversalChangeNothing(t *testing.T) {
	t.Parallel()
	random, asked := rand.New(rand.NewPCG(5, 6)), 0
	for range 200 {
		l := randomLeague(t, random)
		before, night := l.Sheet(l.LatestWeek()), l.Nights[random.IntN(4)]
		e, box := night.Entrants[random.IntN(len(night.Entrants))], random.IntN(3)
		was, now := e.Game(box).Score(), random.IntN(2)*random.IntN(300)
		answer := []func(club.League, []club.AverageChange) club.League{club.League.Apply, club.League.Decline}[random.IntN(2)]
		for _, scores := range [][2]int{{was, now}, {now, was}} {
			corrected, _, _ := l.Night(night.Date).Type(0, []club.Typed{{Entrant: e.ID, Box: box, Was: scores[0], Score: scores[1]}})
			l = l.WithNight(corrected)
			asked += min(1, len(l.Outdated()))
			if l = answer(l, l.Outdated()); len(l.Outdated()) > 0 {
				t.Fatalf("%v are asked about again", l.Outdated())
			}
		}
		if after := l.Sheet(l.LatestWeek()); !reflect.DeepEqual(before, after) {
			t.Fatalf("correcting %d to %d and back changed\n%+v to\n%+v", was, now, before.Standings, after.Standings)
		}
	}
	if asked < 100 {
		t.Errorf("only %d corrections changed an average", asked)
	}
}

func TestAnAverageTypedForALeagueOutranksThatEveningsGames(t *testing.T) {
	t.Parallel()
	const today = calendar.Date(20000)
	l := club.League{Club: club.New("C"), Season: club.Season{ID: 1, Name: "S", From: today + 1, To: today + 99}}
	l.Club, _ = l.Club.Add(today, bowling.Profile{Name: "Al"})
	l.Earlier = []club.Totals{{l.Club.Roster[0].ID: {Games: 3, Pins: 390, Last: today}}}
	teams := []club.ListedTeam{
		{Name: "A", Bowlers: []bowling.Profile{{Name: "Al", Average: bowling.Average{Pins: 160, Known: true}}}},
		{Name: "B", Bowlers: []bowling.Profile{{Name: "Bo"}}},
	}
	l, err := l.SetUp(league.Presets()[0].For(league.Rules{TeamSize: 1, Games: 3}), teams, league.Plan{First: today + 1, Weeks: 2, FirstLane: 1}, today)
	if got := l.Listed(); err != nil || !reflect.DeepEqual(got, teams) {
		t.Errorf("got %v, %v, want %v", got, err, teams)
	}
}
