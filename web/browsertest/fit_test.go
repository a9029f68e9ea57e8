package browsertest

import (
	"fmt"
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
