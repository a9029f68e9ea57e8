// Package browsertest plays Strike in Chromium, over plain HTTP and under a
// host name that is not localhost, as a phone on a home network would.
package browsertest

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"strike/internal/bowling"
	"strike/internal/webtest"
)

// patience bounds each wait. It measures nothing.
const patience = 20 * time.Second

// tab is a Chromium tab of 320×568, with a touch screen.
type tab struct {
	*connection
	t      *testing.T
	ctx    context.Context //nolint:containedctx // chromedp's handle on a tab.
	tapped string
}

// newBrowser prefers Chromium's headless shell: the same engine, without the windows that are most of the cost of starting.
func newBrowser(t *testing.T, n *connection, language string) *tab {
	t.Helper()
	if shell, err := exec.LookPath("chromium-headless-shell"); err == nil && os.Getenv("CHROMIUM") == "" {
		return launch(t, shell, n, language)
	}
	return newFullBrowser(t, n, language)
}

// newFullBrowser is for tests that depend on the browser around the page: Back, its error page, or tabs that hide each other.
func newFullBrowser(t *testing.T, n *connection, language string, flags ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	path := webtest.Program(t, "Chromium, on the PATH or named by CHROMIUM", os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
	return launch(t, path, n, language, flags...)
}

func launch(t *testing.T, path string, n *connection, language string, flags ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("accept-lang", language),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP strike.test 127.0.0.1, MAP strike.localhost 127.0.0.1, MAP * ~NOTFOUND"),
	}, flags)...)
	t.Cleanup(cancel)
	return (&tab{connection: n, t: t, ctx: ctx}).newTab()
}

// newTab opens a tab that shares this one's cookies. A script error in it fails the test.
func (b *tab) newTab() *tab {
	b.t.Helper()
	var thrown atomic.Pointer[runtime.ExceptionDetails]
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithListener(func(event any) {
		if exception, ok := event.(*runtime.EventExceptionThrown); ok {
			thrown.Store(exception.ExceptionDetails)
		}
	}))
	b.t.Cleanup(func() {
		if cancel(); thrown.Load() != nil {
			b.t.Errorf("a script threw %s: %+v", thrown.Load().Text, thrown.Load().Exception)
		}
	})
	opened := &tab{connection: b.connection, t: b.t, ctx: ctx}
	opened.resize(320, 568)
	return opened
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, actions...))
}

func (b *tab) resize(width, height int64) {
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateTouch))
}

func (b *tab) disableScripts() {
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.must(err)
}

func (b *tab) beforeEachPage(script string) {
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.must(err)
}

// open waits until the page has loaded.
func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.origin + strings.TrimPrefix(path, b.origin)))
	b.await("true", "true")
}

// read evaluates an expression, or a promise, as a string.
func (b *tab) read(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
	b.must(err)
	return value
}

// loaded includes the rules that a sheet fetches afterwards.
const loaded = `document.readyState === "complete" &&
	(!document.querySelector("#spare-parts:not([data-scores])") || matchMedia("(scripting: none)").matches)`

// await waits until the page has loaded and an expression has a value.
func (b *tab) await(expression, want string) {
	b.t.Helper()
	var got string
	var err error
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		got, err = chromedp.Run(b.ctx, chromedp.Evaluate[string](loaded+` ? String(`+expression+`) : "(loading)"`))
		if err == nil && got == want {
			return
		}
	}
	b.t.Fatalf("%s: got %q, %v; want %q", expression, got, err, want)
}

// eventually waits until a promise, made afresh each time, gives true.
func (b *tab) eventually(promise string) {
	b.t.Helper()
	webtest.Await(b.t, promise, func() bool { return b.read(promise) == "true" })
}

func find(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func shown(selector string) string { return "Boolean(" + find(selector) + "?.checkVisibility())" }

func words(selector string) string {
	return find(selector) + `?.textContent.replace(/\s+/g, " ").trim()`
}

// data is every value of an attribute such as data-total, given as "total".
func data(name string) string {
	return fmt.Sprintf(`[...document.querySelectorAll("[data-%s]")].map(e => e.dataset.%[1]s).filter(Boolean).join(" ")`, name)
}

func action(name string) string { return "[data-action=" + name + "]" }

// centre scrolls to a control if something covers it, and returns where a finger would land.
func (b *tab) centre(selector string) (x, y float64) {
	b.t.Helper()
	b.await(shown(selector), "true")
	_, err := fmt.Sscan(b.read(`((e) => {
		const centre = () => { const r = e.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] };
		for (const block of ["center", "start"]) if (!e.contains(document.elementFromPoint(...centre()))) e.scrollIntoView({ block });
		return centre().join(" ");
	})(`+find(selector)+`)`), &x, &y)
	b.must(err)
	return x, y
}

// tap waits, as a person would, before it presses another control on the spot just tapped.
func (b *tab) tap(selector string) {
	b.t.Helper()
	x, y := b.centre(selector)
	const onLastSpot = `((x, y, a) => x > a?.left - 1 && x < a.right + 1 && y > a.top - 1 && y < a.bottom + 1)(%f, %f, JSON.parse(sessionStorage.tap ?? "null")?.value.area)`
	if selector != b.tapped && b.read(fmt.Sprintf(onLastSpot, x, y)) == "true" {
		b.awaitFreshTap()
	}
	b.tapped = selector
	b.do(chromedp.TapXY(x, y))
}

// awaitFreshTap waits until the last tap can no longer be the first half of a double tap.
func (b *tab) awaitFreshTap() {
	b.t.Helper()
	b.await(`Date.now() > (JSON.parse(sessionStorage.tap ?? "null")?.value.until ?? 0)`, "true")
}

// load does something that loads a page, and waits for that page.
func (b *tab) load(do func()) {
	b.t.Helper()
	b.read("window.left = true")
	b.tapped = ""
	do()
	b.await("window.left", "undefined")
}

// back does not wait for the script's result, which leaving the page may cut off.
func (b *tab) back() { _, _ = chromedp.Run(b.ctx, chromedp.Evaluate[bool]("(history.back(), true)")) }

func (b *tab) follow(selector string) {
	b.t.Helper()
	b.load(func() { b.tap(selector) })
}

// move does something that changes the game, and waits until the page shows it.
func (b *tab) move(do func()) {
	b.t.Helper()
	before := b.read(data("stamp"))
	do()
	b.await(fmt.Sprintf("%s !== %q", data("stamp"), before), "true")
}

func (b *tab) press(selector string) {
	b.t.Helper()
	b.move(func() { b.tap(selector) })
}

func (b *tab) printedPages(sideways bool) int {
	b.t.Helper()
	pdf, err := chromedp.Call(b.ctx, page.PrintToPDF, page.PrintToPDFParams{Landscape: &sideways})
	b.must(err)
	return bytes.Count(pdf.Data, []byte("/Type /Page\n"))
}

func (b *tab) keys(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

func (b *tab) fill(selector, text string) {
	b.t.Helper()
	b.tap(selector)
	b.await("document.activeElement === "+find(selector), "true")
	b.read(find(selector) + `.value = ""`)
	b.keys(text)
}

func (b *tab) guess(code string) {
	b.t.Helper()
	b.move(func() { b.fill("#guess", code+"\r") })
}

func (b *tab) startBowling(names ...string) {
	b.t.Helper()
	b.startScoring(bowling.Standard, names...)
}

// challengeLink makes a link to a game with a known secret.
func (b *tab) challengeLink(secret string) string {
	b.t.Helper()
	b.open("/baseball/challenge")
	b.fill("#secret", secret)
	b.follow(action("make-challenge"))
	return b.read(data("share"))
}
