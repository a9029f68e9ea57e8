package baseballweb_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/internal/baseball"
	"strike/web/internal/sitetest"
)

func TestAPastPuzzleIsThatDaysAndIsCountedApart(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	secret := sitetest.Win(t, site.Visit("/baseball/daily"), baseball.ThreeOfNine)
	site.SetTime("2026-12-27T12:00:00Z")
	player := site.Visit("/baseball/daily")
	sitetest.Win(t, player, baseball.ThreeOfNine)

	page := player.Get(player.Press("archive").Find("[data-puzzle='86']").AttrOr("href", ""))
	sitetest.Expect(t, "the heading", page.Words("h1, .board header p"), "Past puzzle #86 2026-12-25")
	sitetest.Expect(t, "hints", page.Find("[data-action=hint]").Length(), 0)
	sitetest.Expect(t, "that day's secret", player.Submit("guess", secret).Data("state"), "won")
	sitetest.Expect(t, "cookies written", sitetest.Written(player), "stats archive")
	player.Get("/baseball/daily/archive/85")
	sitetest.GiveUp(player)
	sitetest.ExpectAll(t, "the calendar", player.Press("archive").Texts("[data-puzzle='85'], [data-puzzle='86'], [data-puzzle='87']"), "24 lost", "25 ✓ 1", "26 #87")
	sitetest.Expect(t, "the streak", streak(player), "1")
	sitetest.ExpectAll(t, "played and won", player.Page.Texts("[data-tally=archive] .figures b")[:2], "2", "1")
	sitetest.Expect(t, "today's puzzle", player.Get("/baseball/daily").Data("state"), "won")
}

func TestTheArchiveOpensOnlyPastDates(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/baseball/daily/archive")
	sitetest.Expect(t, "days listed", len(player.Page.Values("puzzle")), 86)
	sitetest.Expect(t, "today's link", player.Page.Find("[data-puzzle='86']").AttrOr("href", ""), "/baseball/daily?date=2026-12-25")
	for _, number := range []string{"87", "0", "-1", "x", "9223372036854775807", "99999999999999999999"} {
		sitetest.Expect(t, "puzzle "+number, player.Get("/baseball/daily/archive/"+number).Status, http.StatusNotFound)
	}
}

func TestTheArchiveHasPages(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	site.SetTime("2027-01-02T12:00:00Z")
	player := site.Visit("/baseball/daily/archive")
	sitetest.Expect(t, "the last page", player.Press("earlier").Words("h2"), "October 2026")
	sitetest.ExpectAll(t, "the first", player.Press("later").Texts("h2"), "January 2027", "December 2026", "November 2026")
	sitetest.Expect(t, "past the last", player.Get("/baseball/daily/archive?page=9").Words("h2"), "October 2026")
}

func TestTheArchiveDoesNotGiveAwayAnOpenDaily(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	secret := sitetest.Win(t, site.Visit("/baseball/daily"), baseball.ThreeOfNine)
	player := site.Visit("/baseball/daily")
	player.Submit("guess", secret[1:]+secret[:1])
	site.SetTime("2026-12-26T12:00:00Z")
	player.Get("/baseball/daily/archive/85")
	player.Press("give-up")
	form := player.Fill("[data-action=confirm]", url.Values{})
	form.Action = strings.Replace(form.Action, "/85/", "/86/", 1)
	sitetest.Expect(t, "giving up", player.Send(form).Refusal()+player.Page.Data("secret"), "403 watching")
}
