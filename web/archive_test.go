package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/internal/baseball"
)

func TestAPastPuzzleIsThatDaysAndIsCountedApart(t *testing.T) {
	site := newSite(t)
	secret := win(t, site.visit("/baseball/daily"), baseball.ThreeOfNine)
	site.setTime("2026-12-27T12:00:00Z")
	player := site.visit("/baseball/daily")
	win(t, player, baseball.ThreeOfNine)

	page := player.Get(player.Press("archive").Find("[data-puzzle='86']").AttrOr("href", ""))
	expect(t, "the heading", page.Words("h1, .board header p"), "Past puzzle #86 2026-12-25")
	expect(t, "hints", page.Find("[data-action=hint]").Length(), 0)
	expect(t, "that day's secret", player.Submit("guess", secret).Data("state"), "won")
	expect(t, "cookies written", written(player), "stats archive")
	player.Get("/baseball/daily/archive/85")
	player.Press("give-up")
	expectAll(t, "the calendar", player.Press("archive").Texts("[data-puzzle='85'], [data-puzzle='86'], [data-puzzle='87']"), "24 lost", "25 ✓ 1", "26 #87")
	expect(t, "the streak", streak(player), "1")
	expectAll(t, "played and won", player.Page.Texts("[data-tally=archive] .figures b")[:2], "2", "1")
	expect(t, "today's puzzle", player.Get("/baseball/daily").Data("state"), "won")
}

func TestTheArchiveOpensOnlyPastDates(t *testing.T) {
	player := newSite(t).visit("/baseball/daily/archive")
	expect(t, "days listed", len(player.Page.Values("puzzle")), 86)
	expect(t, "today's link", player.Page.Find("[data-puzzle='86']").AttrOr("href", ""), "/baseball/daily?date=2026-12-25")
	for _, number := range []string{"86", "87", "0", "-1", "x", "99999999999999999999"} {
		expect(t, "puzzle "+number, player.Get("/baseball/daily/archive/"+number).Status, http.StatusNotFound)
	}
}

func TestTheArchiveHasPages(t *testing.T) {
	site := newSite(t)
	site.setTime("2027-01-02T12:00:00Z")
	player := site.visit("/baseball/daily/archive")
	expect(t, "the last page", player.Press("earlier").Words("h2"), "October 2026")
	expectAll(t, "the first", player.Press("later").Texts("h2"), "January 2027", "December 2026", "November 2026")
	expect(t, "past the last", player.Get("/baseball/daily/archive?page=9").Words("h2"), "October 2026")
}

func TestTheArchiveDoesNotGiveAwayAnOpenDaily(t *testing.T) {
	site := newSite(t)
	secret := win(t, site.visit("/baseball/daily"), baseball.ThreeOfNine)
	player := site.visit("/baseball/daily")
	player.Submit("guess", secret[1:]+secret[:1])
	site.setTime("2026-12-26T12:00:00Z")
	player.Get("/baseball/daily/archive/85")
	form := player.Fill("[data-action=give-up]", url.Values{})
	form.Action = strings.Replace(form.Action, "/85/", "/86/", 1)
	expect(t, "giving up", player.Send(form).Refusal()+player.Page.Data("secret"), "403 watching")
}

// These samples are never rewritten: every later release has to open them.
func TestTheFirstArchiveAndStatisticsOfVersion2(t *testing.T) {
	player := newSite(t).visit("/")
	setCookie(player, "archive", "/baseball/daily/archive", "AZmx0X30F1i6cjrWnQKRweUGKfod-_auGI8VDpfaw1nmvWf6feBtPLggZ8eOw_b-zeh1gK6p1NGcV3oJtmvmPxOC")
	setCookie(player, "stats", "/baseball", "AbSo1Y-9rY4QjdVsT9TyfHb0k3isZmD-NbpN5U3itNCMOnTwLYa1XSSepqzA6_G-YohoPZhPItY_wAvjpKgh3dGc52M")
	page := player.Get("/baseball/daily/archive/85")
	expect(t, "the game", page.Data("guess")+" "+page.Data("state"), "123 gave-up")
	expect(t, "its result", player.Press("archive").Words("[data-standing=lost]"), "24 lost")
	expect(t, "tallies", player.Get("/baseball/stats").Data("tally"), "archive")
}
