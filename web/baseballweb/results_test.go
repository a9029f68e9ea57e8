package baseballweb_test

import (
	"net/http"
	"net/url"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// The site starts on 25 December, the day of puzzle 86.
const (
	todaysPuzzle = "/baseball/daily"
	puzzle85     = "/baseball/daily/archive/85"
	puzzle86     = "/baseball/daily/archive/86"
	nextDay      = "2026-12-26T12:00:00Z"
)

// guessesAt returns two wrong guesses at a puzzle, and then its secret.
func guessesAt(site *sitetest.Site, puzzle string) []string {
	secret := sitetest.GiveUp(site.Visit(puzzle)).Data("secret")
	return []string{secret[1:] + secret[:1], secret[2:] + secret[:2], secret}
}

func play(player *webtest.Player, puzzle string, guesses ...string) *webtest.Player {
	player.Get(puzzle)
	for _, guess := range guesses {
		player.Submit("guess", guess)
	}
	return player
}

func calendarDay(player *webtest.Player, number string) string {
	return player.Get("/baseball/daily/archive").Words("[data-puzzle='" + number + "'] small")
}

func expectWonInThreeElsewhere(t *testing.T, page webtest.Page) {
	t.Helper()
	sitetest.Expect(t, "the state", page.Data("state"), "won")
	sitetest.Expect(t, "the outcome", page.Words(".finale strong"), "You got it in 3 guesses!")
	sitetest.ExpectIn(t, page.Words(".share-text"), "Solved in 3 guesses")
	sitetest.Expect(t, "guesses, the field and the review", page.Find("[data-guess], #guess, [data-action=review]").Length(), 0)
}

func twoPhones(site *sitetest.Site) (first, second *webtest.Player) {
	first = sitetest.Keep(site.Visit("/"))
	return first, sitetest.Join(site.Visit("/"), sitetest.LockerLink(first))
}

func TestAResultOutlivesTheNextDaysGuess(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	guesses := guessesAt(site, todaysPuzzle)
	player := play(site.Visit("/"), todaysPuzzle, guesses...)
	site.SetTime(nextDay)
	play(player, todaysPuzzle, guessesAt(site, todaysPuzzle)[0])

	sitetest.Expect(t, "the calendar", calendarDay(player, "86"), "✓ 3")
	expectWonInThreeElsewhere(t, player.Get(puzzle86))
	sitetest.Expect(t, "the secret", player.Page.Data("secret"), guesses[2])
	again := webtest.Form{Method: http.MethodPost, Action: puzzle86 + "/guess", Values: url.Values{"guess": {guesses[2]}}}
	sitetest.Expect(t, "winning again", player.Send(again).Refusal(), "422 over")
	sitetest.Expect(t, "tallies", player.Get("/baseball/stats").Data("tally"), "daily")
}

func TestAForfeitedPuzzleIsLostOnEveryScreen(t *testing.T) {
	t.Parallel()
	player := leftOpen(t)
	player.Press("today")
	player.Submit("guess", "123")
	sitetest.Expect(t, "the calendar", calendarDay(player, "86"), "lost")
	sitetest.Expect(t, "its page", player.Get(puzzle86).Data("state")+" "+player.Page.Words(".finale strong"), "gave-up Not solved")
}

func TestRestoredStatisticsBringTodaysResult(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	first := play(site.Visit("/"), todaysPuzzle, guessesAt(site, todaysPuzzle)...)
	second := site.Visit(first.Get("/baseball/stats").Data("share"))
	second.Press("confirm")
	expectWonInThreeElsewhere(t, second.Get(todaysPuzzle))
	sitetest.Expect(t, "the calendar", calendarDay(second, "86"), "✓ 3")
}

func TestRestoredStatisticsOverruleASecondWin(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	guesses := guessesAt(site, todaysPuzzle)
	first, second := play(site.Visit("/"), todaysPuzzle, guesses...), play(site.Visit("/"), todaysPuzzle, guesses[2])
	second.Get(first.Get("/baseball/stats").Data("share"))
	second.Press("confirm")
	expectWonInThreeElsewhere(t, second.Get(todaysPuzzle))
	sitetest.Expect(t, "the calendar", calendarDay(second, "86"), "✓ 3")
	sitetest.Expect(t, "the review", second.Get(todaysPuzzle+"/review").Find("[data-step]").Length(), 0)
}

func TestAnOlderLinkDoesNotReviveAnOverruledWin(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	guesses, first := guessesAt(site, todaysPuzzle), sitetest.WinOnce(t, site.Visit("/"))
	older := first.Get("/baseball/stats").Data("share")
	newer := play(first, todaysPuzzle, guesses...).Get("/baseball/stats").Data("share")
	second := play(site.Visit("/"), todaysPuzzle, guesses[2])
	for _, link := range []string{newer, older} {
		second.Get(link)
		second.Press("confirm")
	}
	expectWonInThreeElsewhere(t, second.Get(todaysPuzzle))
}

func TestALockerHasOneResultForItsPhones(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		first, second := twoPhones(site)
		for puzzle, number := range map[string]string{todaysPuzzle: "86", puzzle85: "85"} {
			play(first, puzzle, guessesAt(site, puzzle)...)
			expectWonInThreeElsewhere(t, second.Get(puzzle))
			sitetest.Expect(t, "the calendar", calendarDay(second, number), "✓ 3")
			sitetest.Expect(t, "guesses on the phone that made them", len(first.Get(puzzle).Values("guess")), 3)
		}
	})
}

func TestAWinOnAPageLeftOpenShowsTheFirstResult(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	first, second := twoPhones(site)
	guesses := guessesAt(site, todaysPuzzle)
	second.Get(todaysPuzzle)
	play(first, todaysPuzzle, guesses...)
	second.Header.Set("Hx-Request", "true")
	expectWonInThreeElsewhere(t, second.Submit("guess", guesses[2]))
}

func TestAPuzzleFinishedOnAnotherPhoneIsNotLeftOpen(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	first, second := twoPhones(site)
	guesses := guessesAt(site, todaysPuzzle)
	play(second, todaysPuzzle, guesses[0])
	play(first, todaysPuzzle, guesses...)
	sitetest.Expect(t, "the home page's offer", second.Get(todaysPuzzle+"/resume").Status, http.StatusNoContent)
	site.SetTime(nextDay)
	sitetest.Expect(t, "the next day's puzzle and its warnings", dailyDate(second)+second.Page.Data("warning"), "2026-12-26")
}

func TestAResultIsKnownWithoutTheDatabase(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	first, second := twoPhones(site)
	play(first, todaysPuzzle, guessesAt(site, todaysPuzzle)...)
	second.Get(todaysPuzzle)
	site.CloseStore()
	expectWonInThreeElsewhere(t, second.Get(todaysPuzzle))
}

func TestYesterdaysPuzzleIsFinishedFromItsOwnLink(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	guesses := guessesAt(site, todaysPuzzle)
	player := play(site.Visit("/"), todaysPuzzle, guesses[0])
	site.SetTime(nextDay)
	sitetest.Expect(t, "the heading", player.Get(puzzle86).Words("h1"), "Yesterday’s puzzle #86")
	page := player.Submit("guess", guesses[2])
	sitetest.Expect(t, "the state and the streak", page.Data("state")+" "+page.Data("streak"), "won 1")
	sitetest.ExpectIn(t, page.Find("#ending [data-share]").AttrOr("data-share", ""), puzzle86)
}

func TestHomeCallsYesterdaysPuzzleYesterdays(t *testing.T) {
	t.Parallel()
	player := leftOpen(t)
	for language, label := range map[string]string{"en": "Finish yesterday’s puzzle: 1 guess so far", "ko": "어제의 문제 마저 풀기 (1회 시도)"} {
		player.Header.Set("Accept-Language", language)
		sitetest.ExpectIn(t, string(player.Get(todaysPuzzle+"/resume").Body), `"path":"/baseball/daily?date=2026-12-25","label":"`+label)
	}
}

func TestALinkShowsItsPuzzleBeforeAndAfterTheZoneIsKnown(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	site.SetTime("2026-12-25T22:00:00Z")
	player := site.Visit(puzzle86)
	sitetest.Expect(t, "by the server's date", player.Page.Refusal()+" "+player.Page.Words("h1")+" "+player.Page.Data("today"), "200 Daily puzzle #86 2026-12-25")
	sitetest.SetCookie(player, "zone", "/", "1:Asia/Seoul")
	page := player.Get(player.Page.URL.RequestURI())
	sitetest.Expect(t, "at 07:00 in Korea", page.Words("h1")+" "+page.Data("today")+" "+page.Data("state"), "Past puzzle #86 2026-12-26 playing")
}

func TestAPuzzleStillToComeShowsTheCalendar(t *testing.T) {
	t.Parallel()
	page := sitetest.New(t).Visit("/baseball/daily/archive/87").Page
	sitetest.Expect(t, "the answer", page.Refusal()+" "+page.Words("[aria-current=date]"), "404 puzzle-not-open 25 #86")
}
