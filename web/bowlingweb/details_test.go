package bowlingweb_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func startWith(player *webtest.Player, fields url.Values) {
	player.Get("/bowling/new")
	form := player.Fill("[name=name]", fields)
	form.Values.Set("confirm", "yes")
	player.Send(form)
}

func TestASheetsDetailsAreFiledRememberedAndCompared(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	startWith(player, url.Values{"name": {"PJS", "KYJ"}, "centre": {"Star Lanes"}, "ball": {"Red"}})
	sitetest.Press(t, player, strings.Repeat("X ", 24))
	player.Press("restart")
	sitetest.Press(t, player, strings.Repeat("9 - ", 20))
	sitetest.Expect(t, "the remembered centre", player.Get("/bowling/new").Find("#centre").AttrOr("value", ""), "Star Lanes")
	startWith(player, url.Values{"name": {"PJS"}, "ball": {"Blue"}})
	sitetest.Press(t, player, strings.Repeat("5 / ", 10)+"5")

	page := player.Get("/bowling/scorebook/bowler?name=PJS")
	sitetest.Expect(t, "by ball", page.Words("[data-compare=ball] tbody tr > *"), "Red 195 2 games 55% 2 games 0% 2 games Blue 150 1 game 0% 1 game 100% 1 game")
	sitetest.Expect(t, "by game", page.Words("[data-compare=number] b"), "300 90 150")
	sitetest.Expect(t, "what has two values to compare", page.Data("compare"), "ball number")
	sitetest.ExpectIn(t, page.Words(".figures dt, .figures b"), "Clean games 67%")
	sitetest.Expect(t, "another bowler's games with that ball", player.Get("/bowling/scorebook/bowler?name=KYJ&ball=Red").Data("games"), "0")
	sitetest.Expect(t, "at that centre", player.Get("/bowling/scorebook/bowler?name=KYJ&centre=Star+Lanes").Data("games"), "2")
}
