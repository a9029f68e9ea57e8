package baseballweb_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"strike/internal/baseball"
	"strike/web/internal/sitetest"
)

func TestLookingAtAGameWritesNoCookie(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball")
	sitetest.Expect(t, "cookies written by looking", sitetest.Written(player), "")
}

func TestEachRestartDrawsANewSecret(t *testing.T) {
	t.Parallel()
	player, secrets := sitetest.New(t).Visit("/baseball"), map[string]bool{}
	for range 12 {
		secrets[sitetest.Win(t, player, baseball.ThreeOfNine)] = true
		sitetest.Expect(t, "guesses after a restart", player.Press("restart").Data("guess"), "")
	}
	sitetest.Expect(t, "that secrets vary", len(secrets) > 6, true)
}

func TestQuittingLeavesNoGameBehind(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball")
	sitetest.Win(t, player, baseball.ThreeOfNine)
	sitetest.Expect(t, "the goodbye", player.Press("quit").Words("h1"), "Thanks for playing")
	sitetest.Expect(t, "guesses on coming back", player.Get("/baseball").Data("guess"), "")
}

func TestVerdictsInBothLanguages(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Challenge("425")
	for _, guess := range []string{"123", "456", "789", "241", "425"} {
		player.Submit("guess", guess)
	}
	sitetest.ExpectAll(t, "English", player.Page.Texts("[data-guess]"), "123 1 strike", "456 1 ball 1 strike", "789 Nothing", "241 2 balls", "425 3 strikes")
	sitetest.ExpectAll(t, "Korean", player.Press("language").Texts("[data-guess]"), "123 1스트라이크", "456 1볼 1스트라이크", "789 낫싱", "241 2볼", "425 3스트라이크")
}

func TestARefusedGuessCostsNothingAndStaysInTheField(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Challenge("425")
	player.Submit("guess", "123")
	for typed, code := range map[string]string{`"><b>`: "not-digit", "1234": "length", "112": "duplicate", "120": "zero", "１２３": "repeat"} {
		page := player.Submit("guess", typed)
		sitetest.Expect(t, typed, page.Refusal(), "422 "+code)
		sitetest.Expect(t, "the field", page.Find("#guess[aria-invalid]").AttrOr("value", ""), typed)
		sitetest.Expect(t, "guesses", page.Data("guess"), "123")
		sitetest.Expect(t, "cookies written", sitetest.Written(player), "")
	}
}

func TestAnOutdatedGuessIsNotRecorded(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Challenge("425")
	form := player.Fill("#guess", url.Values{"guess": {"123"}})
	player.Send(form)
	form.Values.Set("guess", "456")
	sitetest.Expect(t, "a second tab", player.Send(form).Refusal(), "409 stale")
	sitetest.Expect(t, "the game shown", player.Page.Data("guess"), "123")
}

func TestTheSecretIsHiddenUntilTheEnd(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Challenge("738")
	player.Submit("guess", "123")
	sitetest.Expect(t, "the secret on the page", strings.Contains(player.Page.Words("body")+player.Page.Data("secret"), "738"), false)
	sitetest.Expect(t, "a review during play", player.Get(player.Page.URL.Path+"/review").Data("state"), "playing")
	page := sitetest.GiveUp(player)
	sitetest.Expect(t, "after giving up", page.Data("state")+" "+page.Data("secret"), "gave-up 738")
	sitetest.Expect(t, "the text to share", page.Words(".share-text"), "⚾ Strike · Challenge · 3 digits, 1–9 Not solved 1B 0S 🟢")
}

func TestTheGuessLimitEndsAGameGracefully(t *testing.T) {
	t.Parallel()
	player := sitetest.LongGame(sitetest.New(t), baseball.GuessLimit)
	sitetest.Expect(t, "the end", player.Page.Data("state")+" "+player.Page.Data("secret"), "out-of-guesses 987")
	sitetest.Expect(t, "steps reviewed", player.Press("review").Find("[data-step]").Length(), baseball.GuessLimit)
}

func TestVariantsChangeTheGameAndItsMessages(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball")
	sitetest.Expect(t, "five digits", player.Send(player.Fill("[name=digits]", variantOf("5", "0-9"))).Refusal(), "422 variant")
	player.Send(player.Fill("[name=digits]", variantOf("4", "0-9")))
	sitetest.Expect(t, "the message", player.Submit("guess", "123").Words("[data-error]"), "Enter exactly 4 digits.")
	sitetest.Win(t, player, baseball.FourOfTen)
	sitetest.ExpectIn(t, player.Press("restart").Words(".opening"), "4 different digits from 0 to 9")
	player.Press("give-up")
	sitetest.ExpectIn(t, player.Send(player.Fill("[name=digits]", variantOf("4", "1-9"))).Words(".opening"), "4 different digits from 1 to 9")
}

func TestMemoMarksSurviveAReload(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball")
	page := player.Send(player.Fill("#memo", url.Values{"digit": {"7"}, "mark": {"2"}}))
	sitetest.Expect(t, "the pad stays open", page.Find("#memo-toggle[checked], [name=mark][value='2'][checked]").Length(), 2)
	sitetest.Expect(t, "the key", player.Get("/baseball").Words(".keys [value='7'] small"), "2nd")
	sitetest.Expect(t, "a fourth place", player.Send(player.Fill("#memo", url.Values{"digit": {"7"}, "mark": {"4"}})).Refusal(), "422 mark")
}

func TestHintsCountWhatIsPossibleAndWin(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball")
	for turn := 1; player.Page.Data("state") == "playing"; turn++ {
		page := player.Press("hint")
		possible := baseball.ThreeOfNine.Possible(page.Clues(baseball.ThreeOfNine))
		sitetest.Expect(t, "numbers possible", page.Data("remaining"), strconv.Itoa(len(possible)))
		sitetest.Expect(t, "that few are listed", strings.Contains(page.Words("[data-hint]"), possible[len(possible)-1].String()+")"), len(possible) <= 12)
		sitetest.Expect(t, "six guesses at most", turn <= 6, true)
		player.Submit("guess", page.Data("hint"))
	}
	sitetest.Expect(t, "the cost of following hints", strings.Trim(player.Press("review").Data("cost"), "0. "), "")
	sitetest.Expect(t, "where the game counts", player.Get("/baseball/stats").Data("tally"), "3 of 1-9 hinted")
}

func TestAReviewNamesTheClueThatAGuessIgnored(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Challenge("789")
	for _, guess := range []string{"123", "321", "789"} {
		player.Submit("guess", guess)
	}
	page := player.Press("review")
	sitetest.ExpectAll(t, "numbers before", page.Values("before"), "504", "120", "120")
	sitetest.ExpectAll(t, "numbers after", page.Values("after"), "120", "120", "1")
	sitetest.ExpectIn(t, page.Words("[data-step='321']"), "Better: 456. Your guess could not have been the secret, given guess 1 (123: Nothing).")
	sitetest.ExpectIn(t, page.Words("[data-summary]"), "Your choices cost 1.00 guesses. Luck saved you 2.64.")
}

func TestAChallengeLeavesOtherGamesAlone(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	first, second := site.Challenge("713").Page.URL.Path, site.Challenge("425").Page.URL.Path
	player := site.Visit("/baseball")
	player.Submit("guess", "159")
	player.Get(first)
	sitetest.Expect(t, "cookies written by opening a link", sitetest.Written(player), "")
	player.Submit("guess", "123")
	player.Get(second)
	sitetest.Win(t, player, baseball.ThreeOfNine)
	passedOn := player.Press("pass-on").Link("challenge-link")
	sitetest.Expect(t, "the secret passed on", sitetest.Win(t, site.Visit(passedOn), baseball.ThreeOfNine), "425")
	sitetest.Expect(t, "the first challenge", player.Get(first).Data("guess"), "123")
	sitetest.Expect(t, "the player's own game", player.Get("/baseball").Data("guess"), "159")
}

func TestADamagedChallengeLinkSaysSo(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Challenge("713")
	first := player.Page.URL.Path
	sitetest.Expect(t, "a damaged link", player.Get(first[:len(first)-1]).Words("h1"), "This link does not open")
}

func TestAChallengeNeedsAValidSecret(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	sitetest.Expect(t, "a bad secret", site.Visit("/baseball/challenge").Submit("secret", "120").Refusal(), "422 zero")
}

func TestTheComputerGuesses(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball/reverse")
	player.Send(player.Fill("[name=digits]", variantOf("4", "0-9")))
	secret, _ := baseball.FourOfTen.Parse("9072")
	for turn := 1; player.Page.Data("state") == "playing"; turn++ {
		asked, _ := baseball.FourOfTen.Parse(player.Page.Data("ask"))
		sitetest.Expect(t, "an honest answer", player.Submit("answer", baseball.Judge(secret, asked).String()).Refusal(), "200")
		sitetest.Expect(t, "seven guesses at most", turn <= 7, true)
	}
	sitetest.Expect(t, "the last guess, after undo", player.Press("undo").Data("ask"), "9072")
}

func TestAnImpossibleAnswerIsRefused(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball/reverse")
	sitetest.ExpectIn(t, player.Submit("answer", "2S1B").Words("[data-error=contradiction]"), "No number gives this answer")
	sitetest.Expect(t, "no verdict", player.Submit("answer", "yes").Refusal(), "422 answer")
}

func TestAWrongAnswerIsFound(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball/reverse")
	for range 3 {
		player.Submit("answer", "0S0B")
	}
	sitetest.ExpectIn(t, player.Page.Words("[data-error=contradiction]"), "123 → Nothing, 456 → Nothing, 789 → Nothing")
	sitetest.Expect(t, "a bad number", player.Submit("number", "77").Refusal(), "422 length")
	sitetest.ExpectIn(t, player.Submit("number", "758").Words("[data-mistake='2']"), "For 456 you said “Nothing”, but your number gives “1 strike”")
	page := player.Press("rewind")
	sitetest.Expect(t, "after going back", page.Data("guess")+" "+page.Data("ask"), "123 456")
}

func TestStatisticsCountOnlyGamesWithAGuess(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Visit("/baseball")
	sitetest.Win(t, player, baseball.ThreeOfNine)
	player.Press("restart")
	player.Press("restart") // Without a guess, this game does not count.
	player.Get("/baseball/stats")
	sitetest.ExpectAll(t, "played, won and streak", player.Page.Texts(".figures b")[:3], "1", "1", "1")
	sitetest.Expect(t, "the optimum", player.Page.Words(`[data-figure="stats.optimum"] b`), "4.64")
}

func TestStatisticsMoveToAnotherDeviceAndAreCleared(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := sitetest.WinOnce(t, site.Visit("/"))
	figures := player.Get("/baseball/stats").Words(".figures")
	link := player.Page.Data("share")
	site.SetKeys(sitetest.SecondKey)
	other := site.Visit("/baseball/stats")
	sitetest.Expect(t, "a cut link", other.Submit("code", link[:len(link)-2]).Refusal(), "422 stats-code")
	other.Submit("code", link)
	sitetest.Expect(t, "restored figures", other.Press("confirm").Words(".figures"), figures)
	other.Press("clear")
	sitetest.Expect(t, "cleared figures", other.Press("confirm").Words(".figures"), "")
}

func TestUnreadableStatisticsAreNotWrittenOver(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := sitetest.WinOnce(t, site.Visit("/"))
	site.SetKeys(sitetest.SecondKey)
	player.Get("/baseball")
	sitetest.Win(t, player, baseball.ThreeOfNine)
	sitetest.Expect(t, "cookies written over unreadable statistics", sitetest.Written(player), "baseball")
}

func TestQuitKeepsTheVariant(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball")
	player.Send(player.Fill("[name=digits]", variantOf("4", "0-9")))
	player.Press("give-up")
	player.Press("quit")
	sitetest.ExpectIn(t, player.Get("/baseball").Words(".opening"), "4 different digits from 0 to 9")
}

func TestOnlyAFlawlessWinHasASkillOf100(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	for guesses, want := range map[string]string{"789": "100", "123 321 789": "82", "123": "56"} {
		player := site.Challenge("789")
		for guess := range strings.FieldsSeq(guesses) {
			player.Submit("guess", guess)
		}
		if player.Page.Data("state") == "playing" {
			sitetest.GiveUp(player)
		}
		sitetest.Expect(t, guesses, player.Press("review").Data("skill"), want)
	}
}

func TestTheHomePageIsToldOfAGameUnderway(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	for _, path := range []string{"/baseball", "/baseball/daily"} {
		player := site.Visit(path + "/resume")
		sitetest.Expect(t, "without a game", player.Page.Status, http.StatusNoContent)
		// A first guess may win, and then there is nothing to resume.
		for _, guess := range []string{"123", "456"} {
			if player = site.Visit(path); player.Submit("guess", guess).Data("state") == "playing" {
				break
			}
		}
		answer := string(player.Get(path + "/resume").Body)
		sitetest.ExpectIn(t, answer, `"path":"`+path+`"`)
		sitetest.ExpectIn(t, answer, "1 guess so far")
		player.Get(path)
		sitetest.Win(t, player, baseball.ThreeOfNine)
		sitetest.Expect(t, "after the game", player.Get(path+"/resume").Status, http.StatusNoContent)
	}
}

func variantOf(digits, span string) url.Values {
	return url.Values{"digits": {digits}, "range": {span}}
}
