package browsertest

import (
	"bytes"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const (
	language = "document.documentElement.lang"
	isCopy   = `document.documentElement.hasAttribute("data-copy")`
)

func TestHomeOpensInThePlayersLanguageAndAChangeReachesTheServerLater(t *testing.T) {
	b := afterOneVisit(t, "ko")
	b.startBowling("홍길동")
	b.bowl("X")
	b.stop()
	b.open("/")
	b.await(words("h1"), "어떤 게임을 할까요?")
	b.follow(action("language"))
	b.await(words("h1"), "Pick your strike")
	b.open("/bowling")
	b.await(words(".prompt"), "홍길동 is up: frame 2, ball 1")
	b.resume(t)
	b.open("/bowling/scorebook")
	b.await(language+"+"+isCopy, "enfalse")
}

func TestAPageThatHangsOpensFromItsCopy(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.startBowling("PJS")
	b.bowl("X")
	release := b.hold()
	b.open("/bowling")
	b.keys("72")
	b.await(isCopy+"+"+data("total"), "true19 28")
	release()
	b.await(waiting+"+"+held+"+"+data("total"), "019 28")
}

func TestAPageWithoutACopyGivesUpOnASilentServerAndComesBack(t *testing.T) {
	b := afterOneVisit(t, "en")
	release := b.hold()
	b.open("/bowling/scorebook")
	b.await(words("h1"), "You are offline")
	release()
	b.await(isCopy, "false")
}

func TestTheOnlineGameCanBeReachedOverASlowLink(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.latency.Store(int64(3500 * time.Millisecond))
	b.open("/baseball")
	b.await(words("#brief"), "No answer from the server, so this game is offline. Any online game is kept.")
	b.follow(action("online-game"))
	b.await(isCopy, "false")
}

func TestInstallingIsOfferedOnceAfterAFinishedGame(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ browser, offer string }{
		"a prompt": {`addEventListener("load", () => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => window.prompted = true })))`, action("install")},
		"iOS":      {`navigator.standalone = false`, "[data-steps]"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t, connect(t), "en")
			b.beforeEachPage(c.browser)
			b.startBowling("PJS")
			b.bowl("X")
			b.await(shown("#install"), "false")
			for _, offered := range []string{"true", "false"} {
				b.finishGame("PJS")
				b.await(data("filing")+"+"+shown(c.offer), "filed"+offered)
				if offered == "true" && c.offer == action("install") {
					b.tap(c.offer)
					b.await("window.prompted", "true")
				}
			}
		})
	}
}

// nextRelease serves the same site from another folder of files, as a later release would.
func nextRelease(site http.Handler, folder string) http.Handler {
	const next = "/static/0123456789/"
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, folder) {
			http.NotFound(w, r)
			return
		}
		answer := httptest.NewRecorder()
		r.URL.Path = strings.Replace(r.URL.Path, next, folder, 1)
		r.Header.Del("Accept-Encoding")
		r.Header.Del("If-None-Match")
		site.ServeHTTP(answer, r)
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		_, _ = w.Write(bytes.ReplaceAll(answer.Body.Bytes(), []byte(folder), []byte(next)))
	})
}

func (b *tab) folder() string {
	return regexp.MustCompile(`/static/\w+/`).FindString(b.read(find("script") + ".src"))
}

func TestANewReleaseTakesOverWithWhatWaits(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.startBowling("PJS")
	b.postsFail.Store(true)
	b.keys("x72")
	b.site.Store(new(nextRelease(*b.site.Load(), b.folder())))
	b.open("/")
	b.eventually(`navigator.serviceWorker.getRegistration().then((r) => r.update()).then(() => caches.keys()).then((names) => names.sort().join() === "/static/0123456789/,settings")`)
	b.down.Store(true)
	b.open("/bowling")
	b.await(data("total")+"+' '+"+find("script")+`.src.includes("0123456789")`, "19 28 true")
	b.down.Store(false)
	b.postsFail.Store(false)
	b.await(waiting+"+"+held+"+"+data("total"), "019 28")
}

func TestAPageWorksWhenItsFilesMeetAnotherRelease(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	b.open("/")
	site := *b.site.Load()
	next := nextRelease(site, b.folder())
	var files atomic.Int64
	// The pages are the next release's, and few requests for files reach a replica that has it.
	b.site.Store(new(http.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/static/") && files.Add(1)%5 != 0 {
			site.ServeHTTP(w, r)
		} else {
			next.ServeHTTP(w, r)
		}
	}))))
	b.startBowling("PJS")
	b.postsFail.Store(true)
	b.keys("x72")
	b.await(data("total")+"+' '+getComputedStyle("+find("#dock")+").position", "19 28 sticky")
}

func (b *tab) tourOffline(check func(string)) {
	b.secure()
	b.open("/")
	b.awaitWorker()
	b.stop()
	b.open("/baseball/daily")
	check("the page for no signal")
	b.open("/baseball")
	b.fill("#guess", "11\r")
	check("an offline game")
	b.click(action("give-up"))
	check("its end")
	b.startWithNoSignal("홍길동")
	b.keys(strings.Repeat("x", 24))
	b.click(action("restart"))
	b.keys("7")
	check("an offline sheet")
	for _, path := range []string{"/bowling/bowlers", "/bowling/new", "/bowling/restart"} {
		b.open(path)
		check("the copy of " + path)
	}
}
