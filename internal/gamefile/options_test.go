package gamefile_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"strike/internal/gamefile"
	"strike/internal/scorebook"
)

func TestThePlayerMapsColumns(t *testing.T) {
	t.Parallel()
	const file = "Tag,Wer,Halle,Holz,Ziel\n2026-01-09,Al,Nord,187,170"
	guessed := read(t, file, gamefile.Options{})
	if c := guessed.Tables[0].Columns[3]; outline(guessed) != "row 2 unread" || c.Title != "Holz" || c.Role != gamefile.RoleIgnore {
		t.Fatalf("got %+v", guessed)
	}
	key := func(i int) string { return guessed.Tables[0].Columns[i].Key }
	mapped := read(t, file, gamefile.Options{Roles: map[string]gamefile.Role{
		key(0): "nonsense", key(1): gamefile.RoleBowler, key(2): gamefile.RoleCentre, key(3): gamefile.RoleScore, "other": gamefile.RoleDate,
	}})
	if got := outline(mapped); got != "2026-01-09 Al 187" || mapped.Entries[0].Details[scorebook.Centre] != "Nord" {
		t.Errorf("got %s in %+v", got, mapped)
	}
	if !slices.EqualFunc(guessed.Tables[0].Columns, mapped.Tables[0].Columns, func(a, b gamefile.Column) bool { return a.Key == b.Key }) {
		t.Errorf("the keys changed to %v", mapped.Tables[0].Columns)
	}
}

func TestAChoiceReplacesAGuess(t *testing.T) {
	t.Parallel()
	const file = "Date,Name,Nick,Score\n2026-01-09,Albert,Al,187"
	roles := map[string]gamefile.Role{read(t, file, gamefile.Options{}).Tables[0].Columns[2].Key: gamefile.RoleBowler}
	if got := outline(read(t, file, gamefile.Options{Roles: roles})); got != "2026-01-09 Al 187" {
		t.Errorf("got %s", got)
	}
}

func TestABowlerAndADateAreUsedOnlyWhereMissing(t *testing.T) {
	t.Parallel()
	file := workbook(t, nil, tab{"a", "Score\n187"}, tab{"b", "Date,Name,Score\n2026-01-09,Al,150"})
	reading := read(t, file, gamefile.Options{Bowler: "Sam", Date: today})
	if got := outline(reading); got != "2026-12-25 Sam 187; 2026-01-09 Al 150" || !reading.NeedsBowler || !reading.NeedsDate {
		t.Errorf("got %s in %+v", got, reading)
	}
}

func TestFutureDatesAreQuestioned(t *testing.T) {
	t.Parallel()
	const file = "Date,G1,G2\n2026-12-26,100,110\n2026-12-27,120,130"
	for keep, want := range map[bool]string{false: "2026-12-26 100 110; row 3 future", true: "2026-12-26 100 110; 2026-12-27 120 130"} {
		if reading := read(t, file, gamefile.Options{KeepFuture: keep}); outline(reading) != want || reading.Future != 2 {
			t.Errorf("keeping %t: got %s, %d in the future", keep, outline(reading), reading.Future)
		}
	}
}

func TestTheLikeliestOrder(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		dates   string
		order   gamefile.Order
		guessed bool
	}{
		{"26.01.06 26.02.03 26.04.31", gamefile.YearFirst, true},
		{"26.01.06 26.02.03 26.04.32", gamefile.YearFirst, true},
		{"26.01.06 26.02.03 26.04.00", gamefile.DayFirst, true},
		{"01/02/2026 08/02/2026", gamefile.DayFirst, true},
		{"01/02/2026 01/09/2026", gamefile.MonthFirst, true},
		{"01/02/2026 01/16/2026", gamefile.MonthFirst, false},
		{"26-Nov-02 26-Nov-09", gamefile.YearFirst, true},
		{"26-Nov-02", gamefile.YearFirst, true},
		{"02-Nov-26 09-Nov-26", gamefile.DayFirst, false},
		{"2026-01-02", gamefile.AnyOrder, false},
	} {
		reading := read(t, "Date,Score\n"+strings.ReplaceAll(c.dates+" ", " ", ",187\n"), gamefile.Options{})
		if reading.Order != c.order || (reading.Ambiguous != nil) != c.guessed || c.guessed && reading.Ambiguous.Row != 2 {
			t.Errorf("%s: got %q, %v", c.dates, reading.Order, reading.Ambiguous)
		}
	}
}

func TestDetailsGoIntoTheirFields(t *testing.T) {
	t.Parallel()
	file := "Date,Score,대회,Alley,Lanes,Ball,Comments\n2026-01-09,187,Mixed,NA,7.0,Phaze II," + strings.Repeat("a", 600)
	want := scorebook.Details{"Mixed", "", "7", "Phaze II", strings.Repeat("a", 499) + "…"}
	if got := read(t, file, gamefile.Options{}).Entries[0].Details; got != want {
		t.Errorf("got %q", got)
	}
}

func TestAReleasedFileStaysPlainWithOtherColumns(t *testing.T) {
	t.Parallel()
	reading := read(t, "date,bowler,frames,Total,G1,note\n2026-01-09,홍 길 동,"+frames+",200,150,oily", gamefile.Options{})
	if got := outline(reading); got != "2026-01-09 홍 길 동 180*" || !reading.Plain || reading.Entries[0].Details[scorebook.Note] != "oily" {
		t.Errorf("got %s in %+v", got, reading)
	}
}

func TestOnlyTheFirstBadRowsAreListed(t *testing.T) {
	t.Parallel()
	reading := read(t, "Date,Score\n2026-02-30,187\n"+strings.Repeat("2026-01-09,999\n", 1500), gamefile.Options{})
	if p := reading.Doubts; reading.DoubtCount != 1501 || len(p) != 1000 || p[0].Cause != gamefile.CauseDate || p[999].Problem.Row != 1001 {
		t.Errorf("got %d of %d, from %v", len(p), reading.DoubtCount, p[0])
	}
}

func TestReadingStopsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := gamefile.Read(ctx, []byte(header+row), gamefile.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestChosenGamesKeepTheirPlaceInTheRow(t *testing.T) {
	t.Parallel()
	const file = "Name,G1,G2,Total,Semi,Last\nAl,150,160,310,170,195"
	columns := read(t, file, gamefile.Options{}).Tables[0].Columns
	roles := map[string]gamefile.Role{columns[4].Key: gamefile.RoleGame, columns[5].Key: gamefile.RoleGame}
	if got := outline(read(t, file, gamefile.Options{Roles: roles})); got != "Al 150 160 170 195" {
		t.Errorf("got %s", got)
	}
}
