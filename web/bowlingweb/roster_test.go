package bowlingweb_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// change presses a button beside a bowler's name.
func change(player *webtest.Player, name, action string) webtest.Page {
	player.Get("/bowling/bowlers")
	return player.Send(player.Fill("[data-roster='"+name+"'] [data-action="+action+"]", url.Values{"change": {action}}))
}

func submitProfile(player *webtest.Player, button string, values url.Values) webtest.Page {
	player.Get("/bowling/bowlers")
	return player.Send(player.Fill(button, values))
}

func TestFullNamesAreOfferedOnRefusalAndRemembered(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	sitetest.Expect(t, "by default", player.Submit("name", "이준", "Al", "남궁민수").Refusal(), "422 name")
	sitetest.ExpectAll(t, "after one tap", player.Press("full-names").Values("bowler"), "이준", "Al", "남궁민수")
	player.Get("/bowling/new")
	sitetest.ExpectAll(t, "returning bowlers", player.Page.Values("name"), "이준", "Al", "남궁민수")
	sitetest.Expect(t, "too long", player.Submit("name", strings.Repeat("a", 41)).Refusal(), "422 name")
	sitetest.ExpectAll(t, "the next time", player.Submit("name", "Mary Ann").Values("bowler"), "Mary Ann")
}

func TestAFullNameTravelsThroughAFile(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	player.Send(player.Fill("[name=name]", url.Values{"name": {"Mary Ann"}, "names": {"full"}}))
	sitetest.Press(t, player, sitetest.Perfect)

	player.Get("/bowling/scorebook")
	file := player.Press("export").Body
	other := sitetest.New(t).Visit("/bowling/scorebook")
	sitetest.ExpectAll(t, "through a file", other.Upload(file).Values("stats"), "Mary Ann")
}

// The player checks the size of every answer's headers.
func TestEightOfTheLongestNamesPlayASeries(t *testing.T) {
	t.Parallel()
	var names []string
	for _, last := range "가나다라마바사아" {
		names = append(names, strings.Repeat("👍🏽", 14)+"🎳"+string(last))
	}
	player := sitetest.New(t).Visit("/bowling")
	player.Send(player.Fill("[name=name]", url.Values{"name": names, "names": {"full"}}))
	player.Header.Set("HX-Request", "true")
	for range 2 {
		sitetest.Press(t, player, strings.Repeat("X ", 96))
		player.Press("restart")
	}
	player.Header.Del("HX-Request")
	player.Get("/bowling")
	sitetest.ExpectAll(t, "the link", player.Press("share").Values("bowler"), names...)
	sitetest.Expect(t, "games filed", len(strings.Fields(sitetest.Filed(player))), 16)
}

// withLatecomer has PJS up in the third frame, then KYJ, and then LEE, who came late and has caught up.
func withLatecomer(t *testing.T) *webtest.Player {
	t.Helper()
	player := sitetest.New(t).Bowl("X X X X", "PJS", "KYJ")
	submitProfile(player, "[data-action=add]", url.Values{"name": {"LEE"}})
	sitetest.Press(t, player, "9 - 9 -")
	return player
}

// afterOneLeft is that game at its end, which KYJ did not stay for.
func afterOneLeft(t *testing.T) *webtest.Player {
	t.Helper()
	player := withLatecomer(t)
	change(player, "KYJ", "withdraw")
	sitetest.Press(t, player, strings.Repeat("X 9 - ", 7)+"X X X 9 -")
	return player
}

func TestALatecomerCatchesUp(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("X X X X", "PJS", "KYJ")
	sitetest.Expect(t, "a name that is taken", submitProfile(player, "[data-action=add]", url.Values{"name": {"kyj"}}).Refusal(), "422 duplicate-name")
	sitetest.Expect(t, "who is up", submitProfile(player, "[data-action=add]", url.Values{"name": {"LEE"}}).Words(".prompt"), "LEE is up: frame 1, ball 1")
	sitetest.Press(t, player, "9 - 9 -")
	sitetest.Expect(t, "who is up once they have caught up", player.Page.Words("[data-up] h2"), "PJS")
}

func TestASkipPassesTheTurnUntilItIsUndone(t *testing.T) {
	t.Parallel()
	player := withLatecomer(t)
	sitetest.Expect(t, "who is up after a skip", change(player, "PJS", "skip").Words("[data-up] h2"), "KYJ")
	sitetest.Expect(t, "who is up after undo", player.Press("undo").Words("[data-up] h2"), "PJS")
}

func TestOneWhoLeavesIsNotFiled(t *testing.T) {
	t.Parallel()
	player := withLatecomer(t)
	change(player, "KYJ", "withdraw")
	change(player, "LEE", "move-up")
	sitetest.ExpectAll(t, "the order", player.Get("/bowling").Values("bowler"), "PJS", "LEE", "KYJ")
	sitetest.Press(t, player, strings.Repeat("X 9 - ", 7)+"X X X 9 -")
	sitetest.Expect(t, "the result", player.Page.Words("[data-result]"), "PJS wins with 300!")
	sitetest.Expect(t, "one who left, in the text to share", strings.Contains(player.Page.Words(".share-text"), "KYJ"), false)
	sitetest.Expect(t, "their total", player.Page.Words("[data-bowler=KYJ] strong"), "")
	sitetest.Expect(t, "games filed", sitetest.Filed(player), "90 300")
}

func TestABowlerIsEditedAfterTheGame(t *testing.T) {
	t.Parallel()
	player := afterOneLeft(t)
	submitProfile(player, "[data-roster=LEE] [data-action=edit]", url.Values{"name": {"LIM"}, "flat": {"+10"}})
	sitetest.Expect(t, "the handicap", player.Page.Data("handicap"), "10")
	sitetest.ExpectAll(t, "names in the scorebook", player.Get("/bowling/scorebook").Values("stats"), "PJS", "LIM")
}

func TestOneWhoComesAfterTheGameLeavesItFinished(t *testing.T) {
	t.Parallel()
	player := afterOneLeft(t)
	sitetest.Expect(t, "one who comes after the game", submitProfile(player, "[data-action=add]", url.Values{"name": {"AMY"}}).Data("state"), "finished")
	sitetest.ExpectAll(t, "sitting out the next", player.Press("restart").Values("sits-out"), "withdrawn")
}

func TestAFlatHandicapStandsAloneOrOnTopOfTheFormula(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	form := url.Values{"name": {"AAA", "BBB", "CCC", "DDD"}, "average": {"", "170", "+8", ""}, "flat": {"＋１０", "+5", "", "ten"}, "percent": {"80"}}
	sitetest.Expect(t, "a word", player.Send(player.Fill("[name=name]", form)).Refusal(), "422 flat")
	form["flat"][3] = "-5"
	sitetest.ExpectAll(t, "handicaps", player.Send(player.Fill("[name=name]", form)).Values("handicap"), "10", "45", "8", "-5")
}

func TestTheSeriesIsAResult(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	player.Send(player.Fill("[name=name]", url.Values{"name": {"PJS", "KYJ"}, "flat": {"", "+10"}}))
	sitetest.Press(t, player, strings.Repeat("X 9 - ", 9)+"X X X 9 -")
	sitetest.ExpectAll(t, "totals before a ball of game 2", player.Press("restart").Texts("[data-series]"), "1-game total 300", "1-game total 100")
	sitetest.Press(t, player, strings.Repeat("8 - 9 - ", 10))
	sitetest.Expect(t, "this game", player.Page.Words("[data-result]"), "KYJ wins with 100!")
	sitetest.Expect(t, "the series", player.Page.Words("[data-series-result]"), "PJS leads with 380 after 2 games")

	page := player.Press("share")
	sitetest.ExpectAll(t, "the table", page.Texts("#series tbody th, #series tbody td"), "PJS", "300", "80", "+0", "380", "KYJ", "90", "90", "+20", "200")
	sitetest.ExpectAll(t, "the text", strings.Split(page.Find(".share-text").Text(), "\n"),
		"🎳 Bowling 2026-12-25", "PJS: G1 300, G2 80, Total 380", "KYJ: G1 90, G2 90, hdcp +20, Total 200", "🏆 PJS leads with 380 after 2 games")
	sitetest.Expect(t, "the preview", page.Find("[property='og:description']").AttrOr("content", ""), "PJS: G1 300, G2 80, Total 380 · KYJ: G1 90, G2 90, hdcp +20, Total 200")
}

func TestANewNameGoesOnThisSeriesOnly(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(strings.Repeat("9 - ", 10), "PJS")
	player.Get("/bowling/new")
	player.Submit("name", "PJS")
	sitetest.Press(t, player, sitetest.Perfect)
	player.Press("restart")
	submitProfile(player, "[data-action=edit]", url.Values{"name": {"PSJ"}})
	sitetest.ExpectAll(t, "names, newest first", player.Get("/bowling/scorebook").Texts("[data-entry] strong"), "PSJ", "PJS")
	player.Get("/bowling")
	player.Press("undo")
	sitetest.ExpectAll(t, "after undo", player.Get("/bowling/scorebook").Texts("[data-entry] strong"), "PJS", "PJS")
}
