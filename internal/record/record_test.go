package record_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"reflect"
	"testing"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/record"
	"strike/internal/wire"
)

// after returns a game in which so many codes were tried in order. The secret is the one of the given rank, from 1.
func after(guesses, secret int) baseball.Game {
	game := baseball.NewGame(baseball.ThreeOfNine, baseball.ThreeOfNine.Code(secret-1))
	for rank := range guesses {
		game, _ = game.Guess(baseball.ThreeOfNine.Code(rank).String())
	}
	return game
}

func TestTallies(t *testing.T) {
	t.Parallel()
	hinted, _ := after(0, 1).WithHint(baseball.Hint{Guess: baseball.ThreeOfNine.Code(0)})
	hinted, _ = hinted.Guess("123")
	r := record.Record{}.Add(after(4, 4), 1).Add(hinted, 1).Add(after(15, 15), 1).Add(after(0, 9), 1).Add(after(2, 9), 1).Add(after(5, 5), 1)
	want := record.Tally{Lost: 1, Wins: [record.Bars]int{3: 1, 4: 1, 9: 1}, Guesses: 24, Streak: 1, BestStreak: 2}
	if got := r.Unaided(baseball.ThreeOfNine); got != want || got.Mean() != 8 || r.Hinted(baseball.ThreeOfNine).Won() != 1 || r.Played() != 5 {
		t.Errorf("got %+v", r)
	}
	if back, err := record.OpenCode(r.Code()); err != nil || !reflect.DeepEqual(back, r.Copy()) {
		t.Errorf("came back as %+v, %v", back, err)
	}
}

func TestALossWithAHintEndsAnUnaidedStreakFromAnySource(t *testing.T) {
	t.Parallel()
	hinted, _ := after(1, 9).WithHint(baseball.Hint{Guess: baseball.ThreeOfNine.Code(8)})
	two := record.Record{}.Add(after(4, 4), 1).Add(after(4, 4), 1)
	for name, r := range map[string]record.Record{
		"here": two.Add(hinted, 2), "restored": two.Copy().Add(hinted, 2), "merged": two.Merge(record.Record{}.Add(hinted, 2)),
	} {
		r, _ = record.Decode(r.Encode())
		if got := r.Add(after(4, 4), 3).Unaided(baseball.ThreeOfNine); got.Streak != 1 || got.BestStreak != 2 || got.Lost != 0 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	if got := two.Add(hinted, 2).Hinted(baseball.ThreeOfNine); got != (record.Tally{Lost: 1}) {
		t.Errorf("with hints: got %+v", got)
	}
}

func TestADailyStreakNeedsEveryDay(t *testing.T) {
	t.Parallel()
	var r record.Record
	for _, date := range []calendar.Date{100, 101, 101, 102, 104, 105} {
		r = r.AddDaily(date, after(3, 3))
	}
	for today, streak := range map[calendar.Date]int{105: 2, 106: 2, 107: 0} {
		if got := r.Daily(today); got.Streak != streak || got.BestStreak != 3 || got.Played() != 5 {
			t.Errorf("on day %d: got %+v", today, got)
		}
	}
}

func FuzzCode(f *testing.F) {
	f.Add(record.Record{}.Add(after(4, 4), 1).AddDaily(100, after(3, 3)).Encode())
	f.Fuzz(func(t *testing.T, payload []byte) {
		if r, err := record.OpenCode(wire.ToLink(payload)); err == nil {
			// A record that opens must still open after another game.
			if _, err := record.Decode(r.Add(after(1, 1), 1).Encode()); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestACodeIsFoundInWhatWasPasted(t *testing.T) {
	t.Parallel()
	code := record.Record{}.Code()
	link := "https://strike.example/baseball/stats/restore?code=" + code
	for _, pasted := range []string{
		" " + code + "\n", "_" + code + "_", link + "&fbclid=IwAR0", link + "?fbclid=a=b", "My record (" + link + "), thanks", link + "%20thanks", link + "입니다",
		"https://chat.example/?u=" + url.QueryEscape(link) + "&h=1",
	} {
		if _, err := record.OpenCode(pasted); err != nil {
			t.Errorf("%q: %v", pasted, err)
		}
	}
	if _, err := record.OpenCode(link[:len(link)-3]); err == nil {
		t.Error("a link that was cut short opened")
	}
}

// figures is all that the statistics show, with or without what depends on the order of play.
func figures(r record.Record, streaks bool) string {
	free := r.Unaided(baseball.ThreeOfNine)
	if !streaks {
		free.Streak, free.BestStreak = 0, 0
	}
	return fmt.Sprint(free, r.Daily(20006), r.Archive())
}

func TestMergingIsPlayingOneAfterTheOther(t *testing.T) {
	t.Parallel()
	games := []baseball.Game{after(4, 4), after(2, 9), after(5, 5), after(3, 3), after(6, 6), after(1, 9), after(2, 2)}
	play := func(r record.Record, from, to int) record.Record {
		for i := from; i < to; i++ {
			r = r.Add(games[i], record.Source(i)).AddDaily(calendar.Date(20000+i), games[i])
		}
		return r
	}
	want := figures(play(record.Record{}, 0, len(games)), true)
	// A run of wins that the cut divides is known only if it is the current streak.
	for _, cut := range []int{0, 1, 2, 5, 6, 7} {
		if got := figures(play(record.Record{}, 0, cut).Merge(play(record.Record{}, cut, len(games))), true); got != want {
			t.Errorf("cut at %d: got %s, want %s", cut, got, want)
		}
	}
	for cut := range games {
		if got := figures(play(play(record.Record{}, 0, cut).Copy(), cut, len(games)), true); got != want {
			t.Errorf("restored at %d: got %s, want %s", cut, got, want)
		}
	}
}

func TestOneDailyOnTwoPhonesIsOne(t *testing.T) {
	t.Parallel()
	first, again := record.Record{}.AddDaily(100, after(6, 6)), record.Record{}.AddDaily(100, after(1, 1))
	for _, both := range []record.Record{first.Merge(again), again.Merge(first), first.AddArchive(100, after(1, 1))} {
		if got := both.Daily(100); both.Played() != 1 || got.Guesses != 6 || got.Streak != 1 {
			t.Errorf("got %+v of %d games", got, both.Played())
		}
	}
}

// Four places play, restore each other's links and merge, in any order.
func TestEveryGameCountsOnceHoweverRecordsAreMerged(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 19))
		places, games, dailies := make([]record.Record, 4), 0, map[calendar.Date]bool{}
		for step := range 30 {
			here, other, game := &places[random.IntN(4)], places[random.IntN(4)], after(1+random.IntN(5), 1+random.IntN(3)*2)
			switch date := calendar.Date(20000 + random.IntN(7)); random.IntN(4) {
			case 0:
				*here, games = here.Add(game, record.Source(step)), games+1
			case 1:
				*here, dailies[date] = here.AddDaily(date, game), true
			case 2:
				*here = here.Merge(other)
			default:
				restored, _ := record.OpenCode(other.Code())
				replaced := *here
				*here = restored
				places = append(places, replaced)
			}
		}
		var forward, backward record.Record
		for i := range places {
			forward, backward = forward.Merge(places[i]), backward.Merge(places[len(places)-1-i])
		}
		if forward.Played() != games+len(dailies) || figures(forward, false) != figures(backward, false) || figures(forward.Merge(backward), true) != figures(forward, true) {
			t.Fatalf("seed %d: %d games and %d dailies gave %s, and backwards %s", seed, games, len(dailies), figures(forward, true), figures(backward, true))
		}
	}
}

func TestARecordStaysSmallAndLosesNoGame(t *testing.T) {
	t.Parallel()
	var r record.Record
	for day := range 1500 {
		r = r.AddDaily(calendar.Date(20000+day), after(6, 6))
		if day%10 == 0 {
			r = r.Copy().Add(after(4, 4), record.Source(day))
		}
	}
	back, err := record.Decode(r.Encode())
	if err != nil || len(r.Encode()) > 1200 || back.Played() != 1650 || back.Daily(21499).Streak != 1500 {
		t.Errorf("got %d games and a streak of %d in %d bytes, %v", back.Played(), back.Daily(21499).Streak, len(r.Encode()), err)
	}
}
