package web_test

import (
	"net/url"
	"testing"

	"strike/internal/webtest"
)

func scoredLine(t *testing.T, line string) *webtest.Player {
	t.Helper()
	return newSite(t).visit("/bowling/score?line=" + url.QueryEscape(line))
}

func TestTheLinePageSaysHowItReadTen(t *testing.T) {
	page := scoredLine(t, "10 7/ 9- 10 -8 8/ -6 10 10 X81").Page
	expect(t, "totals", page.Data("total"), "20 39 48 66 74 84 90 120 148 167")
	expectIn(t, page.Words("#scored [data-notice=ten]"), "read as a strike")
	expectIn(t, scoredLine(t, "X 10 72").Page.Words("[data-notice=ten]"), "read as one pin")
	expect(t, "the notice on a plain line", scoredLine(t, rulebook).Page.Data("notice"), "")
}

func TestAnEditedLineIsScoredAgainBeforeItIsUsed(t *testing.T) {
	const perfect = "XXXXXXXXXXXX"
	player := scoredLine(t, rulebook)
	expect(t, "line fields", player.Page.Find("[name=line]").Length(), 1)
	page := player.Send(player.Fill("[data-action=file]", url.Values{"line": {perfect}, "name": {"PJS"}}))
	expect(t, "after an edit", page.Data("notice")+written(player), "rescored")
	player.Press("file")
	expect(t, "the game filed", filed(player), "300")

	for then, edit := range map[string]url.Values{"continue": {"line": {"X 8"}}, "share": {"scoring": {"no-tap"}}} {
		player = scoredLine(t, "X 7")
		edit.Set("then", then)
		expect(t, then+" after an edit", player.Send(player.Fill("#line", edit)).Data("notice"), "rescored")
		expect(t, then+" stays on the page", player.Press(then).URL.Path == "/bowling/score", false)
	}
}

func TestScoringAgainKeepsTheNameAndDateAndFilesNothing(t *testing.T) {
	player := scoredLine(t, rulebook)
	page := player.Send(player.Fill("#line", url.Values{"then": {"score"}, "name": {"홍길동"}, "date": {"2026-12-01"}}))
	expect(t, "the fields", page.Find("#name").AttrOr("value", "")+page.Find("#date").AttrOr("value", "")+written(player), "홍길동2026-12-01")
}

func TestALineIsFiledByAPostOfItsFieldsAlone(t *testing.T) {
	player := scoredLine(t, "")
	player.Send(webtest.Form{Method: "POST", Action: "/bowling/score", Values: url.Values{"line": {rulebook}, "name": {"PJS"}, "date": {"2026-12-01"}}})
	expect(t, "the game filed", filed(player), "180")
}

func TestAnErrorOnTheLinePageIsBesideItsField(t *testing.T) {
	for _, field := range []string{"line", "name", "date"} {
		player, values := scoredLine(t, rulebook), url.Values{"name": {"PJS"}}
		values.Set(field, "?")
		page := player.Send(player.Fill("#name", values))
		expect(t, "the status for a bad "+field, page.Status, 422)
		expect(t, "the field after the message", page.Find("[data-error]").Next().Find("[aria-invalid][autofocus]").AttrOr("id", ""), field)
	}
}

func TestLinksOpenWithWhatChatAppsAdd(t *testing.T) {
	site := newSite(t)
	sheet := site.bowl("X 7 /", "PJS").Press("share").Data("link")
	player := site.challenge("987")
	challenge := player.Page.URL.Path
	player.Submit("guess", "123")
	for _, added := range []string{"&fbclid=IwAR0", "?fbclid=IwAR0", ").", "%20look", "%EC%9A%94"} {
		expect(t, "a sheet with "+added, site.visit(sheet+added).Page.Data("marks"), "X 7/")
		expect(t, "a begun challenge with "+added, player.Get(challenge+added).Data("guess"), "123")
	}
}
