package clubweb_test

import (
	"bytes"
	"net/url"
	"os"
	"path"
	"strings"
	"testing"

	"strike/internal/secret"
	"strike/internal/store"
	"strike/internal/store/storetest"
	"strike/web/internal/sitetest"
)

func replaceMembersLink(c sitetest.Club) (home string) {
	c.Get(c.Home)
	c.Press("replace-members-link")
	form := c.Fill("[data-action=confirm]", nil)
	c.Send(form)
	return c.Send(form).URL.Path
}

func TestReplacingTheMembersLinkShutsOutOnlyMembers(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		lane := c.LaneLink(c.StartNight(url.Values{"lanes": {"1"}}))
		organiser := c.Get(c.Home).Link("organiser-link")
		second := site.Visit(organiser)
		home := replaceMembersLink(c)
		sitetest.Expect(t, "the old link, the new, and the lane's", site.Visit(c.Home).Page.Refusal()+" "+site.Visit(home).Page.Refusal()+" "+site.Visit(lane).Page.Refusal(), "404 200 200")
		sitetest.Expect(t, "another organiser's bookmark", second.Get(c.Home+"/roster").URL.Path, home+"/roster")
		sitetest.Expect(t, "the organiser's link", site.Visit(organiser).Page.URL.Path, home)
	})
}

func TestReplacingALanesLinkKeepsItsSheet(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		night := c.StartNight(url.Values{"lanes": {"1"}})
		old := c.LaneLink(night)
		lane := site.Visit(old)
		lane.Press("sheet")
		lane.Submit("pins", "7")
		c.Press("replace-lane-link")
		form := c.Fill("[data-action=confirm]", nil)
		current := c.Send(form).Link("lane-link")
		sitetest.Expect(t, "the link after a double tap", c.Send(form).Link("lane-link"), current)
		sitetest.Expect(t, "the old link, on the sheet and off", lane.Submit("pins", "1").Refusal()+", "+lane.Get(old).Refusal(), "403 watching, 404")
		sitetest.ExpectAll(t, "the sheet by the new link", site.Visit(current).Press("sheet").Values("marks"), "7")
	})
}

func TestALanesPagesDoNotHoldTheMembersLink(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	c := site.Club("Al")
	link := c.LaneLink(c.StartNight(url.Values{"lanes": {"1"}}))
	lane := site.Visit(link)
	for _, action := range []string{"standings", "lane", "sheet", "lane"} {
		if page := lane.Press(action); strings.Contains(link+string(page.Body), path.Base(c.Home)) {
			t.Errorf("%s shows it", page.URL.Path)
		}
	}
}

func TestCorrectingANightsDateKeepsItsLinks(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		night := c.StartNight(url.Values{"lanes": {"1"}, "date": {"2026-12-26"}})
		link := c.LaneLink(night)
		c.Get(night + "/setup")
		c.Submit("date", "2026-12-25")
		sitetest.Expect(t, "the lane", site.Visit(link).Page.Data("entrant"), "Al")
		sitetest.Expect(t, "the night's old address", site.Visit(night).Page.Words("h1 small"), "목요 <b> · 2026-12-25")
	})
}

func TestDeletingANightTwiceSparesOneThatHadItsDate(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		c.Get(c.StartNight(nil) + "/setup")
		c.Submit("date", "2026-12-18")
		c.Get(c.StartNight(nil) + "/delete")
		form := c.Fill("[data-action=confirm]", nil)
		c.Send(form)
		sitetest.Expect(t, "the nights", c.Send(form).Data("night"), "2026-12-18")
	})
}

func TestNoLinkIsStoredInTheClear(t *testing.T) {
	t.Parallel()
	database, backup := storetest.SQLite(t), storetest.SQLite(t)
	site := sitetest.NewOn(t, database)
	c := site.Club("Alexandra")
	lane := c.LaneLink(c.StartNight(url.Values{"lanes": {"1"}}))
	site.Visit(lane).Press("sheet")
	sitetest.Expect(t, "backing up", store.Backup(t.Context(), database, backup), nil)
	stored, _ := os.ReadFile(backup)
	sitetest.Expect(t, "that the file has the club", bytes.Contains(stored, []byte("Alexandra")), true)
	for _, address := range []string{c.Home, lane, c.Get(c.Home).Link("organiser-link")} {
		link, err := secret.ParseLink(path.Base(address))
		if err != nil || bytes.Contains(stored, link[:]) || bytes.Contains(stored, []byte(link.Text())) {
			t.Errorf("%s is in the database, or is no link: %v", address, err)
		}
	}
}

func TestAnOlderSetUpFormKeepsACorrectedDate(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		c.Get(c.StartNight(nil) + "/setup")
		older := c.Fill("[name=games]", url.Values{"guests": {"Dee"}})
		c.Submit("date", "2026-12-24")
		sitetest.Expect(t, "the night", c.Send(older).Words("h1 small")+" "+c.Page.Data("player"), "목요 <b> · 2026-12-24 Al Dee")
	})
}

func TestAnOldFormDoesNotBringBackAReplacedLink(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := sitetest.Club{Player: site.Visit("/bowling/club")}
		create := c.Fill("[name=club]", url.Values{"club": {"Thursday"}})
		c.Home = c.Send(create).URL.Path
		c.Press("replace-members-link")
		replace := c.Fill("[data-action=confirm]", nil)
		c.Home = c.Send(replace).URL.Path
		home := replaceMembersLink(c)
		sitetest.Expect(t, "where the old forms lead", c.Send(create).URL.Path+" "+c.Send(replace).URL.Path, home+" "+home)
	})
}

func TestScoresGoToTheirNightWhenAnotherHasTakenItsDate(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		night := c.StartNight(nil)
		c.Get(night + "/scores")
		scores := sitetest.GridForm(c.Player, "Al,142,,")
		c.Get(night + "/setup")
		c.Submit("date", "2026-12-18")
		c.StartNight(nil)
		c.Send(scores)
		sitetest.Expect(t, "the totals", c.Get(c.Home+"/night/2026-12-18").Data("total")+" "+c.Get(night).Data("total"), "142 0")
	})
}
