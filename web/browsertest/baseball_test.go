package browsertest

import (
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"strike/internal/baseball"
)

// win plays the default game to its end with guess.
func (b *tab) win(guess func(string)) {
	b.t.Helper()
	var clues []baseball.Clue
	for b.read(data("state")) == "playing" {
		code := baseball.ThreeOfNine.Possible(clues)[0]
		guess(code.String())
		row := find("[data-guess='"+code.String()+"']") + ".dataset"
		verdict, err := baseball.ParseVerdict(b.read(row + `.strikes + "S" + ` + row + `.balls + "B"`))
		b.must(err)
		clues = append(clues, baseball.Clue{Guess: code, Verdict: verdict})
	}
	b.await(data("state"), "won")
}

// guessWrong makes a guess in free play. The secret is drawn at random, so it starts again if the guess wins.
func (b *tab) guessWrong(code string) {
	b.t.Helper()
	for b.guess(code); b.read(data("state")) == "won"; b.guess(code) {
		b.press(action("restart"))
	}
}

// tabTo presses Tab until a control has the focus.
func (b *tab) tabTo(selector string) {
	b.t.Helper()
	for range 120 {
		if b.read("document.activeElement === "+find(selector)) == "true" {
			return
		}
		b.keys(kb.Tab)
	}
	b.t.Fatalf("Tab never reaches %s", selector)
}

func TestBaseballByTouch(t *testing.T) {
	b := newBrowser(t, connect(t), "ko")
	b.open("/baseball")
	b.await("isSecureContext", "false")
	b.win(func(code string) {
		for _, key := range []string{"9", "erase", code[:1], code[1:2], code[2:]} {
			b.tap(".keys [value='" + key + "']")
		}
		b.await(find("#guess")+".value", code)
		b.press("#send")
	})
	b.await(words("#announcer")+`.match(/3스트라이크|맞혔습니다/g)`, "3스트라이크,맞혔습니다")
	b.await(shown(action("send")), "false")
	b.tap(action("copy"))
	b.await(words(action("copy")), "복사했습니다")
	b.follow(action("quit"))
	b.await(words("h1"), "수고하셨습니다")
}

func TestBaseballByKeyboardAlone(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/baseball")
	b.await("document.activeElement.id", "guess")
	b.keys("1123\r")
	b.await(words("#announcer"), "Enter exactly 3 digits.")
	b.await(find("#guess")+".value", "1123")
	b.keys("\b\b\b\b")
	b.win(func(code string) { b.move(func() { b.keys(code + "\r") }) })
	b.tabTo(action("restart"))
	b.move(func() { b.keys("\r") })
	b.await(data("state")+" + document.activeElement.id", "playingguess")
}

func TestBaseballWithoutScripts(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.disableScripts()
	b.open("/baseball")
	b.await("typeof htmx + "+shown(".keys [value='1']"), "undefinedfalse")
	b.win(b.guess)
	b.follow(action("restart"))
	b.await(data("state")+"+"+data("guess"), "playing")
}

func TestTypingAheadAndADoubleEnter(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open(b.challengeLink("425"))
	b.await("document.activeElement.id", "guess")
	b.latency.Store(int64(200 * time.Millisecond))
	b.keys("123\r\r456\r\r78")
	b.await(data("guess"), "123 456")
	b.await(words("#announcer"), "456 1 ball 1 strike")
	b.await(find("#guess")+".value +"+data("error"), "78")
}

func TestKeypadAndLatestVerdictStayInView(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open(b.challengeLink("987"))
	for _, code := range baseball.ThreeOfNine.Codes()[:20] {
		b.guess(code.String())
	}
	b.press(action("hint"))
	b.await(`["[data-guess]:last-child", ".keys [value='1']", "#send"].every((selector) => {
		const e = document.querySelector(selector), r = e.getBoundingClientRect();
		return scrollY === 0 && [r.top + 3, r.bottom - 3].every((y) => e.contains(document.elementFromPoint(r.x + r.width / 2, y)));
	})`, "true")
}

func TestTheMemoPad(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/baseball")
	b.fill("#guess", "12")
	b.tap("#memo-toggle")
	b.press("[name=digit][value='4']")
	b.tap("[name=mark][value='2']")
	b.press("[name=digit][value='5']")
	b.await(words("#announcer"), "5: 2nd")
	b.press("[name=digit][value='6']")
	b.press("[name=digit][value='6']")
	b.await(find("#guess")+".value", "12")
	b.do(chromedp.Reload())
	b.await(words(".keys")+`.replaceAll(" ", "")`, "1234out52nd6789")
}

func TestTheDailyFollowsTheBrowsersDate(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	// This zone is 26 hours ahead of the server's, so their dates always differ.
	_, err := chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Pacific/Kiritimati"})
	b.must(err)
	b.open("/baseball/daily")
	b.await(words(".board header p")+` === new Date().toLocaleDateString("sv")`, "true")
	b.await(shown(action("hint")), "false")
	b.win(b.guess)
	b.do(chromedp.Reload())
	b.await(data("state"), "won")
	b.open("/baseball/stats")
	b.await(data("tally"), "daily")
}

func TestAChallengeBetweenTwoBrowsersAndItsReview(t *testing.T) {
	n := connect(t)
	address := newBrowser(t, n, "ko").challengeLink("713")
	b := newBrowser(t, n, "en")
	b.open(address)
	guesses := []string{"123", "145", "671", "216", "713"}
	for _, code := range guesses {
		b.guess(code)
	}
	b.await(data("strikes")+"+'/'+"+data("balls"), "1 0 0 1 3/1 1 2 0 0")
	b.follow(action("review"))
	b.await(`document.querySelectorAll("[data-step] svg line").length`, strconv.Itoa(2*len(guesses)))
	b.await(data("after")+`.startsWith("36 ")`, "true")
	b.await(words("[data-step='145'] [data-ignored]"), "Your guess could not have been the secret, given guess 1 (123: 1 ball 1 strike).")
}

func TestADoubleTapAnswersOneGuess(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/baseball/reverse")
	b.latency.Store(int64(200 * time.Millisecond))
	b.move(func() { b.tapTwice("[value='0S1B']") })
	b.press("[value='3S0B']")
	b.await(data("balls"), "1 0")
}

func TestAWonDailyHasShareInViewOnASmallPhone(t *testing.T) {
	b := newBrowser(t, connect(t), "ko")
	b.resize(320, 568)
	b.open("/baseball/daily")
	b.win(b.guess)
	b.await(`["[data-streak]", "[data-countdown]", "[data-action=copy]"].every((selector) => {
		const r = document.querySelector(selector).getBoundingClientRect();
		return scrollY === 0 && r.height > 0 && r.bottom <= innerHeight;
	})`, "true")
	b.read(find("[data-countdown]") + ".dataset.countdown = Date.now() + 3700e3")
	b.await(words("[data-countdown]")+".slice(0, 6)", "01:01:")
	b.read(find("[data-countdown]") + ".dataset.countdown = 0")
	b.await(shown(action("next-puzzle")), "true")
}

func (b *tab) tourBaseball(check func(string)) {
	b.open("/baseball")
	check("a new game")
	b.tap("[name=digits][value='4']")
	b.tap("[name=range][value='0-9']")
	b.follow(action("variant"))
	for _, code := range []string{"0123", "1032"} {
		b.guessWrong(code)
	}
	b.press(action("hint"))
	b.tap("#memo-toggle")
	b.press("[name=digit][value='4']")
	b.tap("[name=mark][value='4']")
	b.press("[name=digit][value='5']")
	check("the memo pad")
	b.tap("#memo-toggle")
	b.fill("#guess", "12345\r")
	b.await(data("error"), "length")
	check("a hint and a refused guess")
	b.press(action("give-up"))
	check("a game's end")
	b.follow(action("review"))
	check("a review")
	b.open("/baseball/daily")
	b.follow(action("give-up"))
	check("asking before giving up")
	b.follow(action("cancel"))
	b.win(b.guess)
	check("a daily puzzle won")
	b.follow(action("pass-on"))
	check("a challenge link")
	b.follow(action("challenge-link"))
	check("a challenge")
	b.open("/baseball/stats")
	check("statistics")
	b.open(b.read(data("share")))
	check("restoring statistics")

	b.open("/baseball/reverse")
	for range 2 {
		b.press("[value='0S0B']")
		b.awaitFreshTap()
	}
	b.tap("[value='0S0B']")
	b.await(data("error"), "contradiction")
	check("a contradiction")
	b.fill("#number", "159")
	b.follow(action("reveal"))
	check("a wrong answer found")
	b.press("[value='3S0B']")
	check("the computer's win")
}
