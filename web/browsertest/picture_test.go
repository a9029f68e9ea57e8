package browsertest

import (
	"strings"
	"testing"
)

// colours counts those in the picture, which a blank one has few of.
const colours = `((image) => {
	const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
	pen.drawImage(image, 0, 0);
	return new Set(new Uint32Array(pen.getImageData(0, 0, image.naturalWidth, image.naturalHeight).data.buffer)).size;
})(document.querySelector("dialog img"))`

func TestEachResultMakesAPictureForTheShareSheet(t *testing.T) {
	t.Parallel()
	for name, finish := range map[string]func(*tab){
		"a sheet": func(b *tab) {
			b.startBowling("PJS")
			b.keys(strings.Repeat("x", 12))
			b.await(data("filing"), "filed")
		},
		"the daily": func(b *tab) {
			b.open("/baseball/daily")
			b.follow(action("give-up"))
			b.follow(action("confirm"))
		},
		"a night": func(b *tab) {
			b.startNight("Al 200\nBo 190", func(string) {})
			b.follow(action("scores"))
			b.fill("#box-1-1", "187")
			b.follow(action("next"))
		},
		"a league week": func(b *tab) {
			b.startLeague("Aces: Al, Amy, Ann, Abe\nBees: Bo, Bea, Ben, Bob", func(string) {})
			b.follow(action("match"))
			b.fill("#box-1-1", "187")
			for _, next := range []string{"save", "matches", "club"} {
				b.follow(action(next))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t, connect(t), "en")
			b.beforeEachPage(`Object.assign(navigator, { canShare: () => true, share: async ({ files }) => { window.sent = files[0].type } })`)
			finish(b)
			b.click(action("picture"))
			b.click(action("picture"))
			b.await(`document.querySelectorAll("dialog").length + " " + (`+colours+` > 50)`, "1 true")
			b.click(action("send-picture"))
			b.await("window.sent", "image/png")
		})
	}
}

func (b *tab) tourBill(check func(string)) {
	b.startNight("홍길동 200\n"+strings.Repeat("W", 20)+" 190", func(string) {})
	b.follow(action("scores"))
	b.fill("#box-1-1", "187")
	b.follow(action("next"))
	b.click(action("picture"))
	b.await(shown("dialog img"), "true")
	check("a picture")
	b.click(action("close"))
	b.follow(action("settle-up"))
	b.fill("#night-fee", "1000000")
	check("a club's fees")
	b.follow(action("save"))
	b.click("[name=paid]")
	b.load(func() { b.click(action("save")) })
	b.click("details summary")
	check("a bill")
	b.follow(action("club"))
	b.follow(action("debts"))
	check("who owes")
}
