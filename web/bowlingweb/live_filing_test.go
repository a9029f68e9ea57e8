package bowlingweb_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// liveGame is a live sheet on which Kim and Lee have both bowled 300.
func liveGame(t *testing.T, site *sitetest.Site) (scorer *webtest.Player, sheet string) {
	t.Helper()
	scorer = site.Bowl("", "Kim", "Lee")
	sheet = scorer.Press("live").URL.Path
	sitetest.Press(t, scorer, strings.Repeat("X ", 24))
	return scorer, sheet
}

// saveGames saves every game on offer that a bowler has.
func saveGames(phone *webtest.Player, sheet, name string) webtest.Page {
	phone.Get(sheet)
	var keys []string
	for _, box := range phone.Press("choose-games").Find("[name=game][value$=' " + name + "']").EachIter() {
		keys = append(keys, box.AttrOr("value", ""))
	}
	return phone.Submit("game", keys...)
}

func renameLive(scorer *webtest.Player, from, to string) {
	scorer.Press("bowlers")
	scorer.Send(scorer.Fill("[data-roster="+from+"] [data-action=edit]", url.Values{"name": {to}}))
}

func namesAndScores(phone *webtest.Player) string {
	page := phone.Get("/bowling/scorebook")
	return page.Words("[data-entry] strong") + ": " + page.Data("entry")
}

func TestAGameSavedAgainUnderANewNameIsFiledOnce(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, site *sitetest.Site, phone *webtest.Player) {
		scorer, sheet := liveGame(t, site)
		saveGames(phone, sheet, "Lee")
		renameLive(scorer, "Lee", "Lea")
		sitetest.Expect(t, "marked as saved", saveGames(phone, sheet, "Lea").Words("[data-filed] bdi"), "Lea")
		sitetest.Expect(t, "the scorebook", namesAndScores(phone), "Lea: 300")
	})
}

func TestACorrectionAfterSavingReachesTheScorebook(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, site *sitetest.Site, phone *webtest.Player) {
		scorer, sheet := liveGame(t, site)
		saveGames(phone, sheet, "Lee")
		scorer.Get(sheet + "/correct?box=192")
		scorer.Submit("pins", "9")
		sitetest.Expect(t, "the scorebook", namesAndScores(phone), "Lee: 299")
		sitetest.ExpectIn(t, string(phone.Get("/bowling/scorebook/export").Body), "XX9")
	})
}

func TestCorrectionsOnSeveralSavedSheetsAllReachTheScorebook(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, site *sitetest.Site, phone *webtest.Player) {
		first, firstSheet := liveGame(t, site)
		second, secondSheet := liveGame(t, site)
		saveGames(phone, firstSheet, "Lee")
		saveGames(phone, secondSheet, "Kim")
		first.Get(firstSheet + "/correct?box=192")
		first.Submit("pins", "9")
		second.Get(secondSheet + "/correct?box=092")
		second.Submit("pins", "8")
		sitetest.Expect(t, "the scorebook", namesAndScores(phone), "Kim Lee: 298 299")
	})
}

func TestAnEarlierLiveGameFollowsANewNameAndScore(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, site *sitetest.Site, phone *webtest.Player) {
		scorer, sheet := liveGame(t, site)
		scorer.Press("restart")
		sitetest.Press(t, scorer, strings.Repeat("9 - ", 20))
		saveGames(phone, sheet, "Kim")
		renameLive(scorer, "Kim", "Kit")
		correctEarlier(scorer, "300", "250")
		sitetest.Expect(t, "the scorebook", namesAndScores(phone), "Kit Kit: 90 250")
		sitetest.Expect(t, "games on offer", saveGames(phone, sheet, "Kit").Words(".people bdi, .people b"), "Kit 250 Lee 300 Kit 90 Lee 90")
		sitetest.Expect(t, "the scorebook after saving again", namesAndScores(phone), "Kit Kit: 90 250")
	})
}

func TestASavedGameStaysWhileItsLastBallIsUndone(t *testing.T) {
	t.Parallel()
	scorer, sheet := liveGame(t, sitetest.NewOn(t, storetest.SQLite(t)))
	saveGames(scorer, sheet, "Lee")
	scorer.Get(sheet)
	scorer.Press("undo")
	sitetest.Expect(t, "the scorebook", namesAndScores(scorer), "Lee: 300")
}

func TestGamesFiledBeforeGoingLiveFollowTheLiveSheet(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, _ *sitetest.Site, player *webtest.Player) {
		twoGames(t, player)
		player.Press("live")
		correctEarlier(player, "80", "180")
		renameLive(player, "Dad", "Pop")
		sitetest.Expect(t, "the scorebook", namesAndScores(player), "Pop Mum Pop Mum: 40 50 180 90")
	})
}

func TestAScoreTypedWhileBallsGoOnIsKept(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	first, _ := liveGame(t, site)
	first.Press("restart")
	second := secondScorer(site, first)
	second.Press("correct-earlier")
	first.Submit("pins", "7")
	sitetest.Expect(t, "the first try", second.Submit("total", "250").Refusal(), "409 stale")
	sitetest.Expect(t, "the second", second.Press("save").Words(table), "Kim 250 250 Lee 300 300")
}
