package browsertest

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"strike/internal/baseball"
	"strike/internal/bowling"
)

// differenceFromFreshLoad fetches the page again and returns the first difference, if there is
// one. It leaves out what only announces the last move, and what the script keeps for itself.
const differenceFromFreshLoad = `fetch(location.href).then((answer) => answer.text()).then((html) => {
	const [shown, fresh] = [document, new DOMParser().parseFromString(html, "text/html")].map((page) => {
		const game = page.querySelector("#game").cloneNode(true);
		for (const news of game.querySelectorAll("#call, #noted")) news.remove();
		const ownedByScript = /^(data-announce|data-htmx-powered|autofocus|inputmode|style)$/;
		const spell = (node) => node.nodeType === Node.TEXT_NODE ? node.data : "<" + node.tagName +
			[...node.attributes].filter((a) => !ownedByScript.test(a.name) && (a.value || a.name !== "class")).map((a) => " " + a.name + "=" + a.value).sort().join("") +
			">" + [...node.childNodes].map(spell).join("") + "</>";
		return spell(game).replace(/\s+/g, " ").replace(/> </g, "><");
	});
	const at = shown.split("").findIndex((character, i) => character !== fresh[i]);
	return shown === fresh ? "" : "shown: " + shown.slice(at - 80, at + 120) + "\nfresh: " + fresh.slice(at - 80, at + 120);
})`

func (b *tab) expectFresh(after string) {
	b.t.Helper()
	if difference := b.read(differenceFromFreshLoad); difference != "" {
		b.t.Fatalf("after %s the page is not what a fresh load shows:\n%s", after, difference)
	}
}

// click presses a control without a pointer, which is quick and is never a double tap.
func (b *tab) click(selector string) {
	b.t.Helper()
	b.read(find(selector) + ".click()")
}

// pick returns a selector for one of the elements that match, or "" if none does.
func (b *tab) pick(random *rand.Rand, selector, attribute string) string {
	b.t.Helper()
	value := b.read(fmt.Sprintf(`((all) => all[%d %% all.length]?.getAttribute(%q) ?? "")(document.querySelectorAll(%q))`, random.IntN(1000), attribute, selector))
	if value == "" {
		return ""
	}
	return fmt.Sprintf("%s[%s='%s']", selector, attribute, value)
}

func (b *tab) startScoring(scoring bowling.Scoring, names ...string) {
	b.t.Helper()
	b.open("/bowling/new")
	b.click("[name=scoring][value=" + scoring.String() + "]")
	for i, name := range names {
		b.fill("#name-"+strconv.Itoa(i+1), name)
	}
	b.follow(action("start"))
}

// randomBall presses any key on offer, and marks more often than the rest.
func (b *tab) randomBall(random *rand.Rand) string {
	b.t.Helper()
	key := b.pick(random, "[name=pins]:enabled", "value")
	if random.IntN(3) == 0 {
		key = "[name=pins]:enabled:is([value=X], [value='/'])"
	}
	b.click(key)
	return key
}

func TestABoardEqualsAFreshLoadAfterEveryMove(t *testing.T) {
	random, b := rand.New(rand.NewPCG(8, 8)), newBrowser(t, connect(t), "en")
	b.open(b.challengeLink("987"))
	for turn, rank := range random.Perm(500)[:12] {
		switch turn % 4 {
		case 1:
			b.move(func() { b.click(action("hint")) })
			b.expectFresh("a hint")
		case 2:
			b.fill("#guess", "11\r")
			b.await(data("error"), "length")
		}
		b.guess(baseball.ThreeOfNine.Code(rank).String())
		b.expectFresh("a guess")
	}
	b.guess("987")
	b.expectFresh("the win")
}
