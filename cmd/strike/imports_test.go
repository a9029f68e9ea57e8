package main

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

func largeFiles(b *testing.B) map[string][]byte {
	b.Helper()
	entries, series := make([]scorebook.Entry, scorebook.MaxGames), []byte("date,name,G1,G2,G3,G4,G5\n")
	for i := range entries {
		entries[i] = scorebook.Entry{
			Date: calendar.Date(15000 + i/10), Bowler: bowling.Name(fmt.Sprint("Bowler ", i%200)), Result: scorebook.StoredResult(100+i%200, bowling.Standard, nil),
			Details: scorebook.Details{scorebook.Note: fmt.Sprintf("%050d", i)},
		}
		if i%5 == 0 {
			series = fmt.Appendf(series, "%s,%s,101,102,103,104,105\n", entries[i].Date, entries[i].Bowler)
		}
	}
	var text, workbook bytes.Buffer
	if gamefile.WriteCSV(&text, entries) != nil || gamefile.WriteWorkbook(&workbook, entries) != nil {
		b.Fatal("cannot write the files")
	}
	return map[string][]byte{
		"commas": bytes.Repeat([]byte(","), 1<<20), "series": series, "csv": text.Bytes(), "workbook": workbook.Bytes(),
		"bad-rows": []byte("date,name,score\n" + strings.Repeat("x,y,999\n", 190_000)),
	}
}

// BenchmarkImports has sixteen phones import a file into two lockers at once, each until it is let
// in. Most find its games there already, which costs the most. It reports the server's memory.
func BenchmarkImports(b *testing.B) {
	program := build(b, "../..")
	for name, file := range largeFiles(b) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				server := start(b, webtest.FreeAddr(b), []string{"STRIKE_KEYS=" + oldKey, "STRIKE_DATABASE=" + storetest.SQLite(b)}, program)
				var importing sync.WaitGroup
				var imported atomic.Int64
				links := []string{secret.NewLink().Text(), secret.NewLink().Text()}
				for i := range 16 {
					player := webtest.NewPlayer(b, server.url(), nil)
					player.Get("/locker")
					player.Submit("link", links[i%2])
					importing.Go(func() {
						for !tryImport(player, file) {
							time.Sleep(time.Second)
						}
						imported.Add(int64(len(player.Page.Values("average"))))
					})
				}
				importing.Wait()
				if (imported.Load() == 0) != (name == "commas" || name == "bad-rows") {
					b.Errorf("%d bowlers were imported", imported.Load())
				}
				reportMemory(b, server)
			}
		})
	}
}

func tryImport(player *webtest.Player, file []byte) (letIn bool) {
	player.Get("/bowling/scorebook")
	if player.Upload(file).Status == http.StatusOK && player.Page.Find("[data-action=confirm-import]").Length() > 0 {
		player.Press("confirm-import")
	}
	return player.Page.Status != http.StatusTooManyRequests
}
