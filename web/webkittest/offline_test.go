package webkittest

import (
	"strings"
	"testing"
)

func (b *browser) press(selector string) {
	b.t.Helper()
	b.await(`document.readyState === "complete" && Boolean(document.querySelector(`+quote(selector)+`))`, "true")
	b.awaitFreshTap()
	b.click(selector)
}

func TestBothGamesWithNoSignal(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("/")
	b.await("Boolean(navigator.serviceWorker.controller)", "true")
	resume := b.stop()

	b.open("/")
	b.press(".game-link.bowling")
	b.await(`document.readyState + Boolean(document.querySelector("#name-1"))`, "completetrue")
	b.fill("#name-1", "PJS")
	b.press("[data-action=start]")
	for key := range strings.FieldsSeq("X 7 / 9 - X X 8 / X 7 2 X 9 / X") {
		b.press(`[name=pins][value="` + key + `"]`)
	}
	b.open("/bowling")
	b.await(data("total")+"+"+data("filing"), "20 39 48 76 96 116 135 144 164 184waits")

	b.open("/baseball")
	b.await(data("state"), "playing")
	b.fill("#guess", b.eval(`JSON.parse(localStorage["offline-game"]).value.game.secret`))
	b.press("[data-action=guess]")
	b.await(data("state")+"+"+data("strikes"), "won3")

	b.open("/bowling/scorebook")
	b.await(`document.querySelector("h1").textContent`, "You are offline")
	resume()
	b.await(data("entry"), "184")
	b.open("/baseball/stats")
	b.await(`document.querySelector("[data-tally] .figures b")?.textContent`, "1")
}
