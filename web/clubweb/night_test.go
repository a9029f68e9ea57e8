package clubweb_test

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func newClub(t *testing.T, roster string) sitetest.Club {
	t.Helper()
	t.Parallel()
	return sitetest.NewOn(t, storetest.SQLite(t)).Club(roster)
}

func importFile(c sitetest.Club, file string) webtest.Page {
	c.Get(c.Home)
	c.Upload([]byte(file))
	return c.Press("confirm-import")
}

// twelveGames gives Al an average of 184 in a year.
func twelveGames(year int) string {
	file := "date,name,G1,G2,G3\n"
	for day := 1; day <= 4; day++ {
		file += fmt.Sprintf("%d-11-%02d,Al,180,184,188\n", year, day)
	}
	return file
}

// oneLeavesEarly has team 1 bowl 200 five times, and team 2 bowl 170 six times.
func oneLeavesEarly(c sitetest.Club, blind string) (night string) {
	night = c.StartNight(url.Values{"blind": {blind}})
	c.Get(night + "/line-up")
	c.Send(c.Fill("[data-action=save]", url.Values{"team-1": {"1"}, "team-2": {"1"}, "team-3": {"2"}, "team-4": {"2"}}))
	c.Score(night, "Al,200,200,200", "Bo,200,200,", "Cy,170,170,170", "Di,170,170,170")
	return night
}

func TestTeamsRankByTheNightsRuleWhoeverElseHasNotBowled(t *testing.T) {
	t.Parallel()
	for blind, want := range map[string][]string{
		"":    {"Team 1 Team 2", "200.0 170.0", "Missing games do not count: teams rank by their figure per game."},
		"150": {"Team 1 Team 2", "1150 1020", "A team gets 150 for each game that it has fewer than the team with most."},
		"10":  {"Team 2 Team 1", "1020 1010", "A team gets 10 for each game that it has fewer than the team with most."},
	} {
		t.Run("blind "+blind, func(t *testing.T) {
			c := newClub(t, "Al\nBo\nCy\nDi")
			night := oneLeavesEarly(c, blind)
			for _, guests := range []string{"", "Zed"} {
				c.Get(night + "/setup")
				page := c.Submit("guests", guests)
				sitetest.ExpectAll(t, "with the guests "+guests, []string{page.Data("team"), page.Words("#teams td.deciding"), page.Words("[data-team-rule]")}, want...)
			}
		})
	}
}

func TestHandicapsShowBeforeTheFirstScore(t *testing.T) {
	c := newClub(t, "Al 150\nBo")
	page := c.Get(c.StartNight(url.Values{"handicap": {"percent"}}))
	sitetest.ExpectIn(t, page.Words("[data-player=Al]"), "+40")
	sitetest.ExpectIn(t, page.Words("[data-unrated]"), ": Bo.")
}

func TestAnImportFillsInTonightsAveragesAndItsUndoTakesThemBack(t *testing.T) {
	c := newClub(t, "Al\nBo")
	night := c.StartNight(url.Values{"handicap": {"percent"}})
	c.Score(night, "Al,100,,")
	importFile(c, twelveGames(2026))
	sitetest.Expect(t, "with 80% of 200 − 184", sitetest.Standings(c.Player, night)+" "+c.Page.Data("unrated"), "Al Bo / 1 2 / 112 0 1")
	c.Get(c.Home + "/undo-import")
	c.Press("confirm")
	sitetest.Expect(t, "after the undo", sitetest.Standings(c.Player, night)+" "+c.Page.Data("unrated"), "Al Bo / 1 2 / 100 0 2")
}

func TestAnImportTheDayAfterFillsInOnlyTheAveragesThatWereMissing(t *testing.T) {
	c := newClub(t, "Al\nBo 150")
	night := c.StartNight(url.Values{"handicap": {"percent"}, "date": {"2026-12-01"}})
	c.Score(night, "Al,100,,", "Bo,50,,")
	importFile(c, twelveGames(2026)+strings.ReplaceAll(twelveGames(2026), "Al", "Bo")[len("date,name,G1,G2,G3\n"):])
	sitetest.Expect(t, "with Al at 184 and Bo still at 150", sitetest.Standings(c.Player, night), "Al Bo / 1 2 / 112 90")
	c.Get(c.Home + "/undo-import")
	c.Press("confirm")
	sitetest.Expect(t, "after the undo", sitetest.Standings(c.Player, night)+" "+c.Page.Data("unrated"), "Al Bo / 1 2 / 100 90 1")
}

func TestARostersAverageFillsInOnlyOneThatIsMissingTonight(t *testing.T) {
	c := newClub(t, "Al 150\nBo")
	night := c.StartNight(url.Values{"handicap": {"percent"}})
	c.Score(night, "Al,100,,", "Bo,100,,")
	c.Get(c.Home + "/roster")
	c.Submit("list", "Al 190\nBo 100")
	sitetest.Expect(t, "the standings", sitetest.Standings(c.Player, night), "Bo Al / 1 2 / 180 140")
}

func TestAGuestWithAMembersNameIsAskedAbout(t *testing.T) {
	t.Parallel()
	for answer, want := range map[string]string{"guest": "김민수 (guest) Al / Al", "member": "김민수 Al / Al 김민수"} {
		t.Run(answer, func(t *testing.T) {
			c := newClub(t, "Al\n김민수 190")
			night := c.StartNight(url.Values{"came": {"Al"}, "handicap": {"percent"}})
			c.Get(night + "/setup")
			sitetest.Expect(t, "the question", c.Submit("guests", "김민수 110").Data("namesake"), "김민수")
			c.Submit("who-김민수", answer)
			c.Get(night + "/scores")
			c.Send(c.Fill("[data-action=save]", url.Values{"scores-1": {"100", "", ""}, "scores-2": {"100", "", ""}}))
			sitetest.Expect(t, "the totals", c.Get(night).Data("total"), "172 100")
			sitetest.Expect(t, "the night and the season", c.Page.Data("player")+" / "+c.Get(c.Home+"?sort=name").Data("member"), want)
		})
	}
}

func TestAnAverageTypedForAGuestWhoIsInIsUsed(t *testing.T) {
	c := newClub(t, "Al")
	c.Get(c.StartNight(url.Values{"guests": {"Tom"}, "handicap": {"percent"}}) + "/setup")
	page := c.Submit("guests", "Tom 150")
	sitetest.Expect(t, "the bowlers", page.Data("player"), "Al Tom")
	sitetest.ExpectIn(t, page.Words("[data-player=Tom]"), "+40")
}

func TestAFigureThatTheNightWouldNotUseIsRefused(t *testing.T) {
	c := newClub(t, "Al")
	night := c.StartNight(url.Values{"handicap": {"percent"}})
	c.Get(night + "/setup")
	sitetest.Expect(t, "a guest's flat handicap", c.Submit("guests", "Tom 15").Refusal()+" "+c.Page.Words("#guests"), "422 flat-unused Tom 15")
	sitetest.Expect(t, "a blind score over average", c.Send(c.Fill("[name=games]", url.Values{"guests": {""}, "blind": {"150"}, "rank": {"over"}})).Refusal(), "422 blind-unused")
	c.Get(night + "/line-up")
	sitetest.Expect(t, "a member's, from an older form", c.Submit("flat-1", "15").Refusal(), "422 flat-unused")
}

func TestAMemberPastedAgainStaysOne(t *testing.T) {
	c := newClub(t, "김철수 180\nGuest 1\nGuest 2")
	sitetest.Expect(t, "the roster", c.Submit("list", "김철수 185\nGuest 1 150").Data("listed"), "김철수 Guest 1 Guest 2")
	sitetest.Expect(t, "the averages", c.Page.Words("[data-average-from]"), "Avg 185 (Entering average) Avg 150 (Entering average)")
}

func TestTheRosterSaysWhichOfATypedAndABowledAverageCounts(t *testing.T) {
	t.Parallel()
	for year, want := range map[int]string{
		2026: "The typed 150 is not used, since 12 games count instead.",
		2025: "Bowled 184 in 12 games. The entering average counts until game 9 of this season.",
	} {
		t.Run(strconv.Itoa(year), func(t *testing.T) {
			c := newClub(t, "Al 150")
			importFile(c, twelveGames(year))
			sitetest.Expect(t, "the note", c.Press("roster").Words("[data-other-average]"), want)
		})
	}
}

func TestAListThatIsNotPlainIsSavedOnlyAsItWasShown(t *testing.T) {
	c := newClub(t, "이름\t성별\t에버\n김민수\t남\t185")
	sitetest.Expect(t, "the preview", c.Page.Words("[data-read]")+c.Page.Data("listed"), "김민수 Left out: 남 Avg 185")
	sitetest.Expect(t, "that of another text", c.Submit("list", "정도윤/176").Data("read")+c.Page.Data("listed"), "정도윤")
	sitetest.Expect(t, "the roster", c.Press("add").Data("listed"), "정도윤")
}

func TestDatesWithoutAYearAskForIt(t *testing.T) {
	c := newClub(t, "Al")
	sitetest.Expect(t, "without the year", importFile(c, "날짜,이름,1G,2G\n11/8,Al,100,110\n11/15,Al,120,130\n").Data("night"), "")
	c.Submit("year", "2025")
	sitetest.Expect(t, "with it", c.Press("confirm-import").Data("night"), "2025-11-15 2025-11-08")
}

func TestImportingAgainKeepsACorrectionMadeInStrike(t *testing.T) {
	c := newClub(t, "Al\nBo")
	const file, night = "date,name,G1,G2,G3\n2026-11-08,Al,150,170,160\n2026-11-08,Bo,170,170,170\n", "/night/2026-11-08"
	importFile(c, file)
	c.Score(c.Home+night, "Al,150,107,160")
	importFile(c, file)
	sitetest.Expect(t, "the standings", sitetest.Standings(c.Player, c.Home+night), "Bo Al / 1 2 / 510 417")
}

func TestAnExportKeepsGuestsAsGuests(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	c, other := site.Club("Al"), site.Club("Bo")
	c.Score(c.StartNight(url.Values{"guests": {"Dee"}}), "Al,100,,", "Dee,120,,")
	c.Get(c.Home)
	other.Get(other.Home)
	other.Upload(c.Press("export").Body)
	sitetest.Expect(t, "the roster", other.Press("roster").Data("listed"), "Bo Al")
	sitetest.ExpectAll(t, "the night", other.Get(other.Home+"/night/2026-12-25").Texts("#people tbody th"), "Dee guest", "Al")
}

func TestTheWallHasEveryBowlerAndTeam(t *testing.T) {
	var roster strings.Builder
	for i := range 130 {
		fmt.Fprintf(&roster, "Bowler%d\n", i)
	}
	c := newClub(t, roster.String())
	c.Get(c.StartNight(url.Values{"teams": {"20"}}))
	page := c.Press("wall")
	sitetest.Expect(t, "bowlers, pages and teams", fmt.Sprint(page.Find("[data-player]").Length(), page.Find("[data-tables]").Length(), page.Find(".team-tiles li").Length()), "130 3 20")
}

func TestHomeLeadsToTodaysNightAlone(t *testing.T) {
	t.Parallel()
	c := sitetest.NewOn(t, storetest.SQLite(t)).Club("Al")
	c.StartNight(url.Values{"date": {"2026-12-24"}})
	sitetest.Expect(t, "with yesterday's night", c.Get("/bowling/club/resume").Refusal(), "204")
	night := c.StartNight(nil)
	sitetest.ExpectIn(t, string(c.Get("/bowling/club/resume").Body), night)
}
