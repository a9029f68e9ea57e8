package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/internal/baseball"
	"strike/internal/webtest"
)

// begin makes a guess in free play that does not win.
func begin(t *testing.T, player *webtest.Player) {
	t.Helper()
	if player.Submit("guess", "123").Data("state") == "won" {
		t.Skip("the secret happened to be the first guess")
	}
}

// leftOpen is a player who began the puzzle of 25 December, on the morning after.
func leftOpen(t *testing.T) *webtest.Player {
	t.Helper()
	site := newSite(t)
	player := site.visit("/baseball/daily")
	expect(t, "the puzzle", player.Submit("guess", "123").Data("state"), "playing")
	site.setTime("2026-12-26T09:00:00Z")
	player.Get("/baseball/daily")
	return player
}

func TestLeavingAGameSaysWhatItCosts(t *testing.T) {
	const warning = "If you restart, give up or change the digits, this game counts as lost."
	player := newSite(t).visit("/baseball")
	for range 2 {
		win(t, player, baseball.ThreeOfNine)
		expect(t, "a warning before any guess", player.Press("restart").Data("warning"), "")
	}
	player.Header.Set("Hx-Request", "true")
	begin(t, player)
	for _, place := range []string{"#tools > [data-warning]", "form:has([name=digits]) [data-warning]"} {
		expect(t, place, player.Page.Words(place), warning+" That ends your streak of 2 wins.")
	}
	if page := player.Submit("guess", "456"); page.Data("state") == "playing" {
		expectIn(t, string(page.Body), `<div id="tools" data-same>`)
		expect(t, "with a hint, which counts apart", player.Press("hint").Words("#tools > [data-warning]"), warning)
	}
}

func TestGivingUpTheDailyAsksFirst(t *testing.T) {
	site := newSite(t)
	player := site.visit("/baseball/daily")
	win(t, player, baseball.ThreeOfNine)
	site.setTime("2026-12-26T09:00:00Z")
	player.Get("/baseball/daily")
	expectIn(t, player.Press("give-up").Words("main"), "you cannot play it again. That ends your streak of 1 win.")
	question := player.Page.URL.RequestURI()
	expect(t, "after declining", player.Press("cancel").Data("state"), "playing")
	player.Get(question)
	form := player.Fill("[data-action=confirm]", nil)
	expect(t, "after confirming", player.Send(form).Data("state"), "gave-up")
	expectRepeat(t, player.Send(form))
	expect(t, "the question, once it is answered", player.Get(question).Data("state"), "gave-up")

	site.setTime("2026-12-27T09:00:00Z")
	expect(t, "the question of another day", site.visit(question).Page.Data("state"), "playing")
}

func TestLeavingYesterdaysPuzzleIsAnnounced(t *testing.T) {
	player := leftOpen(t)
	expectIn(t, player.Page.Words("#tools:has([data-action=today]) [data-warning]"), "counts as lost")
	expectIn(t, player.Press("today").Words(".stage [data-warning]"), "2026-12-25 is still open")
	expect(t, "the way back", player.Press("unfinished").Data("guess"), "123")
	player.Press("today")
	expectIn(t, player.Press("give-up").Words("main"), "2026-12-25 counts as lost too")
	player.Press("cancel")
	player.Header.Set("Hx-Request", "true")
	expect(t, "the warning after a refused guess", player.Submit("guess", "1").Data("warning"), "forfeit")
	expect(t, "the warning after a guess", player.Submit("guess", "123").Data("warning"), "")
}

func TestRestoringKeepsTodaysDaily(t *testing.T) {
	site := newSite(t)
	old := site.visit("/baseball/daily")
	win(t, old, baseball.ThreeOfNine)
	link := old.Get("/baseball/stats").Data("share")

	site.setTime("2026-12-26T09:00:00Z")
	phone := site.visit("/baseball/daily")
	win(t, phone, baseball.ThreeOfNine)
	// The second link has today's win already.
	for range 2 {
		phone.Get(link)
		expectAll(t, "played, won and streak", phone.Press("confirm").Texts("[data-tally=daily] .figures b")[:3], "2", "2", "2")
		link = phone.Page.Data("share")
	}

	other := site.visit(link)
	released := other.Fill("[data-action=confirm]", nil)
	released.Action = "/baseball/stats/restore"
	expect(t, "a post to the first release's address", other.Send(released).Data("tally"), "daily")
}

func expectRepeat(t *testing.T, page webtest.Page) {
	t.Helper()
	expect(t, "a repeated post", page.Refusal(), "409 stale")
	expectIn(t, page.Words("[data-repeat]"), "already done")
}

func TestARepeatedBaseballPostSaysThatItWasDone(t *testing.T) {
	player := newSite(t).visit("/baseball")
	twice := func(action string) webtest.Page {
		form := player.Fill("[data-action="+action+"]", nil)
		expect(t, "the first "+action, player.Send(form).Refusal(), "200")
		return player.Send(form)
	}
	win(t, player, baseball.ThreeOfNine)
	expectIn(t, twice("quit").Words("main"), "already done")
	link := player.Get("/baseball/stats").Data("share")
	player.Press("clear")
	expectRepeat(t, twice("confirm"))
	player.Get(link)
	expectRepeat(t, twice("confirm"))
}

func TestARevealedNumberDoesNotOutliveItsMoment(t *testing.T) {
	player := newSite(t).visit("/baseball/reverse")
	contradict := func() {
		for range 3 {
			player.Submit("answer", "0S0B")
		}
	}
	contradict()
	expect(t, "the clean address", player.Submit("number", "758").Data("path"), "/baseball/reverse")
	address := player.Page.URL.RequestURI()
	expect(t, "a reload at once", player.Get(address).Data("mistake"), "2")
	player.Press("rewind")
	expect(t, "a reload after going back", player.Get(address).Find("#reveal").Length(), 0)
	expect(t, "an address without a stamp", player.Get("/baseball/reverse?refused=0S0B&number=758").Find("#reveal").Length(), 0)
	player.Press("restart")
	contradict()
	expect(t, "a reload in the next game", player.Get(address).Find("#reveal").Length(), 0)
}

func TestABoardNamesItsCleanAddress(t *testing.T) {
	player := leftOpen(t)
	expect(t, "yesterday's puzzle", player.Page.Data("path"), "/baseball/daily?date=2026-12-25")
	expect(t, "today's, while that is open", player.Press("today").Data("path"), "/baseball/daily?date=2026-12-26")
	page := player.Submit("guess", "123")
	expect(t, "today's, once begun", page.Data("path")+" "+page.URL.RequestURI(), "/baseball/daily /baseball/daily")
	expect(t, "an old date", player.Get("/baseball/daily?date=2026-12-25").Data("path"), "/baseball/daily")
	expect(t, "a pen", player.Get("/baseball?mark=in").Data("path"), "/baseball")
}

func TestFreePlayIsEnteredReadyToPlay(t *testing.T) {
	site := newSite(t)
	player := site.challenge("425")
	challenge := player.Press("give-up").URL.Path
	for from, action := range map[string]string{challenge: "restart", "/baseball/stats": "free-play"} {
		player.Get("/baseball")
		player.Press("give-up")
		player.Get(from)
		expect(t, "the game reached from "+from, player.Press(action).Data("state"), "playing")
	}
	begin(t, player)
	player.Get(challenge)
	expect(t, "a game underway", player.Press("restart").Data("guess"), "123")
}

func TestTwoOpenChallengesKeepEachOthersFormsValid(t *testing.T) {
	site := newSite(t)
	first, second := site.challenge("713").Page.URL.Path, site.challenge("425").Page.URL.Path
	player := site.visit("/")
	for _, guess := range []string{"123", "456", "789"} {
		var forms []webtest.Form
		for _, path := range []string{first, second} {
			player.Get(path)
			forms = append(forms, player.Fill("#guess", url.Values{"guess": {guess}}))
		}
		for _, form := range forms {
			expect(t, "a guess in its own tab", player.Send(form).Refusal(), "200")
		}
		for _, form := range forms {
			expectRepeat(t, player.Send(form))
			expect(t, "the field after a repeat", player.Page.Find("#guess").AttrOr("value", ""), "")
			form.Values.Set("guess", "987")
			expectIn(t, player.Send(form).Words("[data-error=stale]"), "out of date")
		}
	}
}

func TestAReviewThatNamesABetterGuessHasACost(t *testing.T) {
	player := newSite(t).visit("/baseball/challenge")
	form := player.Fill("#secret", variantOf("4", "0-9"))
	form.Values.Set("secret", "3192")
	player.Send(form)
	player.Press("challenge-link")
	for guess := range strings.FieldsSeq("2037 7413 4728 5340 0176") {
		player.Submit("guess", guess)
	}
	player.Press("give-up")
	page := player.Press("review")
	expectIn(t, page.Words(".steps"), "Better: 4705")
	expectIn(t, page.Words("[data-summary]"), "Your choices cost 0.01 guesses.")
}

func TestABaseballRefusalMarksItsOwnField(t *testing.T) {
	marked := func(page webtest.Page) string {
		expect(t, "messages", page.Find("[data-error]").Length(), 1)
		expect(t, "fields folded away", page.Find("details:not([open]) [aria-invalid]").Length(), 0)
		return page.Find("[aria-invalid]").AttrOr("id", "")
	}
	player := newSite(t).visit("/baseball/challenge")
	expect(t, "a bad secret", marked(player.Submit("secret", "11")), "secret")
	expect(t, "a bad variant", marked(player.Send(player.Fill("#secret", variantOf("5", "0-9")))), "")
	player.Get("/baseball/stats")
	expect(t, "a bad link", marked(player.Submit("code", "x")), "code")
	expect(t, "a bad link, posted", marked(player.Do(http.MethodPost, "/baseball/stats/restore", webtest.FormType, strings.NewReader("code=x"))), "code")
	player.Get("/baseball/reverse")
	player.Submit("answer", "2S1B")
	expect(t, "a bad number", marked(player.Submit("number", "77")), "number")
}
