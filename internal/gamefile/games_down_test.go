package gamefile_test

import (
	"fmt"
	"testing"

	"strike/internal/gamefile"
)

func TestGamesDownTheSide(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{
		{"names across", "2026-03-05\n,Mom,Dad\nGame 1,66,164\nGame 2,150,118\nTotal,216,282", "2026-03-05 Mom 66; 2026-03-05 Dad 164; 2026-03-05 Mom 150; 2026-03-05 Dad 118"},
		{"numbers for games", "Game,Mom,Dad\n1,66,164\n2,150,118", "Mom 66; Dad 164; Mom 150; Dad 118"},
		{"the games on the right", "Mom,Dad,Game\n66,164,Game 1\n150,118,Game 2", "Mom 66; Dad 164; Mom 150; Dad 118"},
		{"dates across", ",2026-03-05,2026-03-12\nGame 1,166,164\nGame 2,150,118", "2026-03-05 166; 2026-03-12 164; 2026-03-05 150; 2026-03-12 118"},
		{"figures below", "Date,2026-03-05,2026-03-12\nGame 1,166,164\nGame 2,150,118\nSeries,316,282\nAverage,158,141\nTo date,158,149",
			"2026-03-05 166; 2026-03-12 164; 2026-03-05 150; 2026-03-12 118; row 6 not-a-game"},
		{"a name beside the first", "이름,구분,2026-03-05,2026-03-12\n박솔,1G,166,164\n,2G,150,118\n,합계,316,282",
			"2026-03-05 박솔 166; 2026-03-12 박솔 164; 2026-03-05 박솔 150; 2026-03-12 박솔 118"},
		{"a total that disagrees", ",Al,Bo\nGame 1,150,160\nGame 2,170,180\nTotal,330,340", "row 2 column-sum; row 3 column-sum"},
		{"totals that all disagree", ",Al,Bo\nGame 1,150,160\nGame 2,170,180\n합계,330,350", "row 2 column-sum; row 3 column-sum"},
		{"averages, which are no totals", ",Al,Bo\nGame 1,150,160\nGame 2,170,180\nAverage,160,170", "Al 150; Bo 160; Al 170; Bo 180"},
		{"two series", ",Al,Bo\nGame 1,150,160\nTotal,150,160\nGame 2,170,180\nTotal,170,180", "Al 150; Bo 160; Al 170; Bo 180"},
		{"weekdays", ",Monday,Tuesday\nGame 1,150,160\nGame 2,170,180", "row 2 unread"},
		{"a log of totals", "Game,Total,Par,Trend\n1,150,190,200\n2,160,200,210", "150 160"},
		{"one bowler's log", "Game,Score,Goal,Pace\n1,166,180,170\n2,150,180,160", "166 150"},
	})
}

func TestAGameMissedDownTheSideDoesNotCloseUp(t *testing.T) {
	t.Parallel()
	var numbers []int
	for _, entry := range read(t, ",Mom,Dad\nGame 1,66,164\nGame 2,,118\nGame 3,90,120", gamefile.Options{}).Entries {
		numbers = append(numbers, entry.Number)
	}
	if got := fmt.Sprint(numbers); got != "[0 0 0 3 0]" {
		t.Errorf("got %s", got)
	}
}

func TestTotalsBelowGamesConfirmOnlyTheirOwnRows(t *testing.T) {
	t.Parallel()
	const file = "Name,Game,2026-03-05,2026-03-12\nAl,1G,150,160\nAl,2G,170,180\nAl,Total,320,340\nBo,1G,100,110\nBo,2G,120,130"
	if got := read(t, file, gamefile.Options{}); got.Confirmed != 2 || got.Rows != 4 || got.DoubtCount != 0 {
		t.Errorf("%d of %d rows are confirmed in %s", got.Confirmed, got.Rows, outline(got))
	}
}
