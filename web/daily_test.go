package web_test

import (
	"net/http"
	"net/url"
	"strconv"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/webtest"
	"strike/web"
)

func dailyDate(player *webtest.Player) string {
	return player.Get("/baseball/daily").Words(".board header p")
}

func streak(player *webtest.Player) string {
	return player.Get("/baseball/stats").Words(`[data-tally=daily] [data-figure="stats.streak"] b`)
}

func TestTheDailyIsSharedPlayedOnceAndUnaided(t *testing.T) {
	site := newSite(t)
	player := site.visit("/baseball/daily")
	expect(t, "a hint", player.Do(http.MethodPost, "/baseball/daily/hint", webtest.FormType, nil).Status, http.StatusNotFound)
	player.Get("/baseball/daily")
	secret := win(t, player, baseball.ThreeOfNine)
	expect(t, "the state on coming back", player.Get("/baseball/daily").Data("state"), "won")
	site.setKeys(secondKey, firstKey)
	expect(t, "the secret during a rotation", win(t, site.visit("/baseball/daily"), baseball.ThreeOfNine), secret)
}

func TestTheDateIsThePlayersElseTheServers(t *testing.T) {
	site := newSite(t, func(o *web.Options) { o.TimeZone = time.FixedZone("", 13*3600) })
	player := site.visit("/")
	for zone, want := range map[string]string{"1:America/Los_Angeles": "2026-12-25", "1:Nowhere": "2026-12-26", "1:../zoneinfo/UTC": "2026-12-26", "UTC": "2026-12-26"} {
		setCookie(player, "zone", "/", zone)
		expect(t, zone, dailyDate(player), want)
	}
}

func TestAPuzzleWonPastMidnightCountsForItsOwnDay(t *testing.T) {
	site := newSite(t)
	site.setTime("2026-12-25T23:59:00Z")
	secret := win(t, site.visit("/baseball/daily"), baseball.ThreeOfNine)
	player := site.visit("/baseball/daily")
	player.Submit("guess", secret[1:]+secret[:1])

	site.setTime("2026-12-26T00:01:00Z")
	site.setKeys(secondKey, firstKey, "a third key: this one sets other puzzles")
	expect(t, "the puzzle after midnight", dailyDate(player), "2026-12-25")
	expect(t, "its secret", player.Submit("guess", secret).Data("state"), "won")
	expect(t, "the new puzzle", player.Press("today").Data("state"), "playing")
	win(t, player, baseball.ThreeOfNine)
	expect(t, "the streak", streak(player), "2")
}

func TestAStreakCrossesDaylightSavingAndEndsWithAMissedDay(t *testing.T) {
	site := newSite(t)
	player := site.visit("/")
	setCookie(player, "zone", "/", "1:America/New_York")
	// 23:30 on 13 March, 23:30 on the 23-hour day after it, and 00:30 on the next.
	for _, moment := range []string{"2027-03-14T04:30:00Z", "2027-03-15T03:30:00Z", "2027-03-15T04:30:00Z"} {
		site.setTime(moment)
		player.Get("/baseball/daily")
		win(t, player, baseball.ThreeOfNine)
	}
	expect(t, "the streak", streak(player), "3")
	site.setTime("2027-03-17T12:00:00Z")
	expect(t, "the streak after a missed day", streak(player), "0")
}

func TestAGuessAtAPuzzleLongGoneIsNotSpentOnTodays(t *testing.T) {
	site := newSite(t)
	player := site.visit("/baseball/daily")
	form := player.Fill("#guess", url.Values{"guess": {"123"}})
	site.setTime("2026-12-26T09:00:00Z")
	expect(t, "the answer", player.Send(form).Refusal()+player.Page.Data("guess"), "409 stale")
}

func TestAWonDailyShowsItsNumberStreakCountdownAndResult(t *testing.T) {
	site := newSite(t)
	player := site.visit("/baseball/daily")
	win(t, player, baseball.ThreeOfNine)
	site.setTime("2026-12-26T12:00:00Z")
	secret := win(t, site.visit("/baseball/daily"), baseball.ThreeOfNine)
	player.Get("/baseball/daily")
	player.Submit("guess", secret[:1]+secret[2:]+secret[1:2])
	player.Header.Set("Hx-Request", "true")
	page := player.Submit("guess", secret)
	expect(t, "the streak in the answer that wins", page.Data("streak"), "2")
	expect(t, "the next puzzle", page.Data("countdown"), strconv.FormatInt(time.Date(2026, 12, 27, 0, 0, 0, 0, time.UTC).UnixMilli(), 10))
	expect(t, "the text to share", page.Find("#ending [data-share]").AttrOr("data-share", ""),
		"⚾ Strike · Daily puzzle #87\nSolved in 2 guesses · 🔥2 days in a row\n2B 1S 🟢🟢🟡\n0B 3S 🟡🟡🟡\n"+site.server.URL+"/baseball/daily")
	player.Header.Del("Hx-Request")
	expect(t, "the streak on coming back", player.Get("/baseball/daily").Data("streak"), "2")
}
