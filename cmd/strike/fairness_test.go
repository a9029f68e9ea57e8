package main

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"strike/internal/calendar"
	"strike/internal/scorebook"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

// mostGames is a file of as many as an import takes, shared between some bowlers.
func mostGames(bowlers int) []byte {
	file := bytes.NewBufferString("date,bowler,frames\n")
	for i := range scorebook.MaxGames {
		fmt.Fprintf(file, "%s,B%c%c,X 7/ 9- X 81 X X %d- 8/ X9/\n", calendar.Date(15000+i/20), 'a'+i%bowlers/26, 'a'+i%bowlers%26, i%10)
	}
	return file.Bytes()
}

func newLocker(t testing.TB, server *process) *webtest.Player {
	t.Helper()
	player := webtest.NewPlayer(t, server.url(), nil)
	player.Get("/locker")
	player.Press("keep")
	player.Get("/bowling/scorebook")
	return player
}

func newClub(t testing.TB, server *process) *webtest.Player {
	t.Helper()
	player := webtest.NewPlayer(t, server.url(), nil)
	player.Get("/bowling/club")
	player.Submit("club", "Large")
	return player
}

// bigJobs each get ready, and return the job.
func bigJobs(b *testing.B, server *process) map[string]func() func() {
	b.Helper()
	expect := func(page webtest.Page, selector string) {
		if page.Find(selector).Length() == 0 {
			b.Errorf("%s has no %s: %d", page.URL, selector, page.Status)
		}
	}
	full := func() *webtest.Player {
		player := newLocker(b, server)
		player.Upload(mostGames(1))
		return player
	}
	return map[string]func() func(){
		"idle": func() func() { return func() { time.Sleep(2 * time.Second) } },
		"import": func() func() {
			player, file := newLocker(b, server), mostGames(1)
			return func() { expect(player.Upload(file), "[data-average]") }
		},
		"club-import": func() func() {
			player, file := newClub(b, server), mostGames(7)
			return func() { expect(player.Upload(file), "[data-member]") }
		},
		"join": func() func() {
			player, link := full(), newLocker(b, server).Get("/locker").Link("locker-link")
			player.Get(link)
			return func() { expect(player.Press("join"), "[data-notice]") }
		},
		"pages": func() func() {
			player := full()
			return func() {
				var opening sync.WaitGroup
				for range 16 {
					phone := webtest.NewPlayer(b, server.url(), nil)
					phone.Client.Jar = player.Client.Jar
					opening.Go(func() { expect(phone.Get("/bowling/scorebook/bowler?name=Baa"), "[data-average]") })
				}
				opening.Wait()
			}
		},
	}
}

// BenchmarkBesideBigJobs times the moves in a room, one every 10 ms, while someone else's large job runs.
func BenchmarkBesideBigJobs(b *testing.B) {
	program := build(b, "../..")
	for engine, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.PostgreSQL} {
		for _, name := range []string{"idle", "import", "club-import", "join", "pages"} {
			b.Run(engine+"/"+name, func(b *testing.B) {
				server := start(b, webtest.FreeAddr(b), []string{"STRIKE_KEYS=" + oldKey, "STRIKE_DATABASE=" + database(b)}, program)
				var took []time.Duration
				for b.Loop() {
					took = append(took, movesBeside(b, server, bigJobs(b, server)[name]())...)
				}
				slices.Sort(took)
				b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
				b.ReportMetric(took[len(took)-1].Seconds()*1000, "slowest-ms")
			})
		}
	}
}

func movesBeside(b *testing.B, server *process, job func()) (took []time.Duration) {
	b.Helper()
	scorer, path := newScorer(b, server, true)
	done := make(chan struct{})
	go func() {
		defer close(done)
		job()
	}()
	for move := 0; ; move++ {
		began := time.Now()
		scorer.bowlOrUndo(path, move)
		took = append(took, time.Since(began))
		select {
		case <-done:
			return took
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func TestAKilledImportLeavesAllOrNothing(t *testing.T) {
	t.Parallel()
	program := build(t, "../..")
	for name, open := range map[string]func(testing.TB, *process) *webtest.Player{"locker": newLocker, "club": newClub} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			addr, database := webtest.FreeAddr(t), storetest.SQLite(t)
			serve := func() *process {
				return start(t, addr, []string{"STRIKE_KEYS=" + oldKey, "STRIKE_DATABASE=" + database}, program)
			}
			server := serve()
			player := open(t, server)
			home := player.Page.URL.Path
			player.Upload([]byte("date,bowler,frames\n2026-01-02,Baa,XXXXXXXXXXXX\n"))
			games := func() int { return bytes.Count(player.Get(home+"/export").Body, []byte("\n")) - 1 }
			file := mostGames(7)
			file = file[:bytes.LastIndexByte(file[:len(file)/5], '\n')+1]

			// The import is killed once some of its games are in the database.
			player.Get(home)
			form, contentType := webtest.FileForm(file)
			action := player.Page.Find("[name=file]").Closest("form").AttrOr("action", "")
			var importing sync.WaitGroup
			importing.Go(func() { player.Try(http.MethodPost, action, contentType, form) })
			webtest.Await(t, "the import to write", func() bool {
				return storetest.Count(t, database, "games")+storetest.Count(t, database, "club_games") > 1
			})
			server.kill()
			importing.Wait()
			serve()
			if got := games(); got != 1 && got != bytes.Count(file, []byte("\n")) {
				t.Errorf("%d games are left", got)
			}
			player.Get(home)
			if player.Upload(file); games() != bytes.Count(file, []byte("\n")) {
				t.Errorf("importing again gives %d games", games())
			}
		})
	}
}
