package baseballweb_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"strike/internal/baseball"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// leftOpen is a player who began the puzzle of 25 December, on the morning after.
func leftOpen(t *testing.T) *webtest.Player {
	t.Helper()
	site := sitetest.New(t)
	player := site.Visit("/baseball/daily")
	sitetest.Expect(t, "the puzzle", player.Submit("guess", "123").Data("state"), "playing")
	site.SetTime("2026-12-26T09:00:00Z")
	player.Get("/baseball/daily")
	return player
}

// ruledOut is a new guess that the verdicts so far show not to be the secret.
func ruledOut(player *webtest.Player) baseball.Code {
	clues := player.Page.Clues(baseball.ThreeOfNine)
	possible, codes := baseball.ThreeOfNine.Possible(clues), baseball.ThreeOfNine.Codes()
	return codes[slices.IndexFunc(codes, func(code baseball.Code) bool {
		return !slices.Contains(possible, code) && !slices.ContainsFunc(clues, func(clue baseball.Clue) bool { return clue.Guess == code })
	})]
}

func TestLeavingAGameSaysWhatItCosts(t *testing.T) {
	t.Parallel()
	const warning = "If you restart, give up or change the digits, this game counts as lost."
	player := sitetest.New(t).Visit("/baseball")
	for range 2 {
		sitetest.Win(t, player, baseball.ThreeOfNine)
		sitetest.Expect(t, "a warning before any guess", player.Press("restart").Data("warning"), "")
	}
	player.Header.Set("Hx-Request", "true")
	streak := 2 + sitetest.Begin(player)
	for _, place := range []string{"#tools > [data-warning]", "form:has([name=digits]) [data-warning]"} {
		sitetest.Expect(t, place, player.Page.Words(place), fmt.Sprintf("%s That ends your streak of %d wins.", warning, streak))
	}
	player.Submit("guess", ruledOut(player).String())
	sitetest.ExpectIn(t, player.Press("hint").Words("#tools > [data-warning]"), fmt.Sprintf("streak of %d wins", streak))
}

func TestAHintDoesNotSaveAStreak(t *testing.T) {
	t.Parallel()
	for _, leave := range []string{"give-up", "restart"} {
		player := sitetest.WinOnce(t, sitetest.New(t).Visit("/"))
		player.Press("restart")
		sitetest.Begin(player)
		player.Press("hint")
		player.Press(leave)
		sitetest.Expect(t, "the streak after "+leave, player.Get("/baseball/stats").Words(`[data-tally="3 of 1-9"] [data-figure="stats.streak"] b`), "0")
	}
}

func TestGivingUpAPastPuzzleOrAChallengeAsksFirst(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	for _, player := range []*webtest.Player{site.Visit(puzzle85), site.Challenge("425")} {
		sitetest.ExpectIn(t, player.Press("give-up").Words("main"), "cannot play it again")
		sitetest.Expect(t, "after declining", player.Press("cancel").Data("state"), "playing")
		sitetest.Expect(t, "after confirming", sitetest.GiveUp(player).Data("state"), "gave-up")
	}
}

func TestAContradictionOutlivesAChangeOfLanguage(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball/reverse")
	for range 3 {
		player.Submit("answer", "0S0B")
	}
	sitetest.ExpectIn(t, player.Press("language").Words("[data-error=contradiction]"), "789 → 낫싱")
	sitetest.Expect(t, "the wrong answer", player.Submit("number", "758").Data("mistake"), "2")
}

func TestGivingUpTheDailyAsksFirst(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Visit("/baseball/daily")
	sitetest.Win(t, player, baseball.ThreeOfNine)
	site.SetTime("2026-12-26T09:00:00Z")
	player.Get("/baseball/daily")
	sitetest.ExpectIn(t, player.Press("give-up").Words("main"), "you cannot play it again. That ends your streak of 1 win.")
	question := player.Page.URL.RequestURI()
	sitetest.Expect(t, "after declining", player.Press("cancel").Data("state"), "playing")
	player.Get(question)
	form := player.Fill("[data-action=confirm]", nil)
	sitetest.Expect(t, "after confirming", player.Send(form).Data("state"), "gave-up")
	sitetest.ExpectRepeat(t, player.Send(form))
	sitetest.Expect(t, "the question, once it is answered", player.Get(question).Data("state"), "gave-up")

	site.SetTime("2026-12-27T09:00:00Z")
	sitetest.Expect(t, "the question of another day", site.Visit(question).Page.Data("state"), "playing")
}

func TestLeavingYesterdaysPuzzleIsAnnounced(t *testing.T) {
	t.Parallel()
	player := leftOpen(t)
	sitetest.ExpectIn(t, player.Page.Words("#tools:has([data-action=today]) [data-warning]"), "counts as lost")
	sitetest.ExpectIn(t, player.Press("today").Words(".stage [data-warning]"), "2026-12-25 is still open")
	sitetest.Expect(t, "the way back", player.Press("unfinished").Data("guess"), "123")
	player.Press("today")
	sitetest.ExpectIn(t, player.Press("give-up").Words("main"), "2026-12-25 counts as lost too")
	player.Press("cancel")
	player.Header.Set("Hx-Request", "true")
	sitetest.Expect(t, "the warning after a refused guess", player.Submit("guess", "1").Data("warning"), "forfeit")
	sitetest.Expect(t, "the warning after a guess", player.Submit("guess", "123").Data("warning"), "")
}

func TestRestoringKeepsTodaysDaily(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	old := site.Visit("/baseball/daily")
	sitetest.Win(t, old, baseball.ThreeOfNine)
	link := old.Get("/baseball/stats").Data("share")

	site.SetTime("2026-12-26T09:00:00Z")
	phone := site.Visit("/baseball/daily")
	sitetest.Win(t, phone, baseball.ThreeOfNine)
	// The second link has today's win already.
	for range 2 {
		phone.Get(link)
		sitetest.ExpectAll(t, "played, won and streak", phone.Press("confirm").Texts("[data-tally=daily] .figures b")[:3], "2", "2", "2")
		link = phone.Page.Data("share")
	}
}

func TestStatisticsAreRestoredAtTheFirstReleasesAddress(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Visit("/baseball/daily")
	sitetest.Win(t, player, baseball.ThreeOfNine)
	link := player.Get("/baseball/stats").Data("share")
	other := site.Visit(link)
	released := other.Fill("[data-action=confirm]", nil)
	released.Action = "/baseball/stats/restore"
	sitetest.Expect(t, "a post to the first release's address", other.Send(released).Data("tally"), "daily")
}

func TestARepeatedBaseballPostSaysThatItWasDone(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball")
	twice := func(action string) webtest.Page {
		form := player.Fill("[data-action="+action+"]", nil)
		sitetest.Expect(t, "the first "+action, player.Send(form).Refusal(), "200")
		return player.Send(form)
	}
	sitetest.Win(t, player, baseball.ThreeOfNine)
	sitetest.ExpectIn(t, twice("quit").Words("main"), "already done")
	link := player.Get("/baseball/stats").Data("share")
	player.Press("clear")
	sitetest.ExpectRepeat(t, twice("confirm"))
	player.Get(link)
	sitetest.ExpectRepeat(t, twice("confirm"))
}

func TestARevealedNumberDoesNotOutliveItsMoment(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball/reverse")
	contradict := func() {
		for range 3 {
			player.Submit("answer", "0S0B")
		}
	}
	contradict()
	sitetest.Expect(t, "the clean address", player.Submit("number", "758").Data("path"), "/baseball/reverse")
	address := player.Page.URL.RequestURI()
	sitetest.Expect(t, "a reload at once", player.Get(address).Data("mistake"), "2")
	player.Press("rewind")
	sitetest.Expect(t, "a reload after going back", player.Get(address).Find("#reveal").Length(), 0)
	sitetest.Expect(t, "an address without a stamp", player.Get("/baseball/reverse?refused=0S0B&number=758").Find("#reveal").Length(), 0)
	player.Press("restart")
	contradict()
	sitetest.Expect(t, "a reload in the next game", player.Get(address).Find("#reveal").Length(), 0)
}

func TestABoardNamesItsCleanAddress(t *testing.T) {
	t.Parallel()
	player := leftOpen(t)
	sitetest.Expect(t, "yesterday's puzzle", player.Page.Data("path"), "/baseball/daily?date=2026-12-25")
	sitetest.Expect(t, "today's, while that is open", player.Press("today").Data("path"), "/baseball/daily?date=2026-12-26")
	page := player.Submit("guess", "123")
	sitetest.Expect(t, "today's, once begun", page.Data("path")+" "+page.URL.RequestURI(), "/baseball/daily /baseball/daily")
	sitetest.Expect(t, "an old date", player.Get("/baseball/daily?date=2026-12-25").Data("path"), "/baseball/daily/archive/86")
	sitetest.Expect(t, "a pen", player.Get("/baseball?mark=in").Data("path"), "/baseball")
}

func TestFreePlayIsEnteredReadyToPlay(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Challenge("425")
	challenge := sitetest.GiveUp(player).URL.Path
	for from, action := range map[string]string{challenge: "restart", "/baseball/stats": "free-play"} {
		player.Get("/baseball")
		player.Press("give-up")
		player.Get(from)
		sitetest.Expect(t, "the game reached from "+from, player.Press(action).Data("state"), "playing")
	}
	sitetest.Begin(player)
	player.Get(challenge)
	sitetest.Expect(t, "a game underway", player.Press("restart").Data("guess"), "123")
}

func TestTwoOpenChallengesKeepEachOthersFormsValid(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	first, second := site.Challenge("713").Page.URL.Path, site.Challenge("425").Page.URL.Path
	player := site.Visit("/")
	for _, guess := range []string{"123", "456", "789"} {
		var forms []webtest.Form
		for _, path := range []string{first, second} {
			player.Get(path)
			forms = append(forms, player.Fill("#guess", url.Values{"guess": {guess}}))
		}
		for _, form := range forms {
			sitetest.Expect(t, "a guess in its own tab", player.Send(form).Refusal(), "200")
		}
		for _, form := range forms {
			sitetest.ExpectRepeat(t, player.Send(form))
			sitetest.Expect(t, "the field after a repeat", player.Page.Find("#guess").AttrOr("value", ""), "")
			form.Values.Set("guess", "987")
			sitetest.ExpectIn(t, player.Send(form).Words("[data-error=stale]"), "out of date")
		}
	}
}

func TestAReviewThatNamesABetterGuessHasACost(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball/challenge")
	form := player.Fill("#secret", variantOf("4", "0-9"))
	form.Values.Set("secret", "3192")
	player.Send(form)
	player.Press("challenge-link")
	for guess := range strings.FieldsSeq("2037 7413 4728 5340 0176") {
		player.Submit("guess", guess)
	}
	sitetest.GiveUp(player)
	page := player.Press("review")
	sitetest.ExpectIn(t, page.Words(".steps"), "Better: 4705")
	sitetest.ExpectIn(t, page.Words("[data-summary]"), "Your choices cost 0.01 guesses.")
}

func TestABaseballRefusalMarksItsOwnField(t *testing.T) {
	t.Parallel()
	marked := func(page webtest.Page) string {
		sitetest.Expect(t, "messages", page.Find("[data-error]").Length(), 1)
		sitetest.Expect(t, "fields folded away", page.Find("details:not([open]) [aria-invalid]").Length(), 0)
		return page.Find("[aria-invalid]").AttrOr("id", "")
	}
	player := sitetest.New(t).Visit("/baseball/challenge")
	sitetest.Expect(t, "a bad secret", marked(player.Submit("secret", "11")), "secret")
	sitetest.Expect(t, "a bad variant", marked(player.Send(player.Fill("#secret", variantOf("5", "0-9")))), "")
	player.Get("/baseball/stats")
	sitetest.Expect(t, "a bad link", marked(player.Submit("code", "x")), "code")
	sitetest.Expect(t, "a bad link, posted", marked(player.Do(http.MethodPost, "/baseball/stats/restore", webtest.FormType, strings.NewReader("code=x"))), "code")
	player.Get("/baseball/reverse")
	player.Submit("answer", "2S1B")
	sitetest.Expect(t, "a bad number", marked(player.Submit("number", "77")), "number")
}
