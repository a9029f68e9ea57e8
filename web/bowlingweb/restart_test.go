package bowlingweb_test

import (
	"strings"
	"testing"

	"strike/web/internal/sitetest"
)

func TestUndoTakesBackTheRestartOfAFinishedGame(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(sitetest.Perfect, "PJS")
	player.Press("restart")
	sitetest.Press(t, player, "7")
	player.Press("undo")
	page := player.Press("undo")
	sitetest.ExpectAll(t, "the finished game", []string{page.Data("state"), page.Data("max"), page.Data("filing")}, "finished", "300", "filed")
	player.Press("undo")
	player.Submit("pins", "9")
	sitetest.Expect(t, "its entry, corrected", sitetest.Filed(player), "299")
}

func TestUndoTakesBackTheRestartOfAnUnfinishedGame(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("X 7", "PJS")
	player.Press("restart")
	player.Press("confirm")
	sitetest.ExpectAll(t, "the unfinished game", player.Press("undo").Values("marks"), "X", "7")
}

func TestARestartIsFinalOnceTheNextGameIsFiled(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(sitetest.Perfect, "PJS")
	player.Press("restart")
	sitetest.Press(t, player, sitetest.Perfect)
	for range 12 {
		player.Press("undo")
	}
	sitetest.Expect(t, "one undo too many", player.Press("undo").Refusal(), "422 nothing-to-undo")
	sitetest.Expect(t, "games filed", sitetest.Filed(player), "300")
}

func TestChangingBowlersWarnsOfASeriesAboveTheNames(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(sitetest.Perfect, "PJS")
	sitetest.Expect(t, "a warning after one filed game", player.Press("change-bowlers").Data("notice"), "")
	player.Get("/bowling")
	player.Press("restart")
	page := player.Press("change-bowlers")
	sitetest.ExpectIn(t, page.Words("[data-notice=discards]"), "ends this series")
	sitetest.Expect(t, "that it comes first", page.Find("[data-notice], #name-1").First().Is("[data-notice]"), true)
}

func TestUndoWithdrawsAGameFromANearlyFullScorebook(t *testing.T) {
	t.Parallel()
	const family = "👨\u200d👩\u200d👧\u200d👦"
	for _, script := range []string{"", "true"} {
		file, games := sitetest.SeasonFile(t, 240)
		player := sitetest.New(t).Visit("/bowling/scorebook")
		player.Upload(file)
		player.Get("/bowling")
		player.Submit("name", "PJS", family+family+"1", family+family+"2", "KYJ")
		sitetest.Press(t, player, strings.Repeat("4 ", 80))
		if player.Page.Data("filing") == "not-filed" {
			player.Press("file")
		}
		sitetest.Expect(t, "filing", player.Page.Data("filing"), "filed")
		player.Header.Set("HX-Request", script)
		sitetest.Expect(t, "the state after undo", player.Press("undo").Data("state"), "playing")
		player.Header.Del("HX-Request")
		sitetest.Expect(t, "games", sitetest.CountGames(player), games+3)
	}
}
