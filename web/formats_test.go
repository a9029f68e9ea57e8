package web_test

import (
	"encoding/json"
	"os"
	"testing"

	"strike/internal/baseball"
)

// stored is what a player kept. The files in testdata are never rewritten:
// every later release has to open them, and a new format adds its own.
type stored struct {
	Cookies []struct {
		Name, Path, Value string
	}
	Challenge, Sheet, Statistics string

	csv []byte
}

func readStored(t *testing.T, name string) stored {
	t.Helper()
	var s stored
	text, err := os.ReadFile("testdata/" + name + ".json")
	if err == nil {
		err = json.Unmarshal(text, &s)
	}
	if err == nil {
		s.csv, err = os.ReadFile("testdata/" + name + ".csv")
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

const version1Figures = "1116.004.6411115.004.6411116.004.641"

func TestCookiesOfVersion1(t *testing.T) {
	kept := readStored(t, "version-1")
	player := newSite(t).visit("/")
	for _, cookie := range kept.Cookies {
		setCookie(player, cookie.Name, cookie.Path, cookie.Value)
	}
	expect(t, "statistics", player.Get("/baseball/stats").Words(".figures b"), version1Figures)
	page := player.Get("/baseball")
	expect(t, "guesses, hint and marks", page.Data("guess")+" "+page.Data("hint")+" "+page.Data("mark"), "0123 4567 1846 out 4")
	expect(t, "the secret", player.Press("give-up").Data("secret"), "7094")
	page = player.Get("/baseball/daily")
	expect(t, "the daily", page.Words(".board header p")+" "+page.Data("guess"), "2026-12-26 123 145 426 463 724 824")
	page = player.Get(kept.Challenge)
	expect(t, "the challenge", page.Data("guess")+" "+page.Data("state"), "123 gave-up")
	expect(t, "the reverse game, in Korean", player.Get("/baseball/reverse").Words("[data-guess]"), "1234 1볼 1스트라이크1256 2볼")
	expect(t, "the scorebook", string(player.Get("/bowling/scorebook/export").Body), string(kept.csv))
	page = player.Get("/bowling")
	expect(t, "the sheet", page.Data("marks")+" | "+page.Data("series")+" | "+page.Data("handicap"), "8/ X 7 5 | 276 264 | 40")
	expect(t, "its correction, undone", player.Press("undo").Data("marks"), "8/ X X 5")
}

func TestLinksAndFilesOfVersion1(t *testing.T) {
	kept, site := readStored(t, "version-1"), newSite(t)
	expect(t, "the challenge", win(t, site.visit(kept.Challenge), baseball.ThreeOfNine), "713")
	site.setTime("2026-12-26T12:00:00Z")
	expect(t, "the daily secret of this key and date", win(t, site.visit("/baseball/daily"), baseball.ThreeOfNine), "824")

	site.setKeys(secondKey)
	page := site.visit(kept.Sheet).Page
	expect(t, "the sheet", page.Data("bowler")+" "+page.Data("marks")+" | "+page.Data("series"), "홍길동 PJS 8/ X 7 5 | 276 264")
	expect(t, "its split and rules", page.Words(".split, .tag"), "Game 29-pin no-tapHandicap 80% of 2208split")
	expect(t, "statistics", site.visit(kept.Statistics).Press("confirm").Words(".figures b"), version1Figures)
	player := site.visit("/bowling/scorebook")
	player.Upload(kept.csv)
	expect(t, "the CSV", string(player.Press("export").Body), string(kept.csv))
}
