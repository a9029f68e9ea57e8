package web_test

import (
	"strings"
	"testing"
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
