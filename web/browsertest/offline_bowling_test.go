package browsertest

import (
	"strings"
	"testing"
	"time"
)

const outboxIsEmpty = `JSON.parse(localStorage["outbox:/bowling"]).value.moves.length === 0`

// afterOneVisit has seen only the home page.
func afterOneVisit(t *testing.T, language string) *tab {
	t.Helper()
	b := newBrowser(t, connect(t).secure(), language)
	b.open("/")
	b.awaitWorker()
	return b
}

// startWithNoSignal begins a sheet for PJS and another, from the home page.
func (b *tab) startWithNoSignal(second string) {
	b.t.Helper()
	b.open("/")
	b.tap(".game-link.bowling")
	b.fill("#name-1", "PJS")
	b.fill("#name-2", second)
	b.tap(action("start"))
	b.await(data("state"), "playing")
}

func (b *tab) changeBowlers(change func()) {
	b.t.Helper()
	b.click(action("bowlers"))
	b.await(shown("[data-roster]"), "true")
	change()
	b.await(shown("#game"), "true")
}

func TestTotalsAreTrueWithNoSignal(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.bowl("X7/")
	b.stop()
	b.keys("9-xx8/")
	b.await(data("total")+"+' '+"+data("max"), "20 39 48 76 96 236")
	b.keys("x72x9/x")
	b.await(data("total")+"+' '+"+words("[data-result]"), "20 39 48 76 96 116 135 144 164 184 PJS finishes with 184.")
}

func TestAWholeSeriesIsScoredAfterOneVisitAndFiledOnce(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.stop()
	b.startWithNoSignal("KYJ")
	b.click(action("pin-deck"))
	b.leave("7", "10")
	b.keys("-" + strings.Repeat("x9-", 9) + "xxx")
	b.await(words("[data-result]")+"+"+data("filing"), "KYJ wins with 300!waits")

	b.click(action("restart"))
	b.keys("xx")
	b.changeBowlers(func() {
		b.fill("#name-3", "Lee")
		b.fill("#average-3", "120\r")
	})
	b.changeBowlers(func() { b.click("[data-roster=PJS] " + action("withdraw")) })
	b.keys("x" + strings.Repeat("9-x", 9) + "xx")
	b.open("/bowling")
	b.await(words("#series tbody"), "PJS89–+089KYJ300100+0400Lee–300+90390")

	b.open("/bowling/scorebook")
	b.await(words("h1"), "You are offline")
	b.resume(t)
	b.await(data("entry")+"+' '+"+waiting, "300 100 300 89 0")
	b.open("/bowling")
	b.await(words("[data-series-result]")+"+"+data("filing"), "KYJ leads with 400 after 2 gamesfiled")
}

func TestAnUnfinishedGameIsEndedOrDiscardedWithNoSignal(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.stop()
	b.startWithNoSignal("KYJ")
	b.keys("x7")
	b.click(action("restart"))
	b.await(words("h1"), "Discard this game?")
	b.click(action("confirm"))
	b.await(data("state")+"+"+data("marks"), "playing")
	b.changeBowlers(func() { b.click("[data-roster=KYJ] " + action("skip")) })
	b.keys(strings.Repeat("x", 12))
	b.click(action("end-without"))
	b.await(words("h1"), "End the game without KYJ?")
	b.click(action("end"))
	b.await(words("[data-result]"), "PJS wins with 300!")
	b.resume(t)
	b.await(data("filing")+"+"+held, "filed")
}

func TestTheCopyOfTheSetUpRefusesAsTheServerDoes(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.stop()
	b.open("/bowling")
	b.fill("#name-1", "PJS")
	b.fill("#name-2", "pjs\r")
	b.await(data("error")+"+document.activeElement.id", "duplicate-namename-2")
	b.fill("#name-2", "Mike\r")
	b.await(data("error"), "name")
	b.tap(action("full-names"))
	b.await(data("bowler"), "PJS Mike")
	b.keys("x")
	b.click(action("change-bowlers"))
	b.await(find("#name-2")+"?.value + "+shown("[data-notice=discards]"), "Miketrue")
	b.click(action("start"))
	b.await(data("bowler")+"+"+data("marks"), "PJS Mike")
	b.resume(t)
	b.await(waiting+"+"+held+"+"+data("marks"), "0")
}

func TestASheetIsStartedWhenTheSignalDropsOverTheForm(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.open("/bowling")
	b.stop()
	b.fill("#name-1", "PJS\r")
	b.await(data("bowler")+"+"+waiting, "PJS1")
}

func TestAGameIsFiledUnderTheDateOnWhichItWasBowled(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.startBowling("PJS")
	b.stop()
	b.read(`Date.prototype.toLocaleDateString = () => "2025-12-31"`)
	b.keys(strings.Repeat("x", 12))
	b.open("/")
	b.resume(t)
	b.await(outboxIsEmpty, "true")
	b.open("/bowling/scorebook")
	b.await(words("[data-entry]")+`.includes("2025-12-31")`, "true")
}

func TestTwoTabsAndLostAnswersFileEachGameOnce(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.open("/locker")
	b.follow(action("keep"))
	b.startBowling("PJS")
	b.stop()
	b.keys(strings.Repeat("x", 12))
	b.click(action("restart"))
	other := b.newTab()
	other.open("/bowling")
	other.await(data("series")+"+' '+"+waiting, "300 13")
	other.keys(strings.Repeat("9-", 10))
	b.await(waiting, "33")
	b.resume(t)
	for deadline := time.Now().Add(patience); b.read(outboxIsEmpty) != "true" && time.Now().Before(deadline); {
		// Now and then an answer loses its body, or all of it.
		b.cut.Store(time.Now().UnixMilli()%400 < 30)
		b.deaf.Store(time.Now().UnixMilli()%400 > 370)
		b.read(`dispatchEvent(new Event("online"))`)
		other.read(`dispatchEvent(new Event("online"))`)
	}
	b.cut.Store(false)
	b.deaf.Store(false)
	other.await(waiting+"+"+held+"+"+shown("#other-sheet"), "0false")
	b.open("/bowling/scorebook")
	b.await(data("entry"), "90 300")
}

func TestASheetThatChangedMeanwhileIsKeptToo(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.startBowling("PJS")
	b.bowl("X")
	b.down.Store(true)
	b.keys(strings.Repeat("x", 11))
	b.await(words("#waiting [data-part=delay]"), "· no signal")
	b.postElsewhere("/bowling/ball", "pins=4")
	b.open("/")
	b.down.Store(false)
	b.await(outboxIsEmpty, "true")
	b.tap("#attention")
	b.await(words("[data-result]")+"+"+data("filing")+"+"+shown("#other-sheet"), "PJS finishes with 300.filedtrue")
	b.tap(action("open-other"))
	b.await(data("marks")+"+' '+"+words("#other-sheet b")+"+' '+"+waiting, "X 4 PJS 300 0")
	b.keys("-" + strings.Repeat("9-", 8))
	b.await(data("filing"), "filed")
	b.open("/bowling/scorebook")
	b.await(data("entry"), "90 300")
}

func TestASheetStartedWithNoSignalKeepsOneThatThePhoneHadNotSeen(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.startBowling("Old")
	b.bowl("X")
	b.read("localStorage.clear()")
	b.stop()
	b.startWithNoSignal("KYJ")
	b.keys("7")
	b.resume(t)
	b.await(waiting+"+"+held+"+"+data("marks")+"+"+words("#other-sheet b"), "07Old 0")
}

func TestBallsThatTheSecondReleaseQueuedAreSent(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.startBowling("PJS")
	b.read(`localStorage["outbox:/bowling"] = JSON.stringify({ version: 1, value: {
		html: '<div id="game" data-state="playing" data-path="/bowling" data-stamp="' + ` + data("stamp") + ` + '" data-scoring="standard" data-undo=""></div>',
		moves: ["X", "7", "%2F"].map((key, i) => ({ path: "/bowling/ball", label: key, id: "id" + i, fields: "reply=changes&pins=" + key })),
		held: [],
	} })`)
	b.postsFail.Store(true)
	b.open("/bowling")
	b.await(data("total")+"+' '+"+waiting, "20 3")
	b.postsFail.Store(false)
	b.await(waiting+"+"+held+"+"+data("marks"), "0X 7/")
}

func TestALiveSheetShowsTrueTotalsForBallsThatWait(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.liveSheet("PJS")
	room := b.read(here)
	b.awaitCopy(room)
	b.bowl("X")
	b.stop()
	b.keys("72")
	b.open("/")
	b.follow("[data-kept-pages] a")
	b.await(data("total")+"+' '+"+unsaved, "19 28 7 2")
	b.resume(t)
	b.await(data("total")+"+' '+"+waiting+"+"+held+"+"+unsaved, "19 28 0")
}
