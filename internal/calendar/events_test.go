package calendar_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"strike/internal/calendar"
)

func TestALongTitleIsEscapedAndFoldedBetweenCharacters(t *testing.T) {
	t.Parallel()
	var file strings.Builder
	long := strings.Repeat("터키", 40)
	if err := calendar.WriteEvents(&file, []calendar.Event{{ID: "1", Title: "A, B; " + long, Date: 1}}, time.Time{}); err != nil {
		t.Fatal(err)
	}
	for line := range strings.SplitSeq(file.String(), "\r\n") {
		if len(line) > 75 || !utf8.ValidString(line) {
			t.Errorf("the line %q is too long, or cut within a character", line)
		}
	}
	if want := `SUMMARY:A\, B\; ` + long + "\r\n"; !strings.Contains(strings.ReplaceAll(file.String(), "\r\n ", ""), want) {
		t.Errorf("%q lacks %q", file.String(), want)
	}
}
