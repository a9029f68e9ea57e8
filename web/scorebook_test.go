package web_test

import (
	"bytes"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/cookies"
	"strike/internal/gamecsv"
	"strike/internal/scorebook"
	"strike/internal/webtest"
	"strike/web"
)

const perfect = "X X X X X X X X X X X X"

func filed(player *webtest.Player) string { return player.Get("/bowling/scorebook").Data("entry") }

// seasonFile is a CSV of pin-by-pin games that fill a scorebook to within spare bytes.
func seasonFile(t testing.TB, spare int) (file []byte, games int) {
	t.Helper()
	bowler := bowlingtest.PinByPin(rand.New(rand.NewPCG(15, 15)), 0.85)
	var book scorebook.Book
	for len(book.Encode()) < cookies.BookCapacity-spare {
		next := book.Add(scorebook.Entry{Date: 20000, Bowler: "홍길동", Game: bowler.Game(t, bowling.Standard)})
		if !cookies.BookFits(next) {
			break
		}
		book = next
	}
	file, err := gamecsv.Export(book.Entries())
	if err != nil {
		t.Fatal(err)
	}
	return file, book.Len()
}

func TestAGameIsFiledOnceUnderItsLocalDate(t *testing.T) {
	site := newSite(t)
	player := site.bowl("", "PJS")
	setCookie(player, "zone", "/", "1:Pacific/Auckland")
	press(t, player, perfect)
	expect(t, "filing", player.Page.Data("filing"), "filed")
	site.setTime("2026-12-30T12:00:00Z")
	player.Get("/bowling/correct?box=092")
	player.Submit("pins", "9")
	expect(t, "after a correction", filed(player)+" "+player.Page.Words("[data-entry] small"), "299 2026-12-26")
	expect(t, "the game, viewed", player.Press("view").Data("max"), "299")
	for _, want := range []string{"300", ""} {
		player.Get("/bowling")
		player.Press("undo")
		expect(t, "after an undo", filed(player), want)
	}
}

func TestALineIsFiledOnceAndDeleted(t *testing.T) {
	player := newSite(t).visit("/bowling/score?line=" + url.QueryEscape(rulebook))
	expect(t, "no date", player.Send(player.Fill("#name", url.Values{"name": {"PJS"}, "date": {""}})).Refusal(), "422 date")
	form := player.Fill("#name", url.Values{"name": {"PJS"}, "date": {"2026-12-01"}})
	player.Send(form)
	expect(t, "the form again", player.Send(form).Refusal(), "409 stale")
	expect(t, "games", filed(player), "180")
	expect(t, "the average", player.Page.Words(`[data-stats=PJS] [data-figure="figure.average"] b`), "180")
	player.Press("delete")
	deletion := player.Fill("[data-action=confirm]", nil)
	expect(t, "games after deleting", player.Send(deletion).Data("entry"), "")
	expect(t, "deleting again", player.Send(deletion).Refusal(), "409 stale")
}

func TestImportIsAllOrNothingAndOnlyOnce(t *testing.T) {
	player := newSite(t).visit("/bowling/scorebook")
	game := "2026-12-01,Alexander," + rulebook + ",180\n"
	file := "date,bowler,frames,score\n" + game + game
	expect(t, "a wrong score", player.Upload([]byte(file+strings.Replace(game, "180", "181", 1))).Words("[data-error]"),
		"Row 4: the score is “181”, but the frames add up to 180. Nothing was imported.")
	expectIn(t, player.Upload([]byte(file+"2026-12-01,PJS,X 56")).Words("[data-error]"), "Row 4. Frame 2:")
	expect(t, "the report", player.Upload([]byte(file)).Words("[data-notice]"), "2 games added. Longer names were shortened to three characters, and count with any bowler already called that: Ale")
	expectIn(t, player.Upload([]byte(file)).Words("[data-notice]"), "0 games added. 2 were here already.")
	expect(t, "a byte too many", player.Upload(make([]byte, gamecsv.MaxSize+1)).Refusal(), "413 csv-too-large")
	expect(t, "games", filed(player), "180 180")
}

func TestAFullScorebookDeletesNothingByItself(t *testing.T) {
	file, games := seasonFile(t, 0)
	player := newSite(t).visit("/bowling/scorebook")
	player.Upload(file)
	player.Get("/bowling")
	player.Submit("name", "PJS", "KYJ", "LEE")
	press(t, player, strings.Repeat("4 ", 60))
	expect(t, "filing", player.Page.Data("filing"), "full")
	expectIn(t, player.Press("restart").Words("form p"), "is not in the scorebook")

	player.Get("/bowling/scorebook")
	player.Press("trim")
	trim := player.Fill("[data-action=confirm]", nil)
	expect(t, "the download offered first", bytes.HasPrefix(player.Press("export").Body, file), true)
	player.Send(trim)
	expect(t, "filing once there is room", player.Get("/bowling").Data("filing"), "not-filed")
	expect(t, "filing by hand", player.Press("file").Data("filing"), "filed")
	expect(t, "games", len(strings.Fields(filed(player))), games-20+3)
}

// Each player checks the size of every answer's headers. These are the largest:
// on HTTPS, with a scorebook at every level near full and a card of every size beside it.
func TestCardAndScorebookFitOneResponse(t *testing.T) {
	_, loopback, _ := net.ParseCIDR("127.0.0.0/8")
	site := newSite(t, func(o *web.Options) { o.TrustedProxies = []*net.IPNet{loopback} })
	secure := httptest.NewTLSServer(site)
	defer secure.Close()
	const family = "👨\u200d👩\u200d👧\u200d👦"
	outcomes := map[string]bool{}
	for _, spare := range []int{100, 150, 200, 250} {
		file, _ := seasonFile(t, spare)
		player := webtest.NewPlayer(t, secure.URL, secure.Client().Transport)
		player.Get("/bowling/scorebook")
		player.Upload(file)
		player.Get("/bowling")
		player.Submit("name", family+family+"1", family+family+"2", family+family+"3")
		player.Header.Set("HX-Request", "true")
		press(t, player, strings.Repeat("X ", 36))
		outcomes[player.Page.Data("filing")] = true
	}
	expect(t, "that the limit was met from both sides", outcomes["filed"] && len(outcomes) > 1, true)
}

func TestAnUnreadableScorebookWaitsForItsKey(t *testing.T) {
	site := newSite(t)
	player := site.bowl(perfect, "PJS")
	site.setKeys(secondKey)
	expect(t, "the game's notice", player.Get("/bowling").Data("notice"), "cookie")
	player.Submit("name", "KYJ")
	press(t, player, perfect)
	expect(t, "filing", player.Page.Data("filing")+" "+written(player), "unreadable bowling")
	expect(t, "the scorebook's notice", player.Get("/bowling/scorebook").Data("notice"), "unreadable")
	expect(t, "an import", player.Do(http.MethodPost, "/bowling/scorebook/import", webtest.FormType, nil).Refusal(), "422 book-unreadable")

	site.setKeys(secondKey, firstKey)
	expect(t, "games with the key back", filed(player), "300")
	site.setKeys(secondKey)
	expect(t, "games once the old key is retired", filed(player), "300")

	site.setKeys(firstKey)
	filed(player)
	player.Press("discard")
	expectIn(t, player.Press("confirm").Words("main"), "0 games")
}
