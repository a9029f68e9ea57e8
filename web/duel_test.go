package web_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/baseball"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

// reloadRoom opens again the room that a player is in.
func reloadRoom(player *webtest.Player) webtest.Page {
	return player.Get("/r/" + player.Page.Data("room"))
}

func (s *testSite) takeSeat(beside *webtest.Player, nickname string) *webtest.Player {
	player := s.visit("/r/" + beside.Page.Data("room"))
	player.Submit("nickname", nickname)
	return player
}

// duel has Al, who starts and picked 425, against Bo, who picked 713.
func (s *testSite) duel(settings url.Values) (al, bo *webtest.Player) {
	al = s.visit("/baseball/duel")
	form := al.Fill("[name=nickname]", settings)
	form.Values.Set("nickname", "Al")
	al.Send(form)
	bo = s.takeSeat(al, "Bo")
	reloadRoom(al)
	al.Submit("secret", "425")
	bo.Submit("secret", "713")
	reloadRoom(al)
	return al, bo
}

func TestADuelFromSecretsToRematch(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		al, bo := site.duel(nil)
		expect(t, "out of turn", bo.Submit("guess", "123").Refusal()+" "+bo.Page.Find("#guess").AttrOr("value", ""), "422 not-your-turn 123")
		expect(t, "a note out of turn", bo.Submit("digit", "5").Data("mark"), "out")
		guess := al.Fill("[name=guess]", url.Values{"guess": {"713"}})
		al.Send(guess)
		expectRepeat(t, al.Send(guess))
		expect(t, "the last turn", reloadRoom(bo).Data("state")+" "+bo.Page.Data("guess")+bo.Page.Data("secret"), "playing ")
		bo.Submit("guess", "425")
		expect(t, "a draw", reloadRoom(al).Data("rank")+" "+al.Page.Data("secret"), "1 1 425 713")
		expect(t, "the rival's review", al.Get(al.Page.Find("[data-action=review]").Last().AttrOr("href", "")).Data("step"), "425")

		bo.Press("rematch")
		expect(t, "after asking", bo.Submit("secret", "123").Data("state"), "waiting")
		al.Get(bo.Page.URL.Path)
		expectIn(t, al.Page.Words("[data-rematch]"), "Bo")
		al.Press("rematch")
		expect(t, "the start, swapped", al.Submit("secret", "456").Data("state")+" "+reloadRoom(bo).Data("state"), "waiting playing")
		bo.Press("resign")
		expect(t, "resigning", bo.Press("confirm").Data("rank")+" "+bo.Page.Data("wins"), "1 2 1 0")
	})
}

func TestNoPageOrStreamHoldsASecretBeforeTheEnd(t *testing.T) {
	site := newSiteOn(t, storetest.SQLite(t))
	al, bo := site.duel(nil)
	code := al.Page.Data("room")
	viewers := []*webtest.Player{al, bo, site.visit("/r/" + code), site.visit("/r/" + code + "/tv")}
	al.Submit("guess", "689")
	for _, viewer := range viewers {
		seen := strings.Join(viewer.Follow().Until("689"), "") + viewer.Get(viewer.Page.URL.Path).Words("#game") + viewer.Get("/r/"+code+"/review").Words("main")
		for _, random := range []string{code, code[:4], code[4:], site.server.Listener.Addr().String()} {
			seen = strings.ReplaceAll(seen, random, "")
		}
		expect(t, "secrets shown", strings.Contains(seen, "425") || strings.Contains(seen, "713"), false)
	}
}

func TestTheTurnClockLosesTheRound(t *testing.T) {
	site := newSiteOn(t, storetest.SQLite(t))
	al, bo := site.duel(url.Values{"clock": {"30"}})
	site.setTime("2026-12-25T12:00:29Z")
	al.Submit("guess", "123")
	expect(t, "the next turn's time", reloadRoom(bo).Words("[role=timer]"), "0:30")
	site.setTime("2026-12-25T12:00:59Z")
	expect(t, "a late guess", bo.Submit("guess", "425").Refusal()+" "+bo.Page.Data("rank"), "422 over 1 2")
}

func TestTheComputerNeedsNoStore(t *testing.T) {
	for _, strength := range []string{"easy", "normal", "optimal"} {
		player := newSite(t).visit("/baseball/duel")
		expect(t, "rooms offered", player.Page.Find("[name=nickname], [href='/join']").Length(), 0)
		player.Submit("strength", strength)
		expect(t, "a bad secret", player.Submit("secret", "112").Refusal(), "422 duplicate")
		for player.Submit("secret", "987"); player.Page.Data("state") == "playing"; {
			player.Submit("guess", baseball.ThreeOfNine.Possible(player.Page.Clues(baseball.ThreeOfNine))[0].String())
		}
		turns := player.Page.Values("guesses")
		expect(t, "the end", player.Page.Data("state")+" "+turns[0], "finished "+turns[1])
		player.Press("rematch")
		expect(t, "guesses once the computer has started", player.Submit("secret", "123").Data("guesses"), "0 1")
	}
}
