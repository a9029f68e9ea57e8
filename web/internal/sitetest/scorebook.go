package sitetest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/calendar"
	"strike/internal/cookies"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/internal/webtest"
)

// Filed is the scores on the scorebook's first page.
func Filed(player *webtest.Player) string { return player.Get("/bowling/scorebook").Data("entry") }

// CountGames counts the rows of the export, since the list is paged.
func CountGames(player *webtest.Player) int {
	return bytes.Count(player.Get("/bowling/scorebook/export").Body, []byte("\r\n")) - 1
}

// Upload sends a file to the scorebook.
func Upload(player *webtest.Player, file string) webtest.Page {
	player.Get("/bowling/scorebook")
	return player.Upload([]byte(file))
}

// Bring uploads a file and confirms its preview.
func Bring(player *webtest.Player, file string) webtest.Page {
	Upload(player, file)
	return player.Press("confirm-import")
}

// WithGames is a new browser that has imported GamesFile.
func WithGames(site *Site, counts ...int) *webtest.Player {
	player := site.Visit("/bowling/scorebook")
	player.Upload(GamesFile(counts...))
	return player
}

// TotalsForm is the form that adds a bowler's totals, filled in.
func TotalsForm(player *webtest.Player, name, scores string) webtest.Form {
	player.Get("/bowling/scorebook/add")
	return player.Fill("[name=name]", url.Values{"name": {name}, "scores-1": {scores}})
}

// GamesFile is a CSV with a game for each count, which scores ten times that.
func GamesFile(counts ...int) []byte {
	file := []byte("date,bowler,frames\n")
	for _, pins := range counts {
		file = fmt.Appendf(file, "2026-12-01,KYJ,%s\n", strings.Repeat(fmt.Sprintf("%d- ", pins), 10))
	}
	return file
}

// SeasonFile is a CSV of pin-by-pin games that fill a scorebook to within spare bytes.
func SeasonFile(t testing.TB, spare int) (file []byte, games int) {
	t.Helper()
	bowler := bowlingtest.PinByPin(rand.New(rand.NewPCG(15, 15)), 0.85)
	var book scorebook.Book
	for len(book.Encode()) < cookies.BookCapacity-spare {
		next := book.Add(scorebook.Entry{Date: 20000, Bowler: "홍길동", Result: scorebook.ResultOf(bowler.Game(t, bowling.Standard))})
		if !cookies.BookFits(next) {
			break
		}
		book = next
	}
	return csvOf(t, book.Entries()), book.Len()
}

// CareerFile is one bowler's pin-by-pin games, ten a day. A longer career starts with a shorter one.
func CareerFile(t testing.TB, games int) []byte {
	t.Helper()
	bowler, entries := bowlingtest.PinByPin(rand.New(rand.NewPCG(3, 3)), 0.85), make([]scorebook.Entry, games)
	for i := range entries {
		entries[i] = scorebook.Entry{Date: calendar.Date(15000 + i/10), Bowler: "PJS", Result: scorebook.ResultOf(bowler.Game(t, bowling.Standard))}
	}
	return csvOf(t, entries)
}

func csvOf(t testing.TB, entries []scorebook.Entry) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := gamefile.WriteCSV(&file, entries); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}
