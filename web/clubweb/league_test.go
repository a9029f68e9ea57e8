package clubweb_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

const (
	week1, week2, week3 = "2026-12-04", "2026-12-11", "2026-12-18"
	aces, bees, cats    = 1, 2, 3
	fourTeams           = "Aces\nAl 150\nAmy 180\n\nBees\nBo 160\nBea 190\n\nCats\nCy 170\nCat 170\n\nDogs\nDi 200\nDan 100"
)

// smallRules gives a handicap of 200 less the average, and a point for each of two games and the series.
func smallRules() url.Values {
	return url.Values{"team-size": {"2"}, "games": {"2"}, "legal-line-up": {"1"}, "basis": {"200"}, "percent": {"100"}}
}

// smallLeague has Aces v Dogs and Bees v Cats in its first week, which has started, and Aces v Cats in its second.
func smallLeague(site *sitetest.Site) sitetest.League {
	l := site.League(smallRules())
	l.SetUp(url.Values{"teams": {fourTeams}, "weeks": {"4"}, "positions": {"4"}, "settle-games": {"2"}})
	l.Start(week1)
	return l
}

func newSmallLeague(t *testing.T) sitetest.League {
	t.Helper()
	t.Parallel()
	return smallLeague(sitetest.NewOn(t, storetest.SQLite(t)))
}

// score enters rows as GridForm takes them. An "a" marks a game absent.
func score(player *webtest.Player, sheet string, rows ...string) webtest.Page {
	player.Get(sheet)
	form := sitetest.GridForm(player, rows...)
	for field, boxes := range form.Values {
		for game, box := range boxes {
			if entrant, isRow := strings.CutPrefix(field, "scores-"); isRow && box == "a" {
				boxes[game] = ""
				form.Values.Add("absent-"+entrant, string(rune('0'+game)))
			}
		}
	}
	return player.Send(form)
}

func standings(l sitetest.League, query string) string {
	return strings.Join(l.Get(l.Home+query).Texts("#standings tbody tr > *"), " ")
}

func bowlFirstWeek(l sitetest.League) {
	score(l.Player, l.Match(week1, aces), "Al,160,140", "Amy,180,180", "Di,200,210", "Dan,100,80")
	score(l.Player, l.Match(week1, bees), "Bo,a,a", "Bea,200,190", "Cy,170,170", "Cat,170,171")
}

func TestAWeekIsScoredWithAnAbsentee(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		l := smallLeague(site)
		bowlFirstWeek(l)
		// Aces 410 and 390 v Dogs 400 and 390; Bees 400 and 390 v Cats 400 and 401.
		sitetest.Expect(t, "the standings", standings(l, ""),
			"1 Cats 2.5 0.5 83.3 340 801 2 Aces 2.5 0.5 83.3 330 800 3 Bees 0.5 2.5 16.7 345 790 3 Dogs 0.5 2.5 16.7 295 790")
		sheet := site.Visit(l.Home).Page
		sitetest.Expect(t, "the absentee", sheet.Words("[data-member=Bo] td"), "0 0 – 160 40")
		sitetest.Expect(t, "a bowler", sheet.Words("[data-member=Dan] td"), "2 180 90 90 110")
		sitetest.Expect(t, "the high games", sheet.Words("#bowler-highs [data-high=game] dd"), "210 Di 200 Bea 180 Amy")
		sitetest.Expect(t, "the next lanes", len(sheet.Texts("#next li")), 2)
		night := site.Visit(l.Home + "/night/" + week1).Page
		sitetest.Expect(t, "a sheet", night.Words("[data-team=Bees] td"), "a150 a150 300 200 190 390 350 340 690 50 50 100 400 390 790 0.5  ")
	})
}

func TestASubstituteBowlsOnTheirOwnAverageAndTheRegularReturns(t *testing.T) {
	l := newSmallLeague(t)
	l.Get(l.Match(week1, aces) + "/line-up")
	l.Send(l.Fill("[name=substitute]", url.Values{"place-1": {"Amy"}, "place-2": {"\tnew"}, "substitute": {"Zed"}}))
	sheet := score(l.Player, l.Match(week1, aces), "Amy,180,180", "Zed,101,120", "Di,200,200", "Dan,100,100")
	sitetest.Expect(t, "a newcomer's average", sheet.Words("[data-entrant=Zed] small"), "110 · +90 · new")
	sitetest.Expect(t, "the totals", sheet.Words("[data-team=Aces] [data-sum=total] span"), "Total 391 410 801")
	sitetest.Expect(t, "their record", l.Get(l.Home).Words("[data-member=Zed] td"), "2 221 110 110 90")
	l.Start(week2)
	sitetest.Expect(t, "the next line-up", l.Get(l.Match(week2, aces)).Words("[data-team=Aces] [data-entrant] bdi"), "Amy Al")

	l.Get(l.Match(week1, aces) + "/line-up")
	sitetest.Expect(t, "taking out someone with scores", l.Submit("place-2", "Sue").Refusal(), "422 bowled-already")
	sitetest.Expect(t, "one person twice", l.Send(l.Fill("[name=place-1]", url.Values{"place-1": {"Bo"}})).Refusal(), "422 bowled-already")
	l.Get(l.Match(week2, aces) + "/line-up")
	sitetest.Expect(t, "a rival's bowler", l.Submit("place-2", "Bo").Refusal(), "422 placed-twice")
}

func TestAForfeitsOpponentEarnsItsPoints(t *testing.T) {
	l := newSmallLeague(t)
	sheet := score(l.Player, l.Match(week1, aces), "Al,130,129", "Amy,180,180", "Di,a,a", "Dan,a,a")
	sitetest.Expect(t, "the points for 310 a game", sheet.Words("[data-team=Aces] [data-sum=points] span"), "Points 1  ")
	sitetest.Expect(t, "what it takes", sheet.Words("[data-team=Aces] [data-sum=target] span"), "Scratch to earn 310 310 620")
	sitetest.ExpectIn(t, standings(l, ""), "1 Aces 1 2 33.3 309 759 2 Bees 0 0 0.0 0 0 2 Cats 0 0 0.0 0 0 2 Dogs 0 3 0.0 0 0")
	l.SetUp(url.Values{"unopposed": {"given"}})
	sitetest.ExpectIn(t, standings(l, ""), "1 Aces 3 0 ")
}

func TestACorrectionAsksBeforeItChangesLaterWeeks(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		l := smallLeague(site)
		bowlFirstWeek(l)
		l.Start(week2)
		score(l.Player, l.Match(week2, aces), "Al,151,151", "Amy,180,180", "Cy,170,170", "Cat,170,170")
		before := standings(l, "")
		correct := func(second string) webtest.Page { return score(l.Player, l.Match(week1, aces), "Al,160,"+second) }

		page := correct("144")
		sitetest.Expect(t, "the averages", page.Words("[data-average-change]"), week2+" Al: 150 → 152")
		sitetest.Expect(t, "the matches whose points change", len(page.Texts("[data-points-change]")), 1)
		sitetest.ExpectIn(t, l.Press("apply-averages").Words("#results"), "3")
		sitetest.Expect(t, "the second week", l.Get(l.Home+"/night/"+week2).Find("[data-team=Aces]").AttrOr("data-won", ""), "0")
		correct("140")
		l.Press("apply-averages")
		sitetest.Expect(t, "the standings after its reversal", standings(l, ""), before)

		correct("144")
		sitetest.Expect(t, "the question once it is answered", l.Press("keep-averages").Find("#outdated").Length(), 0)
		sitetest.Expect(t, "the second week as bowled", l.Get(l.Home+"/night/"+week2).Find("[data-team=Aces]").AttrOr("data-won", ""), "3")
		sitetest.Expect(t, "another correction", correct("150").Words("[data-average-change]"), week2+" Al: 150 → 155")
	})
}

func TestAWeekStartedEarlyTakesTheAveragesOfItsDay(t *testing.T) {
	l := newSmallLeague(t)
	l.Start(week2)
	bowlFirstWeek(l)
	sitetest.Expect(t, "the average", score(l.Player, l.Match(week2, bees), "Dan,100,").Words("[data-entrant=Dan] small"), "90 · +110")
	sitetest.Expect(t, "questions", l.Page.Find("#outdated").Length(), 0)
}

func TestAPostponedMatchCountsFromTheWeekInWhichItIsBowled(t *testing.T) {
	l := newSmallLeague(t)
	score(l.Player, l.Match(week1, aces), "Al,160,140", "Amy,180,180", "Di,200,210", "Dan,100,80")
	l.Get(l.Match(week1, aces) + "/change")
	sitetest.Expect(t, "moving a match with scores", l.Submit("date", "2026-12-05").Refusal(), "422 match-begun")
	l.Get(l.Match(week1, bees) + "/change")
	l.Press("postpone")
	sitetest.ExpectIn(t, l.Get(l.Home).Words("#results"), "Postponed")
	l.Get(l.Match(week1, bees) + "/change")
	sitetest.Expect(t, "a date on which they bowl", l.Submit("date", week2).Refusal(), "422 team-busy")
	l.Submit("date", "2026-12-13")
	l.Start("2026-12-13")
	score(l.Player, l.Match(week1, bees), "Bo,200,200", "Bea,200,200", "Cy,170,170", "Cat,170,171")
	sitetest.ExpectIn(t, standings(l, ""), "1 Bees 3 0")
	sitetest.ExpectIn(t, standings(l, "?week="+week1), "1 Aces 2.5 0.5 83.3 330 800 2 Dogs")
}

func TestAPositionRoundFollowsTheStandingsAndAnOverride(t *testing.T) {
	l := newSmallLeague(t)
	bowlFirstWeek(l)
	l.Get(l.Match(week1, aces) + "/change")
	fields := url.Values{"won-1": {"3"}, "won-2": {"1"}, "reason": {"Late <b>"}}
	sitetest.Expect(t, "more than is at stake", l.Send(l.Fill("[name=reason]", fields)).Refusal(), "422 points")
	winner := l.Page.Words(".field:has([name=won-1]) span")
	l.Submit("won-2", "0")
	sitetest.ExpectIn(t, l.Get(l.Home).Words("#results"), "Points set by the secretary: Late <b>")
	sitetest.ExpectIn(t, l.Start("2026-12-25").Data("match"), winner+" v Cats")
}

func TestAMatchIsScoredFromItsLane(t *testing.T) {
	site := sitetest.NewOn(t, storetest.SQLite(t))
	t.Parallel()
	l := smallLeague(site)
	l.Start("2026-12-25")
	lane := site.Visit(l.LaneLink(l.Home + "/night/2026-12-25"))
	address := lane.Page.URL.Path
	score(lane, address, "Amy,a,", "Bo,200,", "Bea,200,")
	form := sitetest.GridForm(lane)
	form.Values["entrant"], form.Values["was-8"], form.Values["scores-8"] = []string{"8"}, []string{"0"}, []string{"99"}
	sitetest.Expect(t, "a score for another match", lane.Send(form).Refusal(), "422 strays")
	lane.Press("sheet")
	sitetest.Press(t, lane, sitetest.Perfect)
	sitetest.Expect(t, "the first game", lane.Get(address).Words("[data-team=Aces] [data-sum] span"), "Scratch 470  470 Handicap 70  70 Total 540  540 Points 1  ")
}

func TestTheSetUpLosesNothingAndSaysWhatIsWrong(t *testing.T) {
	l := newSmallLeague(t)
	bowlFirstWeek(l)
	for want, fields := range map[string]url.Values{
		"team-count":        {"teams": {"Aces\nAl\nBo"}},
		"listed-twice":      {"teams": {fourTeams + "\nAl"}},
		"team-line":         {"teams": {fourTeams + "\nEd 999"}},
		"league-underway":   {"team-size": {"3"}},
		"points":            {"game-points": {"0.3"}},
		"no-stakes":         {"game-points": {"0"}, "series-points": {""}},
		"range":             {"percent": {"101"}},
		"week-off":          {"off": {"2026-12-12"}},
		"position":          {"positions": {"9"}},
		"schedule-too-long": {"weeks": {"60"}},
	} {
		page := l.SetUp(fields)
		sitetest.Expect(t, "the refusal", page.Refusal(), "422 "+want)
		for name := range fields {
			sitetest.Expect(t, "the typed "+name, l.Fill("[name=teams]", nil).Values.Get(name), fields.Get(name))
		}
	}
}

func TestALeagueUnderWayTakesANewNameTeamAndPlan(t *testing.T) {
	l := newSmallLeague(t)
	bowlFirstWeek(l)
	l.SetUp(url.Values{"teams": {strings.Replace(fourTeams, "Aces", "Apes", 1) + "\n\nEels: Ed 150, Eve"}, "weeks": {"6"}, "off": {week3}})
	sitetest.ExpectIn(t, standings(l, ""), "2 Apes 2.5 0.5")
	sitetest.Expect(t, "the weeks", l.Press("schedule").Data("week"), week1+" "+week2+" 2026-12-25 2027-01-01 2027-01-08 2027-01-15")
}

func TestAPresetShowsItsExamplesAndSavesNothing(t *testing.T) {
	t.Parallel()
	l := sitetest.NewOn(t, storetest.SQLite(t)).League(nil)
	sitetest.Expect(t, "the default", l.Page.Words("[data-rule=handicap]"), "Handicap per bowler. Average 160: 90% of 220 − 160 = 54.")
	page := l.SetUp(url.Values{"teams": {"Aces"}, "preset": {"seven"}})
	sitetest.Expect(t, "the preset", page.Words("[data-rule=handicap], #teams"), "Aces Handicap per team. Averages that add up to 640: 90% of 880 − 640 = 216.")
	sitetest.ExpectIn(t, l.Get(l.At+"/setup").Words("[data-rule=points]"), "That makes 4 a match")
}

func TestATeamsCalendarHasItsMatches(t *testing.T) {
	l := newSmallLeague(t)
	l.Get(l.At + "/schedule?team=1")
	file := string(l.Press("calendar").Body)
	sitetest.Expect(t, "the events", strings.Count(file, "BEGIN:VEVENT"), 4)
	sitetest.ExpectIn(t, file, "DTSTART;VALUE=DATE:20261225\r\nSUMMARY:Winter: Aces · Position round\r\n")
}

func TestRemovingALeagueKeepsItsGames(t *testing.T) {
	l := newSmallLeague(t)
	bowlFirstWeek(l)
	l.Get(l.Home + "/seasons")
	sitetest.Expect(t, "dates without its matches", l.Send(l.Fill("[data-action=save-season]", url.Values{"from": {week2}})).Refusal(), "422 matches-outside")
	l.Press("remove-league")
	l.Press("confirm")
	page := l.Get(l.Home)
	sitetest.Expect(t, "the season", page.Data("team")+page.Find("[data-member=Dan]").AttrOr("data-average", ""), "90")
}

func TestAWithdrawnTeamKeepsItsResultsAndGetsNoMatches(t *testing.T) {
	l := newSmallLeague(t)
	bowlFirstWeek(l)
	for range 2 {
		l.SetUp(url.Values{"teams": {strings.Replace(fourTeams, "Cats\nCy 170\nCat 170\n\n", "", 1)}})
		sitetest.ExpectIn(t, standings(l, ""), "1 Cats withdrawn 2.5 0.5")
	}
	l.Start("2026-12-25")
	sitetest.Expect(t, "its matches", strings.Count(l.Get(l.At+"/schedule").Data("match"), "Cats"), 1)
}

func TestADoubtfulListOrAnOlderFormIsNotSavedUnasked(t *testing.T) {
	l := newSmallLeague(t)
	bowlFirstWeek(l)
	for typed, want := range map[string]string{
		strings.Replace(fourTeams, "Amy", "Amie", 1): "No longer listed: Amy.",
		strings.Replace(fourTeams, "\n\n", "\n", 1):  "Bowlers: 5, for teams of 2",
	} {
		l.Get(l.At + "/setup")
		sitetest.ExpectIn(t, l.Submit("teams", typed).Words("[data-question]"), want)
		sitetest.Expect(t, "the members", l.Get(l.Home).Words("[data-action=roster]"), "Members (9)")
	}
	l.Get(l.At + "/setup")
	older := l.Fill("[name=teams]", url.Values{"weeks": {"5"}})
	l.SetUp(url.Values{"percent": {"80%"}})
	sitetest.Expect(t, "an older form", l.Send(older).Refusal(), "409 stale")
	again := l.Fill("[name=teams]", nil)
	sitetest.Expect(t, "sending it again, twice", l.Send(again).Status+l.Send(again).Status, 400)
}

func TestTwoWhoBowledInOneWeekAreNotMerged(t *testing.T) {
	l := newSmallLeague(t)
	bowlFirstWeek(l)
	l.Get(l.Home + "/member?name=Al")
	sitetest.Expect(t, "merging", l.Send(l.Fill("[name=new-name]", url.Values{"new-name": {"Di"}, "merge": {"Di"}})).Refusal(), "422 placed-twice")
}
