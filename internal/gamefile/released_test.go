package gamefile_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/internal/table"
)

const (
	frames = "X X X 72 S8/ F9 X 7/ 9- XX8"
	header = "date,bowler,frames\n"
	row    = "2026-12-25,홍길동," + frames + "\n"
)

type doubted struct{ gamefile.Problem }

func (d doubted) Error() string { return fmt.Sprint(d.Problem) }

// importAll reads a file as the first release did: the first doubt or bad row refuses it.
func importAll(t *testing.T, file string, order gamefile.Order) ([]scorebook.Entry, error) {
	t.Helper()
	reading, err := gamefile.Read(t.Context(), []byte(file), gamefile.Options{Order: order})
	switch {
	case err != nil:
		return nil, err
	case reading.Ambiguous != nil:
		return nil, doubted{*reading.Ambiguous}
	case reading.DoubtCount > 0:
		return nil, doubted{reading.Doubts[0].Problem}
	case !reading.Plain:
		t.Errorf("%q needs a preview", file)
	}
	return reading.Entries, nil
}

func TestFilesAsSpreadsheetsSaveThem(t *testing.T) {
	t.Parallel()
	encode := func(e encoding.Encoding, text string) string {
		encoded, _ := e.NewEncoder().String(text)
		return encoded
	}
	tabs := strings.ReplaceAll(header+row, ",", "\t")
	date, _ := calendar.Parse("2026-12-25")
	want := []scorebook.Entry{{Date: date, Bowler: "홍길동", Result: scorebook.ResultOf(bowlingtest.Line(t, frames, bowling.Standard))}}
	for name, file := range map[string]string{
		"semicolons":         "sep=;\r\n" + strings.ReplaceAll(header+row, ",", ";"),
		"UTF-16":             encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), tabs),
		"UTF-16, no mark":    encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), tabs),
		"CP949":              encode(korean.EUCKR, "날짜,이름,프레임\n"+row),
		"old Mac line ends":  strings.ReplaceAll(header+row, "\n", "\r"),
		"titles and gaps":    "My \"league\", 2026\n\n,,\n" + header + ",,\n\n" + row + " , ,\n",
		"another order":      "Oil, SCORE ,Frames,Name,Bowler,DATE\n\"two\nlines\",180.0, \"" + frames + "\",Lane 5,홍길동,2026-12-25",
		"a note with commas": "date,bowler,frames,oil\n" + strings.TrimSpace(row) + ",\"lane 5\noily, slow, new ball\"",
		"a repeated header":  header + row + "\ufeff" + header,
	} {
		if got, err := importAll(t, file, gamefile.AnyOrder); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func importDates(t *testing.T, order gamefile.Order, cells ...string) (string, error) {
	file := header
	for _, cell := range cells {
		file += `"` + cell + `",PJS,` + frames + "\n"
	}
	imported, err := importAll(t, file, order)
	if err != nil {
		return "", err
	}
	return imported[0].Date.String(), nil
}

func TestDateSpellings(t *testing.T) {
	t.Parallel()
	for _, cell := range []string{
		"2026/12/25", "2026. 12. 25.", "2026년 12월 25일 금요일", "26년 12월 25일", "2026-12-25 (금)", "20261225", "25/12/2026", "12/25/2026", "12/25/26",
		"25.12.2026", "25-Dec-26", "Dec 25, 2026", "Friday, 25th December 2026", "2026-12-25T23:30:00-08:00", "12/25/2026 7:30 PM",
		"2026-12-25 오후 7:30", "2026-12-25 금", "2026-12-25 7 PM", "2026-12-25 오후 7시", "46381", "２０２６－１２－２５",
	} {
		if got, err := importDates(t, gamefile.AnyOrder, cell); got != "2026-12-25" {
			t.Errorf("%q: got %q, %v", cell, got, err)
		}
	}
}

func TestDayAndMonthAreNeverGuessedSilently(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		order gamefile.Order
		cells []string
		want  string
	}{
		{gamefile.AnyOrder, []string{"01/02/2026"}, ""},
		{gamefile.AnyOrder, []string{"25/12/26"}, ""},
		{gamefile.AnyOrder, []string{"01/02/2026", "2026-03-13"}, ""},
		{gamefile.AnyOrder, []string{"01/02/2026", "13/02/2026", "02/13/2026"}, ""},
		{gamefile.AnyOrder, []string{"26.01.06", "26.02.03", "26.04.31"}, ""},
		{gamefile.YearFirst, []string{"26-Nov-02"}, "2026-11-02"},
		{gamefile.DayFirst, []string{"26-Nov-02"}, "2002-11-26"},
		{gamefile.AnyOrder, []string{"02/02/2026"}, "2026-02-02"},
		{gamefile.AnyOrder, []string{"01/02/2026", "13/02/2026"}, "2026-02-01"},
		{gamefile.AnyOrder, []string{"01/02/2026", "02/13/2026"}, "2026-01-02"},
		{gamefile.DayFirst, []string{"01/02/2026"}, "2026-02-01"},
		{gamefile.YearFirst, []string{"25/12/26"}, "2025-12-26"},
	} {
		got, err := importDates(t, c.order, c.cells...)
		if wrong, _ := errors.AsType[doubted](err); got != c.want || got == "" && wrong.Cause != gamefile.CauseAmbiguousDate {
			t.Errorf("%v as %q: got %q, %v; want %q", c.cells, c.order, got, err, c.want)
		}
	}
}

func TestADateOutsideTheChosenOrderIsAnError(t *testing.T) {
	t.Parallel()
	for cell, order := range map[string]gamefile.Order{"26/11/31": gamefile.YearFirst, "12/25/2026": gamefile.DayFirst} {
		got, err := importDates(t, order, cell)
		if wrong, _ := errors.AsType[doubted](err); wrong.Cause != gamefile.CauseDate {
			t.Errorf("%s as %s: got %q, %v", cell, order, got, err)
		}
	}
	if got, err := importDates(t, gamefile.DayFirst, "2026-03-04"); got != "2026-03-04" {
		t.Errorf("a date that starts with its year: got %q, %v", got, err)
	}
}

func TestScoringMayBeNamedAsThePagesNameIt(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"9핀 노탭", "9-pin no-tap"} {
		got, err := importAll(t, "날짜,이름,프레임,점수 방식\n2026-12-25,PJS,9 9 9 9 9 9 9 9 9 9 9 9,"+name, gamefile.AnyOrder)
		if err != nil || got[0].Score() != 300 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestNamesAreKeptWholeInAnyEncoding(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		encoding encoding.Encoding
		names    []bowling.Name
	}{
		{encoding.Nop, []bowling.Name{"Jo Ann", "이준", "홍길동", "홍길동이"}},
		{charmap.Windows1252, []bowling.Name{"O’Neil"}},
		{charmap.Windows1252, []bowling.Name{"Ángel", "José", "Conceição"}},
		{korean.EUCKR, []bowling.Name{"준"}},
		{korean.EUCKR, []bowling.Name{"똠방", "김A", "남궁민수"}},
	} {
		text := header
		for _, name := range c.names {
			text += strings.Replace(row, "홍길동", string(name), 1)
		}
		file, _ := c.encoding.NewEncoder().String(text)
		got, err := importAll(t, file, gamefile.AnyOrder)
		if !slices.EqualFunc(got, c.names, func(e scorebook.Entry, name bowling.Name) bool { return e.Bowler == name }) {
			t.Errorf("%q: got %+v, %v", c.names, got, err)
		}
	}
}

func TestARefusedFileHasItsCause(t *testing.T) {
	t.Parallel()
	for want, file := range map[error]string{
		gamefile.ErrTooLarge:     strings.Repeat("x", gamefile.MaxSize+1),
		table.ErrDamaged:         "PK\x03\x04\x14\x00\x06\x00\x08\xff\xff half a workbook",
		table.ErrNotText:         "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR a picture, not text",
		gamefile.ErrNoHeader:     " ,\n",
		gamefile.ErrNoGames:      header,
		gamefile.ErrTooManyGames: "date,bowler,score\n" + strings.Repeat("2026-01-09,PJS,187\n", gamefile.MaxGames+1),
	} {
		row := map[error]int{gamefile.ErrTooManyGames: gamefile.MaxGames + 2}[want]
		if imported, err := importAll(t, file, gamefile.AnyOrder); !errors.Is(err, want) || fault.Of(err).Row != row || imported != nil {
			t.Errorf("got %#v, want %v in row %d", err, want, row)
		}
	}
}

func TestErrorsNameTheRow(t *testing.T) {
	t.Parallel()
	with := func(column, cell string) string {
		return "date,bowler,frames," + column + "\n" + strings.TrimSpace(row) + "," + cell
	}
	for _, c := range []struct {
		file  string
		cause gamefile.Cause
		row   int
	}{
		{with("Date", "2026-01-01"), gamefile.CauseTwoColumns, 2},
		{with("notes", "\"never closed\n"+row+row), gamefile.CauseQuotes, 2},
		{"title\n\n" + header + row + "\n2026-02-30,PJS," + frames, gamefile.CauseDate, 6},
		{with("notes", "\"two\nlines\"\n2026-12-25,A name that has rather more than forty letters,"+frames), gamefile.CauseName, 3},
		{header + row + strings.Replace(row, "홍길동", "???", 1), gamefile.CauseLostName, 3},
		{header + "2026-12-25,PJS,X 56", gamefile.CauseFrames, 2},
		{header + "2026-12-25,PJS", gamefile.CauseEmptyCell, 2},
		{header + ",PJS," + frames, gamefile.CauseEmptyCell, 2},
		{header + "2026-12-25,PJS,X 54", gamefile.CauseUnfinished, 2},
		{with("score", "181"), gamefile.CauseScore, 2},
		{with("scoring", "candlepin"), gamefile.CauseScoring, 2},
		{with("leaves", "[7]"), gamefile.CauseLeaves, 2},
		{with("version", "4"), gamefile.CauseVersion, 2},
	} {
		imported, err := importAll(t, c.file, gamefile.AnyOrder)
		if got, _ := errors.AsType[doubted](err); got.Cause != c.cause || got.Row != c.row || imported != nil {
			t.Errorf("want %s in row %d: got %v", c.cause, c.row, err)
		}
	}
}

func TestTheRowSettlesWhatTenMeans(t *testing.T) {
	t.Parallel()
	const tens = "10 7/ 9- 10 -8 8/ -6 10 10 X81"
	for cells, want := range map[string]int{
		tens + ",": 167, tens + ",167": 167, tens + ",75": 75,
		"10 90 90 90 90 90 90 90 90 90,": 82, "9- 9- 9- 9- 9- 9- 9- 9- 9- 10,": 82,
	} {
		got, err := importAll(t, "date,bowler,frames,score\n2026-12-25,PJS,"+cells, gamefile.AnyOrder)
		if err != nil || got[0].Score() != want {
			t.Errorf("%q does not score %d: %v", cells, want, err)
		}
	}
}

func TestOneNameMayBeWrittenInSeveralForms(t *testing.T) {
	t.Parallel()
	file := header
	for _, name := range []string{"\u200eABC\u200e", "ＡＢＣ", "abc"} {
		file += strings.Replace(row, "홍길동", name, 1)
	}
	if got, err := importAll(t, file, gamefile.AnyOrder); err != nil || len(got) != 3 {
		t.Errorf("got %d games, %v", len(got), err)
	}
}
