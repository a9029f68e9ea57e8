package browsertest

import (
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"strike/internal/bowling"
)

const (
	waiting = `(document.querySelector("#waiting").hidden ? "0" : document.querySelector("#waiting b").textContent)`
	held    = `(document.querySelector("#held").hidden ? "" : document.querySelector("#held b").textContent)`
	unsaved = `[...document.querySelectorAll(".unsaved")].map((e) => e.firstChild.textContent).join(" ")`
)

// postElsewhere makes a move as another device with the same cookie would, unseen by the page.
func (b *tab) postElsewhere(path, fields string) {
	b.t.Helper()
	b.read(`fetch("` + path + `", { method: "POST", body: new URLSearchParams("` + fields + `&at=" + ` + data("stamp") + `), headers: { Bypass: "1" } })`)
}

func TestABallShowsBeforeItsAnswer(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS", "KYJ")
	release := b.hold()
	b.tap(pins('X'))
	b.tap(pins('8'))
	b.await(unsaved, "X 8")
	b.await(words(".prompt"), "KYJ is up: frame 1, ball 2")
	b.await(find(pins('3'))+".disabled", "true")
	b.await(waiting, "2")
	release()
	b.await(unsaved+"+"+waiting, "0")
	b.await(data("marks"), "X 8")
}

func TestBallsWaitWithoutASignalAndOutliveAReload(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.postsFail.Store(true)
	b.tap(pins('8'))
	b.await(words("#announcer"), "Entries to send: 1 · no signal")
	b.keys("1x")
	b.await(words("#announcer"), "PJS: Strike. Total 9. PJS is up: frame 3, ball 1")
	b.keys("56")
	b.await(words("#announcer"), "Only 5 pins are standing.")
	b.do(chromedp.Reload())
	b.await(unsaved, "8 1 X 5")
	b.postsFail.Store(false)
	b.await(waiting, "0")
	b.do(chromedp.Reload())
	b.await(data("marks"), "81 X 5")
}

func TestAMoveWhoseAnswerIsLostIsSavedOnce(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(*tab) *atomic.Bool{
		"all of it":          func(b *tab) *atomic.Bool { return &b.deaf },
		"all but the cookie": func(b *tab) *atomic.Bool { return &b.cut },
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t, connect(t), "en")
			b.startBowling("PJS")
			fault(b).Store(true)
			b.keys("xx")
			b.await(words("#waiting [data-part=delay]"), "· no signal")
			fault(b).Store(false)
			b.await(waiting+"+"+held+"+"+data("error"), "0")
			b.do(chromedp.Reload())
			b.await(data("marks"), "X X")
		})
	}
}

func TestUndoAndCorrectionsNeedNoSignal(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.keys(strings.Repeat("x", 12))
	b.await(data("state"), "finished")
	b.move(func() { b.click(action("restart")) })
	b.bowl("7")
	b.down.Store(true)
	b.keys("\b\b\b\b")
	b.await(words(".prompt"), "PJS is up: frame 10, ball 2")
	b.keys("8")
	b.click("[data-box='091']")
	b.await(words(".prompt"), "Correct PJS’s frame 10, ball 2")
	b.back()
	b.await(words(".prompt"), "PJS is up: frame 10, ball 3")
	b.click("[data-box='000']")
	b.keys("9/1")
	b.await(data("state"), "finished")
	b.down.Store(false)
	b.await(waiting+"+"+held+"+"+data("marks"), "09/ X X X X X X X X X81")
}

func TestAnyNumberOfSavedBallsIsUndoneWithNoSignal(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.bowl("XXXXXX")
	b.down.Store(true)
	b.keys(strings.Repeat("\b", 7))
	b.await(data("error")+"+"+data("marks"), "nothing-to-undo")
	b.keys("7")
	b.down.Store(false)
	b.await(waiting+"+"+held+"+"+data("marks"), "07")
}

func TestBlockedCookiesAreSaidAtOnce(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.beforeEachPage(`Object.defineProperty(document, "cookie", { get: () => "", set() {} })`)
	b.open("/baseball")
	b.await(shown("#no-cookies"), "true")
}

func TestTheNetworkComesBeforeTheCopy(t *testing.T) {
	b := newBrowser(t, connect(t).secure(), "en")
	b.startBowling("PJS")
	b.awaitWorker()
	b.postElsewhere("/bowling/ball", "pins=4")
	b.open("/bowling")
	b.await(data("marks")+`+ document.documentElement.hasAttribute("data-copy")`, "4false")
}

// awaitWorker waits until the service worker has all that it needs.
func (b *tab) awaitWorker() {
	b.t.Helper()
	b.await(`navigator.serviceWorker.controller?.state`, "activated")
}

func (b *tab) awaitCopy(path string) {
	b.t.Helper()
	b.awaitWorker()
	b.eventually(`caches.match("` + path + `").then(Boolean)`)
}

func TestThePlayerDecidesAboutBallsOnceTheGameHasChanged(t *testing.T) {
	t.Parallel()
	for decision, want := range map[string]string{"resend": "X 81", "drop": "X"} {
		t.Run(decision, func(t *testing.T) {
			b := newBrowser(t, connect(t), "en")
			b.startBowling("PJS")
			b.postElsewhere("/bowling/ball", "pins=X")
			b.read(`["8", "1"].forEach((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))`)
			b.await(held+"+' / '+"+data("marks"), "8, 1 / X")
			b.do(chromedp.Reload())
			b.await(held, "8, 1")
			b.tap(action(decision))
			b.await(waiting+"+"+held+"+"+data("marks"), "0"+want)
		})
	}
}

func TestARefusalIsNotCalledALostSignal(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.foreign.Store(true)
	b.tap(pins('7'))
	b.await(words("#held p"), "The server refused these, so they were not saved: 7 Moves count only when they are made on Strike’s own pages. Nothing was recorded.")
	b.foreign.Store(false)
	b.press(action("resend"))
	b.await(data("marks"), "7")
}

// Whether Back loads a page afresh or restores it as it was left differs between builds of Chromium.
func TestAFormThatFindsNoSignalKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	afresh := chromedp.Flag("disable-back-forward-cache", true)
	restored := chromedp.Flag("enable-features", "BackForwardCache,CacheControlNoStoreEnterBackForwardCache:level/restore-unless-http-only-cookie-change")
	for name, c := range map[string]struct {
		hasOfflinePage bool
		back           chromedp.ExecAllocatorOption
	}{"our offline page": {true, afresh}, "the browser's error page": {false, afresh}, "that page, and a restored form": {false, restored}} {
		t.Run(name, func(t *testing.T) {
			site := connect(t)
			if c.hasOfflinePage {
				site.secure()
			}
			b := newFullBrowser(t, site, "en", c.back)
			// A failed post to the very same address would take the form's place in the history.
			if b.open("/bowling/scorebook/add?scores="); c.hasOfflinePage {
				b.awaitWorker()
			}
			b.fill("#name-1", "Ann")
			b.down.Store(true)
			b.load(func() { b.fill("#scores-1-1", "187\r") })
			b.down.Store(false)
			if c.hasOfflinePage {
				b.follow(action("retry"))
			} else {
				b.back()
			}
			b.await(find("#name-1")+"?.value + "+find("#scores-1-1")+"?.value + "+shown("#unsent"), "Ann187true")
			b.follow(action("add"))
			b.await(data("entry"), "187")
			b.back()
			b.await(shown("#name-1")+"+' '+"+shown("#unsent"), "true false")
		})
	}
}

func TestAMoveThatTheServerFailsOnCanBeDropped(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.broken.Store(true)
	b.tap(pins('7'))
	b.await(held, "7")
	b.broken.Store(false)
	b.tap(action("drop"))
	b.bowl("X")
	b.await(data("marks"), "X")
}

func TestCorrectionsShareOneStepOfHistory(t *testing.T) {
	b := newFullBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.bowl("X")
	b.read("window.steps = history.length")
	for range 3 {
		b.click("[data-box='000']")
		b.click(action("cancel"))
	}
	b.click("[data-box='000']")
	b.await("history.length - steps", "1")
	b.back()
	b.await(words(".prompt"), "PJS is up: frame 2, ball 1")
}

func TestComingBackToTheTabDoesNotScroll(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	for _, path := range []string{"/baseball", "/baseball/reverse"} {
		b.open(path)
		b.read(`document.querySelectorAll("details").forEach((d) => d.open = true)`)
		b.read("scrollTo(0, 300)")
		b.setHidden(true)
		b.setHidden(false)
		b.await("scrollY", "300")
	}
}

func TestASentGuessStaysInViewUntilItIsJudged(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open(b.challengeLink("425"))
	b.postsFail.Store(true)
	b.fill("#guess", "123\r456\r")
	b.await(unsaved, "123 456")
	b.do(chromedp.Reload())
	b.await(unsaved, "123 456")
	b.postsFail.Store(false)
	b.await(data("guess")+"+"+unsaved, "123 456")
}

func TestTheScreenStaysAwakeUntilTheGameEnds(t *testing.T) {
	b := newBrowser(t, connect(t).secure(), "en")
	b.beforeEachPage(`navigator.wakeLock.request = async () => (window.locks = (window.locks ?? 0) + 1, { released: false, release() { window.locks -= !this.released; this.released = true } })`)
	b.startBowling("PJS")
	b.await("window.locks", "1")
	b.postsFail.Store(true)
	b.keys("x")
	b.do(chromedp.Reload())
	b.await(waiting+"+window.locks", "11")
	b.postsFail.Store(false)
	b.keys(strings.Repeat("x", 11))
	b.await("window.locks", "0")
}

// drawing is the rows, the series, the prompt and the keys on offer, without what marks a ball as unsaved.
const drawing = `[...document.querySelectorAll(".monitor, #series, .prompt, #end, [data-result], [data-series-result], #keys :is(button, [type=checkbox]):enabled, #tools a")]
	.map(function spell(node) {
		if (node.nodeType === Node.TEXT_NODE) return node.data.trim();
		const attributes = [...node.attributes].map(({ name, value }) => name + "=" + value.replace("unsaved", "").trim());
		return "<" + attributes.filter((a) => !/^(class=$|data-announce|data-htmx)/.test(a)).sort().join(" ") + ">" + [...node.childNodes].map(spell).join("") + "</>";
	}).join("\n")`

// The script draws a run of moves while the server is held. The server then has to draw the same.
func TestTheScriptDrawsASheetAsTheServerDoes(t *testing.T) {
	t.Parallel()
	for scoring := range bowling.Scoring(bowling.ScoringCount) {
		t.Run(scoring.String(), func(t *testing.T) {
			random, b := rand.New(rand.NewPCG(9, uint64(scoring))), newBrowser(t, connect(t), "en")
			b.startScoring(scoring, "PJS", "홍길동", "KYJ")
			b.open("/bowling/bowlers")
			b.follow("[data-roster=KYJ] " + action("withdraw"))
			b.open("/bowling/bowlers")
			b.read(find("#average-2") + ".value = 150")
			b.load(func() { b.click("[data-roster=홍길동] " + action("edit")) })
			b.open("/bowling/bowlers")
			b.follow("[data-roster=PJS] " + action("skip"))
			for games := 0; games < 3; {
				if box := b.pick(random, "[data-box]", "data-box"); box != "" && random.IntN(5) == 0 {
					b.click(box)
				}
				release := b.hold()
				for range 1 + random.IntN(4) {
					games += b.randomMove(random)
				}
				drawn := b.read(drawing)
				release()
				b.await(waiting+"+"+held+"+"+data("error"), "0")
				b.await(drawing, drawn)
			}
		})
	}
}

// randomMove returns the number of games that it ended.
func (b *tab) randomMove(random *rand.Rand) int {
	b.t.Helper()
	switch roll := random.IntN(10); {
	case roll == 0 && b.read(shown("#undo")+"&&"+data("marks")+` !== ""`) == "true":
		b.click("#undo")
	case b.read(shown("#keypad")) == "false":
		b.click(action("restart"))
		return 1
	case roll == 1 && b.read(shown(action("cancel"))+"||"+shown("#deck")) == "false":
		b.click(action("pin-deck"))
		if pin := b.pick(random, "[name=standing]:enabled", "value"); random.IntN(4) > 0 {
			b.click(pin)
		}
		b.click(action("leave"))
		b.read(find(action("counts")) + "?.click()")
		time.Sleep(350 * time.Millisecond) // A blank entry any sooner would be a double tap.
	default:
		b.randomBall(random)
	}
	return 0
}
