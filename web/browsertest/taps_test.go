package browsertest

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// tapTwice taps one spot twice, 200 ms apart. The taps carry their times, so a busy machine does not stretch the gap.
func (b *tab) tapTwice(selector string) {
	b.t.Helper()
	const gap = 200 * time.Millisecond
	b.awaitFreshTap()
	x, y := b.centre(selector)
	first := time.Now()
	for _, at := range []time.Time{first, first.Add(gap)} {
		time.Sleep(time.Until(at))
		b.do(chromedp.MouseClickXY(x, y, func(event *input.DispatchMouseEventParams) {
			event.Timestamp = input.TimeSinceEpoch(float64(at.UnixMicro()) / 1e6)
		}))
	}
}

// doubleTap also waits for whatever the second tap might cause.
func (b *tab) doubleTap(selector string) {
	b.t.Helper()
	b.tapTwice(selector)
	b.awaitFreshTap()
}

// afterStrikes is a phone with a sheet for one, who has bowled so many strikes.
func afterStrikes(t *testing.T, strikes int) *tab {
	t.Helper()
	b := newBrowser(t, connect(t), "en")
	b.resize(390, 844)
	b.startBowling("PJS")
	b.keys(strings.Repeat("x", strikes))
	b.await(waiting, "0")
	return b
}

func TestADoubleTapOnTheLastBallOnlyEndsTheGame(t *testing.T) {
	b := afterStrikes(t, 11)
	b.doubleTap(pins('X'))
	b.await(data("state")+"+"+data("max"), "finished300")
}

func TestADoubleTapOnUndoOnlyReopensAFinishedGame(t *testing.T) {
	b := afterStrikes(t, 12)
	b.doubleTap(action("undo"))
	b.await(data("marks")+".slice(-4) +"+waiting, "X XX0")
}

func TestADoubleTapOnACorrectionBowlsNothing(t *testing.T) {
	b := afterStrikes(t, 11)
	b.tap("[data-frame='9'] a")
	b.doubleTap(pins('X'))
	b.await(data("marks")+".slice(-4) +"+waiting, "X XX0")
}

func TestADoubleTapOnNextGameBowlsNothing(t *testing.T) {
	b := afterStrikes(t, 12)
	b.doubleTap(action("restart"))
	b.await(data("marks")+"+"+words(".prompt"), "PJS is up: frame 1, ball 1")
}

func TestTwoQuickStrikesBothCount(t *testing.T) {
	b := afterStrikes(t, 0)
	b.doubleTap(pins('X'))
	b.await(data("marks"), "X X")
}

func TestADoubleTapOnTheWinningGuessOnlyWins(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.resize(390, 844)
	b.open(b.challengeLink("425"))
	b.fill("#guess", "425")
	b.doubleTap("#send")
	b.await(data("state"), "won")
}

func TestDoubleTapsOnGiveUpAndRestartEachDoOneThing(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.resize(390, 844)
	b.open("/baseball")
	b.guessWrong("123")
	b.doubleTap(action("give-up"))
	b.await(data("state"), "gave-up")
	b.doubleTap(action("restart"))
	b.await(data("state")+"+"+find("#guess")+".value +"+data("error"), "playing")
}

func TestADoubleTapStartsOneSheetAndBowlsNothing(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/bowling")
	b.fill("#name-1", "PJS")
	b.doubleTap(action("start"))
	b.await(data("state")+"+"+data("marks")+"+"+data("error"), "playing")
}

func TestASpareOnThePinDeckCountsRightAfterTheFirstBall(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.tap(action("pin-deck"))
	b.tap("[name=standing][value='7']")
	release := b.hold()
	b.tap(action("leave"))
	b.awaitFreshTap()
	for range 3 {
		b.tap(action("leave"))
	}
	release()
	b.await(data("marks")+"+"+waiting, "9/ X X0")
}

func TestEnterDoesNotDiscardAGame(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.bowl("X")
	b.follow(action("change-bowlers"))
	b.fill("#name-1", "KYJ\r")
	b.await(find("[data-notice=discards]")+".getBoundingClientRect().bottom < innerHeight", "true")
	b.open("/bowling")
	b.await(data("bowler")+"+"+data("marks"), "PJSX")
}

func TestSwitchingLanguageKeepsWhatWasTyped(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/bowling")
	b.fill("#name-2", "PJS")
	b.click("[name=scoring][value=no-tap]")
	b.follow(action("language"))
	b.await(`document.documentElement.lang +`+find("#name-2")+".value +"+find("[name=scoring]:checked")+".value", "koPJSno-tap")
	b.open("/baseball")
	b.fill("#guess", "12")
	b.follow(action("language"))
	b.await(`document.documentElement.lang +`+find("#guess")+".value", "en12")
}

func TestBackToARefusedFormFetchesIt(t *testing.T) {
	b := newFullBrowser(t, connect(t).secure(), "en")
	b.open("/bowling/scorebook/add")
	b.fill("#name-1", "Ann")
	b.load(func() { b.fill("#scores-1-1", "1870\r") })
	b.load(func() { b.fill("#scores-1-1", "187\r") })
	b.await(data("entry"), "187")
	b.back()
	b.await(words("h1"), "Add scores")
}
