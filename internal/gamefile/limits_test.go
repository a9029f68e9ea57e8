package gamefile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/calendar"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/internal/table"
)

// largeFile has the cause for which it is refused, or none if it is within the caps.
type largeFile struct {
	name  string
	build func() []byte
	cause error
}

const (
	sheetPart  = "xl/worksheets/sheet1.xml"
	schema     = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	sharedPart = "xl/sharedStrings.xml"
)

func text(start, unit string, times int) func() []byte {
	return func() []byte { return []byte(start + strings.Repeat(unit, times)) }
}

// withPart is a small workbook, with one part made of a unit repeated between the two halves of a frame.
func withPart(t testing.TB, name, frame, unit string, times int) func() []byte {
	return func() []byte {
		parts := unzip(t, workbook(t, nil, tab{"a", "Name,Score\nAl,187"}))
		parts[name] = strings.Replace(frame, "*", strings.Repeat(unit, times), 1)
		return zipUp(t, zip.Deflate, parts)
	}
}

func oversizedFiles(t testing.TB) []largeFile {
	const sheet, size = "<worksheet" + schema + "><sheetData>*</sheetData></worksheet>", gamefile.MaxSize
	return []largeFile{
		{"commas", text("", ",", size), gamefile.ErrNoHeader},
		{"newlines", text("", "\n", size), gamefile.ErrNoHeader},
		{"quotes", text("", `"`, size), table.ErrLongCell},
		{"one cell", text("", "x", size), table.ErrLongCell},
		{"one row", text("", "x,", size/2), table.ErrTooManyColumns},
		{"old workbook", text("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "\x00", 512), table.ErrOldWorkbook},
		{"encrypted", text("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00", 1), table.ErrEncrypted},
		{"another archive", func() []byte { return zipUp(t, zip.Store, map[string]string{"scores.csv": header}) }, table.ErrNotWorkbook},
		{"zip bomb", withPart(t, sheetPart, sheet, " ", table.MaxUnzipped), table.ErrTooMuchInside},
		{"shared strings", withPart(t, sharedPart, "<sst>*</sst>", "<si/>", 700_000), table.ErrTooMuchText},
		{"long shared string", withPart(t, sharedPart, "<sst><si>*</si></sst>", "<r><t>0123456789</t></r>", 10_000), table.ErrLongCell},
		{"styles", withPart(t, "xl/styles.xml", "<styleSheet><cellXfs>*</cellXfs></styleSheet>", "<xf/>", 4<<20), table.ErrTooMuchText},
		{"last row", withPart(t, sheetPart, sheet, `<row r="1048576"><c r="A1048576"><v>187</v></c></row>`, 1), nil},
		{"last column", withPart(t, sheetPart, sheet, `<row r="1048576"><c r="XFD1048576"><v>187</v></c></row>`, 1), table.ErrTooManyColumns},
		{"tabs", withPart(t, "xl/workbook.xml", "<workbook"+schema+"><sheets>*</sheets></workbook>", `<sheet name="a" id="rId1"/>`, 5000), table.ErrTooManyTabs},
		{"cut short", withPart(t, sheetPart, "<worksheet><sheetData>*", "<row><c><v>187</v></c></row>", 3), table.ErrDamaged},
		{"bad XML", withPart(t, sheetPart, sheet, "<row><c><v>187</c></row>", 3), table.ErrDamaged},
	}
}

func check(t testing.TB, file []byte, want error) {
	t.Helper()
	_, err := gamefile.Read(t.Context(), file, gamefile.Options{})
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func TestCaps(t *testing.T) {
	t.Parallel()
	for _, c := range oversizedFiles(t) {
		t.Run(c.name, func(t *testing.T) { check(t, c.build(), c.cause) })
	}
}

// fullBook is as many games as a book holds, bowled pin by pin.
func fullBook(t testing.TB, leaves bool) []scorebook.Entry {
	bowler := bowlingtest.PinByPin(rand.New(rand.NewPCG(14, 14)), 0.88)
	entries := make([]scorebook.Entry, gamefile.MaxGames)
	for i := range entries {
		game := bowler.Game(t, bowling.Standard)
		if !leaves {
			game = bowlingtest.Line(t, game.Line(), bowling.Standard)
		}
		entries[i] = scorebook.Entry{Date: calendar.Date(15000 + i/12), Bowler: bowling.Name(fmt.Sprint("홍길동", i%40)), Result: scorebook.ResultOf(game)}
		if leaves {
			entries[i].Details = scorebook.Details{"Tuesday Mixed", "North Lanes", fmt.Sprint(1 + i%24), "Phaze II", fmt.Sprint("Note ", i)}
		}
	}
	return entries
}

// BenchmarkRead also reports the most live heap that the collector saw, with the file in it.
func BenchmarkRead(b *testing.B) {
	exported := func(write func(io.Writer, []scorebook.Entry) error, leaves bool) func() []byte {
		return func() []byte { return bytes.Clone(export(b, write, fullBook(b, leaves))) }
	}
	for _, c := range append(oversizedFiles(b),
		largeFile{"rows", text("Name,Score\n", "x\n", gamefile.MaxSize/3), table.ErrTooManyRows},
		largeFile{"most shared strings", withPart(b, sharedPart, "<sst"+schema+">*</sst>", "<si><t>"+strings.Repeat("x", 39)+"</t></si>", 74_000), nil},
		largeFile{"words", text("Name,Score\n", strings.Repeat("ab,", 290)+"\n", 6000), nil},
		largeFile{"totals", text("Date,Name,Score\n", "2026-01-09,Al,187\n", gamefile.MaxGames), nil},
		largeFile{"full CSV", exported(gamefile.WriteCSV, false), nil},
		largeFile{"full workbook", exported(gamefile.WriteWorkbook, true), nil},
	) {
		b.Run(c.name, func(b *testing.B) {
			file := c.build()
			for b.Loop() {
				check(b, file, c.cause)
			}
			b.ReportMetric(float64(len(file))/(1<<20), "file-MB")
			b.ReportMetric(peakLiveHeap(func() { check(b, file, c.cause) })/(1<<20), "live-MB")
		})
	}
}

func peakLiveHeap(work func()) float64 {
	defer debug.SetGCPercent(debug.SetGCPercent(10))
	runtime.GC()
	done, peak := make(chan struct{}), uint64(0)
	go func() { defer close(done); work() }()
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for finished := false; !finished; {
		select {
		case <-done:
			finished = true
		case <-time.After(time.Millisecond):
		}
		metrics.Read(live)
		peak = max(peak, live[0].Value.Uint64())
	}
	return float64(peak)
}
