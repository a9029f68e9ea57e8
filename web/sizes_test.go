package web_test

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// midGame is five frames for each of four bowlers.
const midGame = "X 7 / 8 1 9 - X X 7 / 8 1 9 - X X 7 / 8 1 9 - X X 7 / 8 1 9 - X"

// sizeSent is the size of an answer to a browser that takes gzip. Sizes do not
// depend on the machine, so unlike speeds they can be tests.
func sizeSent(t *testing.T, player *webtest.Player, request func() webtest.Page) int {
	t.Helper()
	player.Header.Set("Accept-Encoding", "gzip")
	page := request()
	if _, err := gzip.NewReader(bytes.NewReader(page.Body)); err != nil {
		t.Fatalf("%s is not compressed: %v", page.URL, err)
	}
	return len(page.Body)
}

func within(t *testing.T, what string, size, budget int) {
	t.Helper()
	if t.Logf("%s: %d bytes", what, size); size > budget {
		t.Errorf("%s is over its budget of %d", what, budget)
	}
}

// filesOf lists the styles and scripts that a page loads.
func filesOf(page webtest.Page) []string {
	var files []string
	for _, element := range page.Find("[rel=stylesheet], [rel=modulepreload], script[src]").EachIter() {
		files = append(files, element.AttrOr("href", "")+element.AttrOr("src", ""))
	}
	return files
}

func TestSizeOfAFirstVisit(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	for path, player := range map[string]*webtest.Player{"/baseball": site.Visit("/baseball"), "/bowling": site.Bowl("", "홍길동", "김철수", "PJS", "KYJ")} {
		player.Header.Set("Accept-Language", "ko")
		total := 0
		for _, file := range append([]string{path}, filesOf(player.Page)...) {
			total += sizeSent(t, player, func() webtest.Page { return player.Get(file) })
			sitetest.Expect(t, file, player.Page.Status, http.StatusOK)
		}
		sitetest.ExpectIn(t, player.Page.Header.Get("Cache-Control"), "immutable")
		within(t, "a first visit to "+path, total, 36_000)
	}
}

func TestSizeOfAMove(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	asScript := func(player *webtest.Player) *webtest.Player {
		player.Header = http.Header{"Hx-Request": {"true"}, "Accept-Language": {"ko"}}
		return player
	}
	move := func(what string, player *webtest.Player, name, value string) {
		form := asScript(player).Fill("[name="+name+"]", url.Values{name: {value}})
		within(t, what, sizeSent(t, player, func() webtest.Page { return player.Send(form) }), 4500)
	}
	names := strings.Fields("홍길동 김철수 PJS KYJ 이영희 박민수 LEE AMY")
	move("a ball with four bowlers, mid-game", site.Bowl(midGame, names[:4]...), "pins", "7")
	crowded := site.Bowl(strings.Repeat("X 7 / 8 1 9 - 6 2 X 9 / ", 11), names...)
	crowded.Press("pin-deck")
	move("a ball with eight bowlers, on the pin deck, in the tenth frame", crowded, "standing", "7")
	move("a first guess", site.Challenge("987"), "guess", "123")
	move("a 99th guess", sitetest.LongGame(site, 98), "guess", "986")
}
