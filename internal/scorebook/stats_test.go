package scorebook_test

import (
	"slices"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/scorebook"
)

func rate(made, chances int) scorebook.Rate { return scorebook.Rate{Made: made, Chances: chances} }

func TestTheFiguresOfOneGame(t *testing.T) {
	t.Parallel()
	stats := bookOf(entry(t, day, "PJS", "X X X 72 S8/ F9 X 9/ 9- X7/")).Stats()
	got := []scorebook.Rate{stats.Strikes, stats.Spares, stats.Opens, stats.SinglePins, stats.Splits}
	if want := []scorebook.Rate{rate(5, 11), rate(3, 6), rate(3, 10), rate(1, 2), rate(1, 1)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if stats.FirstBallAverage() != 90.0/11 || stats.Strikes.Percent() != 45 || stats.HighSeries.Date != 0 {
		t.Errorf("got %+v", stats)
	}
}

func TestRulesAndBowlersAreKeptApart(t *testing.T) {
	t.Parallel()
	open := func(frame string) string { return strings.Repeat(frame, 10) }
	noTap := scorebook.Entry{Date: day, Bowler: "PJS", Result: scorebook.ResultOf(bowlingtest.Line(t, strings.Repeat("9 ", 12), bowling.NoTap))}
	book := bookOf(
		entry(t, day, "PJS", open("1-")), noTap, entry(t, day, "KYJ", open("7-")), entry(t, day, "pjs", open("2-")),
		entry(t, day, "PJS", open("3-")), entry(t, day, "PJS", open("4-")), entry(t, day+1, "PJS", open("9-")), entry(t, day+1, "PJS", open("9-")),
	)
	var averages []int
	for _, bowler := range book.Overview(1).Bowlers {
		averages = append(averages, bowler.Average())
	}
	if slices.Sort(averages); !slices.Equal(averages, []int{46, 70, 300}) {
		t.Errorf("the averages are %v", averages)
	}
	s := book.Of("PJS").Filter(scorebook.Filter{}).Stats()
	if s.Average() != 46 || s.HighGame != (scorebook.Best{Score: 90, Date: day + 1}) || s.HighSeries != (scorebook.Best{Score: 60, Date: day}) {
		t.Errorf("average %d, high game %v, high series %v", s.Average(), s.HighGame, s.HighSeries)
	}
}

func TestTotalsCountInAveragesAndSeriesButNotInRates(t *testing.T) {
	t.Parallel()
	s := bookOf(total(day, "PJS", 187), entry(t, day, "PJS", strings.Repeat("X", 12)), total(day, "PJS", 165)).Stats()
	if s.Average() != 217 || s.HighSeries.Score != 652 || s.WithBalls != 1 || s.Strikes != rate(12, 12) {
		t.Errorf("got %+v", s)
	}
}

func TestTheRollingAverageForgetsOldGames(t *testing.T) {
	t.Parallel()
	book := bookOf(total(day, "PJS", 220)).Add(slices.Repeat([]scorebook.Entry{total(day, "PJS", 100)}, scorebook.RollingGames)...)
	if got := book.RollingAverages(); got[0] != 220 || got[1] != 160 || got[11] != 110 || got[12] != 100 {
		t.Errorf("got %v", got)
	}
}

func TestLeavesComeMostFrequentFirst(t *testing.T) {
	t.Parallel()
	const tenPin, sevenTen = bowling.Leave(1 << 9), bowling.Leave(1<<6 | 1<<9)
	leaves := []bowling.Leave{sevenTen, tenPin, tenPin, 0, tenPin, tenPin}
	game := bowlingtest.Bowler(func(rack bowling.Rack) bowling.Ball {
		leaves = append(leaves, 0)
		ball, _ := rack.Leaving(leaves[0])
		leaves = leaves[1:]
		return ball
	}).Game(t, bowling.Standard)
	want := []scorebook.LeaveCount{{Leave: tenPin, Times: 2, Converted: rate(1, 2)}, {Leave: sevenTen, Times: 1, Converted: rate(0, 1)}}
	if got := bookOf(scorebook.Entry{Date: day, Bowler: "PJS", Result: scorebook.ResultOf(game)}).Stats().Leaves; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestALastBonusBallIsNoMissedSpare(t *testing.T) {
	t.Parallel()
	const tenPin = bowling.Leave(1 << 9)
	// Two spares, nine strikes, and a last ball that leaves the same pin.
	leaves := slices.Concat([]bowling.Leave{tenPin, 0, tenPin, 0}, make([]bowling.Leave, 9), []bowling.Leave{tenPin})
	game := bowlingtest.Bowler(func(rack bowling.Rack) bowling.Ball {
		ball, _ := rack.Leaving(leaves[0])
		leaves = leaves[1:]
		return ball
	}).Game(t, bowling.Standard)
	want := []scorebook.LeaveCount{{Leave: tenPin, Times: 2, Converted: rate(2, 2)}}
	if got := bookOf(scorebook.Entry{Date: day, Bowler: "PJS", Result: scorebook.ResultOf(game)}).Stats().Leaves; len(leaves) > 0 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v, with %d balls left", got, want, len(leaves))
	}
}
