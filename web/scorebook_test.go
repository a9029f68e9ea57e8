package web_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/cookies"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/internal/session"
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
		next := book.Add(scorebook.Entry{Date: 20000, Bowler: "홍길동", Result: scorebook.ResultOf(bowler.Game(t, bowling.Standard))})
		if !cookies.BookFits(next) {
			break
		}
		book = next
	}
	return csvOf(t, book.Entries()), book.Len()
}

func csvOf(t testing.TB, entries []scorebook.Entry) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := gamefile.WriteCSV(&file, entries); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// countGames counts the rows of the export, since the list is paged.
func countGames(player *webtest.Player) int {
	return bytes.Count(player.Get("/bowling/scorebook/export").Body, []byte("\r\n")) - 1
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
	expect(t, "the average", player.Page.Data("average"), "180")
	player.Get("/bowling/scorebook/delete?game=0")
	deletion := player.Fill("[data-action=confirm]", nil)
	expect(t, "games after deleting by position", player.Send(deletion).Data("entry"), "")
	expect(t, "deleting again", player.Send(deletion).Refusal(), "409 stale")
}

func upload(player *webtest.Player, file string) webtest.Page {
	player.Get("/bowling/scorebook")
	return player.Upload([]byte(file))
}

func TestImportIsAllOrNothingAndOnlyOnce(t *testing.T) {
	player := newSite(t).visit("/")
	game := "2026-12-01,Alexander," + rulebook + ",180\n"
	file := "date,bowler,frames,score\n" + game + game
	expect(t, "a wrong score", upload(player, file+strings.Replace(game, "180", "181", 1)).Words("[data-error]"),
		"Row 4: the score is “181”, but the frames add up to 180.")
	expectIn(t, upload(player, file+"2026-12-01,PJS,X 56").Words("[data-error]"), "Row 4. Frame 2:")
	expect(t, "the report", upload(player, file).Words("[data-notice]"), "2 games added.")
	expect(t, "the name", player.Page.Data("stats"), "Alexander")
	expectIn(t, upload(player, file).Words("[data-notice]"), "0 games added. 2 were here already.")
	expect(t, "a byte too many", player.Upload(make([]byte, gamefile.MaxSize+1)).Refusal(), "413 csv-too-large")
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
	expect(t, "games", countGames(player), games-20+3)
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
	for _, spare := range []int{100, 150, 200, 250, 300, 350} {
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
	discard := player.Fill("[data-action=confirm]", nil)
	expectIn(t, player.Send(discard).Words("main"), "0 games")
	expect(t, "discarding again", player.Send(discard).Refusal()+" "+player.Page.Data("notice"), "200 repeated")
	expect(t, "a reload", player.Get("/bowling/scorebook").Data("notice"), "")
	player.Upload(gamesFile(1))
	expect(t, "discarding once there is a new book", player.Send(discard).Data("notice")+" "+filed(player), "kept 10")
}

// gamesFile is a CSV with a game for each count, which scores ten times that.
func gamesFile(counts ...int) []byte {
	file := []byte("date,bowler,frames\n")
	for _, pins := range counts {
		file = fmt.Appendf(file, "2026-12-01,KYJ,%s\n", strings.Repeat(fmt.Sprintf("%d- ", pins), 10))
	}
	return file
}

func withGames(site *testSite, counts ...int) *webtest.Player {
	player := site.visit("/bowling/scorebook")
	player.Upload(gamesFile(counts...))
	return player
}

func expectGone(t *testing.T, page webtest.Page) {
	t.Helper()
	expectIn(t, page.Data("notice"), "gone")
	expect(t, "offers to delete", page.Find("[data-action=confirm]").Length(), 0)
}

func TestAnExportWithoutGamesIsAPageThatSaysWhy(t *testing.T) {
	site := newSite(t)
	player := site.visit("/bowling/scorebook")
	expect(t, "downloads offered", player.Page.Find("[data-action=export]").Length(), 0)
	page := player.Get("/bowling/scorebook/export")
	expect(t, "without the cookie", page.Refusal()+page.Header.Get("Content-Disposition"), "422 export-no-cookie")
	expect(t, "claims that the book is empty", strings.Contains(page.Words("main"), "0 games"), false)

	player = withGames(site, 1)
	player.Press("view")
	expect(t, "downloads offered", player.Press("delete").Find("[data-action=export]").Length(), 0)
	page = player.Get("/bowling/scorebook/export")
	expect(t, "an emptied book", page.Refusal()+page.Header.Get("Content-Disposition"), "422 export-empty")
}

func TestViewingRenewsTheScorebookAndTheStatistics(t *testing.T) {
	player := newSite(t).bowl(perfect, "PJS")
	player.Get("/baseball")
	win(t, player, baseball.ThreeOfNine)
	for path, cookie := range map[string]string{"/bowling/scorebook": "scorebook", "/baseball/stats": "stats"} {
		player.Get(path)
		expect(t, "the cookies written by "+path, written(player), cookie)
		expect(t, "its life", player.Written[0].MaxAge, session.MaxAge)
	}
}

// slowLink calls meanwhile between sending an upload, with the cookies of that moment, and its answer.
type slowLink struct {
	http.RoundTripper
	meanwhile func()
}

func (l slowLink) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Method == http.MethodPost {
		l.meanwhile()
	}
	return l.RoundTripper.RoundTrip(r)
}

// uploadSlowly sends a file from a second tab.
func uploadSlowly(site *testSite, player *webtest.Player, file []byte, meanwhile func()) webtest.Page {
	tab := site.visit("/bowling/scorebook")
	tab.Client.Jar, tab.Client.Transport = player.Client.Jar, slowLink{tab.Client.Transport, meanwhile}
	return tab.Upload(file)
}

func TestASlowImportKeepsWhatHappenedMeanwhile(t *testing.T) {
	site := newSite(t)
	player := site.bowl(strings.Repeat("X ", 11), "PJS")
	page := uploadSlowly(site, player, gamesFile(1, 2), func() { press(t, player, "X") })
	expect(t, "after a game was filed", page.Words("[data-notice]")+" "+filed(player), "2 games added. 300 20 10")

	page = uploadSlowly(site, player, gamesFile(1, 1, 3), func() { player.Upload(gamesFile(3)) })
	expect(t, "after another import", page.Words("[data-notice]")+" "+filed(player), "1 game added. 2 were here already. 300 10 30 20 10")

	season, games := seasonFile(t, 0)
	player = site.visit("/bowling/scorebook")
	page = uploadSlowly(site, player, gamesFile(1, 2, 3), func() { player.Upload(season) })
	expect(t, "after the book filled up", page.Refusal(), "422 full")
	expect(t, "games", countGames(player), games)
	expect(t, "a reload", player.Get("/bowling/scorebook").Refusal(), "200")
}

func TestAnUploadWritesOnlyItsOwnShortLivedCookie(t *testing.T) {
	player := newSite(t).visit("/bowling/scorebook")
	player.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	expect(t, "the answer", player.Upload(gamesFile(1)).Refusal()+" "+written(player), "303 import report")
	expect(t, "its life", player.Written[0].MaxAge, 600)
	expectIn(t, string(player.Get("/bowling/scorebook/export").Body), "KYJ")
}

func TestTheLargestImportFitsItsResponses(t *testing.T) {
	_, loopback, _ := net.ParseCIDR("127.0.0.0/8")
	secure := httptest.NewTLSServer(newSite(t, func(o *web.Options) { o.TrustedProxies = []*net.IPNet{loopback} }))
	defer secure.Close()
	player := webtest.NewPlayer(t, secure.URL, secure.Client().Transport)
	player.Get("/bowling/scorebook")
	// Rows are dropped until the file just fits.
	rows := []string{"date,bowler,frames"}
	for i := range 150 {
		rows = append(rows, fmt.Sprintf("2026-12-01,%03dlong,%s", i, rulebook))
	}
	for upload(player, strings.Join(rows, "\n")).Refusal() == "422 full" {
		rows = rows[:len(rows)-1]
	}
	expect(t, "notices", player.Page.Data("notice"), "added nearly-full")
}

func TestAReportShowsOnce(t *testing.T) {
	player := withGames(newSite(t), 1, 2, 3, 4)
	expect(t, "an import", player.Page.Words("[data-notice]"), "4 games added.")
	expect(t, "a reload", player.Get(player.Page.URL.String()).Data("notice"), "")
	player.Get("/bowling/score?line=" + url.QueryEscape(rulebook))
	expect(t, "a line", player.Submit("name", "PJS").Words("[data-notice]"), "1 game added.")
	expect(t, "a reload", player.Get(player.Page.URL.String()).Data("notice"), "")
	expect(t, "an old address", player.Get("/bowling/scorebook?added=4").Refusal()+player.Page.Data("notice"), "200")
}

func TestBackOffersNoOtherGamesToClear(t *testing.T) {
	season, _ := seasonFile(t, 0)
	twins := "date,bowler,frames\n" + strings.Repeat("2026-01-01,KYJ,"+strings.Repeat("S81 ", 10)+"\n", 92)
	for _, file := range [][]byte{season, []byte(twins)} {
		player := newSite(t).visit("/bowling/scorebook")
		player.Upload(file)
		games := countGames(player)
		player.Get("/bowling/scorebook")
		address := player.Press("trim").URL.String()
		trim := player.Fill("[data-action=confirm]", nil)
		player.Send(trim)
		expectGone(t, player.Get(address))
		expectRepeat(t, player.Send(trim))
		player.Upload(gamesFile(9))
		expectRepeat(t, player.Send(trim))
		expect(t, "games", countGames(player), games-20+1)
	}
}

func TestASheetThatDoesNotFitIsOfferedRoom(t *testing.T) {
	file, _ := seasonFile(t, 500)
	player := newSite(t).visit("/bowling/scorebook")
	expect(t, "offers to make room", player.Upload(file).Find("[data-action=trim]").Length(), 0)
	var names []string
	for i := range 8 {
		names = append(names, fmt.Sprint(strings.Repeat("👨\u200d👩\u200d👧\u200d👦", 2), i))
	}
	player.Get("/bowling")
	player.Submit("name", names...)
	press(t, player, strings.Repeat("X ", 8*12))
	expect(t, "filing", player.Page.Data("filing"), "full")
	expectIn(t, player.Get("/bowling/scorebook").Words("[data-notice=no-room]"), "The games on your sheet need")
	player.Press("trim")
	expect(t, "notices once there is room", player.Press("confirm").Data("notice"), "")
	player.Get("/bowling")
	expect(t, "filing by hand", player.Press("file").Data("filing"), "filed")
}

func TestAFileThatDoesNotFitSaysWhy(t *testing.T) {
	season, _ := seasonFile(t, 0)
	player := withGames(newSite(t), 1, 2, 3, 4)
	page := player.Upload(season)
	expect(t, "a file that would fit alone", page.Refusal()+" "+page.Data("notice"), "422 full no-room")
	expect(t, "offers to make room", page.Find("form [data-action=trim]").Length(), 1)
	page = player.Upload(append(season, bytes.SplitN(season, []byte("\n"), 2)[1]...))
	expect(t, "a file that never would", page.Refusal()+" "+page.Data("notice"), "422 full never-fits")
}

func TestAnImportsErrorIsBesideItsFieldAtTheTop(t *testing.T) {
	page := withGames(newSite(t), 1).Upload([]byte("\x89PNG\x00\x00\x00\x01"))
	beside := "h1 + details[open] #notice[data-error] + label #file[aria-invalid][aria-describedby=notice]"
	expect(t, "errors beside the field", page.Find(beside).Length(), 1)
	expect(t, "errors and fields in all", page.Find("#notice, #file").Length(), 2)
}
