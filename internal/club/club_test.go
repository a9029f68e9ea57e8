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

func TestPastedLists(t *testing.T) {
	for list, want := range map[string]string{
		"1. 홍 길 동\r\n\r\n2) 이준 10\n- Mary Ann 8 165.7": "홍길동 0 0|이준 10 0|Mary Ann 8 165",
		"Al, Bo，Cy":                   "Al 0 0|Bo 0 0|Cy 0 0",
		"1\tAl\t170\t-5\n2\tBo\t\t95": "Al -5 170|Bo 0 95",
		"Guest 1\nGuest 2, 150":       "Guest 1 0 0|Guest 2 0 150",
		"Al 180\nBo 170\nAl 180\nAl":  "Al 0 180|Bo 0 170|Al 0 180|Al 0 0",
		"한두리 에버 170\n정하나 핸디10\n강세찌 170점\nAl avg: 55, hcp 70": "한두리 0 170|정하나 10 0|강세찌 0 170|Al 70 55",
		"Al\nBo 301": "average",
	} {
		people, err := club.ParseList(list)
		var got []string
		for _, person := range people {
			got = append(got, fmt.Sprint(person.Name, " ", person.Flat, " ", person.Average.Pins))
		}
		if err != nil {
			got = []string{err.Error()}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %q", list, got, want)
		}
	}
}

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
	c, _ := club.Club{}.Add(0, bowling.Profile{Name: "Al"}, bowling.Profile{Name: "Bo"})
	records := c.Records([]club.Night{nightOf(1, 100, 110, 120, 200), nightOf(2), nightOf(3, 0, 150), nightOf(4, 160, 171)})
	al := records[0]
	if trend, _ := al.Trend(); len(records) != 1 || al.Nights() != 3 || al.Played != 7 || al.Tenths() != 1444 || al.HighGame != 200 || al.HighSeries != 330 || trend != 1655-1360 {
		t.Errorf("got %+v, with the trend %d", records, trend)
	}
}

func TestASeriesIsGamesOneToThreeOrFourToSix(t *testing.T) {
	for want, scores := range map[int][]int{503: {100, 200, 203, 203}, 0: {200, 0, 200, 200}, 570: {100, 0, 100, 180, 190, 200}} {
		if got := nightOf(1, scores...).Entrants[0].HighSeries(); got != want {
			t.Errorf("%v: got %d, want %d", scores, got, want)
		}
	}
}

func TestMergingKeepsEveryGame(t *testing.T) {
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
	night := nightOf(1, 150).Change(func(e *club.Entrant) { e.Lane = e.ID })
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
	if got := night.Uncounted(); !slices.Equal(got, []club.Uncounted{{Lane: 1, Box: 2, Score: 298, Name: "Guest"}}) {
		t.Errorf("uncounted: %v", got)
	}
	expect("typing the game in play, and tries at another lane", "[150 299 200] 300 [300]")
	bowl(9, "Al", eleven, eleven+"7")
	expect("a game after the night's last", "[150 299 200] 300 [300]")
	if got := night.Uncounted(); len(got) != 2 || night.IsExtra(got[0]) || !night.IsExtra(got[1]) || got[1].Score != 297 {
		t.Errorf("uncounted: %v", got)
	}
}

func FuzzParseList(f *testing.F) {
	f.Add("1. 홍 길 동 10 170\nAl, Bo")
	f.Fuzz(func(t *testing.T, list string) {
		people, _ := club.ParseList(strings.ToValidUTF8(list, ""))
		for _, person := range people {
			if _, err := bowling.ParseFullName(string(person.Name)); err != nil {
				t.Fatalf("the list gave the name %q", person.Name)
			}
		}
	})
}
