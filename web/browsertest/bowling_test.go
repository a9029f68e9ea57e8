package browsertest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func pins(key rune) string { return fmt.Sprintf("[name=pins][value='%c']", key) }

func (b *tab) bowl(keys string) {
	b.t.Helper()
	for _, key := range keys {
		b.press(pins(key))
	}
}

func TestTwelveQuickStrikesOverASlowLink(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.latency.Store(int64(200 * time.Millisecond))
	b.awaitFreshTap() // The key is where Start was.
	x, y := b.centre(pins('X'))
	for range 12 {
		b.do(chromedp.MouseClickXY(x, y), chromedp.Sleep(60*time.Millisecond))
	}
	b.await(words("[data-result]"), "PJS finishes with 300.")
	b.press(action("restart"))
	b.keys(strings.Repeat("x", 12))
	b.await(data("series"), "600")
}

func TestKeysAheadOfTheServerLandInOrder(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.bowl("7")
	b.latency.Store(int64(200 * time.Millisecond))
	for _, key := range "28/X" { // The 8 is impossible at the pins that the server last drew.
		b.tap(pins(key))
	}
	b.await(data("marks"), "72 8/ X")
}

func TestAnImpossibleBallIsRefusedWithoutWaitingForTheServer(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	release := b.hold()
	b.keys("56")
	b.await(data("error")+"+' '+"+waiting, "too-many-pins 1")
	b.keys("1")
	release()
	b.await(waiting+"+"+held+"+"+data("marks"), "051")
}

func TestACorrectionAndItsMissingBallLandInOrder(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.bowl("XXX")
	b.tap("[data-frame='1'] a")
	b.latency.Store(int64(200 * time.Millisecond))
	b.keys("72")
	b.await(data("marks")+"+"+waiting, "72 X X0")
	b.await("location.pathname + location.search", "/bowling")
}

func TestThePinDeckRecordsOnceAndStartsEachBallClear(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.tap(action("pin-deck"))
	b.tap("[name=standing][value='7']")
	b.tap("[name=standing][value='10']")
	b.latency.Store(int64(200 * time.Millisecond))
	b.move(func() { b.tapTwice(action("leave")) })
	b.tap("[name=standing][value='7']")
	b.bowl("-")
	b.await(data("marks")+` + ", ticked " + document.querySelectorAll("#deck :checked").length`, "8-, ticked 0")
	b.tap("[data-frame='1'] a")
	b.bowl("X")
	b.await(data("marks")+"+"+shown("#deck"), "Xtrue")
}

func TestATabCatchesUpWithAnother(t *testing.T) {
	first := newFullBrowser(t, connect(t), "en")
	first.startBowling("PJS")
	second := first.newTab()
	second.open("/bowling")
	second.bowl("7")
	stamp := second.read(data("stamp"))
	_, err := chromedp.Call(first.ctx, page.BringToFront, struct{}{})
	first.must(err)
	// The 7 alone may be the other tab's waiting move, before its answer has reached this tab's storage.
	first.await(data("marks")+"+"+data("stamp"), "7"+stamp)
	first.bowl("/")
	first.await(data("error")+"+"+data("marks"), "7/")
}

func TestAnOutdatedPageShowsTheCurrentGame(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.postElsewhere("/bowling/ball", "pins=7")
	b.bowl("X")
	b.await(data("error")+"+"+data("marks")+"+"+held, "stale7X")
	b.bowl("/")
	b.await(data("error")+"+"+data("marks"), "7/")
}

func TestBowlingWithoutScripts(t *testing.T) {
	b := newFullBrowser(t, connect(t), "ko")
	b.disableScripts()
	b.startBowling("홍길동")
	b.bowl("X8/8")
	b.do(chromedp.Reload())
	b.await(data("total"), "20 38")
	b.back()
	b.await(data("marks"), "X 8/ 8")
	b.bowl("1" + strings.Repeat("X", 9))
	b.await(words("[data-result]"), "홍길동, 257점으로 마쳤습니다.")
}

func TestBowlingByKeyboardAlone(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/bowling")
	b.tabTo("#name-1")
	b.keys("PJS\r")
	b.await(data("state"), "playing")
	b.tabTo(pins('8'))
	b.move(func() { b.keys(" ") })
	b.await(words("#announcer"), "PJS: 8 pins. Total 0. PJS is up: frame 1, ball 2")
	b.await("document.activeElement.id", "keypad")
	b.keys("/9\b-f")
	b.await(data("marks"), "8/ -F")
	b.tabTo("[data-frame='2'] a")
	b.keys("\r")
	b.await(words(".prompt"), "Correct PJS’s frame 2, ball 1")
	b.keys("x")
	b.await(data("marks"), "8/ X")
	b.keys(strings.Repeat("x", 10))
	b.await(words("[data-result]"), "PJS finishes with 290.")
}

func TestASeriesForFourWithACorrection(t *testing.T) {
	b := newBrowser(t, connect(t), "ko")
	b.startBowling("홍길동", "김철수", "PJS", "KYJ")
	const round, tenth = "X" + "9/" + "81" + "7-", "XXX" + "9/9" + "81" + "7-"
	for game := range 3 {
		if game > 0 {
			b.press(action("restart"))
		}
		b.bowl(round)
		b.keys(strings.Repeat(round, 8) + tenth)
		b.await(data("state"), "finished")
	}
	b.tap("[data-bowler=KYJ] [data-frame='3'] i:nth-of-type(2)")
	b.await(words(".prompt"), "수정: KYJ 3프레임 2구")
	b.press(pins('/'))
	b.await(data("series"), "900 570 270 220")
	b.await("document.documentElement.scrollWidth", "320")
	b.open("/bowling/scorebook")
	b.await(data("average"), "300 190 90 73")
	b.follow(action("bowler"))
	b.await(words(`[data-figure="figure.high-series"] b`), "900")
}

func TestFullNamesAndReturningBowlersTakeOneTap(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/bowling")
	b.fill("#name-1", "이준\r")
	b.await(data("error"), "name")
	b.load(func() { b.keys("\r") })
	b.await(data("error"), "name")
	b.follow(action("full-names"))
	b.await(data("bowler"), "이준")
	b.open("/bowling/new")
	b.fill("#name-1", "Al")
	b.tap("[data-name='이준']")
	b.follow(action("start"))
	b.await(data("bowler"), "Al 이준")
}

func TestAHandicapMovesWithItsNameAsItIsTyped(t *testing.T) {
	const averages = `[1, 2].map((place) => document.querySelector("#average-" + place).value).join()`
	b := newBrowser(t, connect(t), "en")
	b.open("/bowling")
	b.tap("details + details summary")
	b.fill("#name-1", "Ann")
	b.fill("#average-1", "100")
	b.follow(action("start"))
	b.open("/bowling/new")
	b.fill("#name-1", "Zed")
	b.await(averages, ",")
	b.tap("[data-name=Ann]")
	b.await(averages, ",100")
	b.fill("#average-1", "100")
	b.follow(action("start"))
	b.await(data("handicap"), "108 108")
}

func TestAFullSheetPrintsOnOnePage(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/bowling")
	b.tap("summary")
	b.tap("details + details summary")
	for i := 1; i <= 8; i++ {
		b.fill(fmt.Sprintf("#name-%d", i), fmt.Sprintf("No%d", i))
		b.fill(fmt.Sprintf("#average-%d", i), "150")
	}
	b.follow(action("start"))
	b.keys(strings.Repeat("x", 96))
	b.await(data("state"), "finished")
	b.press(action("restart"))
	for _, path := range []string{"/bowling", "/bowling/share"} {
		b.open(path)
		for _, sideways := range []bool{false, true} {
			if pages := b.printedPages(sideways); pages != 1 {
				t.Errorf("%s, sideways %t, prints on %d pages", path, sideways, pages)
			}
		}
	}
}

func (b *tab) tourBowling(check func(string)) {
	b.open("/bowling")
	b.tap("details + details summary")
	b.fill("#name-1", "홍길동")
	b.fill("#name-2", "PJS")
	b.fill("#average-1", "170")
	b.follow(action("start"))
	b.bowl("XF/7")
	check("a sheet")
	b.follow(action("restart"))
	check("asking before a restart")
	b.open("/bowling/new")
	check("changing bowlers")
	b.open("/bowling/bowlers")
	b.fill("#name-3", "이준\r")
	b.await(data("error"), "name")
	check("adding a bowler with a short name")
	b.open("/bowling?deck=1")
	b.bowl("/")
	b.tap("[name=standing][value='7']")
	b.tap("[name=standing][value='10']")
	b.press(action("leave"))
	b.down.Store(true)
	b.tap(pins('-'))
	b.await(words("#waiting [data-part=delay]")+` !== ""`, "true")
	check("the pin deck, and a ball that waits")
	b.foreign.Store(true)
	b.down.Store(false)
	b.await(held, "-")
	check("a ball that was not saved")
	b.foreign.Store(false)
	b.press(action("resend"))
	b.tap("[data-bowler=PJS] [data-frame='1'] a")
	check("a correction")
	b.tap(action("cancel"))
	b.keys(strings.Repeat("x", 20))
	b.await(data("state"), "finished")
	check("a finished sheet")
	b.press(action("restart"))
	check("a series")
	b.follow(action("correct-earlier"))
	check("correcting an earlier game")
	b.open("/bowling/bowlers")
	b.follow("[data-roster=PJS] " + action("skip"))
	b.keys(strings.Repeat("x", 12))
	b.await(shown(action("end-without")), "true")
	check("a sheet that waits for one who was skipped")
	b.follow(action("end-without"))
	check("ending a game without them")
	b.follow(action("end"))
	b.follow(action("share"))
	check("a shared sheet")
}
