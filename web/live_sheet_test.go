package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

func (s *testSite) secondScorer(first *webtest.Player) *webtest.Player {
	return s.visit(first.Page.Link("scorer-link"))
}

func TestGoingLiveMovesTheSheetOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		scorer := site.bowl("X 7", "PJS", "KYJ")
		live, lost := scorer.Fill("[data-action=live]", nil), site.visit("/")
		lost.Client.Jar.SetCookies(scorer.URL("/bowling/"), scorer.Client.Jar.Cookies(scorer.URL("/bowling")))
		code := lost.Send(live).Data("room")
		expect(t, "the room after a lost answer, and after a second tap", scorer.Send(live).Data("room")+scorer.Send(live).Data("room"), code+code)

		watcher := site.visit("/r/" + code)
		stream := watcher.Follow()
		expect(t, "a watcher's ball", watcher.Send(scorer.Fill("[name=pins]", url.Values{"pins": {"1"}})).Refusal(), "403 watching")
		expect(t, "a watcher's controls", watcher.Page.Find("#game form, #game a[href], [data-action=scorer-link]").Length(), 0)
		press(t, scorer, "/")
		stream.Until(`data-marks="7/"`)
		scorer.Get("/r/" + code + "/correct?box=000")
		scorer.Submit("pins", "9")
		scorer.Press("bowlers")
		expect(t, "a correction and a latecomer", scorer.Send(scorer.Fill("#name-3", url.Values{"name": {"LEE"}, "change": {"add"}})).Data("bowler")+" "+scorer.Page.Data("marks"), "PJS KYJ LEE 9 7/")
		expect(t, "the player's own sheet", scorer.Get("/bowling").Data("bowler")+scorer.Press("last-room").Data("room"), code)
	})
}

func TestPhonesEnteringOneBallRecordItOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		first := site.bowl("", "PJS")
		first.Press("live")
		late := site.secondScorer(first)
		var phones sync.WaitGroup
		for _, phone := range []*webtest.Player{site.secondScorer(first), site.secondScorer(first), site.secondScorer(first), first} {
			phones.Go(func() {
				if phone.Submit("pins", "4"); phone.Page.Data("marks") != "4" || phone.Page.Status != http.StatusOK && phone.Page.Find("[data-repeat]").Length() == 0 {
					t.Errorf("got %s and the marks %s", phone.Page.Refusal(), phone.Page.Data("marks"))
				}
			})
		}
		phones.Wait()
		expectIn(t, late.Submit("pins", "5").Words("[data-error=stale]"), "nothing was recorded")
		expect(t, "marks", late.Page.Data("marks"), "4")
	})
}

func TestReplacingTheScorersLinkShutsOthersOut(t *testing.T) {
	site := newSiteOn(t, storetest.SQLite(t))
	first := site.bowl("", "PJS")
	first.Press("live")
	second := site.secondScorer(first)
	stream, ball, link := second.Follow(), second.Fill("[name=pins]", url.Values{"pins": {"1"}}), second.Page.Link("scorer-link")
	first.Press("replace-link")
	first.Press("confirm")
	stream.Until(`data-role="watcher"`)
	expect(t, "what the other phone is told", second.Get(second.Page.URL.Path).Data("barred"), "not-scorer")
	expect(t, "the old link", site.visit(link).Page.Status, http.StatusNotFound)
	expect(t, "balls", second.Send(ball).Refusal()+", "+first.Submit("pins", "2").Data("marks"), "403 watching, 2")
}

func TestEachPhoneFilesTheGamesItChooses(t *testing.T) {
	site := newSiteOn(t, storetest.SQLite(t))
	scorer := site.bowl("", "PJS", "KYJ")
	scorer.Press("live")
	for _, frames := range []string{"1 - 2 - ", "3 - 4 - "} {
		press(t, scorer, strings.Repeat(frames, 10))
		scorer.Press("restart")
		scorer.Press("undo")
		scorer.Press("restart")
	}
	for _, phone := range []*webtest.Player{site.visit("/"), keep(site.visit("/"))} {
		phone.Get(scorer.Page.URL.Path)
		boxes := phone.Press("choose-games").Find("[name=game]")
		expect(t, "games offered", phone.Page.Words(".people b"), "10 20 30 40")
		form := phone.Fill("[name=game]", url.Values{"game": {boxes.Eq(1).AttrOr("value", ""), boxes.Eq(3).AttrOr("value", "")}})
		phone.Send(form)
		expect(t, "games marked as filed", phone.Send(form).Words("[data-filed] b"), "20 40")
		expect(t, "the scorebook", filed(phone), "40 20")
	}
	expect(t, "the scorer's own scorebook", filed(scorer), "")
}

func TestEachGameLeadsBackToItsOwnRoom(t *testing.T) {
	player := newSiteOn(t, storetest.SQLite(t)).bowl("X", "PJS")
	sheet := player.Press("live").URL.Path
	player.Get("/baseball/duel")
	duel := player.Submit("nickname", "Al").URL.Path
	expect(t, "from bowling", player.Get("/bowling").Link("last-room"), sheet)
	expect(t, "from the duels", player.Get("/baseball/duel").Link("last-room"), duel)
	expect(t, "the ways back from home", len(player.Get("/").Texts("[data-action=last-room]")), 2)
}
