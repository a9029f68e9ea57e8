package browsertest

import (
	"bytes"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"strike/internal/webtest"
)

// layoutFaults lists sideways scrolling, controls under 44 px, and missing messages. Ten frames
// share a line, so a frame has to be 44 px tall, and only the 24 px wide that axe-core asks for.
const layoutFaults = `[
	document.documentElement.scrollWidth > innerWidth && "scrolls sideways",
	document.body.textContent.includes("[[") && "lacks a message",
	...[...document.querySelectorAll("a[href]:not(.skip), button, summary, select, input:not([type=hidden])")]
		.filter((e) => e.checkVisibility() && !e.matches(".sr"))
		.filter((e) => Math.min(e.closest("[data-frame]") ? 44 : e.getBoundingClientRect().width, e.getBoundingClientRect().height) < 43.9)
		.map((e) => "is too small: " + e.outerHTML),
].filter(Boolean).join("\n")`

const axeFaults = `axe.run({ preload: false, rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }).then(({ violations }) =>
	violations.flatMap((v) => v.nodes.map((n) => v.id + ": " + n.html + " " + n.failureSummary)).join("\n"))`

// look is how a screen is shown.
type look struct {
	theme string
	width int64
}

func TestEveryScreenIsAccessible(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile(os.Getenv("AXE_CORE"))
	if err != nil {
		webtest.Missing(t, "AXE_CORE to name axe.min.js, from the npm package axe-core")
	}
	// A theme changes only colours, and a language only words, so it is enough that each meets each width.
	looks := map[string][]look{"en": {{"dark", 1280}, {"light", 320}}, "ko": {{"light", 1280}, {"dark", 320}}}
	tours := map[string]func(*tab, func(string)){
		"site": (*tab).tourSite, "baseball": (*tab).tourBaseball, "bowling": (*tab).tourBowling, "scorebook": (*tab).tourScorebook,
		"locker": (*tab).tourLocker, "rooms": (*tab).tourRooms, "club": (*tab).tourClub, "bill": (*tab).tourBill, "league": (*tab).tourLeague, "offline": (*tab).tourOffline,
	}
	for language, looks := range looks {
		for name, tour := range tours {
			t.Run(name+" in "+language, func(t *testing.T) {
				b := newBrowser(t, connect(t), language)
				tour(b, func(screen string) { b.expectAccessible(screen, string(axe), looks) })
			})
		}
	}
}

func (b *tab) expectAccessible(screen, axe string, looks []look) {
	b.t.Helper()
	b.read(`document.querySelectorAll("details").forEach((d) => d.open = true)`)
	if b.read("typeof axe") == "undefined" {
		b.do(chromedp.Evaluate[chromedp.Void](axe))
	}
	for _, look := range looks {
		b.setTheme(look.theme)
		// The window is tall, so that axe-core sees the sheet and not the keypad over it.
		b.resize(look.width, 2400)
		if faults := b.read(layoutFaults) + b.read(axeFaults); faults != "" {
			b.t.Errorf("%s, %s, at %d px:\n%s", screen, look.theme, look.width, faults)
		}
	}
}

// shifts lists what has moved since the page was first drawn.
const shifts = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => {
	const observer = new PerformanceObserver(() => {});
	observer.observe({ type: "layout-shift", buffered: true });
	done(observer.takeRecords().map(({ value, sources }) => value + " " + sources.map(({ node }) => node?.outerHTML ?? node?.data)).join("\n"));
})))`

func TestNothingShiftsAsAGameLoads(t *testing.T) {
	b := newBrowser(t, connect(t), "ko")
	b.startBowling("홍길동", "PJS")
	b.bowl("X7")
	b.latency.Store(100e6)
	for _, path := range []string{"/baseball", "/bowling"} {
		b.open(path)
		if moved := b.read(shifts); moved != "" {
			t.Errorf("%s shifts by %s", path, moved)
		}
	}
}

func TestNothingShiftsAsASheetArrivesInTwoParts(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.startBowling("PJS")
	site := *b.site.Load()
	var stalling http.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		whole := httptest.NewRecorder()
		r.Header.Del("Accept-Encoding")
		site.ServeHTTP(whole, r)
		maps.Copy(w.Header(), whole.Header())
		if at := bytes.Index(whole.Body.Bytes(), []byte(" is up: frame 1")); at >= 0 {
			_, _ = w.Write(whole.Body.Next(at))
			_ = http.NewResponseController(w).Flush()
			time.Sleep(time.Second) // The stall is the input: long enough to draw what has come.
		}
		_, _ = whole.Body.WriteTo(w)
	})
	b.site.Store(&stalling)
	b.open("/bowling")
	if moved := b.read(shifts); moved != "" {
		t.Errorf("it shifts by %s", moved)
	}
}

func (b *tab) setTheme(theme string) {
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	b.must(err)
}

func (b *tab) tourSite(check func(string)) {
	for _, path := range []string{
		"/", "/nowhere", "/offline", "/baseball/goodbye", "/baseball/daily", "/baseball/daily/archive", "/baseball/daily/archive/1", "/baseball/stats", "/baseball/challenge", "/baseball/challenge/damaged",
		"/baseball/reverse", "/bowling", "/bowling/scorebook", "/bowling/score?line=X+56", "/bowling/score?line=X7",
		"/bowling/score?line=" + url.QueryEscape("X X X 72 S8/ F9 X 7/ 9- XX8"), "/bowling/new?line=X7",
	} {
		b.open(path)
		check(path)
	}
}

// finishGame leaves a perfect game on the sheet, and in the scorebook.
func (b *tab) finishGame(name string) {
	b.t.Helper()
	b.startBowling(name)
	b.keys(strings.Repeat("x", 12))
	b.await(data("state"), "finished")
}

func (b *tab) tourScorebook(check func(string)) {
	b.finishGame("홍길동")
	file := filepath.Join(b.t.TempDir(), "games.csv")
	for _, upload := range []struct{ screen, rows string }{
		{"a preview", "01/02/2026,KYJ,X\n01/02/2026,KYJ,XXXXXXXXXXXX\n2099-01-01,KYJ,XXXXXXXXXXXX\n"},
		{"a nearly full scorebook", strings.Repeat("2026-01-01,KYJ,S81 S81 S81 S81 S81 S81 S81 S81 S81 S81\n", 92)},
	} {
		b.must(os.WriteFile(file, []byte("date,bowler,frames\n"+upload.rows), 0o600))
		b.open("/bowling/scorebook")
		b.read(find("details") + ".open = true")
		b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
		b.follow(action("import"))
		check(upload.screen)
	}
	b.open("/bowling/scorebook")
	b.follow(action("trim"))
	check("making room")
	for _, name := range []string{"bowler", "view", "add-totals"} {
		b.open("/bowling/scorebook")
		b.follow(action(name))
		check("the scorebook's " + name)
	}
	b.follow(action("more-rows"))
	b.follow(action("add"))
	check("a refused grid")
	_, err := chromedp.Call(b.ctx, network.SetCookie, network.SetCookieParams{Name: "scorebook", Value: "damaged", URL: b.origin, Path: "/bowling"})
	b.must(err)
	for _, path := range []string{"/bowling", "/bowling/scorebook"} {
		b.open(path)
		check(path + " with an unreadable scorebook")
	}
}

func (b *tab) tourLocker(check func(string)) {
	b.finishGame("홍길동")
	b.open("/locker")
	check("the offer of a locker")
	b.follow(action("keep"))
	b.follow(action("make-code"))
	check("a locker")
	link := b.read(data("share"))
	b.follow(action("leave"))
	check("leaving a locker")
	b.follow(action("confirm"))
	b.open(link)
	check("joining a locker")
}
