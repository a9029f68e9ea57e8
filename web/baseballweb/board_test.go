package baseballweb

import (
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/paths"
	"strike/internal/session"
	"strike/templates/baseballview"
	"strike/web/respond"
	"strike/web/respond/respondtest"
)

func TestABoardCanBeKeptAnywhereAndWatched(t *testing.T) {
	t.Parallel()
	game, revision := baseball.NewGame(baseball.ThreeOfNine, baseball.ThreeOfNine.Code(0)), 1
	stamp := func() session.Stamp { return session.Stamp(strconv.Itoa(revision)) }
	visit := respondtest.Serve(t, func(r respond.Router, site *respond.Site) {
		boardHandler{site: site, mode: baseballview.Challenge, load: func(c echo.Context) (loadedGame, error) {
			save := func(changed baseball.Game) (session.Stamp, error) {
				game, revision = changed, revision+1
				return stamp(), nil
			}
			return loadedGame{game: game, paths: paths.Board{Base: "/" + c.Param("role")}, stamp: stamp(), mayPlay: c.Param("role") == "player", save: save}, nil
		}}.register(r, paths.Board{Base: "/:role"})
	})

	player := visit("/player")
	player.Submit("guess", "321")
	watcher := visit("/watcher")
	if page := watcher.Page; page.Data("balls") != "2" || page.Find("#game form").Length() > 0 {
		t.Errorf("the watcher's page has the wrong verdict, or controls:\n%s", page.Body)
	}
	guess := player.Fill("#guess", url.Values{"guess": {"123"}})
	guess.Action = strings.Replace(guess.Action, "player", "watcher", 1)
	if page := watcher.Send(guess); page.Refusal() != "403 watching" || page.Data("guess") != "321" {
		t.Errorf("a watcher's guess: got %s and %s", page.Refusal(), page.Data("guess"))
	}
}
