package webkittest

import (
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"strike/internal/baseball"
	"strike/internal/webtest"
)

const stamp = `document.querySelector("#game[data-stamp]")?.dataset.stamp`

// data is an expression for the values of an attribute such as data-total, joined with spaces.
func data(name string) string {
	return `[...document.querySelectorAll("[data-` + name + `]")].map(e => e.dataset.` + name + `).filter(Boolean).join(" ")`
}

// markPage leaves a mark that a page load would wipe. Without scripts, each move is one.
func (b *browser) markPage() {
	b.t.Helper()
	b.await("document.readyState", "complete")
	b.eval("window.marked = true")
}

// awaitFreshTap waits until the last tap can no longer be the first half of a double tap.
func (b *browser) awaitFreshTap() {
	b.t.Helper()
	b.await(`Date.now() > (JSON.parse(sessionStorage.tap ?? "null")?.value.until ?? 0)`, "true")
}

// move presses a control, and waits for the scripts to draw the server's answer.
func (b *browser) move(selector string) {
	b.t.Helper()
	before := b.eval(stamp)
	b.click(selector)
	b.await(stamp+" === "+quote(before), "false")
	if b.eval("window.marked") != "true" {
		b.t.Fatalf("%s loaded a page, so the scripts did not run", selector)
	}
}

func (b *browser) clues() []baseball.Clue {
	b.t.Helper()
	document, err := goquery.NewDocumentFromReader(strings.NewReader(b.eval("document.body.innerHTML")))
	must(b.t, err)
	return webtest.Page{Document: document}.Clues(baseball.ThreeOfNine)
}

func TestBowling(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("/bowling")
	b.fill("[name=name]", "PJS")
	b.click("[data-action=start]")
	b.await(data("state"), "playing")
	b.markPage()
	for key := range strings.FieldsSeq("X X X 7 2 8 / F 9 X 7 / 9 - X X 8") {
		// A key may have just taken the place of another, as the spare's does the strike's.
		b.awaitFreshTap()
		b.move(`[name=pins][value="` + key + `"]`)
	}
	b.await(data("state"), "finished")
	b.await(data("marks"), "X X X 72 8/ F9 X 7/ 9- XX8")
	const totals = "30 57 76 85 95 104 124 143 152 180"
	b.await(data("total"), totals)

	b.open("/bowling")
	b.await(data("total"), totals)
	b.markPage()
	b.awaitFreshTap()
	b.move("[data-action=restart]")
	b.await(data("state"), "playing")
	b.await(data("marks"), "")
}

func TestBaseball(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("/baseball")
	b.markPage()
	for b.eval(data("state")) == "playing" {
		possible := baseball.ThreeOfNine.Possible(b.clues())
		if len(possible) == 0 {
			t.Fatal("the verdicts fit no secret")
		}
		guess := possible[0].String()
		b.awaitFreshTap()
		for _, digit := range guess {
			b.click(`.keys button[value="` + string(digit) + `"]`)
		}
		b.move("[data-action=guess]")
		b.await(data("guess")+".includes("+quote(guess)+")", "true")
	}
	b.await(data("state"), "won")
	guesses := b.eval(data("guess"))

	b.open("/baseball")
	b.await(data("guess"), guesses)
	b.markPage()
	b.awaitFreshTap()
	b.move("[data-action=restart]")
	b.await(data("state"), "playing")
	b.await(data("guess"), "")
}
