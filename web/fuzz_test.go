package web_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
)

// FuzzRequests sends anything to every route, from a player with games in progress, with a seat in a room, or with a club.
func FuzzRequests(f *testing.F) {
	site := newSiteOn(f, storetest.SQLite(f))
	player := site.bowl(perfect, "PJS")
	var stamps []string
	for _, path := range []string{"/bowling/scorebook/trim", "/bowling", "/baseball", "/baseball/reverse"} {
		switch player.Get(path); path {
		case "/bowling":
			player.Press("undo")
		case "/baseball":
			player.Submit("guess", "123")
		case "/baseball/reverse":
			player.Submit("answer", "0S0B")
		}
		stamps = append(stamps, player.Page.Find("[name=at]").AttrOr("value", ""))
	}
	duellist, _ := site.duel(nil)
	scorer := site.bowl("X", "PJS")
	scorer.Press("live")
	inRooms := []*webtest.Player{duellist, site.hostRace(), scorer, duellist}
	organiser := site.club("Al\nBo")
	organiser.startNight(nil)
	routes, err := web.Routes(site.options)
	if err != nil {
		f.Fatal(err)
	}
	for route := range routes {
		for mode := range uint8(8) {
			f.Add(uint8(route), mode, "guess=456&pins=7&box=092&name=<b>&line=X7&game=0&answer=1S0B&refused=0S0B&number=789&confirm=1&language=ko&next=/")
		}
		f.Add(uint8(route), uint8(3), "name=<script>&guess=<script>&line=<script>&secret=<script>&code=<script>&digit=-9&mark=4&standing=11&keep=99&date=0")
	}
	home := player.URL("/")
	f.Fuzz(func(t *testing.T, route, mode uint8, fields string) {
		path := strings.Replace(routes[int(route)%len(routes)], ":id", "1", 1)
		sender, stamp := player, stamps[int(mode/2)%len(stamps)]
		if strings.Contains(path, ":code") {
			sender = inRooms[int(mode/2)%len(inRooms)]
			path, stamp = strings.Replace(path, ":code", sender.Page.Data("room"), 1), sender.Page.Data("stamp")
		} else if strings.Contains(path, ":club") && !strings.HasSuffix(path, "/delete") {
			sender, path = organiser.Player, strings.NewReplacer("/c/:club", organiser.home, ":date", "2026-12-25").Replace(path)
		}
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, strings.NewReader("at="+stamp+"&"+fields))
		request.Header.Set("Content-Type", webtest.FormType)
		if mode%2 == 0 {
			request.Method, request.URL.RawQuery = http.MethodGet, fields
		}
		if strings.HasSuffix(path, "/events") {
			request.Method = http.MethodHead // A GET would never end.
		}
		for _, cookie := range sender.Client.Jar.Cookies(home.JoinPath(path)) {
			request.AddCookie(cookie)
		}
		answer := httptest.NewRecorder()
		site.ServeHTTP(answer, request)
		location, err := url.Parse(strings.ReplaceAll(answer.Header().Get("Location"), `\`, "/"))
		if answer.Code >= http.StatusInternalServerError || err != nil || location.Host != "" || bytes.Contains(answer.Body.Bytes(), []byte("<script>")) {
			t.Fatalf("%s %s answered %d, leading to %q:\n%s", request.Method, path, answer.Code, answer.Header().Get("Location"), answer.Body)
		}
	})
}
