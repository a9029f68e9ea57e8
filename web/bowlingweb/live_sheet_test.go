package bowlingweb_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func secondScorer(site *sitetest.Site, first *webtest.Player) *webtest.Player {
	return site.Visit(first.Page.Link("scorer-link"))
}

func TestGoingLiveMovesTheSheetOnce(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		scorer := site.Bowl("X 7", "PJS", "KYJ")
		live, lost := scorer.Fill("[data-action=live]", nil), site.Visit("/")
		lost.Client.Jar.SetCookies(scorer.URL("/bowling/"), scorer.Client.Jar.Cookies(scorer.URL("/bowling")))
		code := lost.Send(live).Data("room")
		sitetest.Expect(t, "the room after a lost answer, and after a second tap", scorer.Send(live).Data("room")+scorer.Send(live).Data("room"), code+code)
		sitetest.Expect(t, "the player's own sheet", scorer.Get("/bowling").Data("bowler")+scorer.Press("last-room").Data("room"), code)
	})
}

func TestAWatcherFollowsASheetAndCannotScore(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		scorer := site.Bowl("X 7", "PJS", "KYJ")
		code := scorer.Press("live").Data("room")
		watcher := site.Visit("/r/" + code)
		stream := watcher.Follow()
		sitetest.Expect(t, "a watcher's ball", watcher.Send(scorer.Fill("[name=pins]", url.Values{"pins": {"1"}})).Refusal(), "403 watching")
		sitetest.Expect(t, "a watcher's controls", watcher.Page.Find("#game form, #game a[href], [data-action=scorer-link]").Length(), 0)
		sitetest.Press(t, scorer, "/")
		stream.Until(`data-marks="7/"`)
	})
}

func TestALiveSheetTakesACorrectionAndALatecomer(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		scorer := site.Bowl("X 7 /", "PJS", "KYJ")
		code := scorer.Press("live").Data("room")
		scorer.Get("/r/" + code + "/correct?box=000")
		scorer.Submit("pins", "9")
		scorer.Press("bowlers")
		sitetest.Expect(t, "a correction and a latecomer", scorer.Send(scorer.Fill("#name-3", url.Values{"name": {"LEE"}, "change": {"add"}})).Data("bowler")+" "+scorer.Page.Data("marks"), "PJS KYJ LEE 9 7/")
	})
}

func TestPhonesEnteringOneBallRecordItOnce(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		first := site.Bowl("", "PJS")
		first.Press("live")
		late := secondScorer(site, first)
		var phones sync.WaitGroup
		for _, phone := range []*webtest.Player{secondScorer(site, first), secondScorer(site, first), secondScorer(site, first), first} {
			phones.Go(func() {
				if phone.Submit("pins", "4"); phone.Page.Data("marks") != "4" || phone.Page.Status != http.StatusOK && phone.Page.Find("[data-repeat]").Length() == 0 {
					t.Errorf("got %s and the marks %s", phone.Page.Refusal(), phone.Page.Data("marks"))
				}
			})
		}
		phones.Wait()
		sitetest.ExpectIn(t, late.Submit("pins", "5").Words("[data-error=stale]"), "nothing was recorded")
		sitetest.Expect(t, "marks", late.Page.Data("marks"), "4")
	})
}

func TestReplacingTheScorersLinkShutsOthersOut(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	first := site.Bowl("", "PJS")
	first.Press("live")
	second := secondScorer(site, first)
	stream, ball, link := second.Follow(), second.Fill("[name=pins]", url.Values{"pins": {"1"}}), second.Page.Link("scorer-link")
	first.Press("replace-link")
	first.Press("confirm")
	stream.Until(`data-role="watcher"`)
	sitetest.Expect(t, "what the other phone is told", second.Get(second.Page.URL.Path).Data("barred"), "not-scorer")
	sitetest.Expect(t, "the old link", site.Visit(link).Page.Status, http.StatusNotFound)
	sitetest.Expect(t, "balls", second.Send(ball).Refusal()+", "+first.Submit("pins", "2").Data("marks"), "403 watching, 2")
}

func TestEachPhoneFilesTheGamesItChooses(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	scorer := site.Bowl("", "PJS", "KYJ")
	scorer.Press("live")
	for _, frames := range []string{"1 - 2 - ", "3 - 4 - "} {
		sitetest.Press(t, scorer, strings.Repeat(frames, 10))
		scorer.Press("restart")
		scorer.Press("undo")
		scorer.Press("restart")
	}
	for _, phone := range []*webtest.Player{site.Visit("/"), sitetest.Keep(site.Visit("/"))} {
		phone.Get(scorer.Page.URL.Path)
		boxes := phone.Press("choose-games").Find("[name=game]")
		sitetest.Expect(t, "games offered", phone.Page.Words(".people b"), "10 20 30 40")
		form := phone.Fill("[name=game]", url.Values{"game": {boxes.Eq(1).AttrOr("value", ""), boxes.Eq(3).AttrOr("value", "")}})
		phone.Send(form)
		sitetest.Expect(t, "games marked as filed", phone.Send(form).Words("[data-filed] b"), "20 40")
		sitetest.Expect(t, "the scorebook", sitetest.Filed(phone), "40 20")
	}
	sitetest.Expect(t, "the scorer's own scorebook", sitetest.Filed(scorer), "")
}

func TestEachGameLeadsBackToItsOwnRoom(t *testing.T) {
	t.Parallel()
	player := sitetest.NewOn(t, storetest.SQLite(t)).Bowl("X", "PJS")
	sheet := player.Press("live").URL.Path
	player.Get("/baseball/duel")
	duel := player.Submit("nickname", "Al").URL.Path
	sitetest.Expect(t, "from bowling", player.Get("/bowling").Link("last-room"), sheet)
	sitetest.Expect(t, "from the duels", player.Get("/baseball/duel").Link("last-room"), duel)
	sitetest.Expect(t, "the ways back from home", len(player.Get("/").Texts("[data-action=last-room]")), 2)
}
