package clubweb_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// bring imports rows of a date, a name and four games.
func bring(c sitetest.Club, rows ...string) webtest.Page {
	c.Get(c.Home)
	c.Upload([]byte("Date,Name,G1,G2,G3,G4\n" + strings.Join(rows, "\n") + "\n"))
	return c.Press("confirm-import")
}

func addSeason(c sitetest.Club, name, from, to string) webtest.Page {
	c.Get(c.Home + "/seasons")
	form := c.Fill("[data-action=new-season]", url.Values{"season": {name}, "from": {from}, "to": {to}})
	c.Send(form)
	return c.Send(form)
}

func TestASeasonSpansNewYear(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		sitetest.Expect(t, "the seasons after a double tap", addSeason(c, "Winter", "2025-08-01", "2026-04-30").Data("season"), "Winter")
		page := bring(c, "2025-07-01,Al,100,100,100,", "2025-12-16,Al,150,150,150,", "2026-01-13,Al,180,180,180,")
		sitetest.Expect(t, "the season", page.Words("#season h2")+" "+page.Data("games")+" "+page.Data("average"), "Winter 6 165")
	})
}

func TestARefusedSeasonKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		addSeason(c, "Winter", "2025-08-01", "2026-04-30")
		page := addSeason(c, "Spring", "2026-04-01", "2026-06-30")
		sitetest.Expect(t, "the answer", page.Refusal()+" "+page.Find("#season").AttrOr("value", ""), "422 season-overlap Spring")
	})
}

func TestHandicapsCarryOverNewYear(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al\nBo")
		bring(c, "2026-12-01,Al,150,150,152,", "2026-12-01,Bo,100,100,100,")
		site.SetTime("2027-01-05T12:00:00Z")
		c.Get(c.Home + "/member?name=Bo")
		c.Submit("average", "190")
		night := c.StartNight(url.Values{"handicap": {"percent"}, "games": {"1"}})
		c.Score(night, "Al,100", "Bo,100")
		sitetest.Expect(t, "the standings", sitetest.Standings(site.Visit(night), night), "Al Bo / 1 2 / 140 108")
		sitetest.Expect(t, "where the averages came from", c.Get(night).Data("average-from"), "last-season roster")
		sitetest.Expect(t, "the next night's", c.Get(c.Home+"?sort=name").Data("next-average"), "150 190")
	})
}

func TestTheRunningAverageTakesOverAfterTheSetGames(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		sitetest.Expect(t, "after three games", bring(c, "2025-12-02,Al,150,150,150,", "2026-01-06,Al,200,200,200,").Data("next-average"), "150")
		c.Get(c.Home + "/seasons")
		c.Submit("settle-games", "3")
		sitetest.Expect(t, "where three are enough", c.Get(c.Home).Data("next-average"), "200")
	})
}

func TestAMissedGameStaysMissedThroughAnExport(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c, other := site.Club("Al"), site.Club("Al")
		bring(c, "2026-03-03,Al,200,,201,202")
		other.Get(other.Home)
		other.Upload(c.Get(c.Home + "/export").Body)
		sitetest.Expect(t, "the high series", other.Get(other.Home).Data("high-series"), "0")
		sitetest.ExpectAll(t, "the games", other.Get(other.Home+"/night/2026-03-03").Texts("[data-player] .game"), "200", "", "201", "202")
	})
}

func TestNamesakesKeepTheirOwnGames(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("김민수")
		bring(c, "2026-03-03,김민수,150,,,")
		c.Get(c.Home + "/member?name=김민수")
		form := c.Fill("[data-action=namesake]", nil)
		c.Send(form)
		sitetest.Expect(t, "the roster after a double tap", c.Send(form).Data("listed"), "김민수 A 김민수 B")
		page := bring(c, "2026-03-10,김민수 B,100,110,,")
		sitetest.Expect(t, "the season", page.Data("member")+" "+page.Data("games"), "김민수 A 김민수 B 1 2")
		c.Upload([]byte("Date,Name,G1\n2026-03-17,김민수,120\n"))
		sitetest.Expect(t, "a file that does not say which", c.Page.Refusal(), "422 namesakes")
	})
}

func TestAnEarlierImportIsUndoneWithItsCorrection(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		bring(c, "2026-03-03,Al,100,110,120,")
		sitetest.Expect(t, "corrected", bring(c, "2026-03-03,Al,100,140,120,").Data("average"), "120")
		bring(c, "2026-03-10,Al,150,,,")
		c.Get(c.Home + "/undo-import?import=2")
		page := c.Press("confirm")
		sitetest.Expect(t, "undone", page.Data("games")+" "+page.Data("high-series"), "4 330")
	})
}

func TestANameThatAFileCorrectsLeavesTheRoster(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		bring(c, "2026-03-03,Al,100,110,120,\n2026-03-03,Bbo,106,140,145,")
		sitetest.Expect(t, "the averages", bring(c, "2026-03-03,Al,100,110,120,\n2026-03-03,Bob,196,140,145,").Data("average"), "160 110")
		for i, want := range []string{"Al Bob", "Al Bbo"} {
			sitetest.Expect(t, "the roster", c.Get(c.Home+"/roster").Data("listed"), want)
			c.Get(fmt.Sprint(c.Home, "/undo-import?import=", 2-i))
			c.Press("confirm")
		}
		sitetest.Expect(t, "the roster before any import", c.Get(c.Home+"/roster").Data("listed"), "Al")
	})
}

func TestAGameAddedToAFileKeepsItsNumber(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		bring(c, "2026-03-03,Al,200,,201,")
		bring(c, "2026-03-03,Al,200,,201,202")
		sitetest.ExpectAll(t, "a fourth game", c.Get(c.Home+"/night/2026-03-03").Texts("[data-player] .game"), "200", "", "201", "202")
		sitetest.Expect(t, "the series with its second game", bring(c, "2026-03-03,Al,200,190,201,202").Data("high-series"), "591")
	})
}

func TestAMemberRenamedToAGuestGetsTheirGames(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		night := c.StartNight(url.Values{"guests": {"Alan"}})
		c.Score(night, "Al,100,,", "Alan,,200,200")
		c.Get(c.Home + "/member?name=Al")
		c.Submit("new-name", "Alan")
		sitetest.Expect(t, "the night and the season", sitetest.Standings(c.Player, night)+" "+c.Get(c.Home).Data("games"), "Alan / 1 / 500 3")
	})
}

func TestAnImportedNightTakesTheAverageOfItsDate(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al 100")
		bring(c, "2026-03-03,Al,200,200,200,", "2026-03-10,Al,200,200,200,", "2026-03-17,Al,200,200,200,", "2026-03-24,Al,150,,,")
		c.Get(c.Home + "/night/2026-03-24/setup")
		sitetest.Expect(t, "the total, with 90% of 220 − 200", c.Submit("handicap", "percent").Data("total"), "168")
	})
}

func TestAnEnteringAverageThatGaveWayCanBeTypedAgain(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al 180")
		site.SetTime("2027-01-05T12:00:00Z")
		bring(c, "2026-12-30,Al,120,120,120,")
		sitetest.Expect(t, "the roster", c.Press("roster").Words("[data-average-from]"), "Avg 120 (Last season bowled)")
		sitetest.Expect(t, "the form", c.Get(c.Home+"/member?name=Al").Find("#average").AttrOr("value", "none"), "")
		sitetest.Expect(t, "typed again", c.Submit("average", "180").Words("[data-average-from]"), "Avg 180 (Entering average)")
	})
}

func TestCorrectingADateWorksOutItsAveragesAgain(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		bring(c, "2026-03-03,Al,100,,,", "2026-06-02,Al,200,,,")
		night := c.StartNight(url.Values{"date": {"2026-04-07"}})
		c.Score(night, "Al,300,,")
		c.Get(night + "/setup")
		sitetest.Expect(t, "the average, without the night's own game", c.Submit("date", "2026-07-07").Words("[data-average-from]"), "This season: Al 150")
	})
}

func TestAnOlderSeasonFormOverwritesNothingUnseen(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		addSeason(c, "Winter", "2025-08-01", "2026-04-30")
		older := c.Fill("[data-action=save-season]", url.Values{"season": {"Cold"}})
		c.Send(c.Fill("[data-action=save-season]", url.Values{"to": {"2026-05-15"}}))
		sitetest.Expect(t, "the answer", c.Send(older).Refusal()+" "+c.Page.Words("[data-season] summary"), "409 stale Winter 2025-08-01 – 2026-05-15")
	})
}

func TestAveragesFollowEachImportAndCorrection(t *testing.T) {
	t.Parallel()
	c := sitetest.NewOn(t, storetest.SQLite(t)).Club("Dan")
	nights := []string{
		c.StartNight(url.Values{"date": {"2026-12-22"}, "came": {"Dan"}, "handicap": {"percent"}}),
		c.StartNight(url.Values{"came": {"Dan"}, "handicap": {"percent"}}),
	}
	averages := func() string {
		return c.Get(nights[0]).Words("[data-average-from]") + " / " + c.Get(nights[1]).Words("[data-average-from]")
	}
	bring(c, "2026-12-01,Dan,100,100,100,")
	bring(c, "2026-12-08,Dan,200,200,200,")
	sitetest.Expect(t, "after two imports", averages(), "Filled in from imported games: Dan 150 / This season: Dan 150")
	c.Get(c.Home + "/undo-import?import=1")
	c.Press("confirm")
	sitetest.Expect(t, "without the first", averages(), "Filled in from imported games: Dan 200 / This season: Dan 200")
	c.Score(nights[0], "Dan,100,,")
	sitetest.Expect(t, "after a correction", averages(), "Filled in from imported games: Dan 200 / This season: Dan 175")
}
