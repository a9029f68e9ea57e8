package clubweb_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// twoLanes is a night of three games by average, with Al and Bo on lane 1, and Cy and Di on lane 2.
type twoLanes struct {
	sitetest.Club
	t     *testing.T
	site  *sitetest.Site
	night string
	// sheet scores lane 1.
	sheet *webtest.Player
}

func onTwoLanes(t *testing.T, test func(*testing.T, twoLanes)) {
	t.Helper()
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		n := twoLanes{Club: site.Club("Al 150\nBo 200\nCy 100\nDi\nKim"), t: t, site: site}
		n.night = n.StartNight(url.Values{"came": {"Al", "Bo", "Cy", "Di"}, "handicap": {"percent"}})
		n.lineUp("lane-1=1&lane-2=1&lane-3=2&lane-4=2&team-1=1&team-2=1&team-3=2&team-4=2")
		n.sheet = site.Visit(n.LaneLink(n.night))
		n.sheet.Press("sheet")
		test(t, n)
	})
}

func (n twoLanes) lineUp(fields string) {
	values, _ := url.ParseQuery(fields)
	n.Get(n.night + "/line-up")
	sitetest.Expect(n.t, "changing the line-up", n.Send(n.Fill("[data-action=save]", values)).Data("notice"), "saved")
}

// bowl has so many bowlers each bowl a perfect game.
func (n twoLanes) bowl(bowlers int) {
	sitetest.ReloadRoom(n.sheet)
	sitetest.Press(n.t, n.sheet, strings.Repeat(sitetest.Perfect+" ", bowlers))
}

func (n twoLanes) addOnSheet(name string) {
	sitetest.ReloadRoom(n.sheet)
	n.sheet.Press("bowlers")
	n.sheet.Send(n.sheet.Fill("[data-action=add]", url.Values{"name": {name}}))
}

// games is an entrant's boxes in the standings.
func (n twoLanes) games(name string) string {
	return strings.Join(n.Get(n.night).Texts("[data-player="+name+"] .game"), ",")
}

func TestALanesSheetShowsItsGameAndHandicaps(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		n.Score(n.night, "Al,100,,", "Bo,120,,")
		n.lineUp("average-2=190")
		page := sitetest.ReloadRoom(n.sheet)
		sitetest.ExpectAll(t, "the sheet", []string{page.Words("[data-terms]"), page.Data("handicap"), page.Data("series")}, "Lane 1 · Game 2 of 3", "40 8", "100 120")
	})
}

func TestASheetShowsATotalThatIsTypedOverItsGame(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		n.bowl(2)
		n.Score(n.night, "Al,178,,")
		page := sitetest.ReloadRoom(n.sheet)
		sitetest.Expect(t, "the sheet", page.Words("[data-bowler=Al] [data-restated]")+" / "+page.Words("[data-result]"), "Total corrected / Bo wins with 300!")
		sitetest.ExpectIn(t, page.Words("[data-bowler=Al] header strong"), "218")
		sitetest.Expect(t, "perfect games", page.Words("[data-bowler]:has(.perfect) h2"), "Bo")
		n.Score(n.night, "Al,300,,")
		sitetest.Expect(t, "once it is typed back", sitetest.ReloadRoom(n.sheet).Words("[data-restated]"), "")
	})
}

func TestASheetFollowsASwapOfLanes(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		n.lineUp("lane-1=2&lane-2=2&lane-3=1&lane-4=1")
		sitetest.Expect(t, "a ball meant for Al", n.sheet.Submit("pins", "X").Refusal(), "409 stale")
		n.bowl(2)
		sitetest.Expect(t, "the games of Cy and Al", n.games("Cy")+" "+n.games("Al"), "300,, ,,")
	})
}

func TestSomeoneMovedInMidGameFinishesItAndThenLeavesTheSheet(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		sitetest.Press(t, n.sheet, "X")
		n.lineUp("lane-1=2&lane-3=1")
		sitetest.ReloadRoom(n.sheet)
		sitetest.Press(t, n.sheet, strings.Repeat("X ", 35))
		sitetest.Expect(t, "the next game's bowlers", n.sheet.Press("restart").Data("bowler"), "Bo Cy")
		sitetest.Expect(t, "the games of Al, and of Cy who caught up", n.games("Al")+" "+n.games("Cy"), "300,, 300,,")
	})
}

func TestAGameBegunOnOneLaneIsNotOfferedAgainOnAnother(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		sitetest.Press(t, n.sheet, "X")
		n.lineUp("lane-1=2")
		second := n.site.Visit(n.Get(n.night+"/lanes").Find("[data-action=lane-link]").Last().AttrOr("href", ""))
		sitetest.Expect(t, "lane 2", second.Press("sheet").Words("[data-sits-out=waiting] h2"), "Al")
		sitetest.Press(t, second, strings.Repeat("X ", 24))
		sitetest.Expect(t, "its game", second.Page.Data("state")+" "+n.games("Al"), "finished ,,")
	})
}

func TestALatecomerWaitsForTheNextGame(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		sitetest.Press(t, n.sheet, "X")
		n.Get(n.night + "/setup")
		n.Submit("guests", "Zed")
		sitetest.Expect(t, "who waits", sitetest.ReloadRoom(n.sheet).Words("[data-sits-out=waiting] h2"), "Zed")
	})
}

func TestALatecomerIsToldWhereToGoAndJoinsThatSheet(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		n.Get(n.night + "/setup")
		sitetest.Expect(t, "the notice", n.Submit("guests", "Zed 150").Words("[data-arrived]"), "Zed is in. Team 1 · Lane 1 (Avg 150)")
		sitetest.ExpectAll(t, "the places", n.Page.Texts("[data-place]"), "Team 1 · Lane 1: Al, Bo, Zed", "Team 2 · Lane 2: Cy, Di")
		sitetest.Expect(t, "the sheet", sitetest.ReloadRoom(n.sheet).Data("bowler"), "Al Bo Zed")
	})
}

func TestSomeoneAddedOnASheetIsAcceptedInOneTap(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		n.addOnSheet("Kim")
		sitetest.ExpectIn(t, n.sheet.Page.Words("[data-uncounted]"), "Kim")
		n.bowl(3)
		sitetest.ExpectIn(t, n.Get(n.night).Words("[data-uncounted]"), "Not counted: 1G 300. Leave out Add this member")
		accept := n.Fill("[data-action=accept]", nil)
		n.Send(accept)
		sitetest.Expect(t, "after a double tap", n.Send(accept).Words("[data-arrived]")+n.Page.Data("uncounted"), "Kim is in. Team 1 · Lane 1")
		sitetest.Expect(t, "Kim's games", n.games("Kim"), "300,,")
		sitetest.Expect(t, "warnings on the sheet", sitetest.ReloadRoom(n.sheet).Find("[data-uncounted]").Length(), 0)
	})
}

func TestSomeoneDeclinedLeavesTheSheet(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		n.addOnSheet("Zed")
		n.Get(n.night)
		sitetest.Expect(t, "the offers", n.Press("decline").Data("uncounted"), "")
		sitetest.Expect(t, "the sheet", sitetest.ReloadRoom(n.sheet).Data("bowler"), "Al Bo")
	})
}

func TestALatecomerBowlsTheLastGameAfterTheOthers(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		n.Score(n.night, "Al,100,100,100", "Bo,120,120,120")
		n.Get(n.night + "/setup")
		n.Send(n.Fill("[name=games]", url.Values{"came": {"Al", "Bo", "Cy", "Di", "Kim"}}))
		sitetest.Expect(t, "the warning", sitetest.ReloadRoom(n.sheet).Words("[data-uncounted]"), "Counts only if the organiser accepts it: Al, Bo.")
		n.bowl(3)
		sitetest.Expect(t, "the games of Kim and Al", n.games("Kim")+" "+n.games("Al"), ",,300 100,100,100")
		n.sheet.Press("undo")
		sitetest.Expect(t, "Kim's after an undo", n.games("Kim"), ",,")
	})
}

func TestARenamedMemberIsRenamedOnTheSheet(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		sitetest.Press(t, n.sheet, "7")
		n.Get(n.Home + "/member?name=Al")
		n.Submit("new-name", "Alan")
		sitetest.Expect(t, "the sheet", sitetest.ReloadRoom(n.sheet).Data("bowler")+" "+n.sheet.Page.Data("marks"), "Alan Bo 7")
	})
}

func TestASheetClosesWhenItsNightIsDeleted(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		n.Get(n.night + "/delete")
		n.Press("confirm")
		sitetest.Expect(t, "a ball", n.sheet.Submit("pins", "X").Refusal()+" "+n.sheet.Page.Data("terms"), "403 watching closed")
	})
}

func TestAGameSavedFromALaneFollowsANewNameAndNotANewBowler(t *testing.T) {
	onTwoLanes(t, func(t *testing.T, n twoLanes) {
		n.bowl(2)
		room := n.sheet.Page.URL.Path
		n.sheet.Submit("game", n.sheet.Press("choose-games").Find("[name=game]").Map(func(_ int, box *goquery.Selection) string { return box.AttrOr("value", "") })...)
		n.sheet.Get(room)
		n.sheet.Press("restart")
		n.lineUp("lane-2=2&lane-3=1")
		n.Get(n.Home + "/member?name=Al")
		n.Submit("new-name", "Alan")
		sitetest.Expect(t, "the scorebook's bowlers", n.sheet.Get("/bowling/scorebook").Data("stats"), "Alan Bo")
	})
}
