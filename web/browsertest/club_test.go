package browsertest

import (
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
	typist.load(func() { typist.fill(".grid-row input", "187120\r") })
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

func TestScoresOutliveARefusalAndThenALostSignal(t *testing.T) {
	b := scoreGrid(t)
	b.awaitCopy("/offline")
	b.fill("#box-2-1", "122")
	b.fill("#box-1-1", "888")
	b.follow(action("save"))
	b.fill("#box-1-1", "88")
	b.down.Store(true)
	b.awaitFreshTap()
	b.follow(action("save"))
	b.await(shown("[data-typed-kept]"), "true")
	b.down.Store(false)
	b.follow(action("retry"))
	b.await(find("#box-1-1")+".value + "+find("#box-2-1")+".value", "88122")
}

func TestScoresThatFoundNoSignalReplaceNoOthers(t *testing.T) {
	b := scoreGrid(t)
	b.awaitCopy("/offline")
	b.fill("#box-2-1", "122")
	b.fill("#box-1-1", "88")
	b.postElsewhere(b.read(here), "entrant=1&was-1=0+0&scores-1=150&scores-1=160")
	b.down.Store(true)
	b.follow(action("save"))
	b.down.Store(false)
	b.follow(action("retry"))
	b.follow(action("save"))
	b.await(shown("[data-clash]"), "true")
	b.follow(action("standings"))
	b.await(data("total"), "310 122")
}

func TestANightOf24PrintsOnOnePage(t *testing.T) {
	b, roster := newBrowser(t, connect(t), "ko"), ""
	for i := range 24 {
		roster += "회원" + strconv.Itoa(i) + " 150\n"
	}
	b.startNight(roster, func(string) {})
	b.follow(action("scores"))
	b.read(`document.querySelectorAll(".grid-row input").forEach((box) => box.value = 187)`)
	b.follow(action("save"))
	b.follow(action("standings"))
	b.await(data("award"), "high-game high-series best-over")
	if pages := b.printedPages(false); pages != 1 {
		t.Errorf("it takes %d pages", pages)
	}
}

func (b *tab) tourClub(check func(string)) {
	b.startNight("홍길동 10 200\n"+strings.Repeat("W", 20)+" 190\nAl", check)
	check("a line-up")
	b.follow(action("scores"))
	b.load(func() { b.fill(".grid-row input", "187120999\r\r") })
	check("a refused score")
	b.load(func() { b.fill("[aria-invalid]", "150\r") })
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
	for _, steps := range [][]string{{}, {action("bowler")}, {action("roster"), "[data-listed]"}, {action("seasons")}} {
		b.open("/bowling/club")
		b.follow(action("last-club"))
		for _, step := range steps {
			b.follow(step)
		}
		check("a season, and then " + strings.Join(steps, " "))
	}
}
