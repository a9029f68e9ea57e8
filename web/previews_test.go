package web_test

import (
	"net/url"
	"testing"

	"strike/internal/store/storetest"
	"strike/web/internal/sitetest"
)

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
		sitetest.Expect(t, "the preview", site.Visit(link).Page.LinkPreview(), want)
	}
}
