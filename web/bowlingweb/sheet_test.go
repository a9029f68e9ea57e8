package bowlingweb

import (
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/web/respond"
	"strike/web/respond/respondtest"
)

func TestASheetCanBeKeptAnywhereAndWatched(t *testing.T) {
	card, revision := scorebook.Card{Sheet: bowling.Solo("PJS", bowling.NewGame(bowling.Standard))}, 1
	stamp := func() session.Stamp { return session.Stamp(strconv.Itoa(revision)) }
	visit := respondtest.Serve(t, func(r respond.Router, site *respond.Site) {
		sheetHandler{site: site, load: func(c echo.Context) (loadedSheet, error) {
			save := func(changed scorebook.Card) (session.Stamp, error) {
				card, revision = changed, revision+1
				return stamp(), nil
			}
			return loadedSheet{card: card, paths: paths.Sheet("/" + c.Param("role")), stamp: stamp(), mayScore: c.Param("role") == "scorer", save: save, book: &visitorsBook{c: c}}, nil
		}}.register(r, "/:role")
	})

	scorer := visit("/scorer")
	scorer.Submit("pins", "X")
	scorer.Get(scorer.Page.Find("[data-frame='1'] a").AttrOr("href", ""))
	scorer.Submit("pins", "7")
	if page := scorer.Submit("pins", "/"); page.Data("marks") != "7/" || page.Find("#game [action^='/bowling'], #game [href^='/bowling']").Length() > 0 {
		t.Errorf("the scorer's page has the wrong marks, or leads to another sheet:\n%s", page.Body)
	}

	watcher := visit("/watcher")
	if page := watcher.Page; page.Data("marks") != "7/" || page.Find("#game form, #game a[href]").Length() > 0 {
		t.Errorf("the watcher's page has the wrong marks, or controls:\n%s", page.Body)
	}
	ball := scorer.Fill("[name=pins]", url.Values{"pins": {"4"}})
	ball.Action = strings.Replace(ball.Action, "scorer", "watcher", 1)
	if page := watcher.Send(ball); page.Refusal() != "403 watching" || page.Data("marks") != "7/" {
		t.Errorf("a watcher's ball: got %s and %s", page.Refusal(), page.Data("marks"))
	}
}
