package browsertest

import (
	"fmt"
	"strings"
	"testing"
)

// outOfView lists the elements that match and are off screen, or under another.
func outOfView(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => {
		const r = e.getBoundingClientRect();
		return ![r.top + 4, r.bottom - 4].every((y) => e.contains(document.elementFromPoint(r.x + r.width / 2, y)));
	}).map((e) => e.outerHTML).join().concat(document.querySelector(%[1]q) ? "" : "nothing matches")`, selector)
}

// overlaps lists pieces of text that are drawn over each other, outside the keypad that floats over the sheet.
const overlaps = `(() => {
	const pieces = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	while (walker.nextNode()) {
		const parent = walker.currentNode.parentElement, range = document.createRange();
		range.selectNode(walker.currentNode);
		if (!walker.currentNode.data.trim() || !parent.checkVisibility() || parent.closest(".sr, .skip, .brand, svg, .scroll")) continue;
		for (const box of range.getClientRects()) pieces.push({ box, text: walker.currentNode.data, floats: Boolean(parent.closest(".dock")) });
	}
	const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
	return pieces.flatMap((a, i) => pieces.slice(i + 1)
		.filter((b) => a.floats === b.floats && a.text !== b.text && shared(a.box, b.box, "left", "right") > 2 && shared(a.box, b.box, "top", "bottom") > Math.min(a.box.height, b.box.height) / 2)
		.map((b) => a.text + " / " + b.text)).join("\n") + (document.documentElement.scrollWidth > innerWidth ? "scrolls sideways" : "");
})()`

func TestFourBowlersAndTheKeypadFitAPhone(t *testing.T) {
	b := newBrowser(t, connect(t), "ko")
	b.resize(390, 844)
	b.startBowling("홍길동", "김철수", "PJS", "KYJ")
	b.keys("xxxxxxxx")
	b.await(waiting+"+scrollY+"+outOfView("[data-bowler], #keypad button:enabled"), "00")
}

func TestTheKeypadStaysOnScreenSideways(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("AAA", "BBB", "CCC", "DDD")
	b.resize(844, 390)
	b.keys("xxx")
	b.await(outOfView("#now, #keypad button:enabled"), "")
	b.tap(action("pin-deck"))
	b.await(outOfView("#now, #keypad button:enabled"), "")
	b.open("/baseball")
	b.await(outOfView(".keys button, #send"), "")
}

func TestTextAtTwiceTheSizeOverlapsNothing(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.resize(390, 844)
	b.startBowling("홍길동", "PJS")
	b.keys("xxxxxxxx9/81")
	b.await(waiting, "0")
	for _, path := range []string{"/", "/bowling", "/bowling?deck=1", "/bowling/new", "/bowling/share", "/baseball", "/baseball/daily", "/baseball/reverse"} {
		b.open(path)
		b.read(`document.documentElement.style.fontSize = "200%"`)
		if faults := b.read(overlaps); faults != "" {
			t.Errorf("%s:\n%s", path, faults)
		}
	}
}

func TestTheHomePageLeadsBackIntoAGame(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	b.bowl("X")
	b.open("/")
	b.await(words(".game-link.bowling .button"), "Continue: PJS, frame 2")
}

func TestLargeTextCutsNoTotal(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.finishGame("PJS")
	const cut = `[...document.querySelectorAll("[data-frame] b")].filter((total) => {
		const range = document.createRange();
		range.selectNodeContents(total);
		return range.getBoundingClientRect().width > total.closest("li").getBoundingClientRect().width;
	}).map((total) => total.textContent).join(" ")`
	for _, width := range []int64{320, 390} {
		b.resize(width, 844)
		for _, size := range []string{"100%", "115%", "130%", "150%", "200%"} {
			b.read(`document.documentElement.style.fontSize = "` + size + `"`)
			if totals := b.read(cut); totals != "" {
				t.Errorf("at %d px and %s, these are cut: %s", width, size, totals)
			}
		}
	}
}

func TestTheSeriesTableKeepsNamesWholeAndEveryScoreInView(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/bowling")
	b.load(func() { b.fill("#name-1", "Christopher\r") })
	b.follow(action("full-names"))
	for range 5 {
		b.keys(strings.Repeat("x", 12))
		b.await(data("state"), "finished")
		b.move(func() { b.click(action("restart")) })
	}
	b.await(`((range) => (range.selectNodeContents(`+find("#series tbody th")+`), range.getClientRects().length))(document.createRange())`, "1")
	b.resize(320, 2000)
	b.await(outOfView("#series td")+`+ [...document.querySelectorAll("#series td")].some((e) => e.getBoundingClientRect().right > innerWidth)`, "false")
}

func TestARefusedFieldKeepsTheSetUpInItsColumns(t *testing.T) {
	t.Parallel()
	const columns = `[...document.querySelectorAll(".pairs input:not([type])")].map((e) => e.id + " " + e.getBoundingClientRect().left).join()`
	for field, typed := range map[string]string{"#average-1": "301", "#flat-1": "ten", "#name-1": "Al"} {
		t.Run(field[1:], func(t *testing.T) {
			b := newBrowser(t, connect(t), "en")
			unfold := func() { b.read(`document.querySelectorAll("details").forEach((d) => d.open = true)`) }
			b.open("/bowling")
			unfold()
			before := b.read(columns)
			b.fill("#name-1", "Ann")
			b.load(func() { b.fill(field, typed+"\r") })
			b.await(shown("[data-error]"), "true")
			unfold()
			b.await(columns, before)
		})
	}
}

func TestThePinDeckLeavesTheBowlerWhoIsUpInView(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("AAA", "BBB", "CCC", "DDD")
	for range 5 {
		b.click(action("pin-deck"))
		b.await(shown("#deck")+"+"+outOfView("[data-up]"), "true")
		b.click(action("counts"))
		b.move(func() { b.keys("x") })
	}
}

func TestThePinDeckLeavesTheFrameBeingCorrectedInView(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("AAA", "BBB")
	b.bowl("72")
	b.click(action("pin-deck"))
	b.click("[data-box='001']")
	b.await(shown(".balls")+"+"+outOfView("[data-up]"), "true")
}

func TestTheOfferToEndAGameIsInView(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("Mum", "Dad", "Tom")
	b.open("/bowling/bowlers")
	b.follow("[data-roster=Tom] " + action("skip"))
	b.keys(strings.Repeat("x", 24))
	b.await(waiting+"+"+outOfView("#end")+"+"+outOfView("[data-up]"), "0")
}
