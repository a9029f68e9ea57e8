package scorebookweb_test

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sort"
	"strings"
	"testing"

	"strike/internal/baseball"
	"strike/internal/gamefile"
	"strike/internal/session"
	"strike/internal/webtest"
	"strike/web"
	"strike/web/internal/sitetest"
)

func TestAGameIsFiledOnceUnderItsLocalDate(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Bowl("", "PJS")
	sitetest.SetCookie(player, "zone", "/", "1:Pacific/Auckland")
	sitetest.Press(t, player, sitetest.Perfect)
	sitetest.Expect(t, "filing", player.Page.Data("filing"), "filed")
	site.SetTime("2026-12-30T12:00:00Z")
	player.Get("/bowling/correct?box=092")
	player.Submit("pins", "9")
	sitetest.Expect(t, "after a correction", sitetest.Filed(player)+" "+player.Page.Words("[data-entry] small"), "299 2026-12-26")
	sitetest.Expect(t, "the game, viewed", player.Press("view").Data("max"), "299")
	for _, want := range []string{"300", ""} {
		player.Get("/bowling")
		player.Press("undo")
		sitetest.Expect(t, "after an undo", sitetest.Filed(player), want)
	}
}

func TestALineIsFiledOnce(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling/score?line=" + url.QueryEscape(sitetest.Rulebook))
	sitetest.Expect(t, "no date", player.Send(player.Fill("#name", url.Values{"name": {"PJS"}, "date": {""}})).Refusal(), "422 date")
	form := player.Fill("#name", url.Values{"name": {"PJS"}, "date": {"2026-12-01"}})
	player.Send(form)
	sitetest.Expect(t, "the form again", player.Send(form).Refusal(), "409 stale")
	sitetest.Expect(t, "games", sitetest.Filed(player), "180")
	sitetest.Expect(t, "the average", player.Page.Data("average"), "180")
}

func TestAGameIsDeletedByItsPositionOnce(t *testing.T) {
	t.Parallel()
	player := sitetest.WithGames(sitetest.New(t), 1)
	player.Get("/bowling/scorebook/delete?game=0")
	deletion := player.Fill("[data-action=confirm]", nil)
	sitetest.Expect(t, "games after deleting by position", player.Send(deletion).Data("entry"), "")
	sitetest.Expect(t, "deleting again", player.Send(deletion).Refusal(), "409 stale")
}

func TestImportIsAllOrNothingAndOnlyOnce(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	game := "2026-12-01,Alexander," + sitetest.Rulebook + ",180\n"
	file := "date,bowler,frames,score\n" + game + game
	sitetest.Expect(t, "a wrong score", sitetest.Upload(player, file+strings.Replace(game, "180", "181", 1)).Words("[data-error]"),
		"Row 4: the score is “181”, but the frames add up to 180.")
	sitetest.ExpectIn(t, sitetest.Upload(player, file+"2026-12-01,PJS,X 56").Words("[data-error]"), "Row 4. Frame 2:")
	sitetest.Expect(t, "the report", sitetest.Upload(player, file).Words("[data-notice]"), "2 games added.")
	sitetest.Expect(t, "the name", player.Page.Data("stats"), "Alexander")
	sitetest.ExpectIn(t, sitetest.Upload(player, file).Words("[data-notice]"), "0 games added. 2 were here already.")
	sitetest.Expect(t, "a byte too many", player.Upload(make([]byte, gamefile.MaxSize+1)).Refusal(), "413 csv-too-large")
	sitetest.Expect(t, "games", sitetest.Filed(player), "180 180")
}

func TestAFullScorebookDeletesNothingByItself(t *testing.T) {
	t.Parallel()
	file, games := sitetest.SeasonFile(t, 0)
	player := sitetest.New(t).Visit("/bowling/scorebook")
	player.Upload(file)
	player.Get("/bowling")
	player.Submit("name", "PJS", "KYJ", "LEE")
	sitetest.Press(t, player, strings.Repeat("4 ", 60))
	sitetest.Expect(t, "filing", player.Page.Data("filing"), "full")
	sitetest.ExpectIn(t, player.Press("restart").Words("form p"), "is not in the scorebook")

	player.Get("/bowling/scorebook")
	player.Press("trim")
	trim := player.Fill("[data-action=confirm]", nil)
	sitetest.Expect(t, "the download offered first", bytes.HasPrefix(player.Press("export").Body, file), true)
	player.Send(trim)
	sitetest.Expect(t, "filing once there is room", player.Get("/bowling").Data("filing"), "not-filed")
	sitetest.Expect(t, "filing by hand", player.Press("file").Data("filing"), "filed")
	sitetest.Expect(t, "games", sitetest.CountGames(player), games-20+3)
}

// Each player checks the size of every answer's headers. These are the largest:
// on HTTPS, with a scorebook at every level near full and a card of every size beside it.
func TestCardAndScorebookFitOneResponse(t *testing.T) {
	t.Parallel()
	_, loopback, _ := net.ParseCIDR("127.0.0.0/8")
	site := sitetest.New(t, func(o *web.Options) { o.TrustedProxies = []*net.IPNet{loopback} })
	secure := httptest.NewTLSServer(site)
	defer secure.Close()
	const family = "👨\u200d👩\u200d👧\u200d👦"
	outcomes := map[string]bool{}
	for _, spare := range []int{100, 150, 200, 250, 300, 350} {
		file, _ := sitetest.SeasonFile(t, spare)
		player := webtest.NewPlayer(t, secure.URL, secure.Client().Transport)
		player.Get("/bowling/scorebook")
		player.Upload(file)
		player.Get("/bowling")
		player.Submit("name", family+family+"1", family+family+"2", family+family+"3")
		player.Header.Set("HX-Request", "true")
		sitetest.Press(t, player, strings.Repeat("X ", 36))
		outcomes[player.Page.Data("filing")] = true
	}
	sitetest.Expect(t, "that the limit was met from both sides", outcomes["filed"] && len(outcomes) > 1, true)
}

func TestAnUnreadableScorebookWaitsForItsKey(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Bowl(sitetest.Perfect, "PJS")
	site.SetKeys(sitetest.SecondKey)
	sitetest.Expect(t, "the game's notice", player.Get("/bowling").Data("notice"), "cookie")
	player.Submit("name", "KYJ")
	sitetest.Press(t, player, sitetest.Perfect)
	sitetest.Expect(t, "filing", player.Page.Data("filing")+" "+sitetest.Written(player), "unreadable bowling")
	sitetest.Expect(t, "the scorebook's notice", player.Get("/bowling/scorebook").Data("notice"), "unreadable")
	sitetest.Expect(t, "an import", player.Do(http.MethodPost, "/bowling/scorebook/import", webtest.FormType, nil).Refusal(), "422 book-unreadable")

	site.SetKeys(sitetest.SecondKey, sitetest.FirstKey)
	sitetest.Expect(t, "games with the key back", sitetest.Filed(player), "300")
	site.SetKeys(sitetest.SecondKey)
	sitetest.Expect(t, "games once the old key is retired", sitetest.Filed(player), "300")
}

func TestAnUnreadableScorebookIsDiscardedOnce(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	site.SetKeys(sitetest.SecondKey)
	player := site.Bowl(sitetest.Perfect, "PJS")
	site.SetKeys(sitetest.FirstKey)
	sitetest.Filed(player)
	player.Press("discard")
	discard := player.Fill("[data-action=confirm]", nil)
	sitetest.ExpectIn(t, player.Send(discard).Words("main"), "0 games")
	sitetest.Expect(t, "discarding again", player.Send(discard).Refusal()+" "+player.Page.Data("notice"), "200 repeated")
	sitetest.Expect(t, "a reload", player.Get("/bowling/scorebook").Data("notice"), "")
	player.Upload(sitetest.GamesFile(1))
	sitetest.Expect(t, "discarding once there is a new book", player.Send(discard).Data("notice")+" "+sitetest.Filed(player), "kept 10")
}

func expectGone(t *testing.T, page webtest.Page) {
	t.Helper()
	sitetest.ExpectIn(t, page.Data("notice"), "gone")
	sitetest.Expect(t, "offers to delete", page.Find("[data-action=confirm]").Length(), 0)
}

func TestAnExportWithoutACookieIsAPageThatSaysWhy(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Visit("/bowling/scorebook")
	sitetest.Expect(t, "downloads offered", player.Page.Find("[data-action=export]").Length(), 0)
	page := player.Get("/bowling/scorebook/export")
	sitetest.Expect(t, "without the cookie", page.Refusal()+page.Header.Get("Content-Disposition"), "422 export-no-cookie")
	sitetest.Expect(t, "claims that the book is empty", strings.Contains(page.Words("main"), "0 games"), false)
}

func TestAnExportOfAnEmptiedBookIsAPageThatSaysWhy(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := sitetest.WithGames(site, 1)
	player.Press("view")
	sitetest.Expect(t, "downloads offered", player.Press("delete").Find("[data-action=export]").Length(), 0)
	page := player.Get("/bowling/scorebook/export")
	sitetest.Expect(t, "an emptied book", page.Refusal()+page.Header.Get("Content-Disposition"), "422 export-empty")
}

func TestViewingRenewsTheScorebookAndTheStatistics(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(sitetest.Perfect, "PJS")
	player.Get("/baseball")
	sitetest.Win(t, player, baseball.ThreeOfNine)
	for path, cookie := range map[string]string{"/bowling/scorebook": "scorebook", "/baseball/stats": "stats"} {
		player.Get(path)
		sitetest.Expect(t, "the cookies written by "+path, sitetest.Written(player), cookie)
		sitetest.Expect(t, "its life", player.Written[0].MaxAge, session.MaxAge)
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
func uploadSlowly(site *sitetest.Site, player *webtest.Player, file []byte, meanwhile func()) webtest.Page {
	tab := site.Visit("/bowling/scorebook")
	tab.Client.Jar, tab.Client.Transport = player.Client.Jar, slowLink{tab.Client.Transport, meanwhile}
	return tab.Upload(file)
}

func TestASlowImportKeepsWhatHappenedMeanwhile(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Bowl(strings.Repeat("X ", 11), "PJS")
	page := uploadSlowly(site, player, sitetest.GamesFile(1, 2), func() { sitetest.Press(t, player, "X") })
	sitetest.Expect(t, "after a game was filed", page.Words("[data-notice]")+" "+sitetest.Filed(player), "2 games added. 300 20 10")

	page = uploadSlowly(site, player, sitetest.GamesFile(1, 1, 3), func() { player.Upload(sitetest.GamesFile(3)) })
	sitetest.Expect(t, "after another import", page.Words("[data-notice]")+" "+sitetest.Filed(player), "1 game added. 2 were here already. 300 10 30 20 10")
}

func TestASlowImportIsRefusedIfTheBookFilledMeanwhile(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	season, games := sitetest.SeasonFile(t, 0)
	player := site.Visit("/bowling/scorebook")
	page := uploadSlowly(site, player, sitetest.GamesFile(1, 2, 3), func() { player.Upload(season) })
	sitetest.Expect(t, "after the book filled up", page.Refusal(), "422 full")
	sitetest.Expect(t, "games", sitetest.CountGames(player), games)
	sitetest.Expect(t, "a reload", player.Get("/bowling/scorebook").Refusal(), "200")
}

func TestAnUploadWritesOnlyItsOwnShortLivedCookie(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling/scorebook")
	player.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	sitetest.Expect(t, "the answer", player.Upload(sitetest.GamesFile(1)).Refusal()+" "+sitetest.Written(player), "303 import report")
	sitetest.Expect(t, "its life", player.Written[0].MaxAge, 600)
	sitetest.ExpectIn(t, string(player.Get("/bowling/scorebook/export").Body), "KYJ")
}

func TestTheLargestImportFitsItsResponses(t *testing.T) {
	t.Parallel()
	_, loopback, _ := net.ParseCIDR("127.0.0.0/8")
	secure := httptest.NewTLSServer(sitetest.New(t, func(o *web.Options) { o.TrustedProxies = []*net.IPNet{loopback} }))
	defer secure.Close()
	rows := []string{"date,bowler,frames"}
	for i := range 150 {
		rows = append(rows, fmt.Sprintf("2026-12-01,%03dlong,%s", i, sitetest.Rulebook))
	}
	upload := func(games int) webtest.Page {
		return sitetest.Upload(webtest.NewPlayer(t, secure.URL, secure.Client().Transport), strings.Join(rows[:1+games], "\n"))
	}
	most := sort.Search(len(rows)-1, func(games int) bool { return upload(games+1).Refusal() == "422 full" })
	sitetest.Expect(t, "notices", upload(most).Data("notice"), "added nearly-full")
}

func TestAReportShowsOnce(t *testing.T) {
	t.Parallel()
	player := sitetest.WithGames(sitetest.New(t), 1, 2, 3, 4)
	sitetest.Expect(t, "an import", player.Page.Words("[data-notice]"), "4 games added.")
	sitetest.Expect(t, "a reload", player.Get(player.Page.URL.String()).Data("notice"), "")
	player.Get("/bowling/score?line=" + url.QueryEscape(sitetest.Rulebook))
	sitetest.Expect(t, "a line", player.Submit("name", "PJS").Words("[data-notice]"), "1 game added.")
	sitetest.Expect(t, "a reload", player.Get(player.Page.URL.String()).Data("notice"), "")
	sitetest.Expect(t, "an old address", player.Get("/bowling/scorebook?added=4").Refusal()+player.Page.Data("notice"), "200")
}

func TestBackOffersNoOtherGamesToClear(t *testing.T) {
	t.Parallel()
	season, _ := sitetest.SeasonFile(t, 0)
	twins := "date,bowler,frames\n" + strings.Repeat("2026-01-01,KYJ,"+strings.Repeat("S81 ", 10)+"\n", 92)
	for _, file := range [][]byte{season, []byte(twins)} {
		player := sitetest.New(t).Visit("/bowling/scorebook")
		player.Upload(file)
		games := sitetest.CountGames(player)
		player.Get("/bowling/scorebook")
		address := player.Press("trim").URL.String()
		trim := player.Fill("[data-action=confirm]", nil)
		player.Send(trim)
		expectGone(t, player.Get(address))
		sitetest.ExpectRepeat(t, player.Send(trim))
		player.Upload(sitetest.GamesFile(9))
		sitetest.ExpectRepeat(t, player.Send(trim))
		sitetest.Expect(t, "games", sitetest.CountGames(player), games-20+1)
	}
}

func TestASheetThatDoesNotFitIsOfferedRoom(t *testing.T) {
	t.Parallel()
	file, _ := sitetest.SeasonFile(t, 500)
	player := sitetest.New(t).Visit("/bowling/scorebook")
	sitetest.Expect(t, "offers to make room", player.Upload(file).Find("[data-action=trim]").Length(), 0)
	var names []string
	for i := range 8 {
		names = append(names, fmt.Sprint(strings.Repeat("👨\u200d👩\u200d👧\u200d👦", 2), i))
	}
	player.Get("/bowling")
	player.Submit("name", names...)
	sitetest.Press(t, player, strings.Repeat("X ", 8*12))
	sitetest.Expect(t, "filing", player.Page.Data("filing"), "full")
	sitetest.ExpectIn(t, player.Get("/bowling/scorebook").Words("[data-notice=no-room]"), "The games on your sheet need")
	player.Press("trim")
	sitetest.Expect(t, "notices once there is room", player.Press("confirm").Data("notice"), "")
	player.Get("/bowling")
	sitetest.Expect(t, "filing by hand", player.Press("file").Data("filing"), "filed")
}

func TestAFileThatDoesNotFitSaysWhy(t *testing.T) {
	t.Parallel()
	season, _ := sitetest.SeasonFile(t, 0)
	player := sitetest.WithGames(sitetest.New(t), 1, 2, 3, 4)
	page := player.Upload(season)
	sitetest.Expect(t, "a file that would fit alone", page.Refusal()+" "+page.Data("notice"), "422 full no-room")
	sitetest.Expect(t, "offers to make room", page.Find("form [data-action=trim]").Length(), 1)
	page = player.Upload(append(season, bytes.SplitN(season, []byte("\n"), 2)[1]...))
	sitetest.Expect(t, "a file that never would", page.Refusal()+" "+page.Data("notice"), "422 full never-fits")
}

func TestAnImportsErrorIsBesideItsFieldAtTheTop(t *testing.T) {
	t.Parallel()
	page := sitetest.WithGames(sitetest.New(t), 1).Upload([]byte("\x89PNG\x00\x00\x00\x01"))
	beside := "h1 + details[open] #notice[data-error] + label #file[aria-invalid][aria-describedby=notice]"
	sitetest.Expect(t, "errors beside the field", page.Find(beside).Length(), 1)
	sitetest.Expect(t, "errors and fields in all", page.Find("#notice, #file").Length(), 2)
}
