package gamefile_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/calendar"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/internal/webtest"
)

func export(t testing.TB, write func(io.Writer, []scorebook.Entry) error, entries []scorebook.Entry) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file, entries); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func checkComesBack(t *testing.T, file []byte, want []scorebook.Entry) {
	t.Helper()
	reading, err := gamefile.Read(t.Context(), file, gamefile.Options{})
	if err != nil || !reading.Plain || len(reading.Entries) != len(want) {
		t.Fatalf("%d of %d games came back, plain %t: %v %v", len(reading.Entries), len(want), reading.Plain, err, reading.Doubts)
	}
	for i, got := range reading.Entries {
		if got != want[i] {
			t.Fatalf("%+v came back as %+v", want[i], got)
		}
	}
}

// checkRoundTrip also checks that no cell would be run as a formula.
func checkRoundTrip(t *testing.T, entries []scorebook.Entry) {
	t.Helper()
	file := export(t, gamefile.WriteCSV, entries)
	checkComesBack(t, file, entries)
	checkComesBack(t, export(t, gamefile.WriteWorkbook, entries), entries)
	records, _ := csv.NewReader(bytes.NewReader(file)).ReadAll()
	for _, cell := range slices.Concat(records...) {
		if strings.IndexAny(cell, "=+-@\t\r") == 0 {
			t.Fatalf("%q is a formula", cell)
		}
	}
}

func awkwardGames(t testing.TB) (entries []scorebook.Entry) {
	random := rand.New(rand.NewPCG(13, 13))
	names := []bowling.Name{"홍길동", "=A1", "-1+", "@me", "'=A", "''=", "'ab", `a"b`, "a,b", "a;b", "007", "🎳🇰🇷é", "NA", "Total", "홍 길 동", "???", "-", "name", "우승", "〃"}
	texts := []string{"", "", "=1+1", "+1", "-", "@x", "NA", "007", "7-8", "7.0", `<a href="x">&`, "_x0041_", "score", "'=", "2026-01-09"}
	for i := range 600 {
		scoring := bowling.Scoring(i % bowling.ScoringCount)
		entry := scorebook.Entry{Date: calendar.Date(20000 + i/7), Bowler: names[i/3%len(names)], Result: scorebook.ResultOf(bowlingtest.Erratic(random).Game(t, scoring))}
		if random.IntN(2) == 0 {
			entry.Result, _ = scorebook.Total([]int{0, 1, 187, 300}[random.IntN(4)], scoring)
		}
		for detail := range entry.Details {
			entry.Details[detail] = texts[random.IntN(len(texts))]
		}
		entries = append(entries, entry)
	}
	return entries
}

func TestEverythingRoundTrips(t *testing.T) {
	t.Parallel()
	entries := awkwardGames(t)
	checkRoundTrip(t, entries)
	for i := 0; i < 60; i += 3 {
		checkRoundTrip(t, entries[i:i+1])
	}
}

func TestTheReleasedFormatIsKept(t *testing.T) {
	t.Parallel()
	want, err := os.ReadFile("../../web/testdata/version-1.csv")
	if err != nil {
		t.Fatal(err)
	}
	entries := read(t, string(want), gamefile.Options{}).Entries
	if got := export(t, gamefile.WriteCSV, entries); !bytes.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestARowIsVersionTwoOnlyIfItNeedsToBe(t *testing.T) {
	t.Parallel()
	const want = "\ufeffdate,bowler,frames,score,scoring,leaves,version,league,centre,lane,ball,note\r\n" +
		"2026-01-09,Al," + frames + ",180,standard,,1,,,,,\r\n" +
		"2026-01-09,Al," + frames + ",180,standard,,2,,,7,,'-5\r\n" +
		"2026-01-09,Al,,0,no-tap,,2,,,,,\r\n"
	if got := export(t, gamefile.WriteCSV, read(t, want, gamefile.Options{}).Entries); string(got) != want {
		t.Errorf("got %q", got)
	}
}

func TestAWorkbookShowsDatesAndText(t *testing.T) {
	t.Parallel()
	total, _ := scorebook.Total(187, bowling.Standard)
	f, err := excelize.OpenReader(bytes.NewReader(export(t, gamefile.WriteWorkbook, []scorebook.Entry{{Date: today, Bowler: "007", Result: total}})))
	if err != nil {
		t.Fatal(err)
	}
	if rows, err := f.GetRows("Strike"); err != nil || strings.Join(rows[1], ",") != "2026-12-25,007,,187,standard,,2" {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestExportsSurviveLibreOffice(t *testing.T) {
	t.Parallel()
	soffice, folder := webtest.Program(t, "LibreOffice", "soffice", "libreoffice"), t.TempDir()
	entries := awkwardGames(t)[:120]
	// A spreadsheet that opens a CSV file takes 007 and 7.0 for numbers, which no CSV can prevent.
	withoutNumbers := slices.DeleteFunc(slices.Clone(entries), func(e scorebook.Entry) bool {
		return e.Bowler == "007" || slices.Contains(e.Details[:], "007") || slices.Contains(e.Details[:], "7.0")
	})
	const utf8CSV = "Text - txt - csv (StarCalc):44,34,76"
	for _, c := range []struct {
		from, to string
		options  []string
		write    func(io.Writer, []scorebook.Entry) error
		entries  []scorebook.Entry
	}{
		{"a.xlsx", "a.xlsx", []string{"--convert-to", "xlsx"}, gamefile.WriteWorkbook, entries},
		{"b.xlsx", "b.csv", []string{"--convert-to", "csv:" + utf8CSV}, gamefile.WriteWorkbook, entries},
		{"c.csv", "c.csv", []string{"--infilter=" + utf8CSV, "--convert-to", "csv:" + utf8CSV}, gamefile.WriteCSV, withoutNumbers},
	} {
		from, saved := filepath.Join(folder, c.from), filepath.Join(folder, "saved")
		if err := os.WriteFile(from, export(t, c.write, c.entries), 0o600); err != nil {
			t.Fatal(err)
		}
		arguments := slices.Concat([]string{"-env:UserInstallation=file://" + folder + "/profile", "--headless"}, c.options, []string{"--outdir", saved, from})
		output, err := exec.CommandContext(t.Context(), soffice, arguments...).CombinedOutput()
		file, unread := os.ReadFile(filepath.Join(saved, c.to))
		if err := errors.Join(err, unread); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		t.Run(c.from+" to "+c.to, func(t *testing.T) { checkComesBack(t, file, c.entries) })
	}
}
