package bowlingweb_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func TestAGameIsDatedByItsLastBallUnlessThatIsInTheFuture(t *testing.T) {
	t.Parallel()
	for on, want := range map[string]string{"2025-12-31": "2025-12-31", "2026-12-27": "2026-12-25", "soon": "2026-12-25"} {
		player := sitetest.New(t).Bowl(strings.Repeat("X ", 11), "PJS")
		last := player.Fill("[name=pins]", url.Values{"pins": {"X"}})
		last.Values.Set("on", on)
		player.Send(last)
		sitetest.ExpectIn(t, string(player.Get("/bowling/scorebook/export").Body), want+",PJS")
	}
}

func restore(player *webtest.Player, sheet, stamp string) webtest.Page {
	return player.Send(webtest.Form{Method: http.MethodPost, Action: "/bowling/restore", Values: url.Values{"sheet": {sheet}, "at": {stamp}}})
}

func keptSheet(t *testing.T, player *webtest.Player) string {
	t.Helper()
	var model struct{ Text string }
	if err := json.Unmarshal([]byte(player.Page.Data("model")), &model); err != nil {
		t.Fatal(err)
	}
	return model.Text
}

func TestARestoredSheetFilesItsGamesBesideThoseBowledSince(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, _ *sitetest.Site, player *webtest.Player) {
		player.Get("/bowling")
		player.Submit("name", "PJS")
		sitetest.Press(t, player, strings.Repeat("X ", 11))
		kept := keptSheet(t, player)
		player.Submit("pins", "X")
		restore(player, kept, player.Page.Data("stamp"))
		player.Submit("pins", "5")
		sitetest.Expect(t, "the scorebook", namesAndScores(player), "PJS PJS: 295 300")
	})
}

func TestASheetIsNotRestoredFromDamageOrOverAnotherUnseen(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("X", "PJS")
	kept, stamp := keptSheet(t, player), player.Page.Data("stamp")
	sitetest.Expect(t, "one cut short", restore(player, kept[:len(kept)-2], stamp).Status, http.StatusBadRequest)
	player.Get("/bowling")
	player.Submit("pins", "7")
	page := restore(player, kept, stamp)
	sitetest.Expect(t, "an outdated stamp", page.Refusal()+" "+page.Data("marks"), "409 stale X 7")
}
