package roomweb_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/baseball"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func TestOutOfTurnADuellistTakesNotesButCannotGuess(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		_, bo := site.Duel(nil)
		sitetest.Expect(t, "out of turn", bo.Submit("guess", "123").Refusal()+" "+bo.Page.Find("#guess").AttrOr("value", ""), "422 not-your-turn 123")
		sitetest.Expect(t, "a note out of turn", bo.Submit("digit", "5").Data("mark"), "out")
	})
}

func TestADuelIsDrawnIfTheLastTurnWinsToo(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		al, bo := site.Duel(nil)
		guess := al.Fill("[name=guess]", url.Values{"guess": {"713"}})
		al.Send(guess)
		sitetest.ExpectRepeat(t, al.Send(guess))
		sitetest.Expect(t, "the last turn", sitetest.ReloadRoom(bo).Data("state")+" "+bo.Page.Data("guess")+bo.Page.Data("secret"), "playing ")
		bo.Submit("guess", "425")
		sitetest.Expect(t, "a draw", sitetest.ReloadRoom(al).Data("rank")+" "+al.Page.Data("secret"), "1 1 425 713")
		sitetest.Expect(t, "the rival's review", al.Get(al.Page.Find("[data-action=review]").Last().AttrOr("href", "")).Data("step"), "425")
	})
}

func TestARematchSwapsTheStartAndCanBeResigned(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		al, bo := site.Duel(nil)
		al.Submit("guess", "713")
		sitetest.ReloadRoom(bo)
		bo.Submit("guess", "425")
		bo.Press("rematch")
		sitetest.Expect(t, "after asking", bo.Submit("secret", "123").Data("state"), "waiting")
		al.Get(bo.Page.URL.Path)
		sitetest.ExpectIn(t, al.Page.Words("[data-rematch]"), "Bo")
		al.Press("rematch")
		sitetest.Expect(t, "the start, swapped", al.Submit("secret", "456").Data("state")+" "+sitetest.ReloadRoom(bo).Data("state"), "waiting playing")
		bo.Press("resign")
		sitetest.Expect(t, "resigning", bo.Press("confirm").Data("rank")+" "+bo.Page.Data("wins"), "1 2 1 0")
	})
}

func TestNoPageOrStreamHoldsASecretBeforeTheEnd(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	al, bo := site.Duel(nil)
	code := al.Page.Data("room")
	viewers := []*webtest.Player{al, bo, site.Visit("/r/" + code), site.Visit("/r/" + code + "/tv")}
	al.Submit("guess", "689")
	for _, viewer := range viewers {
		seen := strings.Join(viewer.Follow().Until("689"), "") + viewer.Get(viewer.Page.URL.Path).Words("#game") + viewer.Get("/r/"+code+"/review").Words("main")
		for _, random := range []string{code, code[:4], code[4:], site.Server.Listener.Addr().String()} {
			seen = strings.ReplaceAll(seen, random, "")
		}
		sitetest.Expect(t, "secrets shown", strings.Contains(seen, "425") || strings.Contains(seen, "713"), false)
	}
}

func TestTheTurnClockLosesTheRound(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	al, bo := site.Duel(url.Values{"clock": {"30"}})
	site.SetTime("2026-12-25T12:00:29Z")
	al.Submit("guess", "123")
	sitetest.Expect(t, "the next turn's time", sitetest.ReloadRoom(bo).Words("[role=timer]"), "0:30")
	site.SetTime("2026-12-25T12:00:59Z")
	sitetest.Expect(t, "a late guess", bo.Submit("guess", "425").Refusal()+" "+bo.Page.Data("rank"), "422 over 1 2")
}

func TestTheComputerNeedsNoStore(t *testing.T) {
	t.Parallel()
	for _, strength := range []string{"easy", "normal", "optimal"} {
		player := sitetest.New(t).Visit("/baseball/duel")
		sitetest.Expect(t, "rooms offered", player.Page.Find("[name=nickname], [href='/join']").Length(), 0)
		player.Submit("strength", strength)
		sitetest.Expect(t, "a bad secret", player.Submit("secret", "112").Refusal(), "422 duplicate")
		for player.Submit("secret", "987"); player.Page.Data("state") == "playing"; {
			player.Submit("guess", baseball.ThreeOfNine.Possible(player.Page.Clues(baseball.ThreeOfNine))[0].String())
		}
		turns := player.Page.Values("guesses")
		sitetest.Expect(t, "the end", player.Page.Data("state")+" "+turns[0], "finished "+turns[1])
		player.Press("rematch")
		sitetest.Expect(t, "guesses once the computer has started", player.Submit("secret", "123").Data("guesses"), "0 1")
	}
}
