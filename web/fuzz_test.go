package web_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"strike/internal/paths"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
	"strike/web/internal/sitetest"
)

// sender is someone who may use a route, with what its address and its forms need.
type sender struct {
	*webtest.Player
	stamp string
	// parts fills in a route's parameters.
	parts *strings.Replacer
}

// soloSenders has one player for the stamp of each of their games.
func soloSenders(site *sitetest.Site) (senders []sender) {
	player := site.Bowl(sitetest.Perfect, "PJS")
	token := path.Base(site.Challenge("987").Page.URL.Path)
	sheet := path.Base(player.Get("/bowling/share").URL.Path)
	parts := strings.NewReplacer(":id", "1", ":number", "1", ":token", token, ":link", sheet)
	player.Get("/bowling")
	player.Press("undo")
	player.Get("/baseball")
	player.Submit("guess", "123")
	player.Get("/baseball/reverse")
	player.Submit("answer", "0S0B")
	for _, page := range []string{"/bowling/scorebook/add", "/bowling", "/baseball", "/baseball/reverse"} {
		senders = append(senders, sender{player, player.Get(page).Find("[name=at]").AttrOr("value", ""), parts})
	}
	return senders
}

func roomSenders(site *sitetest.Site) (senders []sender) {
	duellist, _ := site.Duel(nil)
	scorer := site.Bowl("X", "PJS")
	link := path.Base(scorer.Press("live").Link("scorer-link"))
	for _, player := range []*webtest.Player{duellist, site.HostRace(), scorer} {
		senders = append(senders, sender{player, player.Page.Data("stamp"), strings.NewReplacer(":code", player.Page.Data("room"), ":link", link)})
	}
	return senders
}

func clubSender(site *sitetest.Site) sender {
	organiser := site.Club("Al\nBo")
	lane := path.Base(organiser.LaneLink(organiser.StartNight(url.Values{"lanes": {"1"}})))
	return sender{organiser.Player, "", strings.NewReplacer("/c/:club", organiser.Home, ":date", "2026-12-25", ":lane", "1", ":link", lane)}
}

func lockerSender(site *sitetest.Site) sender {
	owner := sitetest.Keep(sitetest.WithGames(site, 1, 2))
	parts := strings.NewReplacer(":id", "1", ":link", path.Base(sitetest.LockerLink(owner)))
	return sender{owner, owner.Page.Find("[name=at]").AttrOr("value", ""), parts}
}

// The bits of FuzzRequests' mode. Those above them pick the sender.
const (
	asPost = 1 << iota
	fromScript
	withFile
	senderStep
)

// fuzzedRequest sends the fields in the query, as a form, or as a file.
func fuzzedRequest(t *testing.T, target string, mode uint8, fields string) *http.Request {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, target, strings.NewReader(fields))
	request.Header.Set("Content-Type", webtest.FormType)
	switch {
	case paths.IsStream(target):
		request.Method = http.MethodHead // A GET would never end.
	case mode&asPost == 0:
		request.Method, request.URL.RawQuery = http.MethodGet, fields
	case mode&withFile != 0:
		body := "--b\r\nContent-Disposition: form-data; name=file; filename=a\r\n\r\n" + fields + "\r\n--b--\r\n"
		request = httptest.NewRequestWithContext(t.Context(), http.MethodPost, target, strings.NewReader(body))
		request.Header.Set("Content-Type", "multipart/form-data; boundary=b")
	}
	if mode&fromScript != 0 {
		request.Header.Set("Hx-Request", "true")
	}
	return request
}

// FuzzRequests sends any fields and unsealed cookies to every route, from someone with the right to use it.
func FuzzRequests(f *testing.F) {
	site := sitetest.NewOn(f, storetest.SQLite(f))
	solo, inRooms, organiser, owner := soloSenders(site), roomSenders(site), clubSender(site), lockerSender(site)
	routes, err := web.Routes(site.Options)
	if err != nil {
		f.Fatal(err)
	}
	var packed bytes.Buffer
	const file = "\ndate,bowler,score\n2026-01-02,<script>,187\n"
	compressor, _ := flate.NewWriter(&packed, flate.NoCompression)
	_, _ = compressor.Write([]byte(file))
	_ = compressor.Close()
	for route := range routes {
		for who := range uint8(len(solo) + 1) {
			for _, mode := range []uint8{0, asPost} {
				f.Add(uint8(route), who*senderStep+mode, "guess=456&pins=7&box=092&name=<b>&line=X7&game=0&answer=1S0B&refused=0S0B&number=789&confirm=1&language=ko&next=/", "")
			}
		}
		f.Add(uint8(route), uint8(senderStep+asPost+fromScript), "name=<script>&guess=<script>&line=<script>&secret=<script>&code=<script>&digit=-9&mark=4&standing=11&keep=99&date=0", "")
		f.Add(uint8(route), uint8(asPost+withFile), file, "")
		f.Add(uint8(route), uint8(asPost), "content="+base64.RawURLEncoding.EncodeToString(packed.Bytes()), "")
		f.Add(uint8(route), uint8(0), "", "report=1:imported:2:1:1:%3Cscript%3E; room=1:duel:12345678; live-sheet=1:sheet:12345678; zone=1:Asia/Seoul; language=1:ko; names=1:full")
	}
	home := owner.URL("/")
	f.Fuzz(func(t *testing.T, number, mode uint8, fields, cookies string) {
		route, senders := routes[int(number)%len(routes)], slices.Concat(solo, []sender{owner})
		switch {
		case mode&asPost != 0 && slices.Contains([]string{"/c/:club/delete", "/locker/delete", "/r/:code/replace-link"}, route):
			// Without the right, or nothing would be left to fuzz.
			senders = solo
		case strings.Contains(route, ":code"):
			senders = inRooms
		case strings.Contains(route, ":club"):
			senders = []sender{organiser}
		case strings.HasPrefix(route, "/locker"):
			senders = []sender{owner, {solo[0].Player, "", owner.parts}}
		}
		from := senders[int(mode/senderStep)%len(senders)]
		target := from.parts.Replace(route)
		request := fuzzedRequest(t, target, mode, "at="+from.stamp+"&"+fields)
		if _, err := url.ParseRequestURI(request.URL.RequestURI()); err != nil {
			return // net/http refuses it before any handler.
		}
		request.Header.Set("Cookie", cookies)
		for _, cookie := range from.Client.Jar.Cookies(home.JoinPath(target)) {
			request.AddCookie(cookie)
		}
		answer := httptest.NewRecorder()
		site.ServeHTTP(answer, request)
		location, err := url.Parse(strings.ReplaceAll(answer.Header().Get("Location")+answer.Header().Get("Hx-Redirect"), `\`, "/"))
		// A downloaded file holds names as they were typed.
		injected := !strings.HasPrefix(answer.Header().Get("Content-Disposition"), "attachment") && bytes.Contains(answer.Body.Bytes(), []byte("<script>"))
		if answer.Code >= http.StatusInternalServerError || err != nil || location.Host != "" || injected {
			t.Fatalf("%s %s answered %d, leading to %q:\n%s", request.Method, target, answer.Code, location, answer.Body)
		}
	})
}
