package record_test

import (
	"net/url"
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
	hinted, _ := after(0, 1).WithHint(baseball.Hint{Guess: baseball.ThreeOfNine.Code(0)})
	hinted, _ = hinted.Guess("123")
	r := record.Record{}.Add(after(4, 4)).Add(hinted).Add(after(15, 15)).Add(after(0, 9)).Add(after(2, 9)).Add(after(5, 5))
	want := record.Tally{Lost: 1, Wins: [record.Bars]int{3: 1, 4: 1, 9: 1}, Guesses: 24, Streak: 1, BestStreak: 2}
	if got := r.Unaided[baseball.ThreeOfNine]; got != want || got.Mean() != 8 || r.Hinted[baseball.ThreeOfNine].Won() != 1 || r.Played() != 5 {
		t.Errorf("got %+v", r)
	}
	if back, err := record.OpenCode(r.Code()); err != nil || back != r {
		t.Errorf("came back as %+v, %v", back, err)
	}
}

func TestADailyStreakNeedsEveryDay(t *testing.T) {
	var r record.Record
	for _, date := range []calendar.Date{100, 101, 101, 99, 102, 104, 105} {
		r = r.AddDaily(date, after(3, 3))
	}
	for today, streak := range map[calendar.Date]int{105: 2, 106: 2, 107: 0} {
		if got := r.Daily(today); got.Streak != streak || got.BestStreak != 3 || got.Played() != 5 {
			t.Errorf("on day %d: got %+v", today, got)
		}
	}
}

func FuzzCode(f *testing.F) {
	f.Add(record.Record{}.Add(after(4, 4)).AddDaily(100, after(3, 3)).Encode())
	f.Fuzz(func(t *testing.T, payload []byte) {
		if r, err := record.OpenCode(wire.ToLink(payload)); err == nil {
			// A record that opens must still open after another game.
			if _, err := record.Decode(r.Add(after(1, 1)).Encode()); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestACodeIsFoundInWhatWasPasted(t *testing.T) {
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

func TestMergingIsPlayingOneAfterTheOther(t *testing.T) {
	games := []baseball.Game{after(4, 4), after(2, 9), after(5, 5), after(3, 3), after(6, 6), after(1, 9), after(2, 2)}
	play := func(r record.Record, from, to int) record.Record {
		for i := from; i < to; i++ {
			r = r.Add(games[i]).AddDaily(calendar.Date(20000+i), games[i])
		}
		return r
	}
	want := play(record.Record{}, 0, len(games))
	// A run of wins that the cut divides is known only if it is the current streak.
	for _, cut := range []int{0, 1, 2, 5, 6, 7} {
		if got := play(record.Record{}, 0, cut).Merge(play(record.Record{}, cut, len(games))); got != want {
			t.Errorf("cut at %d: got %+v, want %+v", cut, got, want)
		}
	}
}
