package club_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/scorebook"
)

// nightOf has Al bowl the scores, where 0 is a game missed, beside a guest who bowls 300.
func nightOf(date calendar.Date, scores ...int) club.Night {
	night, _ := club.Night{Date: date}.Enter(club.Person{Profile: bowling.Profile{Name: "Al"}, Member: 1}, club.Person{Profile: bowling.Profile{Name: "Guest"}})
	typed := []club.Typed{{Entrant: 2, Score: 300}}
	for box, score := range scores {
		typed = append(typed, club.Typed{Entrant: 1, Box: box, Score: score})
	}
	night, _, _ = night.Type(0, typed)
	return night
}

func TestAMembersRecord(t *testing.T) {
	t.Parallel()
	c, _ := club.Club{}.Add(0, bowling.Profile{Name: "Al"}, bowling.Profile{Name: "Bo"})
	records := c.Records([]club.Night{nightOf(1, 100, 110, 120, 200), nightOf(2), nightOf(3, 0, 150), nightOf(4, 160, 171)})
	al := records[0]
	if trend, _ := al.Trend(); len(records) != 1 || al.Nights() != 3 || al.Played != 7 || al.Tenths() != 1444 || al.HighGame != 200 || al.HighSeries != 330 || trend != 1655-1360 {
		t.Errorf("got %+v, with the trend %d", records, trend)
	}
}

func TestASeriesIsGamesOneToThreeOrFourToSix(t *testing.T) {
	t.Parallel()
	for want, scores := range map[int][]int{503: {100, 200, 203, 203}, 0: {200, 0, 200, 200}, 570: {100, 0, 100, 180, 190, 200}} {
		if got := nightOf(1, scores...).Entrants[0].HighSeries(); got != want {
			t.Errorf("%v: got %d, want %d", scores, got, want)
		}
	}
}

func TestMergingKeepsEveryGame(t *testing.T) {
	t.Parallel()
	al := club.Member{ID: 1, Profile: bowling.Profile{Name: "Al"}}
	night, err := nightOf(1, 100, 0, 120).Merge("Guest", al)
	if err != nil || len(night.Entrants) != 1 || !slices.Equal(night.Entrants[0].Scores(), []int{100, 300, 120}) {
		t.Errorf("got %+v and %v", night.Entrants, err)
	}
	if night, _ = nightOf(1, 300).Merge("Guest", al); !slices.Equal(night.Entrants[0].Scores(), []int{300, 300}) {
		t.Errorf("two like games became %v", night.Entrants[0].Scores())
	}
}

func TestALanesSheetAndTypedTotalsMix(t *testing.T) {
	t.Parallel()
	night := nightOf(1, 150).Change(func(e *club.Entrant) { e.MoveTo(e.ID) })
	night.Settings.Games = 3
	card := func(id scorebook.CardID, name bowling.Name, line string) scorebook.Card {
		return scorebook.Card{ID: id, Sheet: bowling.Solo(name, bowlingtest.Line(t, line, bowling.Standard))}
	}
	c, _ := club.Club{}.Add(0, bowling.Profile{Name: "Alan"})
	c, _ = c.Edit("Alan", bowling.Profile{Name: "Al"}, false, 0)
	eleven := strings.Repeat("X", 11)
	bowl := func(id scorebook.CardID, name bowling.Name, before, after string) {
		night = c.Follow(night, 1, card(id, name, before), card(id, name, after))
	}
	expect := func(what, want string) {
		t.Helper()
		if got := fmt.Sprint(night.Entrants[0].Scores(), night.Entrants[0].Game(2).Disputed, night.Entrants[1].Scores()); got != want {
			t.Fatalf("after %s: got %s, want %s", what, got, want)
		}
	}
	bowl(7, "Al", eleven, eleven+"X")
	expect("a game on the sheet", "[150 300] 0 [300]")
	bowl(7, "Al", eleven+"X", eleven)
	expect("an undo", "[150] 0 [300]")
	bowl(7, "Alan", eleven, eleven+"9")
	bowl(8, "Al", "", "X")
	night, _, _ = night.Type(1, []club.Typed{{Entrant: 1, Box: 2, Score: 200}, {Entrant: 2, Box: 2, Score: 1}})
	bowl(8, "Al", eleven, eleven+"X")
	bowl(8, "Guest", eleven, eleven+"8")
	expect("typing the game in play, and tries at another lane", "[150 299 200] 300 [300]")
	bowl(9, "Al", eleven, eleven+"7")
	expect("a game after the night's last", "[150 299 200] 300 [300]")
	if got, want := fmt.Sprint(night.Offers()), "[{1 Guest [{1 {8 2} 298 Guest}]} {1 Al [{1 {9 3} 297 Al}]}]"; got != want {
		t.Errorf("the offers are %s, want %s", got, want)
	}
}
