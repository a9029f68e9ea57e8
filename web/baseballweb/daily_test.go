package baseballweb_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/webtest"
	"strike/web"
	"strike/web/internal/sitetest"
)

func dailyDate(player *webtest.Player) string {
	return player.Get("/baseball/daily").Words(".board header p")
}

func streak(player *webtest.Player) string {
	return player.Get("/baseball/stats").Words(`[data-tally=daily] [data-figure="stats.streak"] b`)
}

func TestTheDailyHasNoHints(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Visit("/baseball/daily")
	sitetest.Expect(t, "a hint", player.Do(http.MethodPost, "/baseball/daily/hint", webtest.FormType, nil).Status, http.StatusNotFound)
}

func TestTheDailyIsPlayedOnce(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	player.Get("/baseball/daily")
	sitetest.Win(t, player, baseball.ThreeOfNine)
	sitetest.Expect(t, "the state on coming back", player.Get("/baseball/daily").Data("state"), "won")
}

func TestTheDailyIsTheSameForAllDuringARotation(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	secret := sitetest.Win(t, site.Visit("/baseball/daily"), baseball.ThreeOfNine)
	site.SetKeys(sitetest.SecondKey, sitetest.FirstKey)
	sitetest.Expect(t, "the secret during a rotation", sitetest.Win(t, site.Visit("/baseball/daily"), baseball.ThreeOfNine), secret)
}

func TestTheDateIsThePlayersElseTheServers(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t, func(o *web.Options) { o.TimeZone = time.FixedZone("", 13*3600) })
	player := site.Visit("/")
	for zone, want := range map[string]string{"1:America/Los_Angeles": "2026-12-25", "1:Nowhere": "2026-12-26", "1:../zoneinfo/UTC": "2026-12-26", "UTC": "2026-12-26"} {
		sitetest.SetCookie(player, "zone", "/", zone)
		sitetest.Expect(t, zone, dailyDate(player), want)
	}
}

func TestAPuzzleWonPastMidnightCountsForItsOwnDay(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	site.SetTime("2026-12-25T23:59:00Z")
	secret := sitetest.Win(t, site.Visit("/baseball/daily"), baseball.ThreeOfNine)
	player := site.Visit("/baseball/daily")
	player.Submit("guess", secret[1:]+secret[:1])

	site.SetTime("2026-12-26T00:01:00Z")
	site.SetKeys(sitetest.SecondKey, sitetest.FirstKey, "a third key: this one sets other puzzles")
	sitetest.Expect(t, "the puzzle after midnight", dailyDate(player), "2026-12-25")
	sitetest.Expect(t, "its secret", player.Submit("guess", secret).Data("state"), "won")
	sitetest.Expect(t, "the new puzzle", player.Press("today").Data("state"), "playing")
	sitetest.Win(t, player, baseball.ThreeOfNine)
	sitetest.Expect(t, "the streak", streak(player), "2")
}

func TestAStreakCrossesDaylightSavingAndEndsWithAMissedDay(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Visit("/")
	sitetest.SetCookie(player, "zone", "/", "1:America/New_York")
	// 23:30 on 13 March, 23:30 on the 23-hour day after it, and 00:30 on the next.
	for _, moment := range []string{"2027-03-14T04:30:00Z", "2027-03-15T03:30:00Z", "2027-03-15T04:30:00Z"} {
		site.SetTime(moment)
		player.Get("/baseball/daily")
		sitetest.Win(t, player, baseball.ThreeOfNine)
	}
	sitetest.Expect(t, "the streak", streak(player), "3")
	site.SetTime("2027-03-17T12:00:00Z")
	sitetest.Expect(t, "the streak after a missed day", streak(player), "0")
}

func TestAGuessAtAPuzzleLongGoneIsNotSpentOnTodays(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Visit("/baseball/daily")
	form := player.Fill("#guess", url.Values{"guess": {"123"}})
	site.SetTime("2026-12-26T09:00:00Z")
	sitetest.Expect(t, "the answer", player.Send(form).Refusal()+player.Page.Data("guess"), "409 stale")
}

func TestAWonDailyShowsItsNumberStreakCountdownAndResult(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := site.Visit("/baseball/daily")
	sitetest.Win(t, player, baseball.ThreeOfNine)
	site.SetTime("2026-12-26T12:00:00Z")
	secret := sitetest.Win(t, site.Visit("/baseball/daily"), baseball.ThreeOfNine)
	player.Get("/baseball/daily")
	player.Submit("guess", secret[:1]+secret[2:]+secret[1:2])
	player.Header.Set("Hx-Request", "true")
	page := player.Submit("guess", secret)
	sitetest.Expect(t, "the streak in the answer that wins", page.Data("streak"), "2")
	sitetest.Expect(t, "the next puzzle", page.Data("countdown"), strconv.FormatInt(time.Date(2026, 12, 27, 0, 0, 0, 0, time.UTC).UnixMilli(), 10))
	sitetest.Expect(t, "the text to share", page.Find("#ending [data-share]").AttrOr("data-share", ""),
		"⚾ Strike · Daily puzzle #87\nSolved in 2 guesses · 🔥2 days in a row\n2B 1S 🟢🟢🟡\n0B 3S 🟡🟡🟡\n"+site.Server.URL+"/baseball/daily?date=2026-12-26")
	player.Header.Del("Hx-Request")
	sitetest.Expect(t, "the streak on coming back", player.Get("/baseball/daily").Data("streak"), "2")
}

func TestADailysPreviewNamesThePuzzleThatWasShared(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	site.SetTime("2026-12-25T23:00:00Z")
	player := site.Visit("/")
	sitetest.SetCookie(player, "zone", "/", "1:Asia/Seoul")
	title := player.Get("/baseball/daily").Words("h1")
	text := sitetest.GiveUp(player).Data("share")
	link := strings.TrimPrefix(text[strings.LastIndex(text, "\n")+1:], site.Server.URL)
	_, number, _ := strings.Cut(title, "#")
	for _, now := range []string{"2026-12-25T23:00:00Z", "2026-12-26T12:00:00Z", "2026-12-29T12:00:00Z"} {
		site.SetTime(now)
		sitetest.ExpectIn(t, site.Visit(link).Page.LinkPreview(), "#"+number+" |")
	}
}
