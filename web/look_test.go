package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestTheHomePageLearnsOfASheetInProgress(t *testing.T) {
	site := newSite(t)
	expect(t, "without a sheet", site.visit("/bowling/resume").Page.Status, http.StatusNoContent)
	expect(t, "after the game", site.bowl(perfect, "PJS").Get("/bowling/resume").Status, http.StatusNoContent)
	expectIn(t, string(site.bowl("X X X", "PJS", "KYJ").Get("/bowling/resume").Body), "KYJ, frame 2")
}

func TestTheDecidingTotalIsTheLargeOne(t *testing.T) {
	player := newSite(t).visit("/bowling")
	player.Send(player.Fill("[name=name]", url.Values{"name": {"PJS", "KYJ"}, "average": {"170", ""}, "percent": {"80"}}))
	press(t, player, "7 2 8 -")
	expectAll(t, "totals", player.Page.Texts("[data-bowler] strong"), "Total 49", "Total 8")
}

func TestFeatsAreCalledAsTheyHappen(t *testing.T) {
	player := newSite(t).bowl("", "PJS")
	var called []string
	for range 12 {
		called = append(called, player.Submit("pins", "X").Words(".feat"))
	}
	expectAll(t, "the first four", called[:4], "", "Double", "Turkey", "4 in a row")
	expect(t, "the last", called[11], "Perfect")
	expect(t, "all spares", newSite(t).bowl(strings.Repeat("9 / ", 10)+"9", "PJS").Page.Words(".feat"), "Clean game")
}

func TestAMessageNamesAColumnAsTheFileDoes(t *testing.T) {
	page := newSite(t).visit("/bowling/scorebook").Upload([]byte("날짜,이름,프레임\n2026-12-01,," + rulebook))
	expectIn(t, page.Words("[data-error]"), "the 이름 cell is empty")
}
