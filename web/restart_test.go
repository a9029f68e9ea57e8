package web_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"strike/internal/webtest"
)

func TestUndoTakesBackARestart(t *testing.T) {
	player := newSite(t).bowl(perfect, "PJS")
	player.Press("restart")
	press(t, player, "7")
	player.Press("undo")
	page := player.Press("undo")
	expectAll(t, "the finished game", []string{page.Data("state"), page.Data("max"), page.Data("filing")}, "finished", "300", "filed")
	player.Press("undo")
	player.Submit("pins", "9")
	expect(t, "its entry, corrected", filed(player), "299")

	player = newSite(t).bowl("X 7", "PJS")
	player.Press("restart")
	player.Press("confirm")
	expectAll(t, "the unfinished game", player.Press("undo").Values("marks"), "X", "7")
}

func TestARestartIsFinalOnceTheNextGameIsFiled(t *testing.T) {
	player := newSite(t).bowl(perfect, "PJS")
	player.Press("restart")
	press(t, player, perfect)
	for range 12 {
		player.Press("undo")
	}
	expect(t, "one undo too many", player.Press("undo").Refusal(), "422 nothing-to-undo")
	expect(t, "games filed", filed(player), "300")
}

func TestChangingBowlersWarnsOfASeriesAboveTheNames(t *testing.T) {
	player := newSite(t).bowl(perfect, "PJS")
	expect(t, "a warning after one filed game", player.Press("change-bowlers").Data("notice"), "")
	player.Get("/bowling")
	player.Press("restart")
	page := player.Press("change-bowlers")
	expectIn(t, page.Words("[data-notice=discards]"), "ends this series")
	expect(t, "that it comes first", page.Find("[data-notice], #name-1").First().Is("[data-notice]"), true)
}

func TestUndoWithdrawsAGameFromANearlyFullScorebook(t *testing.T) {
	const family = "👨\u200d👩\u200d👧\u200d👦"
	for _, script := range []string{"", "true"} {
		file, games := seasonFile(t, 240)
		player := newSite(t).visit("/bowling/scorebook")
		player.Upload(file)
		player.Get("/bowling")
		player.Submit("name", "PJS", family+family+"1", family+family+"2", "KYJ")
		press(t, player, strings.Repeat("4 ", 80))
		if player.Page.Data("filing") == "not-filed" {
			player.Press("file")
		}
		expect(t, "filing", player.Page.Data("filing"), "filed")
		player.Header.Set("HX-Request", script)
		expect(t, "the state after undo", player.Press("undo").Data("state"), "playing")
		player.Header.Del("HX-Request")
		expect(t, "games", countGames(player), games+3)
	}
}

func TestARepeatedPostSaysThatItWasDone(t *testing.T) {
	player := newSite(t).visit("/bowling")
	start := player.Fill("[name=name]", url.Values{"name": {"PJS"}})
	player.Send(start)
	expectIn(t, player.Send(start).Words("[data-error=stale]"), "already done")
	ball := player.Fill("[name=pins]", url.Values{"pins": {"4"}})
	player.Send(ball)
	expectIn(t, player.Send(ball).Words("[data-error=stale]"), "already done")
	ball.Values.Set("pins", "5")
	expectIn(t, player.Send(ball).Words("[data-error=stale]"), "nothing was recorded")
}

func TestBlockedCookiesAreNamedAsTheReason(t *testing.T) {
	site := newSite(t)
	for path, field := range map[string][2]string{"/bowling": {"name", "PJS"}, "/baseball": {"guess", "123"}, "/baseball/daily": {"guess", "123"}} {
		player := site.visit(path)
		expect(t, "the address with cookies", strings.Contains(player.Submit(field[0], field[1]).URL.RawQuery, "cookie"), false)
		player = site.visit(path)
		player.Client.Jar = nil
		expect(t, path+" without cookies", player.Submit(field[0], field[1]).Data("notice"), "cookies-blocked")
	}
}

func TestAnErrorStandsBesideItsOwnField(t *testing.T) {
	site := newSite(t)
	for id, values := range map[string]url.Values{
		"name-2":    {"name": {"PJS", "KY"}},
		"name-6":    {"name": strings.Fields("AAA BBB CCC DDD EEE aaa")},
		"average-1": {"name": {"PJS"}, "average": {"301"}},
		"basis":     {"name": {"PJS"}, "average": {"150"}, "basis": {"0"}},
		"percent":   {"name": {"PJS"}, "average": {"150"}, "percent": {"120"}},
	} {
		player := site.visit("/bowling")
		page := player.Send(player.Fill("[name=name]", values))
		expect(t, "the field after the message", page.Find("[data-error] + .field [aria-invalid][autofocus]").AttrOr("id", ""), id)
		expect(t, "folds around it", page.Find("details:not([open]) [data-error]").Length(), 0)
	}
}

func TestHelpGivesTheRulesInPlay(t *testing.T) {
	player := newSite(t).visit("/bowling")
	page := player.Send(player.Fill("[name=name]", url.Values{"name": {"PJS"}, "scoring": {"current-frame"}}))
	expectIn(t, page.Words("details"), "30")
	expect(t, "the standard bonus", strings.Contains(page.Words("details"), "next two balls"), false)
}

func TestAStalledUploadIsToldSo(t *testing.T) {
	server := httptest.NewUnstartedServer(newSite(t))
	server.Config.ReadTimeout = 100 * time.Millisecond
	server.Start()
	defer server.Close()
	for _, kind := range []string{"multipart/form-data; boundary=b", webtest.FormType} {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		_, _ = fmt.Fprintf(connection, "POST /bowling/scorebook/import HTTP/1.1\r\nHost: a\r\nContent-Type: %s\r\nContent-Length: 999\r\n\r\n--b\r\n", kind)
		answer, err := http.ReadResponse(bufio.NewReader(connection), nil)
		if err != nil {
			t.Fatal(err)
		}
		page, _ := io.ReadAll(answer.Body)
		_, _ = answer.Body.Close(), connection.Close()
		expect(t, "the status", answer.StatusCode, http.StatusRequestTimeout)
		expectIn(t, string(page), "stalled")
	}
}
