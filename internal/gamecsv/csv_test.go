package gamecsv_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"math/rand/v2"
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
	"strike/internal/gamecsv"
	"strike/internal/scorebook"
)

const (
	frames = "X X X 72 S8/ F9 X 7/ 9- XX8"
	header = "date,bowler,frames\n"
	row    = "2026-12-25,홍길동," + frames + "\n"
)

// checkRoundTrip also checks that no cell would be run as a formula.
func checkRoundTrip(t *testing.T, entries []scorebook.Entry) {
	t.Helper()
	file, err := gamecsv.Export(entries)
	if err != nil || !bytes.HasPrefix(file, []byte("\ufeffdate,")) {
		t.Fatalf("got %q, %v", file, err)
	}
	if back, err := gamecsv.Import(file, gamecsv.AnyOrder); err != nil || !slices.Equal(back, entries) {
		t.Fatalf("%s came back as %+v, %v", file, back, err)
	}
	records, _ := csv.NewReader(bytes.NewReader(file)).ReadAll()
	for _, cell := range slices.Concat(records...) {
		if strings.IndexAny(cell, "=+-@\t\r") == 0 {
			t.Fatalf("%q is a formula", cell)
		}
	}
}

func TestEverythingRoundTrips(t *testing.T) {
	bowler := bowlingtest.Erratic(rand.New(rand.NewPCG(13, 13)))
	names := []bowling.Name{"홍길동", "=A1", "-1+", "@me", "'=A", "''=", "'ab", `a"b`, "a,b", "a;b", "007", "🎳🇰🇷é"}
	var entries []scorebook.Entry
	for i := range 600 {
		game := bowler.Game(t, bowling.Scoring(i%bowling.ScoringCount))
		entries = append(entries, scorebook.Entry{Date: calendar.Date(20000 + i), Bowler: names[i/3%len(names)], Game: game})
	}
	checkRoundTrip(t, entries)
}

func TestFilesAsSpreadsheetsSaveThem(t *testing.T) {
	encode := func(e encoding.Encoding, text string) string {
		encoded, _ := e.NewEncoder().String(text)
		return encoded
	}
	tabs := strings.ReplaceAll(header+row, ",", "\t")
	date, _ := calendar.Parse("2026-12-25")
	want := []scorebook.Entry{{Date: date, Bowler: "홍길동", Game: bowlingtest.Line(t, frames, bowling.Standard)}}
	for name, file := range map[string]string{
		"semicolons":         "sep=;\r\n" + strings.ReplaceAll(header+row, ",", ";"),
		"UTF-16":             encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), tabs),
		"UTF-16, no mark":    encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), tabs),
		"CP949":              encode(korean.EUCKR, "날짜,이름,프레임\n"+row),
		"old Mac line ends":  strings.ReplaceAll(header+row, "\n", "\r"),
		"titles and gaps":    "My \"league\", 2026\n\n,,\n" + header + ",,\n\n" + row + " , ,\n",
		"another order":      "Notes, SCORE ,Frames,Name,Bowler,DATE\n\"two\nlines\",180.0, \"" + frames + "\",Lane 5,홍길동,2026-12-25",
		"a note with commas": "date,bowler,frames,note\n" + strings.TrimSpace(row) + ",\"lane 5\noily, slow, new ball\"",
		"a repeated header":  header + row + "\ufeff" + header,
	} {
		if got, err := gamecsv.Import([]byte(file), gamecsv.AnyOrder); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func importDates(order gamecsv.Order, cells ...string) (string, error) {
	file := header
	for _, cell := range cells {
		file += `"` + cell + `",PJS,` + frames + "\n"
	}
	imported, err := gamecsv.Import([]byte(file), order)
	if err != nil {
		return "", err
	}
	return imported[0].Date.String(), nil
}

func TestDateSpellings(t *testing.T) {
	for _, cell := range []string{
		"2026/12/25", "2026. 12. 25.", "2026년 12월 25일 금요일", "26년 12월 25일", "2026-12-25 (금)", "20261225", "25/12/2026", "12/25/2026", "12/25/26",
		"25.12.2026", "25-Dec-26", "Dec 25, 2026", "Friday, 25th December 2026", "2026-12-25T23:30:00-08:00", "12/25/2026 7:30 PM",
		"2026-12-25 오후 7:30", "2026-12-25 금", "2026-12-25 7 PM", "2026-12-25 오후 7시", "46381", "２０２６－１２－２５",
	} {
		if got, err := importDates(gamecsv.AnyOrder, cell); got != "2026-12-25" {
			t.Errorf("%q: got %q, %v", cell, got, err)
		}
	}
}

func TestDayAndMonthAreNeverGuessed(t *testing.T) {
	for _, c := range []struct {
		order gamecsv.Order
		cells []string
		want  string
	}{
		{gamecsv.AnyOrder, []string{"01/02/2026"}, ""},
		{gamecsv.AnyOrder, []string{"25/12/26"}, ""},
		{gamecsv.AnyOrder, []string{"01/02/2026", "2026-03-13"}, ""},
		{gamecsv.AnyOrder, []string{"01/02/2026", "13/02/2026", "02/13/2026"}, ""},
		{gamecsv.AnyOrder, []string{"26.01.06", "26.02.03", "26.04.31"}, ""},
		{gamecsv.YearFirst, []string{"26-Nov-02"}, "2026-11-02"},
		{gamecsv.DayFirst, []string{"26-Nov-02"}, "2002-11-26"},
		{gamecsv.AnyOrder, []string{"02/02/2026"}, "2026-02-02"},
		{gamecsv.AnyOrder, []string{"01/02/2026", "13/02/2026"}, "2026-02-01"},
		{gamecsv.AnyOrder, []string{"01/02/2026", "02/13/2026"}, "2026-01-02"},
		{gamecsv.DayFirst, []string{"01/02/2026"}, "2026-02-01"},
		{gamecsv.YearFirst, []string{"25/12/26"}, "2025-12-26"},
	} {
		got, err := importDates(c.order, c.cells...)
		if wrong, _ := errors.AsType[gamecsv.Error](err); got != c.want || got == "" && wrong.Cause != gamecsv.CauseAmbiguousDate {
			t.Errorf("%v as %q: got %q, %v; want %q", c.cells, c.order, got, err, c.want)
		}
	}
}

func TestADateOutsideTheChosenOrderIsAnError(t *testing.T) {
	for cell, order := range map[string]gamecsv.Order{"26/11/31": gamecsv.YearFirst, "12/25/2026": gamecsv.DayFirst} {
		got, err := importDates(order, cell)
		if wrong, _ := errors.AsType[gamecsv.Error](err); wrong.Cause != gamecsv.CauseDate {
			t.Errorf("%s as %s: got %q, %v", cell, order, got, err)
		}
	}
	if got, err := importDates(gamecsv.DayFirst, "2026-03-04"); got != "2026-03-04" {
		t.Errorf("a date that starts with its year: got %q, %v", got, err)
	}
}

func TestScoringMayBeNamedAsThePagesNameIt(t *testing.T) {
	for _, name := range []string{"9핀 노탭", "9-pin no-tap"} {
		got, err := gamecsv.Import([]byte("날짜,이름,프레임,점수 방식\n2026-12-25,PJS,9 9 9 9 9 9 9 9 9 9 9 9,"+name), gamecsv.AnyOrder)
		if err != nil || got[0].Game.Total() != 300 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestNamesAreKeptWholeInAnyEncoding(t *testing.T) {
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
		got, err := gamecsv.Import([]byte(file), gamecsv.AnyOrder)
		if !slices.EqualFunc(got, c.names, func(e scorebook.Entry, name bowling.Name) bool { return e.Bowler == name }) {
			t.Errorf("%q: got %+v, %v", c.names, got, err)
		}
	}
}

func TestErrorsNameTheRow(t *testing.T) {
	with := func(column, cell string) string {
		return "date,bowler,frames," + column + "\n" + strings.TrimSpace(row) + "," + cell
	}
	for _, c := range []struct {
		file  string
		cause gamecsv.Cause
		row   int
	}{
		{strings.Repeat("x", gamecsv.MaxSize+1), gamecsv.CauseTooLarge, 0},
		{"PK\x03\x04\x14\x00\x06\x00\x08\xff\xff a workbook, not text", gamecsv.CauseNotText, 0},
		{row, gamecsv.CauseNoHeader, 0},
		{header, gamecsv.CauseNoGames, 0},
		{with("Date", "2026-01-01"), gamecsv.CauseTwoColumns, 1},
		{header + strings.Repeat(row, gamecsv.MaxGames+1), gamecsv.CauseTooManyGames, gamecsv.MaxGames + 2},
		{with("notes", "\"never closed\n"+row+row), gamecsv.CauseQuotes, 2},
		{"title\n\n" + header + row + "\n2026-02-30,PJS," + frames, gamecsv.CauseDate, 6},
		{with("notes", "\"two\nlines\"\n2026-12-25,A name of over twenty letters,"+frames), gamecsv.CauseName, 3},
		{header + row + strings.Replace(row, "홍길동", "???", 1), gamecsv.CauseLostName, 3},
		{header + "2026-12-25,PJS,X 56", gamecsv.CauseFrames, 2},
		{header + "2026-12-25,PJS", gamecsv.CauseEmptyCell, 2},
		{header + ",PJS," + frames, gamecsv.CauseEmptyCell, 2},
		{header + "2026-12-25,PJS,X 54", gamecsv.CauseUnfinished, 2},
		{with("score", "181"), gamecsv.CauseScore, 2},
		{with("scoring", "candlepin"), gamecsv.CauseScoring, 2},
		{with("leaves", "[7]"), gamecsv.CauseLeaves, 2},
		{with("version", "2"), gamecsv.CauseVersion, 2},
	} {
		imported, err := gamecsv.Import([]byte(c.file), gamecsv.AnyOrder)
		if got, _ := errors.AsType[gamecsv.Error](err); got.Cause != c.cause || got.Row != c.row || imported != nil {
			t.Errorf("want %s in row %d: got %v", c.cause, c.row, err)
		}
	}
}

func FuzzImport(f *testing.F) {
	game := bowlingtest.PinByPin(rand.New(rand.NewPCG(14, 14)), 0.8).Game(f, bowling.Standard)
	exported, _ := gamecsv.Export([]scorebook.Entry{{Date: 20000, Bowler: "=A1", Game: game}})
	f.Add(exported)
	f.Add([]byte("title\nName;Date;Frames\nJo Ann;13 Feb 26;" + frames))
	f.Fuzz(func(t *testing.T, file []byte) {
		imported, err := gamecsv.Import(file, gamecsv.AnyOrder)
		if _, ok := errors.AsType[gamecsv.Error](err); err != nil && !ok {
			t.Fatalf("an error without a cause: %v", err)
		}
		if err == nil {
			checkRoundTrip(t, imported)
		}
	})
}

func TestTheRowSettlesWhatTenMeans(t *testing.T) {
	const tens = "10 7/ 9- 10 -8 8/ -6 10 10 X81"
	for cells, want := range map[string]int{
		tens + ",": 167, tens + ",167": 167, tens + ",75": 75,
		"10 90 90 90 90 90 90 90 90 90,": 82, "9- 9- 9- 9- 9- 9- 9- 9- 9- 10,": 82,
	} {
		got, err := gamecsv.Import([]byte("date,bowler,frames,score\n2026-12-25,PJS,"+cells), gamecsv.AnyOrder)
		if err != nil || got[0].Game.Total() != want {
			t.Errorf("%q does not score %d: %v", cells, want, err)
		}
	}
}

func TestOneNameMayBeWrittenInSeveralForms(t *testing.T) {
	file := header
	for _, name := range []string{"\u200eABC\u200e", "ＡＢＣ", "abc"} {
		file += strings.Replace(row, "홍길동", name, 1)
	}
	if got, err := gamecsv.Import([]byte(file), gamecsv.AnyOrder); err != nil || len(got) != 3 {
		t.Errorf("got %d games, %v", len(got), err)
	}
}
