package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	offeredPins = `[...document.querySelectorAll("[name=standing]:enabled")].map((pin) => pin.value).sort().join(" ")`
	heldChoices = `[...document.querySelectorAll("#held button")].filter((b) => b.checkVisibility()).map((b) => b.textContent).join(" | ")`
)

func (b *tab) leave(standing ...string) {
	b.t.Helper()
	for _, pin := range standing {
		b.click("[name=standing][value='" + pin + "']")
	}
	b.click(action("leave"))
}

// afterSixTen has a first frame of a 6-10 leave and a miss, and the pin deck open.
func afterSixTen(t *testing.T) *tab {
	t.Helper()
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.click(action("pin-deck"))
	b.leave("6", "10")
	b.keys("-")
	b.await(waiting+"+"+data("marks"), "08-")
	return b
}

func TestCorrectingASecondBallOffersOnlyThePinsThatStood(t *testing.T) {
	b := afterSixTen(t)
	b.click("[data-box='001']")
	b.await(offeredPins, "10 6")
	b.click(".balls a")
	b.await(offeredPins, "1 10 2 3 4 5 6 7 8 9")
}

func TestALeaveThatIsNotSavedYetLimitsItsCorrectionToo(t *testing.T) {
	b := afterSixTen(t)
	b.postsFail.Store(true)
	b.leave("4", "7")
	b.keys("-x")
	b.click("[data-box='011']")
	b.await(offeredPins, "4 7")
}

func TestARefusedMoveLeavesTheBallsBehindItToBeEntered(t *testing.T) {
	b := afterSixTen(t)
	b.postsFail.Store(true)
	b.keys("x")
	b.click("[data-box='001']")
	b.leave("6")
	b.keys("xxx")
	b.await(waiting, "5")
	// An earlier release let such a ball be entered.
	b.read(`localStorage["outbox:/bowling"] = localStorage["outbox:/bowling"].replace("standing=6", "standing=9").replace("[6]", "[9]")`)
	b.postsFail.Store(false)
	b.await(held, "X, X, X")
	b.await(words("#held small"), "[9] → Pins that fell cannot stand again. Only 2 pins were standing.")
	b.tap(action("resend"))
	b.await(waiting+"+"+held+"+"+data("marks"), "08- X X X X")
}

func TestTheFirstHeldBallIsDiscardedAlone(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.broken.Store(true)
	release := b.hold()
	b.keys("x72")
	release()
	b.await(held, "X, 7, 2")
	b.broken.Store(false)
	b.click(action("drop-first"))
	b.click(action("resend"))
	b.await(waiting+"+"+held+"+"+data("marks"), "072")
}

// inConflict has a phone that entered X, 7, 2 and X with no signal, while another entered 9.
func inConflict(t *testing.T) (other, late *tab) {
	t.Helper()
	other = newBrowser(t, connect(t), "en")
	late = newBrowser(t, other.connection, "en")
	late.open(other.liveSheet("PJS"))
	late.read(`document.cookie = "offline=1; path=/"`)
	late.keys("x72x")
	late.await(waiting, "4")
	other.bowl("9")
	late.read(`document.cookie = "offline=; max-age=0; path=/"`)
	late.await(held, heldInConflict)
	return other, late
}

const heldInConflict = "PJS frame 1: X, PJS frame 2: 7, PJS frame 2: 2, PJS frame 3: X"

func TestHeldBallsOutliveTheNextTap(t *testing.T) {
	_, late := inConflict(t)
	late.await(heldChoices, "Overwrite those boxes | Discard only the first | Discard them")
	late.do(chromedp.Reload())
	late.bowl("/")
	late.await(data("marks")+"+' '+"+held, "9/ "+heldInConflict)
	late.await(heldChoices, "Overwrite those boxes | Add from PJS’s frame 2 | Discard only the first | Discard them")
	late.click(action("resend"))
	late.await(waiting+"+"+held+"+"+data("marks"), "09/ X 72 X")
}

func TestHeldBallsAreNotOfferedToAnotherBowler(t *testing.T) {
	other, late := twoScorers(t)
	late.read(`document.cookie = "offline=1; path=/"`)
	other.mute.Store(true)
	late.keys("x72x")
	other.bowl("9/")
	other.mute.Store(false)
	late.read(`document.cookie = "offline=; max-age=0; path=/"`)
	late.await(data("marks")+"+' '+"+heldChoices, "9/ Overwrite those boxes | Discard only the first | Discard them")
	late.click(action("drop-first"))
	late.click(action("resend"))
	late.await(data("marks")+"+"+waiting, "9/ X 720")
}

func TestHeldBallsReplaceTheOtherPhones(t *testing.T) {
	other, late := inConflict(t)
	late.do(chromedp.Reload())
	late.tap(action("replace"))
	other.await(data("marks"), "X 72 X")
	late.await(waiting+"+"+held, "0")
}

func TestHeldBallsLeaveTheKeypadFreeSideways(t *testing.T) {
	_, late := inConflict(t)
	late.resize(844, 390)
	late.await(outOfView("#keypad button:enabled"), "")
}

func TestAPhoneThatMayNoLongerScoreCanOnlyDiscardItsBalls(t *testing.T) {
	t.Parallel()
	for name, hearsFirst := range map[string]bool{"told by the stream": true, "told by the answer": false} {
		t.Run(name, func(t *testing.T) {
			first := newBrowser(t, connect(t), "en")
			second := newBrowser(t, first.connection, "en")
			second.open(first.liveSheet("PJS"))
			first.mute.Store(!hearsFirst)
			second.read(`window.fetch = ((real) => (url, request) => request?.method === "POST" && !window.posts ? Promise.reject() : real(url, request))(fetch)`)
			second.keys("x7")
			second.await(words("#waiting [data-part=delay]"), "· no signal")
			first.open(first.read(here) + "/replace-link")
			first.follow(action("confirm"))
			if !hearsFirst {
				second.read("window.posts = true")
			}
			second.await(data("role")+"+' '+"+held+"+' '+"+heldChoices, "watcher PJS frame 1: X, PJS frame 2: 7 Discard them")
			second.tap(action("drop"))
			second.await(held, "")
		})
	}
}
