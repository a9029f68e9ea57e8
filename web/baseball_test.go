package web_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"strike/internal/baseball"
)

func TestWinRestartAndQuit(t *testing.T) {
	player, secrets := newSite(t).visit("/baseball"), map[string]bool{}
	expect(t, "cookies written by looking", written(player), "")
	for range 12 {
		secrets[win(t, player, baseball.ThreeOfNine)] = true
		expect(t, "guesses after a restart", player.Press("restart").Data("guess"), "")
	}
	expect(t, "that secrets vary", len(secrets) > 6, true)
	win(t, player, baseball.ThreeOfNine)
	expect(t, "the goodbye", player.Press("quit").Words("h1"), "Thanks for playing")
	expect(t, "guesses on coming back", player.Get("/baseball").Data("guess"), "")
}

func TestVerdictsInBothLanguages(t *testing.T) {
	player := newSite(t).challenge("425")
	for _, guess := range []string{"123", "456", "789", "241", "425"} {
		player.Submit("guess", guess)
	}
	expectAll(t, "English", player.Page.Texts("[data-guess]"), "123 1 strike", "456 1 ball 1 strike", "789 Nothing", "241 2 balls", "425 3 strikes")
	expectAll(t, "Korean", player.Press("language").Texts("[data-guess]"), "123 1스트라이크", "456 1볼 1스트라이크", "789 낫싱", "241 2볼", "425 3스트라이크")
}

func TestARefusedGuessCostsNothingAndStaysInTheField(t *testing.T) {
	player := newSite(t).challenge("425")
	player.Submit("guess", "123")
	for typed, code := range map[string]string{`"><b>`: "not-digit", "1234": "length", "112": "duplicate", "120": "zero", "１２３": "repeat"} {
		page := player.Submit("guess", typed)
		expect(t, typed, page.Refusal(), "422 "+code)
		expect(t, "the field", page.Find("#guess[aria-invalid]").AttrOr("value", ""), typed)
		expect(t, "guesses", page.Data("guess"), "123")
		expect(t, "cookies written", written(player), "")
	}
}

func TestAnOutdatedGuessIsNotRecorded(t *testing.T) {
	player := newSite(t).challenge("425")
	form := player.Fill("#guess", url.Values{"guess": {"123"}})
	player.Send(form)
	form.Values.Set("guess", "456")
	expect(t, "a second tab", player.Send(form).Refusal(), "409 stale")
	expect(t, "the game shown", player.Page.Data("guess"), "123")
}

func TestTheSecretIsHiddenUntilTheEnd(t *testing.T) {
	player := newSite(t).challenge("738")
	player.Submit("guess", "123")
	expect(t, "the secret on the page", strings.Contains(player.Page.Words("body")+player.Page.Data("secret"), "738"), false)
	expect(t, "a review during play", player.Get(player.Page.URL.Path+"/review").Data("state"), "playing")
	page := player.Press("give-up")
	expect(t, "after giving up", page.Data("state")+" "+page.Data("secret"), "gave-up 738")
	expect(t, "the text to share", page.Words(".share-text"), "⚾ Strike · Challenge · 3 digits, 1–9 Not solved 1B 0S 🟢")
}

func TestTheGuessLimitEndsAGameGracefully(t *testing.T) {
	player := longGame(newSite(t), baseball.GuessLimit)
	expect(t, "the end", player.Page.Data("state")+" "+player.Page.Data("secret"), "out-of-guesses 987")
	expect(t, "steps reviewed", player.Press("review").Find("[data-step]").Length(), baseball.GuessLimit)
}

func TestVariantsChangeTheGameAndItsMessages(t *testing.T) {
	player := newSite(t).visit("/baseball")
	expect(t, "five digits", player.Send(player.Fill("[name=digits]", variantOf("5", "0-9"))).Refusal(), "422 variant")
	player.Send(player.Fill("[name=digits]", variantOf("4", "0-9")))
	expect(t, "the message", player.Submit("guess", "123").Words("[data-error]"), "Enter exactly 4 digits.")
	win(t, player, baseball.FourOfTen)
	expectIn(t, player.Press("restart").Words(".opening"), "4 different digits from 0 to 9")
	player.Press("give-up")
	expectIn(t, player.Send(player.Fill("[name=digits]", variantOf("4", "1-9"))).Words(".opening"), "4 different digits from 1 to 9")
}

func TestMemoMarksSurviveAReload(t *testing.T) {
	player := newSite(t).visit("/baseball")
	page := player.Send(player.Fill("#memo", url.Values{"digit": {"7"}, "mark": {"2"}}))
	expect(t, "the pad stays open", page.Find("#memo-toggle[checked], [name=mark][value='2'][checked]").Length(), 2)
	expect(t, "the key", player.Get("/baseball").Words(".keys [value='7'] small"), "2nd")
	expect(t, "a fourth place", player.Send(player.Fill("#memo", url.Values{"digit": {"7"}, "mark": {"4"}})).Refusal(), "422 mark")
}

func TestHintsCountWhatIsPossibleAndWin(t *testing.T) {
	player := newSite(t).visit("/baseball")
	for turn := 1; player.Page.Data("state") == "playing"; turn++ {
		page := player.Press("hint")
		possible := baseball.ThreeOfNine.Possible(page.Clues(baseball.ThreeOfNine))
		expect(t, "numbers possible", page.Data("remaining"), strconv.Itoa(len(possible)))
		expect(t, "that few are listed", strings.Contains(page.Words("[data-hint]"), possible[len(possible)-1].String()+")"), len(possible) <= 12)
		expect(t, "six guesses at most", turn <= 6, true)
		player.Submit("guess", page.Data("hint"))
	}
	expect(t, "the cost of following hints", strings.Trim(player.Press("review").Data("cost"), "0. "), "")
	expect(t, "where the game counts", player.Get("/baseball/stats").Data("tally"), "3 of 1-9 hinted")
}

func TestAReviewNamesTheClueThatAGuessIgnored(t *testing.T) {
	player := newSite(t).challenge("789")
	for _, guess := range []string{"123", "321", "789"} {
		player.Submit("guess", guess)
	}
	page := player.Press("review")
	expectAll(t, "numbers before", page.Values("before"), "504", "120", "120")
	expectAll(t, "numbers after", page.Values("after"), "120", "120", "1")
	expectIn(t, page.Words("[data-step='321']"), "Better: 456. Your guess could not have been the secret, given guess 1 (123: Nothing).")
	expectIn(t, page.Words("[data-summary]"), "Your choices cost 1.00 guesses. Luck saved you 2.64.")
}

func TestAChallengeLeavesOtherGamesAlone(t *testing.T) {
	site := newSite(t)
	first, second := site.challenge("713").Page.URL.Path, site.challenge("425").Page.URL.Path
	player := site.visit("/baseball")
	player.Submit("guess", "159")
	player.Get(first)
	expect(t, "cookies written by opening a link", written(player), "")
	player.Submit("guess", "123")
	player.Get(second)
	win(t, player, baseball.ThreeOfNine)
	passedOn := player.Press("pass-on").Link("challenge-link")
	expect(t, "the secret passed on", win(t, site.visit(passedOn), baseball.ThreeOfNine), "425")
	expect(t, "the first challenge", player.Get(first).Data("guess"), "123")
	expect(t, "the player's own game", player.Get("/baseball").Data("guess"), "159")
	expect(t, "a damaged link", player.Get(first[:len(first)-1]).Words("h1"), "This link does not open")
	expect(t, "a bad secret", site.visit("/baseball/challenge").Submit("secret", "120").Refusal(), "422 zero")
}

func TestTheComputerGuesses(t *testing.T) {
	player := newSite(t).visit("/baseball/reverse")
	player.Send(player.Fill("[name=digits]", variantOf("4", "0-9")))
	secret, _ := baseball.FourOfTen.Parse("9072")
	for turn := 1; player.Page.Data("state") == "playing"; turn++ {
		asked, _ := baseball.FourOfTen.Parse(player.Page.Data("ask"))
		expect(t, "an honest answer", player.Submit("answer", baseball.Judge(secret, asked).String()).Refusal(), "200")
		expect(t, "seven guesses at most", turn <= 7, true)
	}
	expect(t, "the last guess, after undo", player.Press("undo").Data("ask"), "9072")
}

func TestAWrongAnswerIsFound(t *testing.T) {
	player := newSite(t).visit("/baseball/reverse")
	expectIn(t, player.Submit("answer", "2S1B").Words("[data-error=contradiction]"), "No number gives this answer")
	expect(t, "no verdict", player.Submit("answer", "yes").Refusal(), "422 answer")
	for range 3 {
		player.Submit("answer", "0S0B")
	}
	expectIn(t, player.Page.Words("[data-error=contradiction]"), "123 → Nothing, 456 → Nothing, 789 → Nothing")
	expect(t, "a bad number", player.Submit("number", "77").Refusal(), "422 length")
	expectIn(t, player.Submit("number", "758").Words("[data-mistake='2']"), "For 456 you said “Nothing”, but your number gives “1 strike”")
	page := player.Press("rewind")
	expect(t, "after going back", page.Data("guess")+" "+page.Data("ask"), "123 456")
}

func TestStatisticsMoveToAnotherDevice(t *testing.T) {
	site := newSite(t)
	player := site.visit("/baseball")
	win(t, player, baseball.ThreeOfNine)
	player.Press("restart")
	player.Press("restart") // Without a guess, this game does not count.
	figures := player.Get("/baseball/stats").Words(".figures")
	expectAll(t, "played, won and streak", player.Page.Texts(".figures b")[:3], "1", "1", "1")
	expect(t, "the optimum", player.Page.Words(`[data-figure="stats.optimum"] b`), "4.64")

	link := player.Page.Data("share")
	site.setKeys(secondKey)
	other := site.visit("/baseball/stats")
	expect(t, "a cut link", other.Submit("code", link[:len(link)-2]).Refusal(), "422 stats-code")
	other.Submit("code", link)
	expect(t, "restored figures", other.Press("confirm").Words(".figures"), figures)
	other.Press("clear")
	expect(t, "cleared figures", other.Press("confirm").Words(".figures"), "")

	player.Get("/baseball")
	win(t, player, baseball.ThreeOfNine)
	expect(t, "cookies written over unreadable statistics", written(player), "baseball")
}

func TestQuitKeepsTheVariant(t *testing.T) {
	player := newSite(t).visit("/baseball")
	player.Send(player.Fill("[name=digits]", variantOf("4", "0-9")))
	player.Press("give-up")
	player.Press("quit")
	expectIn(t, player.Get("/baseball").Words(".opening"), "4 different digits from 0 to 9")
}

func TestOnlyAFlawlessWinHasASkillOf100(t *testing.T) {
	site := newSite(t)
	for guesses, want := range map[string]string{"789": "100", "123 321 789": "82", "123": "56"} {
		player := site.challenge("789")
		for guess := range strings.FieldsSeq(guesses) {
			player.Submit("guess", guess)
		}
		if player.Page.Data("state") == "playing" {
			player.Press("give-up")
		}
		expect(t, guesses, player.Press("review").Data("skill"), want)
	}
}

func TestTheHomePageIsToldOfAGameUnderway(t *testing.T) {
	site := newSite(t)
	for _, path := range []string{"/baseball", "/baseball/daily"} {
		player := site.visit(path + "/resume")
		expect(t, "without a game", player.Page.Status, http.StatusNoContent)
		// A first guess may win, and then there is nothing to resume.
		for _, guess := range []string{"123", "456"} {
			if player = site.visit(path); player.Submit("guess", guess).Data("state") == "playing" {
				break
			}
		}
		answer := string(player.Get(path + "/resume").Body)
		expectIn(t, answer, `"path":"`+path+`"`)
		expectIn(t, answer, "1 guess so far")
		player.Get(path)
		win(t, player, baseball.ThreeOfNine)
		expect(t, "after the game", player.Get(path+"/resume").Status, http.StatusNoContent)
	}
}
