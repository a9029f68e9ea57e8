package web_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func preview(page webtest.Page) string {
	return page.Find("[property='og:title']").AttrOr("content", "") + " | " + page.Find("[property='og:description']").AttrOr("content", "")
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
		sitetest.ExpectIn(t, preview(site.Visit(link).Page), "#"+number+" |")
	}
}

func TestPreviewsSayWhatALinkLeadsToAndNoSecret(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	c := site.Club("Al")
	night := c.StartNight(url.Values{"lanes": {"1"}})
	c.Score(night, "Al,100,,")
	for link, want := range map[string]string{
		site.Challenge("738").Page.URL.Path: "Challenge | A friend has picked 3 digits. Can you work them out?",
		c.Home:                              "목요 <b> | Averages, high games and every night: Season 2026.",
		night:                               "목요 <b> 2026-12-25 | The night’s standings. Bowlers: 1. In the lead: Al.",
		c.LaneLink(night):                   "Scores · 2026-12-25 | 목요 <b>: scores and standings of a bowling club.",
	} {
		sitetest.Expect(t, "the preview", preview(site.Visit(link).Page), want)
	}
}
