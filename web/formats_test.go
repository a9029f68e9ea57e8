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
	"strike/web/internal/sitetest"
)

// stored is what a player kept. The files in testdata are never rewritten:
// every later release has to open them, and a new format adds its own.
type stored struct {
	Cookies []struct {
		Name, Path, Value string
	}
	Challenge, Sheet, Statistics string
	// These need the database of the same name.
	Locker, Duel, Race, Scorer, Members, Organiser, Lane, League string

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
func (s stored) browser(site *sitetest.Site, without ...string) *webtest.Player {
	player := site.Visit("/")
	for _, cookie := range s.Cookies {
		if !slices.Contains(without, cookie.Name) {
			sitetest.SetCookie(player, cookie.Name, cookie.Path, cookie.Value)
		}
	}
	return player
}

func expectVersion1Statistics(t *testing.T, page webtest.Page) {
	t.Helper()
	sitetest.ExpectAll(t, "tallies", page.Values("tally"), "daily", "3 of 1-9", "3 of 1-9 hinted")
	for tally, mean := range map[string]string{"daily": "6.00", "3 of 1-9": "5.00", "3 of 1-9 hinted": "6.00"} {
		sitetest.ExpectFigures(t, page, "[data-tally='"+tally+"']",
			"Played", "1", "Won", "1", "Streak", "1", "Your average", mean, "Optimum", "4.64", "Best streak", "1")
	}
}

func expectVersion1Sheet(t *testing.T, page webtest.Page) {
	t.Helper()
	sitetest.ExpectAll(t, "bowlers", page.Values("bowler"), "홍길동", "PJS")
	sitetest.ExpectAll(t, "marks", page.Values("marks"), "8/", "X", "7", "5")
	sitetest.ExpectAll(t, "series", page.Values("series"), "276", "264")
	sitetest.ExpectAll(t, "handicaps", page.Values("handicap"), "40")
}

func TestBaseballCookiesOfVersion1(t *testing.T) {
	t.Parallel()
	kept := readStored(t, "version-1")
	player := kept.browser(sitetest.New(t))
	page := player.Get("/baseball")
	sitetest.ExpectAll(t, "guesses", page.Values("guess"), "0123", "4567")
	sitetest.ExpectAll(t, "hint", page.Values("hint"), "1846")
	sitetest.ExpectAll(t, "memo marks", page.Values("mark"), "out", "4")

	page = player.Get("/baseball/daily")
	sitetest.Expect(t, "the daily's date", page.Words(".board header p"), "2026-12-26")
	sitetest.ExpectAll(t, "daily guesses", page.Values("guess"), "123", "145", "426", "463", "724", "824")

	page = player.Get(kept.Challenge)
	sitetest.ExpectAll(t, "challenge guesses", page.Values("guess"), "123")
	sitetest.Expect(t, "the challenge's state", page.Data("state"), "gave-up")
	sitetest.ExpectAll(t, "the reverse game, in Korean", player.Get("/baseball/reverse").Texts("[data-guess]"), "1234 1볼 1스트라이크", "1256 2볼")

	player.Press("language")
	expectVersion1Statistics(t, player.Get("/baseball/stats"))
	player.Get("/baseball")
	sitetest.Expect(t, "the secret", player.Press("give-up").Data("secret"), "7094")
}

func TestADailyWonInVersion1StaysWon(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	site.SetTime("2026-12-28T12:00:00Z")
	player := readStored(t, "version-1").browser(site, "daily")
	sitetest.Expect(t, "the calendar", player.Get("/baseball/daily/archive").Words("[data-standing=won]"), "26 ✓")
	page := player.Get("/baseball/daily/archive/87")
	sitetest.Expect(t, "its page", page.Data("state")+" "+page.Data("secret"), "won 824")
}

func TestBowlingCookiesOfVersion1(t *testing.T) {
	t.Parallel()
	kept := readStored(t, "version-1")
	player := kept.browser(sitetest.New(t))
	sitetest.Expect(t, "the scorebook", string(player.Get("/bowling/scorebook/export").Body), string(kept.csv))
	expectVersion1Sheet(t, player.Get("/bowling"))
	sitetest.ExpectAll(t, "its correction, undone", player.Press("undo").Values("marks"), "8/", "X", "X", "5")
}

func TestSecretsOfVersion1(t *testing.T) {
	t.Parallel()
	kept, site := readStored(t, "version-1"), sitetest.New(t)
	sitetest.Expect(t, "the challenge", sitetest.Win(t, site.Visit(kept.Challenge), baseball.ThreeOfNine), "713")
	site.SetTime("2026-12-26T12:00:00Z")
	sitetest.Expect(t, "the daily secret of this key and date", sitetest.Win(t, site.Visit("/baseball/daily"), baseball.ThreeOfNine), "824")
}

func TestLinksAndFilesOfVersion1UnderAnotherKey(t *testing.T) {
	t.Parallel()
	kept, site := readStored(t, "version-1"), sitetest.New(t)
	site.SetTime("2026-12-26T12:00:00Z")
	site.SetKeys(sitetest.SecondKey)
	page := site.Visit(kept.Sheet).Page
	expectVersion1Sheet(t, page)
	sitetest.ExpectAll(t, "rules", page.Texts(".tag"), "Game 2", "9-pin no-tap", "Handicap 80% of 220")
	sitetest.ExpectAll(t, "splits", page.Texts(".split"), "8 split")
	expectVersion1Statistics(t, site.Visit(kept.Statistics).Press("confirm"))
	player := site.Visit("/bowling/scorebook")
	player.Upload(kept.csv)
	sitetest.Expect(t, "the CSV", string(player.Press("export").Body), string(kept.csv))
}

func TestSheetsAndScorebooksOfVersion2(t *testing.T) {
	t.Parallel()
	kept := readStored(t, "version-2")
	player := kept.browser(sitetest.New(t))
	sitetest.Expect(t, "the scorebook", string(player.Get("/bowling/scorebook/export").Body), string(kept.csv))
	for _, path := range []string{kept.Sheet, "/bowling"} {
		page := player.Get(path)
		sitetest.ExpectAll(t, "the series", page.Texts("#series tbody th, #series td"), "이준", "300", "-5", "295", "Al", "–", "+0", "0", "Mary Ann", "90", "+10", "100")
		sitetest.ExpectAll(t, "marks", page.Values("marks"), "X", "7/")
		sitetest.ExpectAll(t, "sitting out", page.Values("sits-out"), "skipped")
		sitetest.Expect(t, "the date", page.Words("time"), "2026-12-25")
	}
	for range 7 {
		player.Press("undo")
	}
	sitetest.Expect(t, "the game before, after undoing everything", player.Page.Words("[data-result]"), "이준 wins with 295!")
}

// siteOnSample restores a sample into an empty database.
func siteOnSample(t *testing.T, name, address string) *sitetest.Site {
	t.Helper()
	sample, err := os.ReadFile("testdata/" + name + ".db")
	sitetest.Expect(t, "reading", err, nil)
	backup := storetest.SQLite(t)
	sitetest.Expect(t, "copying", os.WriteFile(backup, sample, 0o600), nil)
	sitetest.Expect(t, "loading", store.Restore(t.Context(), backup, address), nil)
	return sitetest.NewOn(t, address)
}

func TestTheFirstDatabaseWithItsCookies(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		kept, site := readStored(t, "database-1"), siteOnSample(t, "database-1", address)
		sitetest.Expect(t, "the scorebook cookie", string(kept.browser(site, "locker").Get("/bowling/scorebook/export").Body), string(kept.csv))
		player := kept.browser(site, "scorebook")
		sitetest.Expect(t, "the locker", string(player.Get("/bowling/scorebook/export").Body), string(kept.csv))
		sitetest.Expect(t, "the way back to a room", player.Get("/").Find("[href='"+kept.Duel+"']").Length(), 1)
		sitetest.Expect(t, "the way back to a live sheet", player.Get("/bowling").Link("last-room"), "/r/83687834")
		sitetest.Expect(t, "the way back to the club", player.Get("/bowling/club").Find("[href='"+kept.Members+"']").Length(), 1)
		sitetest.Expect(t, "the duel with the computer", player.Get("/baseball/duel/computer").Data("guess"), "123")
		sitetest.Expect(t, "the duel", player.Get(kept.Duel).Data("player")+" "+player.Page.Data("guess"), "Al Bo 123")
		sitetest.Expect(t, "its secret", player.Submit("guess", "713").Values("strikes")[1], "3")
		sitetest.Expect(t, "the race", player.Get(kept.Race).Data("state")+" "+player.Page.Data("guess"), "playing 135")
		sitetest.Expect(t, "the organiser's cookie", player.Get(kept.Members+"/new-night").Refusal(), "200")
	})
}

func TestTheFirstDatabaseWithItsLinksUnderAnotherKey(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		kept, site := readStored(t, "database-1"), siteOnSample(t, "database-1", address)
		site.SetKeys(sitetest.SecondKey)
		sitetest.Expect(t, "the locker's link", sitetest.Holdings(sitetest.Join(site.Visit("/"), kept.Locker)), "2 1")
		sitetest.ExpectAll(t, "the scorer's link", site.Visit(kept.Scorer).Submit("pins", "/").Values("marks"), "X", "7/")
		sitetest.Expect(t, "the members' link", sitetest.Standings(site.Visit(kept.Members), kept.Members+"/night/2026-12-25"), "Al Bo / 1 2 / 200 140")
		sitetest.Expect(t, "the organiser's link", site.Visit(kept.Organiser).Get(kept.Members+"/new-night").Refusal(), "200")
		sitetest.ExpectAll(t, "the lane's link", site.Visit(kept.Lane).Press("sheet").Values("marks"), "X", "9")
	})
}

func TestTheFirstLockerCookieKnowsItsStreakWithoutTheDatabase(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		kept, site := readStored(t, "database-1"), siteOnSample(t, "database-1", address)
		site.CloseStore()
		player := kept.browser(site)
		player.StoreDown = true
		player.Get("/baseball")
		sitetest.Begin(player)
		sitetest.ExpectIn(t, player.Page.Words("[data-warning=loss]"), "your streak of")
	})
}

// These samples are never rewritten: every later release has to open them.
func TestTheFirstArchiveAndStatisticsOfVersion2(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	sitetest.SetCookie(player, "archive", "/baseball/daily/archive", "AZmx0X30F1i6cjrWnQKRweUGKfod-_auGI8VDpfaw1nmvWf6feBtPLggZ8eOw_b-zeh1gK6p1NGcV3oJtmvmPxOC")
	sitetest.SetCookie(player, "stats", "/baseball", "AbSo1Y-9rY4QjdVsT9TyfHb0k3isZmD-NbpN5U3itNCMOnTwLYa1XSSepqzA6_G-YohoPZhPItY_wAvjpKgh3dGc52M")
	page := player.Get("/baseball/daily/archive/85")
	sitetest.Expect(t, "the game", page.Data("guess")+" "+page.Data("state"), "123 gave-up")
	sitetest.Expect(t, "its result", player.Press("archive").Words("[data-standing=lost]"), "24 lost")
	sitetest.Expect(t, "tallies", player.Get("/baseball/stats").Data("tally"), "archive")
}
