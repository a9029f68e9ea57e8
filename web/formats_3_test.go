package web_test

import (
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/web/internal/sitetest"
)

func TestSheetsOfVersion3(t *testing.T) {
	t.Parallel()
	kept := readStored(t, "version-3")
	player := kept.browser(sitetest.New(t))
	for _, path := range []string{kept.Sheet, "/bowling"} {
		page := player.Get(path)
		sitetest.ExpectAll(t, "the series, with a corrected total", page.Values("series"), "250", "300")
		sitetest.ExpectAll(t, "marks", page.Values("marks"), "X", "7/")
	}
}

func TestAScorebookOfVersion4KeepsWhatAnImportChanged(t *testing.T) {
	t.Parallel()
	kept := readStored(t, "version-3")
	player := kept.browser(sitetest.New(t), "bowling")
	sitetest.Expect(t, "the export", string(player.Get("/bowling/scorebook/export").Body), string(kept.csv))
	player.Get(player.Get("/bowling/scorebook").Find("[data-import='2'] a").AttrOr("href", ""))
	sitetest.Expect(t, "the games without its correction", player.Press("confirm").Data("entry"), "300 250 106 180")
}

func TestStatisticsAndFilesOfVersion3(t *testing.T) {
	t.Parallel()
	kept, site := readStored(t, "version-3"), sitetest.New(t)
	sitetest.Expect(t, "the daily, by the cookie", kept.browser(site).Get("/baseball/daily").Data("state"), "won")
	site.SetKeys(sitetest.SecondKey)
	player := site.Visit(kept.Statistics)
	sitetest.Expect(t, "the link", player.Press("confirm").Data("tally"), "daily")
	sitetest.Upload(player, string(kept.csv))
	sitetest.Expect(t, "the CSV", string(player.Press("export").Body), string(kept.csv))
}

func TestALockerOfSchema9FollowsItsSavedSheet(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		kept, site := readStored(t, "database-9"), siteOnSample(t, "database-9", address)
		player := kept.browser(site)
		sitetest.Expect(t, "the locker", string(player.Get("/bowling/scorebook/export").Body), string(kept.csv))
		sitetest.Expect(t, "the result that was unsure", player.Get("/baseball/stats").Data("tally"), "daily")
		scorer := site.Visit(kept.Scorer)
		scorer.Get(scorer.Page.Data("path") + "/correct?box=092")
		scorer.Submit("pins", "9")
		sitetest.Expect(t, "the corrected game", sitetest.Filed(player), "299 196 180")
	})
}

func TestARaceABillAndALeagueOfSchema9(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		kept, site := readStored(t, "database-9"), siteOnSample(t, "database-9", address)
		player := kept.browser(site)
		player.Get(kept.Race)
		player.Press("end")
		sitetest.Expect(t, "the first round's points", player.Press("confirm").Data("points"), "2 0")
		bill := player.Get(kept.Members + "/night/2026-12-25/bill")
		sitetest.Expect(t, "due and paid", bill.Data("due")+" / "+bill.Data("paid"), "21000 25000 / 21000 0")
		standings := player.Get(kept.League).Texts("#standings tbody tr > *")
		sitetest.Expect(t, "the standings", strings.Join(standings, " "), "1 Aces 2 1 66.7 150 400 2 Bees 1 2 33.3 152 385")
	})
}
