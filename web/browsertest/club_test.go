package browsertest

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// startNight makes a club, and leaves its organiser on the line-up of a night with two teams on two lanes.
func (b *tab) startNight(roster string, check func(string)) {
	b.t.Helper()
	b.open("/bowling/club")
	check("making a club")
	b.load(func() { b.fill("#club", "목요 볼링\r") })
	check("an empty club")
	b.follow(action("fill-roster"))
	b.read(find("#list") + ".value = " + strconv.Quote(roster))
	b.follow(action("add"))
	check("a roster")
	b.follow(action("new-night"))
	b.tap("[value=flat]")
	b.fill("#teams", "2")
	b.fill("#lanes", "2")
	check("starting a night")
	b.follow(action("start"))
}

func TestANightFromThreePhones(t *testing.T) {
	organiser := newBrowser(t, connect(t).behindNginx(t), "ko")
	organiser.startNight("가 10 200\n나 190\n다 150\n라 140", func(string) {})
	organiser.follow(action("lanes"))
	links := strings.Fields(organiser.read(`[...document.querySelectorAll("[data-action=lane-link]")].map((a) => a.href).join(" ")`))
	typist, scorer := newBrowser(t, organiser.connection, "ko"), newBrowser(t, organiser.connection, "en")
	// Balanced, the best and the worst share a lane.
	if typist.open(links[0]); typist.read(data("entrant")) != "가 라" {
		links[0], links[1] = links[1], links[0]
	}
	organiser.follow(action("standings"))

	typist.open(links[0])
	typist.fill("[data-entrant=가] input", "187")
	typist.fill("[data-entrant=라] input", "120")
	typist.follow(action("save"))
	organiser.await(data("total"), "197 120 0 0")
	scorer.open(links[1])
	scorer.follow(action("sheet"))
	scorer.keys(strings.Repeat("x", 23) + "8")
	organiser.await(data("player")+`+" "+`+data("total"), "나 다 가 라 300 298 197 120")
	organiser.await(words("#teams tbody .deciding"), "598")
}

// scoreGrid is an organiser at the score grid of Al and Bo.
func scoreGrid(t *testing.T) *tab {
	t.Helper()
	b := newBrowser(t, connect(t).secure(), "en")
	b.startNight("Al 200\nBo 190", func(string) {})
	b.follow(action("scores"))
	return b
}

// boxes is in the order of the roster, since the teams are drawn by chance.
const boxes = `[...document.querySelectorAll(".grid .field input")].sort((a, b) => a.id.localeCompare(b.id)).map((box) => box.value || "-").join(" ")`

func TestTypedScoresWaitForASignalAndAreSentFromAnyPage(t *testing.T) {
	b := scoreGrid(t)
	grid := b.read(here)
	b.awaitCopy(grid)
	b.stop()
	b.fill("#box-2-1", "122")
	b.tap(action("save"))
	b.await(words("#waiting"), "Entries to send: 1 · no signal")
	b.open(grid)
	b.await(boxes+"+"+shown("[data-in-copy]"), "- - - 122 - -true")
	b.fill("#box-1-1", "888")
	b.tap(action("save"))
	b.await(words("#brief"), "A score is a whole number from 0 to 300.")
	b.fill("#box-1-1", "88")
	b.awaitFreshTap()
	b.tap(action("save"))
	b.await(waiting, "2")
	b.open("/")
	b.await(waiting, "2")
	b.resume(t)
	b.await(waiting, "0")
	b.open(grid)
	b.await(boxes, "88 - - 122 - -")
}

func TestScoresOutliveARefusalAndThenALostSignal(t *testing.T) {
	b := scoreGrid(t)
	b.fill("#box-2-1", "122")
	b.fill("#box-1-1", "888")
	b.follow(action("save"))
	b.fill("#box-1-1", "88")
	b.down.Store(true)
	b.awaitFreshTap()
	b.tap(action("save"))
	b.await(waiting, "2")
	b.load(func() { b.down.Store(false) })
	b.await(boxes, "88 - - 122 - -")
}

func TestScoresThatFoundNoSignalReplaceNoOthers(t *testing.T) {
	b := scoreGrid(t)
	grid := b.read(here)
	b.awaitWorker()
	b.fill("#box-2-1", "122")
	b.fill("#box-1-1", "88")
	b.postElsewhere(grid, "entrant=1&was-1=0+0&scores-1=150&scores-1=160")
	b.down.Store(true)
	b.tap(action("save"))
	b.await(waiting, "2")
	b.open("/")
	b.down.Store(false)
	b.tap("#attention")
	b.await(shown("[data-clash]"), "true")
	b.follow(action("standings"))
	b.await(data("total"), "310 122")
}

func TestTypingChangesOnlyTheBoxThatWasChosen(t *testing.T) {
	b := scoreGrid(t)
	b.fill("#box-2-1", "173")
	b.fill("#box-1-1", "178\b\b87")
	b.await(find("#box-1-1")+".value + ' ' + "+find("#box-2-1")+".value", "187 173")
	b.keys("5")
	b.await(find("#box-1-1")+".value + ' ' + "+find("#box-2-1")+".value", "1875 173")
}

// fillGrid gives every box of the night a score, and goes on to the standings.
func (b *tab) fillGrid() {
	b.t.Helper()
	b.follow(action("scores"))
	b.read(`document.querySelectorAll(".grid-row input").forEach((box) => box.value = 187)`)
	b.follow(action("save"))
	b.follow(action("standings"))
}

func numberedRoster(members int) (roster string) {
	for i := range members {
		roster += "회원" + strconv.Itoa(i) + " 150\n"
	}
	return roster
}

func TestTheDecidingFigureIsInViewWithEightGamesAndUnequalTeams(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startNight("Alexandra Smith 10\nBartholomew 20\nCy", func(string) {})
	b.follow(action("setup"))
	b.click("details summary")
	b.fill("#games", "8")
	b.follow(action("save"))
	b.fillGrid()
	b.resize(320, 2000)
	b.await(words("#teams th.deciding")+"+"+outOfView(".deciding")+`+ [...document.querySelectorAll(".deciding")].some((e) => e.getBoundingClientRect().right > innerWidth)`, "Per gamefalse")
}

func TestAWallShowsALargeNightPageByPage(t *testing.T) {
	b := newBrowser(t, connect(t), "ko")
	b.startNight(numberedRoster(70), func(string) {})
	b.follow(action("setup"))
	b.fill("#teams", "14")
	b.follow(action("save"))
	b.follow(action("confirm"))
	b.fillGrid()
	b.resize(1280, 720)
	b.follow(action("wall"))
	const inView = `[...document.querySelectorAll("[data-player]")].filter((e) => e.checkVisibility() && e.getBoundingClientRect().bottom <= innerHeight)`
	b.await(outOfView("#awards dt"), "")
	var seen []string
	b.read("window.start = Date.now()")
	const pageShown = `[...document.querySelectorAll("[data-tables]")].findIndex((e) => !e.hidden)`
	b.turnWall(0)
	first, _ := strconv.Atoi(b.read(pageShown))
	for page := range 2 {
		b.turnWall(page)
		b.await(pageShown, strconv.Itoa((first+page)%2))
		seen = append(seen, strings.Fields(b.read(inView+`.map((e) => e.dataset.player).join(" ")`))...)
	}
	if seen = slices.Compact(slices.Sorted(slices.Values(seen))); len(seen) != 70 {
		t.Errorf("the wall showed %d bowlers", len(seen))
	}
}

func TestANightOf24PrintsOnOnePage(t *testing.T) {
	b := newBrowser(t, connect(t), "ko")
	b.startNight(numberedRoster(24), func(string) {})
	b.fillGrid()
	b.await(data("award"), "high-game high-series best-over")
	if pages := b.printedPages(false); pages != 1 {
		t.Errorf("it takes %d pages", pages)
	}
}

func (b *tab) tourClub(check func(string)) {
	b.startNight("홍길동 10 200\n"+strings.Repeat("W", 20)+" 190\nAl", check)
	check("a line-up")
	b.follow(action("setup"))
	b.fill("#guests", "Al (150)")
	b.follow(action("save"))
	check("questions about a guest")
	b.follow(action("scores"))
	b.fill("#box-1-1", "187")
	b.fill("#box-2-1", "999")
	b.follow(action("save"))
	check("a refused score")
	b.fill("[aria-invalid]", "150")
	b.follow(action("save"))
	for _, name := range []string{"standings", "wall"} {
		b.follow(action(name))
		check("a night's " + name)
	}
	b.open("/bowling/club")
	for _, name := range []string{"last-club", "tonight"} {
		b.follow(action(name))
	}
	for _, name := range []string{"lanes", "lane-link", "standings"} {
		b.follow(action(name))
		check("a lane's " + name)
	}
	b.follow(action("lane"))
	b.follow(action("sheet"))
	b.follow(action("bowlers"))
	b.load(func() { b.fill("#add [name=name]", "Zed\r") })
	check("a lane's sheet")
	for _, steps := range [][]string{{}, {action("tonight")}, {action("bowler")}, {action("roster"), "[data-listed]"}, {action("seasons")}} {
		b.open("/bowling/club")
		b.follow(action("last-club"))
		for _, step := range steps {
			b.follow(step)
		}
		check("a season, and then " + strings.Join(steps, " "))
	}
}
