package baseballweb_test

import (
	"net/http"
	"net/url"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func sendRun(player *webtest.Player, source string, games ...string) webtest.Page {
	return player.Send(webtest.Form{Method: http.MethodPost, Action: "/baseball/offline", Values: url.Values{"source": {source}, "game": games}})
}

func TestOfflineGamesCountOnceHoweverOftenTheyAreSent(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	for name, player := range map[string]*webtest.Player{"cookie": site.Visit("/"), "locker": sitetest.Keep(site.Visit("/"))} {
		sendRun(player, "7", "3 of 1-9:0")
		sendRun(player, "7", "3 of 1-9:0", "3 of 1-9:4")
		sendRun(player, "8", "3 of 1-9:6")
		sendRun(player, "7", "3 of 1-9:0")
		page := sendRun(player, "7", "3 of 1-9:0", "3 of 1-9:4")
		sitetest.Expect(t, "the figures in a "+name, page.Words("[data-tally] .figures b"), "3 2 2 5.00 4.64 2")
	}
}

func TestADamagedRunOfOfflineGamesCountsNone(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	for _, run := range [][2]string{{"7", "5 of 1-9:3"}, {"7", "3 of 1-9:101"}, {"7", "3 of 1-9"}, {"", "3 of 1-9:3"}, {"1073741824", "3 of 1-9:3"}} {
		sitetest.Expect(t, run[0]+" "+run[1], sendRun(player, run[0], "3 of 1-9:3", run[1]).Status, http.StatusBadRequest)
	}
	sitetest.Expect(t, "the tallies", player.Get("/baseball/stats").Data("tally"), "")
}
