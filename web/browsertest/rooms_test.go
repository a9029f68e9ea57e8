package browsertest

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const here = "location.pathname"

func (b *tab) takeSeat(path, nickname string) *tab {
	b.t.Helper()
	b.open(path)
	b.load(func() { b.fill("#nickname", nickname+"\r") })
	return b
}

// duel has Al, who starts and picked 425, against Bo, who picked 713.
func (b *tab) duel(language string) (al, bo *tab) {
	b.t.Helper()
	b.takeSeat("/baseball/duel", "Al")
	bo = newBrowser(b.t, b.connection, language).takeSeat(b.read(here), "Bo")
	b.await(data("state"), "choosing")
	b.guess("425")
	bo.guess("713")
	b.await(data("state"), "playing")
	return b, bo
}

// liveSheet returns the scorers' link.
func (b *tab) liveSheet(names ...string) string {
	b.t.Helper()
	b.startBowling(names...)
	b.follow(action("live"))
	return b.read(find(action("scorer-link")) + ".href")
}

func (b *tab) setHidden(hidden bool) {
	b.read(`Object.defineProperty(document, "hidden", { value: ` + strconv.FormatBool(hidden) + `, configurable: true }).dispatchEvent(new Event("visibilitychange"))`)
}

func TestARivalsGuessLeavesWhatIsTyped(t *testing.T) {
	al, bo := newBrowser(t, connect(t).behindNginx(t), "en").duel("en")
	bo.fill("#guess", "42")
	al.guess("123")
	bo.await(words("#announcer"), "Al: 123, 1 ball 1 strike. Your turn.")
	bo.await(find("#guess")+".value + document.activeElement.id", "42guess")
}

func TestADuelOutlivesARestart(t *testing.T) {
	al, bo := newBrowser(t, connect(t).behindNginx(t), "en").duel("en")
	al.guess("123")
	bo.await(words("#announcer")+`.endsWith("Your turn.")`, "true")
	al.restart(t)
	bo.fill("#guess", "425\r")
	al.await(words("[data-result]"), "Bo wins!")
	bo.await(words("[data-result]"), "You win!")
}

// raceLobby has a host, and one phone that has joined.
func raceLobby(t *testing.T) (host, phone *tab) {
	t.Helper()
	host = newBrowser(t, connect(t).behindNginx(t), "en")
	host.open("/baseball/race")
	host.follow(action("create"))
	phone = newBrowser(t, host.connection, "ko")
	// The script's wait for a heartbeat passes twenty times as fast.
	phone.beforeEachPage(`const wait = setTimeout; window.setTimeout = (f, ms) => wait(f, ms > 20000 ? ms / 20 : ms)`)
	phone.takeSeat(host.read(here), "이준")
	host.await(data("player"), "이준")
	return host, phone
}

func TestASleepingPhoneCatchesUp(t *testing.T) {
	host, phone := raceLobby(t)
	phone.setHidden(true)
	host.follow(action("start"))
	phone.await(data("state"), "lobby")
	phone.setHidden(false)
	phone.await(data("state"), "playing")
}

func TestAPhoneWhoseStreamFallsSilentCatchesUp(t *testing.T) {
	host, phone := raceLobby(t)
	host.mute.Store(true)
	host.follow(action("start"))
	phone.await(data("state"), "playing")
}

func TestEightTabsAllFollow(t *testing.T) {
	scorer := newBrowser(t, connect(t).behindNginx(t), "en")
	scorer.liveSheet("PJS")
	tabs := []*tab{newFullBrowser(t, scorer.connection, "en")}
	for i := range 8 {
		if i > 0 {
			tabs = append(tabs, tabs[0].newTab())
		}
		// As in eight windows side by side.
		tabs[i].beforeEachPage(`Object.defineProperty(document, "hidden", { value: false })`)
		tabs[i].open(scorer.read(here))
	}
	scorer.bowl("X7")
	for _, tab := range tabs {
		tab.await(data("marks"), "X 7")
	}
}

func twoScorers(t *testing.T) (first, second *tab) {
	t.Helper()
	first = newBrowser(t, connect(t).behindNginx(t), "en")
	second = newBrowser(t, first.connection, "en")
	second.open(first.liveSheet("PJS", "KYJ"))
	return first, second
}

func TestBallsFromAPhoneWithNoSignalGoOnlyInTheBoxesThatItSaw(t *testing.T) {
	first, second := twoScorers(t)
	second.read(`document.cookie = "offline=1; path=/"`)
	first.mute.Store(true)
	second.keys("X72")
	first.bowl("X8")
	second.await(waiting, "3")
	first.mute.Store(false)
	second.read(`document.cookie = "offline=; max-age=0; path=/"`)
	second.await(held, "KYJ frame 1: 7, KYJ frame 1: 2")
	second.await(data("marks"), "X 8")
}

func TestATapJustAsAnotherPhonesBallIsDrawnIsForTheSameBox(t *testing.T) {
	first, second := twoScorers(t)
	first.bowl("X8")
	second.await(data("marks"), "X 8")
	second.do(chromedp.Reload())
	second.read(`document.addEventListener("game:drawn", () => ` + data("marks") + ` === "X 81" && !window.tapped && (window.tapped = setTimeout(() => ` + find(pins('5')) + `.click())))`)
	first.bowl("1")
	second.await(held, "PJS frame 2: 5")
	time.Sleep(time.Second) // A tap any sooner after the other ball would be for the box before it.
	second.tap(action("resend"))
	first.await(data("marks"), "X 5 81")
}

func TestPinsTickedWhileTheLastBallIsOnItsWayAreForTheNextBox(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.liveSheet("PJS")
	b.click(action("pin-deck"))
	release := b.hold()
	b.click("[name=standing][value='10']")
	b.click(action("leave"))
	b.await(waiting, "1")
	b.click("[name=standing][value='10']")
	release()
	b.await(waiting, "0")
	b.click(action("leave"))
	b.await(waiting+"+"+held+"+"+data("marks"), "09-")
}

func (b *tab) tourRooms(check func(string)) {
	for _, path := range []string{"/join", "/r/00000000", "/baseball/race", "/baseball/duel"} {
		b.open(path)
		check(path)
	}
	b.follow(action("computer"))
	b.guess("123")
	check("a duel against the computer")
	b.takeSeat("/baseball/duel", "Al")
	check("a duel's lobby")
	b.duel("en")
	b.guess("123")
	check("a duel")
	b.follow(action("resign"))
	b.follow(action("confirm"))
	check("a duel's end")

	rival := newBrowser(b.t, b.connection, "en")
	for _, pair := range [][2]*tab{{b, rival}, {rival, b}} {
		host, runner := pair[0], pair[1]
		host.open("/baseball/race")
		host.follow(action("create"))
		runner.takeSeat(host.read(here), strings.Repeat("W", 20))
		host.follow(action("start"))
		runner.await(data("state"), "playing")
		check("a race")
		host.follow(action("end"))
		host.follow(action("confirm"))
		runner.await(data("state"), "finished")
		check("a race's end")
	}
	b.open(rival.liveSheet("PJS"))
	b.keys(strings.Repeat("x", 12))
	b.await(data("state"), "finished")
	check("a live sheet")
	wall := b.read(here) + "/tv"
	b.follow(action("choose-games"))
	check("choosing games to file")
	b.open(wall)
	check("a sheet on a television")
}
