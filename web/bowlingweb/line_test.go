package bowlingweb_test

import (
	"net/url"
	"testing"

	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func scoredLine(t *testing.T, line string) *webtest.Player {
	t.Helper()
	return sitetest.New(t).Visit("/bowling/score?line=" + url.QueryEscape(line))
}

func TestTheLinePageSaysHowItReadTen(t *testing.T) {
	t.Parallel()
	page := scoredLine(t, "10 7/ 9- 10 -8 8/ -6 10 10 X81").Page
	sitetest.Expect(t, "totals", page.Data("total"), "20 39 48 66 74 84 90 120 148 167")
	sitetest.ExpectIn(t, page.Words("#scored [data-notice=ten]"), "read as a strike")
	sitetest.ExpectIn(t, scoredLine(t, "X 10 72").Page.Words("[data-notice=ten]"), "read as one pin")
	sitetest.Expect(t, "the notice on a plain line", scoredLine(t, sitetest.Rulebook).Page.Data("notice"), "")
}

func TestAnEditedLineIsScoredAgainBeforeItIsFiled(t *testing.T) {
	t.Parallel()
	player := scoredLine(t, sitetest.Rulebook)
	sitetest.Expect(t, "line fields", player.Page.Find("[name=line]").Length(), 1)
	page := player.Send(player.Fill("[data-action=file]", url.Values{"line": {"XXXXXXXXXXXX"}, "name": {"PJS"}}))
	sitetest.Expect(t, "after an edit", page.Data("notice")+sitetest.Written(player), "rescored")
	player.Press("file")
	sitetest.Expect(t, "the game filed", sitetest.Filed(player), "300")
}

func TestAnEditedLineIsScoredAgainBeforeItIsContinuedOrShared(t *testing.T) {
	t.Parallel()
	for then, edit := range map[string]url.Values{"continue": {"line": {"X 8"}}, "share": {"scoring": {"no-tap"}}} {
		player := scoredLine(t, "X 7")
		edit.Set("then", then)
		sitetest.Expect(t, then+" after an edit", player.Send(player.Fill("#line", edit)).Data("notice"), "rescored")
		sitetest.Expect(t, then+" stays on the page", player.Press(then).URL.Path == "/bowling/score", false)
	}
}

func TestScoringAgainKeepsTheNameAndDateAndFilesNothing(t *testing.T) {
	t.Parallel()
	player := scoredLine(t, sitetest.Rulebook)
	page := player.Send(player.Fill("#line", url.Values{"then": {"score"}, "name": {"홍길동"}, "date": {"2026-12-01"}}))
	sitetest.Expect(t, "the fields", page.Find("#name").AttrOr("value", "")+page.Find("#date").AttrOr("value", "")+sitetest.Written(player), "홍길동2026-12-01")
}

func TestALineIsFiledByAPostOfItsFieldsAlone(t *testing.T) {
	t.Parallel()
	player := scoredLine(t, "")
	player.Send(webtest.Form{Method: "POST", Action: "/bowling/score", Values: url.Values{"line": {sitetest.Rulebook}, "name": {"PJS"}, "date": {"2026-12-01"}}})
	sitetest.Expect(t, "the game filed", sitetest.Filed(player), "180")
}

func TestAnErrorOnTheLinePageIsBesideItsField(t *testing.T) {
	t.Parallel()
	for _, field := range []string{"line", "name", "date"} {
		player, values := scoredLine(t, sitetest.Rulebook), url.Values{"name": {"PJS"}}
		values.Set(field, "?")
		page := player.Send(player.Fill("#name", values))
		sitetest.Expect(t, "the status for a bad "+field, page.Status, 422)
		sitetest.Expect(t, "the field after the message", page.Find("[data-error]").Next().Find("[aria-invalid][autofocus]").AttrOr("id", ""), field)
	}
}
