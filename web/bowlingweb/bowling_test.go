package bowlingweb_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/web/internal/sitetest"
)

func TestTotalsWaitForTheirBonus(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("", "PJS")
	for _, step := range [][2]string{{"10", ""}, {"8", ""}, {"2", "20"}, {"8", "20 38"}} {
		sitetest.Expect(t, "totals after "+step[0], player.Submit("pins", step[0]).Data("total"), step[1])
		sitetest.Expect(t, "cookies written", sitetest.Written(player), "bowling")
	}
}

func TestTheKeypadOffersAndTakesOnlyWhatCanFall(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("10 8 2 8", "PJS")
	sitetest.ExpectAll(t, "keys", player.Page.Texts("[name=pins]:not([disabled])"), "1", "2", "-", "/", "F")
	sitetest.Expect(t, "too many", player.Submit("pins", "3").Words("[data-error=too-many-pins]"), "Only 2 pins are standing.")
	sitetest.Expect(t, "no count", player.Submit("pins", "11").Refusal(), "422 pins")
	sitetest.Expect(t, "totals", player.Submit("pins", "1").Data("total"), "20 38 47")
}

func TestSetUpKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	for want, values := range map[string]url.Values{
		"name":           {"name": {"PJS", "", "KY"}},
		"duplicate-name": {"name": {"PJS", "pjs"}},
		"bowlers":        {"name": strings.Fields("PJS BBB CCC DDD EEE FFF GGG HHH III")},
		"average":        {"name": {"PJS"}, "average": {"301"}},
		"handicap":       {"name": {"PJS"}, "average": {"150"}, "percent": {"all"}},
		"scoring":        {"name": {"PJS"}, "scoring": {"duckpin"}},
	} {
		player := site.Visit("/bowling")
		page := player.Send(player.Fill("[name=name]", values))
		sitetest.Expect(t, "the refusal", page.Refusal(), "422 "+want)
		sitetest.Expect(t, "the first name", page.Find("#name-1").AttrOr("value", ""), "PJS")
	}
}

func TestANameThatLooksLikeMarkupIsText(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	sitetest.Expect(t, "a name that looks like markup", site.Bowl("", "<b>").Page.Words("[data-bowler] h2"), "<b>")
	for _, name := range []string{"<i>", "&lt"} {
		sitetest.Expect(t, "the prompt", site.Bowl("7", name).Page.Words(".prompt"), name+" is up: frame 1, ball 2")
	}
}

func TestUndoGoesBackThroughTheTurns(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("X 8 /", "PJS", "홍길동")
	sitetest.Expect(t, "who is up after undo", player.Press("undo").Words("[data-up] h2"), "홍길동")
	player.Press("undo")
	player.Press("undo")
	sitetest.Expect(t, "undo at the start", player.Press("undo").Refusal(), "422 nothing-to-undo")
}

func TestTheResultNamesATieOrTheWinner(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("", "PJS", "홍길동")
	sitetest.Press(t, player, strings.Repeat("X ", 24))
	sitetest.Expect(t, "a tie", player.Page.Words("[data-result]"), "A tie at 300: PJS, 홍길동.")
	player.Press("undo")
	sitetest.Expect(t, "a win", player.Submit("pins", "0").Words("[data-result]"), "PJS wins with 300!")
}

func TestTheSameFormTwiceIsOneBall(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	start := player.Fill("[name=name]", url.Values{"name": {"PJS"}})
	player.Send(start)
	ball := player.Fill("[name=pins]", url.Values{"pins": {"4"}})
	player.Send(ball)
	sitetest.Expect(t, "the ball again", player.Send(ball).Refusal()+" "+player.Page.Data("marks"), "409 stale 4")
	sitetest.Expect(t, "the set-up again", player.Send(start).Refusal()+" "+player.Page.Data("marks"), "409 stale 4")
	player.Press("undo")
	sitetest.Expect(t, "the ball after an undo", player.Send(ball).Refusal(), "409 stale")
}

func TestDecliningARestartKeepsTheGame(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("X 7", "PJS")
	sitetest.Expect(t, "the question", player.Press("restart").Words("h1"), "Discard this game?")
	sitetest.Expect(t, "marks after declining", player.Press("cancel").Data("marks"), "X 7")
}

func TestChangingBowlersInAnUnfinishedGameAsksFirst(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("X 7", "PJS")
	sitetest.Expect(t, "the warning", player.Press("change-bowlers").Data("notice"), "discards")
	sitetest.Expect(t, "new bowlers, unconfirmed", player.Submit("name", "KYJ").Refusal(), "422 unconfirmed")
	sitetest.Expect(t, "new bowlers, confirmed", player.Press("start").Data("bowler"), "KYJ")
}

func TestAConfirmedRestartGivesAFreshSheet(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("", "KYJ")
	sitetest.Press(t, player, "5")
	player.Press("restart")
	page := player.Press("confirm")
	sitetest.Expect(t, "a fresh sheet", page.Data("bowler")+page.Data("marks"), "KYJ")
}

func TestACorrectionAsksForTheMissingBall(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("X 7 2 5", "PJS")
	correct := func(frame, pins string) {
		player.Get(player.Page.Find("[data-frame='"+frame+"'] a").AttrOr("href", ""))
		player.Submit("pins", pins)
	}
	correct("2", "9")
	sitetest.Expect(t, "the prompt", player.Page.Words(".prompt"), "Missing: PJS’s frame 2, ball 2")
	sitetest.Expect(t, "totals meanwhile", player.Page.Data("total"), "")
	page := player.Submit("pins", "-")
	sitetest.Expect(t, "the sheet", page.Data("marks")+" = "+page.Data("total"), "X 9- 5 = 19 28")
	correct("3", "11")
	sitetest.Expect(t, "an impossible correction", player.Page.Refusal(), "422 pins")
	sitetest.Expect(t, "a box with no ball", player.Send(player.Fill("[name=pins]", url.Values{"box": {"090"}, "pins": {"1"}})).Refusal(), "422 no-such-ball")
}

func TestThePinDeckMixesWithCounts(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("7", "PJS")
	player.Press("pin-deck")
	sitetest.Expect(t, "four left of three", player.Submit("standing", "1", "2", "3", "4").Refusal(), "422 leave")
	player.Submit("standing", "10")
	page := player.Submit("standing", "7", "10")
	sitetest.Expect(t, "pins on offer", page.Find("[name=standing]:not([disabled])").Length(), 2)
	sitetest.Expect(t, "a fallen pin", player.Submit("standing", "5").Refusal(), "422 leave")
	player.Submit("pins", "/")
	page = player.Submit("standing")
	sitetest.Expect(t, "marks", page.Data("marks"), "72 8/ X")
	sitetest.Expect(t, "the split", page.Find("[data-split]").AttrOr("data-frame", ""), "2")
}

func TestHandicapAndSeries(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	player.Send(player.Fill("[name=name]", url.Values{"name": {"", "PJS", "KYJ"}, "average": {"99", "170", ""}, "percent": {"80"}, "scoring": {"current-frame"}}))
	for range 2 {
		player.Press("restart")
		sitetest.Press(t, player, strings.Repeat("7 / 9 / ", 10))
	}
	sitetest.Expect(t, "the winner", player.Page.Words("[data-result]"), "PJS wins with 210!")
	sitetest.ExpectAll(t, "the series", player.Page.Texts("[data-series]"), "2-game total 420", "2-game total 380")
}

func TestAWrittenLineIsScored(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling/score")
	sitetest.Expect(t, "totals", player.Submit("line", sitetest.Rulebook).Data("total"), "30 57 76 85 95 104 124 143 152 180")
}

func TestAnImpossibleLineIsRefused(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling/score")
	sitetest.Expect(t, "too many", player.Submit("line", "X 56").Words("[data-error=too-many-pins]"), "Frame 2: “6” is more than the 5 pins standing.")
	sitetest.Expect(t, "no mark", player.Submit("line", "X 7?").Refusal(), "422 notation")
}

func TestAWrittenLineIsContinued(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling/score")
	player.Submit("line", "X 7")
	player.Press("continue")
	player.Submit("name", "PJS")
	sitetest.Expect(t, "the game, continued", player.Submit("pins", "/").Data("marks"), "X 7/")
}

func TestASheetLinkNeedsNoCookieOrKey(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	link := site.Bowl("X 7 /", "PJS", "홍길동").Press("share").Data("link")
	site.SetKeys(sitetest.SecondKey)
	visitor := site.Bowl("3", "KYJ")
	page := visitor.Get(link)
	sitetest.Expect(t, "the sheet", page.Data("bowler")+" "+page.Data("marks")+sitetest.Written(visitor), "PJS 홍길동 X 7/")
	sitetest.Expect(t, "controls", page.Find("[name=pins], [data-frame] a[href]").Length(), 0)
	sitetest.Expect(t, "a damaged link", visitor.Get(link[:len(link)-3]).Words("h1"), "This link does not open")
	sitetest.Expect(t, "the visitor's game", visitor.Get("/bowling").Data("marks"), "3")
}

func TestTheHomePageLearnsOfASheetInProgress(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	sitetest.Expect(t, "without a sheet", site.Visit("/bowling/resume").Page.Status, http.StatusNoContent)
	sitetest.Expect(t, "after the game", site.Bowl(sitetest.Perfect, "PJS").Get("/bowling/resume").Status, http.StatusNoContent)
	sitetest.ExpectIn(t, string(site.Bowl("X X X", "PJS", "KYJ").Get("/bowling/resume").Body), "KYJ, frame 2")
}

func TestTheDecidingTotalIsTheLargeOne(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	player.Send(player.Fill("[name=name]", url.Values{"name": {"PJS", "KYJ"}, "average": {"170", ""}, "percent": {"80"}}))
	sitetest.Press(t, player, "7 2 8 -")
	sitetest.ExpectAll(t, "totals", player.Page.Texts("[data-bowler] strong"), "Total 49", "Total 8")
}

func TestFeatsAreCalledAsTheyHappen(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("", "PJS")
	var called []string
	for range 12 {
		called = append(called, player.Submit("pins", "X").Words(".feat"))
	}
	sitetest.ExpectAll(t, "the first four", called[:4], "", "Double", "Turkey", "4 in a row")
	sitetest.Expect(t, "the last", called[11], "Perfect")
}

func TestAGameOfSparesIsCalledClean(t *testing.T) {
	t.Parallel()
	sitetest.Expect(t, "all spares", sitetest.New(t).Bowl(strings.Repeat("9 / ", 10)+"9", "PJS").Page.Words(".feat"), "Clean game")
}

func TestAnErrorStandsBesideItsOwnField(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	for id, values := range map[string]url.Values{
		"name-2":    {"name": {"PJS", "KY"}},
		"name-6":    {"name": strings.Fields("AAA BBB CCC DDD EEE aaa")},
		"average-1": {"name": {"PJS"}, "average": {"301"}},
		"basis":     {"name": {"PJS"}, "average": {"150"}, "basis": {"0"}},
		"percent":   {"name": {"PJS"}, "average": {"150"}, "percent": {"120"}},
	} {
		player := site.Visit("/bowling")
		page := player.Send(player.Fill("[name=name]", values))
		sitetest.Expect(t, "the field after the message", page.Find("[data-error] + .field [aria-invalid][autofocus]").AttrOr("id", ""), id)
		sitetest.Expect(t, "folds around it", page.Find("details:not([open]) [data-error]").Length(), 0)
	}
}

func TestHelpGivesTheRulesInPlay(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	page := player.Send(player.Fill("[name=name]", url.Values{"name": {"PJS"}, "scoring": {"current-frame"}}))
	sitetest.ExpectIn(t, page.Words("details"), "30")
	sitetest.Expect(t, "the standard bonus", strings.Contains(page.Words("details"), "next two balls"), false)
}

func TestCorrectingASparesFirstBallWarnsOfItsSecond(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("8 / 8 1", "PJS")
	for box, warns := range map[string]bool{"000": true, "001": false, "010": false} {
		sitetest.Expect(t, "the warning at "+box, strings.Contains(player.Get("/bowling/correct?box="+box).Words("#game .prompt"), "still a spare"), warns)
	}
}
