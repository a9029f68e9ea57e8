package bowlingweb_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

const table = "#series tbody th, #series tbody td"

// inEveryBook gives a test a browser whose scorebook is a cookie, and one with a locker.
func inEveryBook(t *testing.T, test func(*testing.T, *sitetest.Site, *webtest.Player)) {
	t.Helper()
	for name, keep := range map[string]func(*webtest.Player) *webtest.Player{"cookie": func(p *webtest.Player) *webtest.Player { return p }, "locker": sitetest.Keep} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			site := sitetest.NewOn(t, storetest.SQLite(t))
			test(t, site, keep(site.Visit("/")))
		})
	}
}

// twoGames leaves game 2 finished on the sheet. Mum has 90 and 50, and Dad 80 and 40.
func twoGames(t *testing.T, player *webtest.Player) {
	t.Helper()
	player.Get("/bowling")
	player.Submit("name", "Mum", "Dad")
	sitetest.Press(t, player, strings.Repeat("9 - 8 - ", 10))
	player.Press("restart")
	sitetest.Press(t, player, strings.Repeat("5 - 4 - ", 10))
}

// correctEarlier taps a score of the series on the player's page, and types another.
func correctEarlier(player *webtest.Player, score, typed string) webtest.Page {
	player.Get(player.Page.Find("#series a:contains('"+score+"')").AttrOr("href", "/missing"))
	return player.Submit("total", typed)
}

// editInBook changes the game with a score, and goes back to the sheet.
func editInBook(player *webtest.Player, score string, values url.Values) webtest.Page {
	entry := "[data-entry='" + score + "']"
	player.Get(player.Get("/bowling/scorebook").Find(entry+" a, a"+entry).AttrOr("href", "/missing"))
	player.Send(player.Fill("[name=total]", values))
	return player.Get("/bowling")
}

func TestAnEarlierGameIsCorrectedInTheSeriesAndTheScorebook(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, _ *sitetest.Site, player *webtest.Player) {
		twoGames(t, player)
		sitetest.Expect(t, "the series", correctEarlier(player, "80", "180").Words("[data-series-result]"), "Dad leads with 220 after 2 games")
		sitetest.Expect(t, "the scorebook", sitetest.Filed(player), "40 50 180 90")
	})
}

func TestAnEarlierGameIsCorrectedBesideANearlyFullScorebook(t *testing.T) {
	t.Parallel()
	file, _ := sitetest.SeasonFile(t, 200)
	player := sitetest.New(t).Visit("/bowling/scorebook")
	player.Upload(file)
	twoGames(t, player)
	player.Press("restart")
	// With these names, sheet and scorebook do not fit one response.
	for _, syllable := range []string{"가", "나", "다"} {
		submitProfile(player, "[data-action=add]", url.Values{"name": {strings.Repeat(syllable, 40)}, "names": {"full"}})
	}
	sitetest.ExpectIn(t, correctEarlier(player, "80", "180").Words(table), "Mum 90 50 140 Dad 180 40 220")
	sitetest.ExpectIn(t, sitetest.Filed(player), "180 90 ")
}

func TestAnImpossibleEarlierScoreIsRefused(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	twoGames(t, player)
	page := correctEarlier(player, "80", "301")
	sitetest.Expect(t, "the refusal", page.Refusal()+" "+page.Find("#total").AttrOr("value", ""), "422 total 301")
	for _, query := range []string{"name=Dad&game=2", "name=Dad&game=0", "name=Tom&game=1"} {
		sitetest.Expect(t, query, player.Get("/bowling/earlier?"+query).Refusal(), "422 no-such-game")
	}
}

func TestAnEarlierGameEditedInTheScorebookChangesTheLeader(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, _ *sitetest.Site, player *webtest.Player) {
		twoGames(t, player)
		player.Press("restart")
		page := editInBook(player, "80", url.Values{"line": {sitetest.Rulebook}})
		sitetest.Expect(t, "the series", page.Words(table), "Mum 90 50 140 Dad 180 40 220")
		sitetest.Expect(t, "after the next ball", player.Submit("pins", "1").Data("series"), "140 220")
	})
}

func TestAnEditThatTheSheetHasNotSeenCountsWhenTheGameEnds(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	player := sitetest.Keep(site.Visit("/"))
	other := sitetest.Join(site.Visit("/"), sitetest.LockerLink(player))
	twoGames(t, player)
	player.Press("undo")
	player.Header.Set("HX-Request", "true")
	editInBook(other, "80", url.Values{"line": {sitetest.Rulebook}})
	sitetest.Expect(t, "the series", player.Submit("pins", "-").Words("[data-series-result]"), "Dad leads with 220 after 2 games")
}

func TestBallsEditedInTheScorebookShowOnTheSheet(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(sitetest.Perfect, "PJS")
	page := editInBook(player, "300", url.Values{"line": {sitetest.Rulebook}})
	sitetest.Expect(t, "the sheet", page.Data("marks")+" "+page.Data("filing"), "X X X 72 8/ F9 X 7/ 9- XX8 filed")
}

func TestATotalEditedInTheScorebookDecidesTheGameAndItsLink(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	twoGames(t, player)
	page := editInBook(player, "40", url.Values{"line": {""}, "total": {"140"}})
	sitetest.Expect(t, "the game", page.Words("[data-result], [data-restated]"), "Total corrected Dad wins with 140!")
	sitetest.Expect(t, "the link", player.Press("share").Words(table), "Mum 90 50 140 Dad 80 140 220")
}

func TestABallCorrectedAfterATotalIsTheLastWord(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(sitetest.Perfect, "PJS")
	editInBook(player, "300", url.Values{"line": {""}, "total": {"140"}})
	player.Get("/bowling/correct?box=092")
	sitetest.Expect(t, "both", player.Submit("pins", "9").Words("[data-result]")+" "+sitetest.Filed(player), "PJS finishes with 299. 299")
}

func TestTwoEqualScoresOfASeriesAreToldApart(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("", "PJS")
	for range 2 {
		sitetest.Press(t, player, sitetest.Perfect)
		player.Press("restart")
	}
	correctEarlier(player, "300", "200")
	sitetest.Expect(t, "the scorebook, newest first", sitetest.Filed(player), "300 200")
}

// withoutTom has Mum finished on 90 and Dad on 80, while Tom is skipped.
func withoutTom(t *testing.T) *webtest.Player {
	t.Helper()
	player := sitetest.New(t).Bowl("9 - 8 - 7 -", "Mum", "Dad", "Tom")
	change(player, "Tom", "skip")
	sitetest.Press(t, player, strings.Repeat("9 - 8 - ", 9))
	return player
}

func TestRestartOffersToEndTheGameWithoutOneWhoHasGone(t *testing.T) {
	t.Parallel()
	player := withoutTom(t)
	sitetest.Expect(t, "the offer on the sheet", player.Page.Words("[data-action=end-without]"), "End the game without Tom")
	sitetest.Expect(t, "the question", player.Press("restart").Words("h1"), "End the game without Tom?")
	sitetest.Expect(t, "the result", player.Press("end").Words("[data-result]"), "Mum wins with 90!")
	page := player.Press("restart")
	sitetest.Expect(t, "the series", page.Words(table)+" "+page.Data("sits-out"), "Mum 90 90 Dad 80 80 Tom – 0 withdrawn")
}

func TestAGameEndsThoughAllWhoFinishedHaveLeft(t *testing.T) {
	t.Parallel()
	player := withoutTom(t)
	change(player, "Mum", "withdraw")
	change(player, "Dad", "withdraw")
	player.Press("restart")
	sitetest.Expect(t, "the result", player.Press("end").Words("[data-result]"), "Mum wins with 90!")
}

func TestOneWhoWasNotSkippedBowlsTheGameAfterAnEndedOne(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(strings.Repeat("9 - ", 19), "Mum", "Dad")
	player.Press("restart")
	player.Press("end")
	page := player.Press("restart")
	sitetest.Expect(t, "the series, and who sits out", page.Words(table)+page.Data("sits-out"), "Mum 90 90 Dad – 0")
}

func TestSomeoneAddedInFrameNineStartsFromTheNextGame(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(strings.Repeat("X ", 8), "PJS")
	page := submitProfile(player, "[data-action=add]", url.Values{"name": {"Kim"}, "start": {"next"}})
	sitetest.Expect(t, "who is up", page.Words(".prompt"), "PJS is up: frame 9, ball 1")
	sitetest.Press(t, player, "X X X X")
	player.Press("restart")
	sitetest.Expect(t, "who follows in the next game", player.Submit("pins", "X").Words("[data-up] h2"), "Kim")
}

func TestALatecomerWhoWasToCatchUpCanWaitInstead(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl(strings.Repeat("X ", 8), "PJS")
	submitProfile(player, "[data-action=add]", url.Values{"name": {"Kim"}})
	sitetest.Expect(t, "who is up", change(player, "Kim", "wait").Words("[data-up] h2"), "PJS")
}

func TestAHandicapStaysWithItsBowlerInANewGroup(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		typed url.Values
		want  string
	}{
		"replaced":         {url.Values{"name": {"Zed", "Bob"}}, "Bob +10"},
		"swapped":          {url.Values{"name": {"Bob", "ann"}}, "Bob +10 ann +108"},
		"moved down":       {url.Values{"name": {"Zed", "Bob", "Ann"}}, "Bob +10 Ann +108"},
		"with a new one":   {url.Values{"name": {"Zed", "Bob"}, "average": {"200"}}, "Zed +18 Bob +10"},
		"with one removed": {url.Values{"average": {""}}, "Bob +10"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			player := sitetest.New(t).Visit("/bowling")
			player.Send(player.Fill("[name=name]", url.Values{"name": {"Ann", "Bob"}, "average": {"100"}, "flat": {"", "+10"}}))
			player.Press("change-bowlers")
			got := player.Send(player.Fill("[name=name]", c.typed)).Words("[data-bowler]:has([data-handicap]) h2, [data-handicap]")
			sitetest.Expect(t, "handicaps", strings.ReplaceAll(got, "Pins 0 · hdcp ", ""), c.want)
		})
	}
}

func TestTheSameCountAgainKeepsASplit(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("", "PJS")
	player.Press("pin-deck")
	player.Submit("standing", "7", "10")
	player.Get("/bowling/correct?box=000")
	sitetest.Expect(t, "splits after 8", player.Submit("pins", "8").Find("[data-split]").Length(), 1)
	player.Get("/bowling/correct?box=000")
	sitetest.Expect(t, "splits after 7", player.Submit("pins", "7").Find("[data-split]").Length(), 0)
}

// laneInGameTwo is a scorer on a club's lane, where Al has bowled one game.
func laneInGameTwo(t *testing.T) (scorer *webtest.Player, sheet string) {
	t.Helper()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	club := site.Club("Al")
	scorer = site.Visit(club.LaneLink(club.StartNight(url.Values{"lanes": {"1"}})))
	sheet = scorer.Press("sheet").URL.Path
	sitetest.Press(t, scorer, sitetest.Perfect)
	scorer.Press("restart")
	return scorer, sheet
}

func TestALaneLeavesEarlierGamesToItsNight(t *testing.T) {
	t.Parallel()
	scorer, sheet := laneInGameTwo(t)
	sitetest.Expect(t, "scores, and links to correct them", scorer.Page.Words("#series td")+scorer.Page.Link("correct-earlier"), "300 300")
	form := webtest.Form{Method: "POST", Action: sheet + "/earlier", Values: url.Values{"at": {scorer.Page.Data("stamp")}, "name": {"Al"}, "game": {"1"}, "total": {"100"}}}
	sitetest.Expect(t, "a correction", scorer.Send(form).Refusal(), "422 lane-game")
}

func TestALaneLeavesNamesAndHandicapsToItsNight(t *testing.T) {
	t.Parallel()
	scorer, _ := laneInGameTwo(t)
	sitetest.Expect(t, "fields", scorer.Press("bowlers").Find("[data-action=edit], [name=average], [name=flat]").Length(), 0)
	for _, values := range []url.Values{{"change": {"edit"}, "bowler": {"0"}, "name": {"Ali"}}, {"name": {"Kim"}, "average": {"150"}}, {"name": {"Kim"}, "flat": {"+5"}}} {
		sitetest.Expect(t, values.Encode(), scorer.Send(scorer.Fill("[data-action=add]", values)).Refusal(), "422 lane-profile")
	}
	sitetest.Expect(t, "a newcomer", scorer.Send(scorer.Fill("[data-action=add]", url.Values{"name": {"Kim"}})).Data("bowler"), "Al Kim")
}
