package scorebookweb_test

import (
	"net/url"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// inEveryBook runs a test with a scorebook in a cookie, and with one in a locker on each engine.
func inEveryBook(t *testing.T, test func(*testing.T, *webtest.Player)) {
	t.Helper()
	t.Run("cookie", func(t *testing.T) { test(t, sitetest.New(t).Visit("/")) })
	storetest.OnBothEngines(t, func(t *testing.T, address string) { test(t, sitetest.Keep(sitetest.NewOn(t, address).Visit("/"))) })
}

func TestTotalsAreTypedOnce(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		sitetest.Expect(t, "too high", player.Send(sitetest.TotalsForm(player, "Al", "187, 301")).Refusal(), "422 total")
		form := sitetest.TotalsForm(player, "Al", "187, 203 １６５")
		sitetest.Expect(t, "games", player.Send(form).Data("entry"), "165 203 187")
		sitetest.ExpectRepeat(t, player.Send(form))
		sitetest.ExpectFigures(t, player.Press("bowler"), "main", "High game", "203", "High series", "555", "Recent average", "185")
	})
}

func TestTotalsAreTypedInAGrid(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		player.Send(sitetest.TotalsForm(player, "Al", "187 203 165"))
		player.Get("/bowling/score?line=150")
		player.Press("add-totals")
		player.Press("more-rows")
		sitetest.Expect(t, "the total from the line", player.Page.Find("#scores-1-1").AttrOr("value", ""), "150")
		grid := url.Values{"name": {"Bo", "", "Cy"}, "scores-1": {"150", "", "152"}, "scores-3": {"0", "99"}}
		sitetest.Expect(t, "a grid", player.Send(player.Fill("[name=name]", grid)).Data("entry"), "99 152 150 165 203 187")
	})
}

func TestAnEditOverwritesNothingUnseen(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		player.Send(sitetest.TotalsForm(player, "Al", "100 187"))
		player.Press("view")
		outdated := player.Fill("[name=total]", url.Values{"total": {"190"}})
		aside := player.Fill("[name=total]", url.Values{"lane": {"7"}})
		edit := player.Fill("[name=total]", url.Values{"line": {sitetest.Rulebook}, "bowler": {"<b>Bo"}, "date": {"2026-01-02"}, "league": {"Tuesday"}})
		sitetest.Expect(t, "the score", player.Send(edit).Data("score")+" "+player.Page.Words(".headline div"), "180 <b>Bo2026-01-02 · Tuesday")
		sitetest.Expect(t, "the same edit again", player.Send(edit).Refusal(), "200")
		sitetest.Expect(t, "an edit that has not seen it", player.Send(outdated).Refusal(), "409 stale")
		sitetest.Expect(t, "the score after such an edit of another field", player.Send(aside).Data("score"), "180")
	})
}

func TestAGameIsDeletedOnceWithUndo(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		player.Send(sitetest.TotalsForm(player, "Al", "100 187"))
		player.Press("view")
		player.Send(player.Fill("[name=total]", url.Values{"line": {sitetest.Rulebook}, "bowler": {"<b>Bo"}, "date": {"2026-01-02"}}))
		deletion := player.Fill("[data-action=delete]", nil)
		player.Send(deletion)
		sitetest.Expect(t, "games after deleting twice", player.Send(deletion).Data("entry"), "100")
		sitetest.Expect(t, "games after undo", player.Press("restore").Data("entry"), "100 180")
	})
}

const twoLeagues = "date,name,score,league\n2025-03-01,Al,100,A\n2026-03-01,Al,200,B\n2026-03-02,Al,150,A\n2026-03-01,Alan,50,A\n"

func TestABowlersGamesAreFiltered(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		sitetest.Bring(player, twoLeagues)
		for query, want := range map[string]string{"": "150", "&from=2026-01-01": "175", "&league=A": "125", "&to=2025-12-31&league=B": "0"} {
			sitetest.Expect(t, "the average with "+query, player.Get("/bowling/scorebook/bowler?name=al"+query).Data("average"), want)
		}
	})
}

func TestABowlerIsRenamedAndMerged(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		sitetest.Bring(player, twoLeagues)
		player.Get("/bowling/scorebook/bowler?name=al")
		sitetest.Expect(t, "a new name", player.Submit("new-name", "Bert").Words("h1"), "Bert")
		sitetest.ExpectIn(t, player.Submit("new-name", "Alan").Words("form p"), "Alan")
		sitetest.Expect(t, "the merged average", player.Press("confirm").Data("average"), "125")
	})
}

func TestListsArePaged(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		player.Send(sitetest.TotalsForm(player, "Al", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22"))
		sitetest.Expect(t, "the second page", player.Press("next-games").Data("entry"), "2 1")
		sitetest.Expect(t, "past the end", player.Get("/bowling/scorebook?page=9").Data("entry"), "2 1")
	})
}
