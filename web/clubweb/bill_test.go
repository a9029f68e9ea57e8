package clubweb_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// billedNight has Al and Bo on one team, and Cy and Di on the other. Al is 20 over average, Bo 1 under, Cy 20 under, and Di has none.
func billedNight(site *sitetest.Site) (c sitetest.Club, night string) {
	c = site.Club("Al 180\nBo 150\nCy 150\nDi")
	night = c.StartNight(url.Values{"games": {"2"}})
	c.Get(night + "/line-up")
	c.Send(c.Fill("[name=team-1]", url.Values{"team-1": {"1"}, "team-2": {"1"}, "team-3": {"2"}, "team-4": {"2"}}))
	c.Score(night, "Al,200,200", "Bo,150,148", "Cy,130,130", "Di,100,")
	c.Get(night)
	c.Press("settle-up")
	rules, _ := url.ParseQuery("currency=krw&unit=1,000&note=Bank 1-2 <b>&night-fee=10000&game-fee=4000&under=2000&far-under=3000&losing-team=500" +
		"&first-place=9000&second-place=100&high-game=20&most-over=3&two-hundred=1000")
	c.Send(c.Fill("[name=currency]", rules))
	return c, night
}

func tickPaid(c sitetest.Club, names ...string) webtest.Page {
	form := c.Fill("[data-payments] button", nil)
	for _, name := range names {
		form.Values.Add("paid", c.Page.Find("[data-account="+name+"] [name=paid]").AttrOr("value", ""))
	}
	return c.Send(form)
}

func TestANightIsSettled(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c, night := billedNight(site)
		sitetest.Expect(t, "the rules alone", c.Page.Data("due"), "6977 19900 21500 14500")
		meal := c.Fill("[name=label]", url.Values{"label": {"Meal"}, "amount": {"50,000"}, "for": {"1", "2", "3"}})
		c.Send(meal)
		c.Send(meal)
		page := site.Visit(night).Press("bill")
		sitetest.Expect(t, "with a meal for three", page.Data("due"), "23977 36900 38500 14500")
		sitetest.Expect(t, "why", strings.Join(page.Texts("[data-account=Cy] small span"), ", "), "Fee ₩10,000, Game fee ×2 ₩8,000, 20 or more under average ₩3,000, Last team ₩500, Meal ₩17,000")
		sitetest.Expect(t, "the sums", page.Data("amount"), "68000 6000 50000 1000 -11123 113877 0 113877")
		sitetest.Expect(t, "the doubts", len(page.Texts("[data-doubt]")), 2)
		sitetest.Expect(t, "a member's controls", page.Find("main form input:not([type=hidden])").Length(), 0)
		sitetest.Expect(t, "the text's end", strings.HasSuffix(page.Data("share"), "Still to settle: ₩113,877\n\nBank 1-2 <b>"), true)
	})
}

func TestACorrectedScoreFlagsWhoeverHasPaid(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c, night := billedNight(site)
		older := c.Fill("[data-payments] button", nil)
		tickPaid(c, "Al", "Bo")
		c.Send(older)
		c.Score(night, "Bo,150,150")
		page := c.Get(night + "/bill")
		sitetest.Expect(t, "the flag", page.Words("[data-changed]"), "Changed since it was settled at ₩19,900: ₩2,000 to get back.")
		c.Get(c.Home)
		sitetest.Expect(t, "who owes", c.Press("debts").Data("account")+" "+c.Page.Data("left"), "Cy Di Bo 21500 14500 -2000")
		sitetest.ExpectIn(t, string(c.Press("export-debts").Body), "Bo,2026-12-25,17900,19900,-2000,KRW,1")
		c.Get(night + "/bill")
		sitetest.Expect(t, "once it is settled", tickPaid(c, "Bo").Data("paid"), "6977 17900 0 0")
	})
}

func TestUntickingADifferenceLeavesTheFirstPayment(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c, night := billedNight(site)
		tickPaid(c, "Bo")
		c.Score(night, "Bo,150,150")
		c.Get(night + "/bill")
		tickPaid(c, "Bo")
		untick := c.Fill("[data-payments] button", nil)
		untick.Values.Del("paid")
		c.Send(untick)
		sitetest.Expect(t, "after a double tap", c.Send(untick).Data("paid"), "0 19900 0 0")
	})
}

func TestNewRulesLeaveEarlierBillsAlone(t *testing.T) {
	t.Parallel()
	c, night := billedNight(sitetest.NewOn(t, storetest.SQLite(t)))
	c.Get(c.Home + "/bill-rules")
	sitetest.Expect(t, "a bad amount", c.Submit("night-fee", "lots").Refusal()+c.Fill("[name=note]", nil).Values.Get("night-fee"), "422 amountlots")
	c.Submit("night-fee", "1")
	next := c.StartNight(url.Values{"date": {"2026-12-26"}, "came": {"Al"}})
	c.Send(webtest.Form{Method: "POST", Action: next + "/bill", Values: url.Values{}})
	sitetest.Expect(t, "both bills", c.Page.Data("due")+" / "+c.Get(night+"/bill").Data("due"), "1 / 6977 19900 21500 14500")
}

func TestAClubThatDoesNotSettleShowsNoMoney(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	c := site.Club("Al")
	night := c.StartNight(nil)
	c.Score(night, "Al,100,,")
	for _, path := range []string{c.Home, night, night + "/bill"} {
		sitetest.Expect(t, "the links on "+path, site.Visit(path).Page.Find("[href*=bill], [action*=bill], [href*=owing], [data-account]").Length(), 0)
	}
}

func TestTeamsAloneCanRankByPinsOverAverage(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al 200\nBo 100")
		night := c.StartNight(url.Values{"rank": {"teams-over"}})
		c.Get(night + "/line-up")
		c.Send(c.Fill("[name=team-1]", url.Values{"team-1": {"1"}, "team-2": {"2"}}))
		c.Score(night, "Al,190,,", "Bo,110,,")
		page := c.Get(night)
		sitetest.Expect(t, "the order", page.Data("player")+" / "+page.Data("team")+" / "+page.Words("#teams tbody .deciding"), "Al Bo / Team 2 Team 1 / +10 -10")
	})
}

func TestANewSeasonCancelsNoDebt(t *testing.T) {
	t.Parallel()
	c, _ := billedNight(sitetest.NewOn(t, storetest.SQLite(t)))
	addSeason(c, "Next", "2026-12-26", "2027-03-31")
	c.Score(c.StartNight(url.Values{"date": {"2026-12-26"}}), "Al,100,,")
	c.Get(c.Home)
	sitetest.Expect(t, "what is owed", c.Press("debts").Data("left"), "21500 19900 14500 6977")
}
