package browsertest

import (
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/daily"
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

func TestRestartTurnsTheMemoPadOff(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/baseball")
	b.tap("#memo-toggle")
	b.press("[name=digit][value='4']")
	b.press(action("restart"))
	b.tap("[name=digit][value='5']")
	b.await(find("#guess")+".value +"+data("mark"), "5")
}

// newBrowserAhead is in a zone 26 hours ahead of the server's, so their dates always differ.
func newBrowserAhead(t *testing.T) (_ *tab, today calendar.Date) {
	t.Helper()
	b := newBrowser(t, connect(t), "en")
	_, err := chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Pacific/Kiritimati"})
	b.must(err)
	today, _ = calendar.Parse(b.read(`new Date().toLocaleDateString("sv")`))
	return b, today
}

// arrive does not wait for the first page, which may reload itself.
func (b *tab) arrive(path string) {
	b.t.Helper()
	b.read("void setTimeout(() => location.assign(" + strconv.Quote(b.origin+path) + "))")
}

func TestAFirstVisitOpensYesterdaysPuzzle(t *testing.T) {
	b, today := newBrowserAhead(t)
	number := strconv.Itoa(daily.Number(today - 1))
	b.arrive("/baseball/daily/archive/" + number)
	b.await(words("h1")+"+' '+"+data("state"), "Past puzzle #"+number+" playing")
}

func TestAFirstVisitMarksThePlayersDay(t *testing.T) {
	b, today := newBrowserAhead(t)
	b.arrive("/baseball/daily/archive")
	b.await(find("[aria-current=date]")+"?.dataset.puzzle", strconv.Itoa(daily.Number(today)))
}

func TestTheDailyFollowsTheBrowsersDate(t *testing.T) {
	b, _ := newBrowserAhead(t)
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

func TestADoubleTapOnUndoTakesBackOneAnswer(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/baseball/reverse")
	b.press("[value='0S1B']")
	b.press("[value='1S0B']")
	// The second tap comes after the answer to the first, but bears a time 200 ms after it.
	b.awaitFreshTap()
	x, y := b.centre("#undo")
	first := time.Now()
	tapAt := func(at time.Time) {
		b.do(chromedp.MouseClickXY(x, y, func(event *input.DispatchMouseEventParams) {
			event.Timestamp = input.TimeSinceEpoch(float64(at.UnixMicro()) / 1e6)
		}))
	}
	b.move(func() { tapAt(first) })
	b.hold()
	tapAt(first.Add(200 * time.Millisecond))
	b.await(data("guess")+"+' '+"+find("#waiting")+".hidden", "123 true")
}

// contradict answers "nothing" until no number fits.
func (b *tab) contradict() {
	b.t.Helper()
	for b.read(data("error")) == "" {
		before := b.read(data("stamp"))
		b.awaitFreshTap()
		b.tap("[value='0S0B']")
		b.await(data("stamp")+" !== "+strconv.Quote(before)+" || "+data("error")+" === 'contradiction'", "true")
	}
}

func TestAContradictionShowsItsFormAndTheAnswers(t *testing.T) {
	t.Parallel()
	for language, digits := range map[string]string{"en": "3", "ko": "4"} {
		t.Run(language, func(t *testing.T) {
			b := newBrowser(t, connect(t), language)
			b.open("/baseball/reverse")
			b.read(`document.querySelectorAll("details").forEach((d) => d.open = true)`)
			b.tap("[name=digits][value='" + digits + "']")
			b.follow(action("variant"))
			b.contradict()
			b.await(`["#notice", "#number", "[data-action=reveal]", "#answers", "#undo"].filter((selector) => {
				const r = document.querySelector(selector).getBoundingClientRect();
				return scrollY > 0 || r.height === 0 || r.bottom > innerHeight;
			})`, "")
		})
	}
}

func TestAContradictionOutlivesAReload(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/baseball/reverse")
	b.contradict()
	b.do(chromedp.Reload())
	b.await(data("error"), "contradiction")
	b.fill("#number", "758")
	b.follow(action("reveal"))
	b.await(data("mistake"), "2")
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
	_, err := chromedp.Call(b.ctx, network.DeleteCookies, network.DeleteCookiesParams{Name: "daily", URL: b.origin + "/baseball/daily"})
	b.must(err)
	b.open("/baseball/daily")
	b.await(shown("#recorded"), "true")
	check("a puzzle finished elsewhere")
	b.open("/baseball/daily/archive/40000")
	check("a puzzle still to come")

	b.open("/baseball/reverse")
	b.contradict()
	check("a contradiction")
	b.fill("#number", "159")
	b.follow(action("reveal"))
	check("a wrong answer found")
	b.press("[value='3S0B']")
	check("the computer's win")
}
