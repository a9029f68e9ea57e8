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

func TestTheWinIsClaimedFromARivalWhoLooksButDoesNotGuess(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	al, bo := site.Duel(nil)
	al.Submit("guess", "713")
	site.SetTime("2026-12-25T12:02:59Z")
	sitetest.Expect(t, "the warning", sitetest.ReloadRoom(bo).Words("[role=timer]"), "0:01")
	sitetest.ExpectIn(t, bo.Page.Words(".status"), "Al can claim the win")
	bo.Submit("digit", "5")
	early := sitetest.ReloadRoom(al).Find("#game").AttrOr("data-stamp", "")
	sitetest.Expect(t, "too soon", post(al, "/claim", "at", early).Refusal(), "422 no-claim")
	site.SetTime("2026-12-25T12:03:00Z")
	sitetest.Expect(t, "the slow player's claim", post(bo, "/claim", "at", bo.Page.Data("stamp")).Refusal(), "422 no-claim")
	sitetest.Expect(t, "keypads", sitetest.ReloadRoom(al).Find("#guess").Length(), 0)
	sitetest.Expect(t, "the result", al.Press("claim").Data("rank")+" "+al.Page.Data("wins"), "1 2 1 0")
	sitetest.ExpectIn(t, sitetest.ReloadRoom(bo).Words(".finale"), "Bo stopped guessing.")
}

func TestTheWaitIsCountedDownWhileARivalIsAway(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	_, bo := site.Duel(nil)
	sitetest.Expect(t, "at first", sitetest.ReloadRoom(bo).Words(".status"), "Al is guessing.")
	site.SetTime("2026-12-25T12:00:40Z")
	sitetest.Expect(t, "once he is away", sitetest.ReloadRoom(bo).Words(".status"), "If Al does not guess, you can claim the win in: 2:20")
}

func TestALateGuessComesBeforeAClaim(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	al, bo := site.Duel(nil)
	site.SetTime("2026-12-25T12:11:00Z")
	sitetest.ReloadRoom(bo)
	al.Submit("guess", "123")
	sitetest.Expect(t, "the claim", bo.Press("claim").Refusal()+" "+bo.Page.Data("state"), "422 no-claim playing")
}

func TestARemovedDuellistComesBackToTheRoundAndTheScore(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	al, bo := site.Duel(url.Values{"clock": {"30"}})
	al.Press("resign")
	al.Press("confirm")
	for _, player := range []*webtest.Player{al, bo} {
		sitetest.ReloadRoom(player)
		player.Press("rematch")
		player.Submit("secret", "123")
	}
	bo.Submit("guess", "456")
	al.Press("remove")
	al.Press("confirm")
	site.TakeSeat(al, "Cy")
	sitetest.Expect(t, "with a stranger in the seat", al.Press("restore").Refusal(), "422 no-seat-free")
	post(al, "/remove", "player", "3")
	site.SetTime("2026-12-25T12:10:00Z")
	page := post(al, "/restore", "player", "2")
	sitetest.Expect(t, "the duel", page.Data("wins")+" / "+page.Data("guesses")+" / "+page.Words("[role=timer]"), "0 1 / 0 1 / 0:30")
	sitetest.Expect(t, "his guesses", sitetest.ReloadRoom(bo).Data("guess"), "456")
}

func TestAStallingHostCannotPutOffAClaimByARemoval(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	al, bo := site.Duel(nil)
	site.SetTime("2026-12-25T12:03:00Z")
	post(al, "/remove", "player", "2")
	post(al, "/restore", "player", "2")
	sitetest.ReloadRoom(bo)
	sitetest.Expect(t, "the wins", bo.Press("claim").Data("wins"), "0 1")
}

func TestARestartDoesNotUseUpATurn(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	al, bo := site.Duel(url.Values{"clock": {"30"}})
	site.SetTime("2026-12-25T12:05:00Z")
	site.SetKeys(sitetest.FirstKey)
	sitetest.Expect(t, "the turn", sitetest.ReloadRoom(al).Data("state")+" "+al.Page.Words("[role=timer]"), "playing 0:30")
	site.SetTime("2026-12-25T12:05:30Z")
	sitetest.Expect(t, "once that has run out", sitetest.ReloadRoom(bo).Data("rank"), "2 1")
	site.SetTime("2026-12-25T12:06:00Z")
	site.SetKeys(sitetest.FirstKey)
	sitetest.Expect(t, "after another restart", sitetest.ReloadRoom(bo).Data("rank"), "2 1")
}

func TestARestartGivesNoClaimAndTakesNoneAway(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	_, bo := site.Duel(nil)
	claims := func() int { return sitetest.ReloadRoom(bo).Find("[data-action=claim]").Length() }
	site.SetTime("2026-12-25T12:05:00Z")
	site.SetKeys(sitetest.FirstKey)
	sitetest.Expect(t, "after an outage", claims(), 0)
	site.SetTime("2026-12-25T12:08:00Z")
	sitetest.Expect(t, "three minutes on", claims(), 1)
	site.SetTime("2026-12-25T12:09:00Z")
	site.SetKeys(sitetest.FirstKey)
	sitetest.Expect(t, "after another restart", claims(), 1)
}

// lostToTheComputer is on the page of new duels, between rounds.
func lostToTheComputer(t *testing.T) *webtest.Player {
	t.Helper()
	player := sitetest.New(t).Visit("/baseball/duel")
	player.Press("computer")
	player.Submit("secret", "987")
	player.Press("resign")
	player.Press("confirm")
	player.Press("other-duel")
	return player
}

func TestTheScoreAgainstTheComputerIsReachedBetweenRounds(t *testing.T) {
	t.Parallel()
	player := lostToTheComputer(t)
	sitetest.Expect(t, "the offer", player.Page.Words("[data-score]"), "You 0, the computer 1")
	sitetest.Expect(t, "the duel", player.Press("continue").Data("wins"), "0 1")
}

func TestANewDuelWithTheComputerAsksFirst(t *testing.T) {
	t.Parallel()
	player := lostToTheComputer(t)
	question := player.Send(player.Fill("[data-action=computer]", url.Values{"strength": {"easy"}, "digits": {"4"}}))
	sitetest.ExpectIn(t, question.Words("main"), "You 0, the computer 1")
	confirm := player.Fill("[data-action=confirm]", nil)
	sitetest.Expect(t, "declined", player.Press("cancel").Data("wins"), "0 1")
	page := player.Send(confirm)
	sitetest.Expect(t, "confirmed", page.Data("wins")+" "+page.Data("player")+" "+page.Data("length"), "0 0 You Easy bot 4")
	player.Submit("secret", "1234")
	sitetest.Expect(t, "the old answer, for a later duel", player.Send(confirm).Find("[data-action=confirm]").Length(), 1)
}
