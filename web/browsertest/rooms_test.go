package browsertest

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/duel"
	"strike/internal/room"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/internal/store/storetest"
)

const here = "location.pathname"

func (b *tab) takeSeat(path, nickname string) *tab {
	b.t.Helper()
	b.open(path)
	b.load(func() { b.fill("#nickname", nickname+"\r") })
	return b
}

// duel has Al, who starts and picked 425, against Bo, who picked 713.
func (b *tab) duel() (al, bo *tab) {
	b.t.Helper()
	b.takeSeat("/baseball/duel", "Al")
	bo = newBrowser(b.t, b.connection, "en").takeSeat(b.read(here), "Bo")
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
	al, bo := newBrowser(t, connect(t).behindNginx(t), "en").duel()
	bo.fill("#guess", "42")
	al.guess("123")
	bo.await(words("#announcer"), "Al: 123, 1 ball 1 strike. Your turn.")
	bo.await(find("#guess")+".value + document.activeElement.id", "42guess")
}

func TestADuelOutlivesARestart(t *testing.T) {
	al, bo := newBrowser(t, connect(t).behindNginx(t), "en").duel()
	al.guess("123")
	bo.await(words("#announcer")+`.endsWith("Your turn.")`, "true")
	al.restart(t)
	bo.fill("#guess", "425\r")
	al.await(words("[data-result]"), "Bo wins!")
	bo.await(words("[data-result]"), "You win!")
}

// changeRoom changes the tab's room as another replica would.
func (b *tab) changeRoom(change func(room.Room) room.Room) {
	b.t.Helper()
	_, err := storetest.Open(b.t, b.database, time.Now).UpdateRoom(b.t.Context(), secret.Code(b.read(data("room"))), func(r store.Room) (room.Room, error) {
		return change(r.Room), nil
	})
	b.must(err)
}

// ageTurn makes the duel's turn one that can be claimed after a further wait.
func (b *tab) ageTurn(wait time.Duration) {
	b.t.Helper()
	b.changeRoom(func(r room.Room) room.Room {
		r.Duel = r.Duel.RestartTurn(time.Now().Add(wait - duel.ClaimAfter))
		return r
	})
}

func inView(selector string) string {
	return `((r) => r.height > 0 && r.top >= 0 && r.bottom <= innerHeight && r.right <= innerWidth)(` + find(selector) + `?.getBoundingClientRect() ?? {})`
}

func TestClaimTheWinAppearsWhereTheKeypadWas(t *testing.T) {
	al, bo := newBrowser(t, connect(t), "en").duel()
	al.guess("713")
	al.ageTurn(3 * time.Second)
	al.await(inView(action("claim"))+"+' '+"+shown("#guess"), "true false")
	al.tap(action("claim"))
	al.await(words("[data-result]"), "You win!")
	bo.await(words("[data-result]"), "Al wins!")
}

// offlineInARoom is on the page of a new race, and has a copy of the offline page.
func offlineInARoom(t *testing.T, n *connection) *tab {
	t.Helper()
	b := newBrowser(t, n.secure(), "en")
	b.open("/baseball/race")
	b.follow(action("create"))
	b.awaitWorker()
	b.down.Store(true)
	return b
}

func (b *tab) expectToComeBack() {
	b.t.Helper()
	b.await(shown("[data-comes-back]"), "true")
	b.down.Store(false)
	b.await(data("state"), "lobby")
}

func TestTheOfflinePageReturnsByItself(t *testing.T) {
	b := offlineInARoom(t, connect(t))
	b.do(chromedp.Reload())
	b.expectToComeBack()
}

func TestTheOfflinePageStandsInForAProxysErrorDuringARestart(t *testing.T) {
	b := offlineInARoom(t, connect(t).behindNginx(t))
	b.do(chromedp.Reload())
	b.expectToComeBack()
}

func TestTheOfflinePageReturnsFromAButtonThatFoundNoSignal(t *testing.T) {
	b := offlineInARoom(t, connect(t))
	b.follow(action("start"))
	b.expectToComeBack()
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

// playRounds seats more players, and has everyone solve each round, the last to come first.
func playRounds(rounds int, names ...string) func(room.Room) room.Room {
	return func(r room.Room) room.Room {
		now, code := time.Now(), baseball.ThreeOfNine.Code(0)
		for i, name := range names {
			r, _ = r.Join(room.Seat{1, byte(i)}, bowling.Name(name), now)
		}
		for range rounds {
			r.Race, _ = r.Race.Start(code, now)
			for _, player := range slices.Backward(r.Players()) {
				r.Race, _ = r.Race.Guess(player.ID, code.String(), now)
			}
		}
		return r
	}
}

func TestPhonesFollowARemovalAndItsUndoing(t *testing.T) {
	host, phone := raceLobby(t)
	host.changeRoom(playRounds(1, "Winner"))
	phone.await(data("overall"), "2")
	host.await(data("player"), "Winner 이준")
	host.tap("#room summary")
	host.follow(action("remove"))
	host.follow(action("confirm"))
	phone.await(words("[data-result]")+"+"+data("overall"), "1번 만에 맞혀 1위입니다.1")
	host.follow(action("restore"))
	phone.await(data("overall"), "2")
}

func TestAnOpenListOfPlayersFollowsTheirGuesses(t *testing.T) {
	host, phone := raceLobby(t)
	host.changeRoom(func(r room.Room) room.Room {
		r = playRounds(0, "Bo")(r)
		r.Race, _ = r.Race.Start(baseball.ThreeOfNine.Code(0), time.Now())
		return r
	})
	phone.await(data("state"), "playing")
	phone.tap("#room summary")
	for i, guess := range []string{"456", "789"} {
		host.changeRoom(func(r room.Room) room.Room {
			r.Race, _ = r.Race.Guess(3, guess, time.Now())
			return r
		})
		phone.await(data("guesses"), "0 "+strconv.Itoa(i+1))
	}
}

// wallFaults lists what a wall shows out of view, cut, broken across lines or in small type.
const wallFaults = `[...document.querySelectorAll(".race-wall :is(bdi, .invitation b, .qr, [data-secret])")].filter((e) => e.checkVisibility()).filter((e) => {
	const { bottom, right, height } = e.getBoundingClientRect(), size = parseFloat(getComputedStyle(e).fontSize);
	return bottom > innerHeight || right > innerWidth || e.matches("bdi") && (e.scrollWidth > e.clientWidth || height > 1.5 * size || size < 20);
}).map((e) => e.outerHTML.slice(0, 80)).join()`

// turnWall stops the clock at so many pages after window.start.
func (b *tab) turnWall(pages int) {
	b.read(`Date.now = () => start + ` + strconv.Itoa(pages*10_000) + `, document.dispatchEvent(new CustomEvent("game:drawn"))`)
}

func TestAWallsResultStartsFromTheFirstPage(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.resize(1280, 720)
	b.open("/baseball/race")
	b.follow(action("create"))
	b.read(`window.start = Date.now(), Date.now = () => start + 10_000`)
	b.changeRoom(playRounds(1, strings.Split(strings.TrimSpace(numberedRoster(70)), "\n")...))
	b.await(data("state")+"+' '+"+words(".runners > :not([hidden]) h2 span"), "finished Page 1 of 3")
	b.turnWall(2)
	b.await(words(".runners > :not([hidden]) h2 span"), "Page 2 of 3")
}

func TestAWallShowsEveryoneAndTheCode(t *testing.T) {
	t.Parallel()
	for players, pages := range map[int]int{12: 1, 30: 1, 200: 7} {
		t.Run(strconv.Itoa(players), func(t *testing.T) {
			b := newBrowser(t, connect(t), "en")
			b.resize(1280, 720)
			b.open("/baseball/race")
			b.follow(action("create"))
			names := make([]string, players)
			for i := range names {
				names[i] = "Pupil " + strconv.Itoa(i)
			}
			copy(names[players-4:], []string{"Mohammed184", "Christopher Lee", "남궁민수", "Alexandra"})
			b.changeRoom(playRounds(2, names...))
			b.await(data("state"), "finished")
			b.read(`window.seen = new Set(), window.start = Date.now()`)
			for page := range pages {
				b.turnWall(page)
				b.await(wallFaults, "")
				b.read(`document.querySelectorAll("[data-player]").forEach((e) => e.checkVisibility() && seen.add(e.querySelector("b").textContent))`)
			}
			b.await("seen.size+' '+"+inView(".invitation b"), strconv.Itoa(players)+" true")
		})
	}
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
	b.open("/baseball/duel")
	b.follow(action("computer"))
	check("replacing a duel against the computer")
	b.takeSeat("/baseball/duel", "Al")
	check("a duel's lobby")
	b.duel()
	b.guess("123")
	check("a duel")
	b.ageTurn(0)
	b.await(shown(action("claim")), "true")
	check("a win to claim")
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
	b.takeSeat("/baseball/race", "Kim")
	b.changeRoom(playRounds(0, "Al", "Bo"))
	check("the lobby of a host who plays")
	b.changeRoom(func(r room.Room) room.Room { return playRounds(2)(r).Remove(2) })
	b.await(shown(action("restore")), "true")
	check("a race's end, with a player removed")
	b.follow(action("hosting"))
	check("a host's options")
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
