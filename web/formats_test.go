package web_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"strike/internal/baseball"
	"strike/internal/store"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

// stored is what a player kept. The files in testdata are never rewritten:
// every later release has to open them, and a new format adds its own.
type stored struct {
	Cookies []struct {
		Name, Path, Value string
	}
	Challenge, Sheet, Statistics string
	// These need the database of the same name.
	Locker, Duel, Race, Scorer, Members, Organiser, Lane string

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

// browser has the cookies, but for those named.
func (s stored) browser(site *testSite, without ...string) *webtest.Player {
	player := site.visit("/")
	for _, cookie := range s.Cookies {
		if !slices.Contains(without, cookie.Name) {
			setCookie(player, cookie.Name, cookie.Path, cookie.Value)
		}
	}
	return player
}

func expectVersion1Statistics(t *testing.T, page webtest.Page) {
	t.Helper()
	expectAll(t, "tallies", page.Values("tally"), "daily", "3 of 1-9", "3 of 1-9 hinted")
	for tally, mean := range map[string]string{"daily": "6.00", "3 of 1-9": "5.00", "3 of 1-9 hinted": "6.00"} {
		expectFigures(t, page, "[data-tally='"+tally+"']",
			"Played", "1", "Won", "1", "Streak", "1", "Your average", mean, "Optimum", "4.64", "Best streak", "1")
	}
}

func expectVersion1Sheet(t *testing.T, page webtest.Page) {
	t.Helper()
	expectAll(t, "bowlers", page.Values("bowler"), "홍길동", "PJS")
	expectAll(t, "marks", page.Values("marks"), "8/", "X", "7", "5")
	expectAll(t, "series", page.Values("series"), "276", "264")
	expectAll(t, "handicaps", page.Values("handicap"), "40")
}

func TestCookiesOfVersion1(t *testing.T) {
	kept := readStored(t, "version-1")
	player := kept.browser(newSite(t))
	page := player.Get("/baseball")
	expectAll(t, "guesses", page.Values("guess"), "0123", "4567")
	expectAll(t, "hint", page.Values("hint"), "1846")
	expectAll(t, "memo marks", page.Values("mark"), "out", "4")

	page = player.Get("/baseball/daily")
	expect(t, "the daily's date", page.Words(".board header p"), "2026-12-26")
	expectAll(t, "daily guesses", page.Values("guess"), "123", "145", "426", "463", "724", "824")

	page = player.Get(kept.Challenge)
	expectAll(t, "challenge guesses", page.Values("guess"), "123")
	expect(t, "the challenge's state", page.Data("state"), "gave-up")
	expectAll(t, "the reverse game, in Korean", player.Get("/baseball/reverse").Texts("[data-guess]"), "1234 1볼 1스트라이크", "1256 2볼")

	player.Press("language")
	expectVersion1Statistics(t, player.Get("/baseball/stats"))
	player.Get("/baseball")
	expect(t, "the secret", player.Press("give-up").Data("secret"), "7094")
	expect(t, "the scorebook", string(player.Get("/bowling/scorebook/export").Body), string(kept.csv))
	expectVersion1Sheet(t, player.Get("/bowling"))
	expectAll(t, "its correction, undone", player.Press("undo").Values("marks"), "8/", "X", "X", "5")
}

func TestLinksAndFilesOfVersion1(t *testing.T) {
	kept, site := readStored(t, "version-1"), newSite(t)
	expect(t, "the challenge", win(t, site.visit(kept.Challenge), baseball.ThreeOfNine), "713")
	site.setTime("2026-12-26T12:00:00Z")
	expect(t, "the daily secret of this key and date", win(t, site.visit("/baseball/daily"), baseball.ThreeOfNine), "824")

	site.setKeys(secondKey)
	page := site.visit(kept.Sheet).Page
	expectVersion1Sheet(t, page)
	expectAll(t, "rules", page.Texts(".tag"), "Game 2", "9-pin no-tap", "Handicap 80% of 220")
	expectAll(t, "splits", page.Texts(".split"), "8 split")
	expectVersion1Statistics(t, site.visit(kept.Statistics).Press("confirm"))
	player := site.visit("/bowling/scorebook")
	player.Upload(kept.csv)
	expect(t, "the CSV", string(player.Press("export").Body), string(kept.csv))
}

func TestSheetsAndScorebooksOfVersion2(t *testing.T) {
	kept := readStored(t, "version-2")
	player := kept.browser(newSite(t))
	expect(t, "the scorebook", string(player.Get("/bowling/scorebook/export").Body), string(kept.csv))
	for _, path := range []string{kept.Sheet, "/bowling"} {
		page := player.Get(path)
		expectAll(t, "the series", page.Texts("#series tbody th, #series td"), "이준", "300", "-5", "295", "Al", "–", "+0", "0", "Mary Ann", "90", "+10", "100")
		expectAll(t, "marks", page.Values("marks"), "X", "7/")
		expectAll(t, "sitting out", page.Values("sits-out"), "skipped")
		expect(t, "the date", page.Words("time"), "2026-12-25")
	}
	for range 7 {
		player.Press("undo")
	}
	expect(t, "the game before, after undoing everything", player.Page.Words("[data-result]"), "이준 wins with 295!")
}

// siteOnFirstDatabase restores the first schema's sample into an empty database.
func siteOnFirstDatabase(t *testing.T, address string) *testSite {
	t.Helper()
	sample, err := os.ReadFile("testdata/database-1.db")
	expect(t, "reading", err, nil)
	backup := storetest.SQLite(t)
	expect(t, "copying", os.WriteFile(backup, sample, 0o600), nil)
	expect(t, "loading", store.Restore(t.Context(), backup, address), nil)
	return newSiteOn(t, address)
}

func TestTheFirstDatabaseWithItsCookiesAndLinks(t *testing.T) {
	kept := readStored(t, "database-1")
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		site := siteOnFirstDatabase(t, address)
		expect(t, "the scorebook cookie", string(kept.browser(site, "locker").Get("/bowling/scorebook/export").Body), string(kept.csv))
		player := kept.browser(site, "scorebook")
		expect(t, "the locker", string(player.Get("/bowling/scorebook/export").Body), string(kept.csv))
		expect(t, "the way back to a room", player.Get("/").Find("[href='"+kept.Duel+"']").Length(), 1)
		expect(t, "the way back to a live sheet", player.Get("/bowling").Link("last-room"), "/r/83687834")
		expect(t, "the way back to the club", player.Get("/bowling/club").Find("[href='"+kept.Members+"']").Length(), 1)
		expect(t, "the duel with the computer", player.Get("/baseball/duel/computer").Data("guess"), "123")
		expect(t, "the duel", player.Get(kept.Duel).Data("player")+" "+player.Page.Data("guess"), "Al Bo 123")
		expect(t, "its secret", player.Submit("guess", "713").Values("strikes")[1], "3")
		expect(t, "the race", player.Get(kept.Race).Data("state")+" "+player.Page.Data("guess"), "playing 135")
		expect(t, "the organiser's cookie", player.Get(kept.Members+"/new-night").Refusal(), "200")

		site.setKeys(secondKey)
		expect(t, "the locker's link", holdings(join(site.visit("/"), kept.Locker)), "2 1")
		expectAll(t, "the scorer's link", site.visit(kept.Scorer).Submit("pins", "/").Values("marks"), "X", "7/")
		expect(t, "the members' link", standings(site.visit(kept.Members), kept.Members+"/night/2026-12-25"), "Al Bo / 1 2 / 200 140")
		expect(t, "the organiser's link", site.visit(kept.Organiser).Get(kept.Members+"/new-night").Refusal(), "200")
		expectAll(t, "the lane's link", site.visit(kept.Lane).Press("sheet").Values("marks"), "X", "9")

		site.setKeys(firstKey)
		site.closeStore()
		player = kept.browser(site)
		player.StoreDown = true
		player.Get("/baseball")
		begin(t, player)
		expectIn(t, player.Page.Words("[data-warning=loss]"), "your streak of")
	})
}
