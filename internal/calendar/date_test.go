package calendar_test

import (
	"testing"
	"time"

	"strike/internal/calendar"
)

func TestADateIsTheOneOnTheWall(t *testing.T) {
	t.Parallel()
	moment := time.Date(2026, 12, 31, 20, 0, 0, 0, time.UTC)
	for hours, want := range map[int]string{-8: "2026-12-31", 3: "2026-12-31", 4: "2027-01-01", 14: "2027-01-01"} {
		if got := calendar.Of(moment.In(time.FixedZone("", hours*3600))).String(); got != want {
			t.Errorf("at UTC%+d: got %s, want %s", hours, got, want)
		}
	}
}

func TestOnlyStorableDatesParse(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]bool{
		"2028-02-29": true, "1970-01-02": true, "2149-06-06": true,
		"2027-02-29": false, "1969-12-31": false, "2149-06-07": false, "": false, "25/12/2026": false,
	} {
		if date, ok := calendar.Parse(text); ok != want || ok && date.String() != text {
			t.Errorf("%q: got %s, %t", text, date, ok)
		}
	}
}
