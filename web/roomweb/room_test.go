package roomweb_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"strike/internal/baseball"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func TestADoubleTapMakesOneRoom(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		host := site.Visit("/baseball/race")
		create := host.Fill("[data-action=create]", nil)
		code := host.Send(create).Data("room")
		sitetest.Expect(t, "the room after a double tap", host.Send(create).Data("room"), code)
	})
}

func TestARoomIsFoundByItsCodeOrLink(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		host := site.HostRace()
		code := host.Page.Data("room")
		link := "https://class20261225.example/r/" + code
		for _, typed := range []string{
			" " + code[:3] + " - " + code[3:], "Room " + code[:4] + " " + code[4:] + "번", link + "?fbclid=1", link + "/tv", link + "/", link + "/review?side=1",
			site.Server.URL + "/bowling/scorebook/room/" + code,
		} {
			sitetest.Expect(t, typed, site.Visit("/join").Submit("code", typed).Data("room"), code)
		}
		sitetest.Expect(t, "a short code", site.Visit("/join").Submit("code", code[1:]).Refusal(), "404 no-room")
		sitetest.Expect(t, "seats taken by looking", sitetest.ReloadRoom(host).Data("player"), "")
	})
}

func TestAnAddressTypedWithCapitalsLeadsToTheSameSeat(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	al := site.TakeSeat(site.HostRace(), "Al")
	code := al.Page.Data("room")
	al.Get("/Join")
	sitetest.Expect(t, "/Join", al.Submit("code", code).Words(".board header bdi"), "Al")
	for _, path := range []string{"/JOIN/", "/join/", "/R/"} {
		sitetest.Expect(t, path, al.Get(path+code).Words(".board header bdi"), "Al")
	}
}

func TestAScorersLinkPastedAsACodeLetsThePhoneScore(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	link := site.Bowl("X", "PJS").Press("live").Link("scorer-link")
	sitetest.Expect(t, "a cut link", site.Visit("/join").Submit("code", link[:len(link)-5]).Data("role"), "watcher")
	sitetest.Expect(t, "the whole link", site.Visit("/join").Submit("code", link).Data("role"), "scorer")
}

func TestASeatNeedsANicknameOfItsOwn(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		host := site.HostRace()
		code := host.Page.Data("room")
		al := site.Visit("/r/" + code + ".")
		sitetest.Expect(t, "a long nickname", al.Submit("nickname", strings.Repeat("가", 41)).Refusal(), "422 name")
		seat := al.Fill("[name=nickname]", url.Values{"nickname": {"<b>Al"}})
		al.Send(seat)
		sitetest.Expect(t, "one's own name again", al.Send(seat).Refusal()+" "+al.Page.Data("player"), "200 <b>Al")
		sitetest.Expect(t, "someone else's", site.TakeSeat(host, "<B>al").Page.Refusal(), "422 duplicate-name")
	})
}

func TestTheHomePageLeadsBackToARoom(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		host := site.HostRace()
		code := host.Page.Data("room")
		al := site.TakeSeat(host, "Al")
		al.Get("/")
		sitetest.Expect(t, "the way back", al.Press("last-room").Data("room"), code)
	})
}

func TestARoomLastsAWeekAfterItsLastMove(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		al := site.TakeSeat(site.HostRace(), "Al")
		site.SetTime("2027-01-01T11:59:59Z")
		sitetest.Expect(t, "just under a week later", sitetest.ReloadRoom(al).Status, http.StatusOK)
		site.SetTime("2027-01-01T12:00:00Z")
		sitetest.Expect(t, "a week after the last move", sitetest.ReloadRoom(al).Refusal(), "404 no-room")
	})
}

func TestOnlyTheHostRunsTheRoom(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	host := site.HostRace()
	al, bo, late := site.TakeSeat(host, "Al"), site.TakeSeat(host, "Bo"), site.Visit(host.Page.URL.Path)
	base := host.Page.URL.Path
	post := func(player *webtest.Player, path string) string {
		return player.Send(webtest.Form{Method: http.MethodPost, Action: base + path, Values: url.Values{"round": {"1"}, "player": {"3"}, "door": {"closed"}}}).Refusal()
	}
	for _, path := range []string{"/start", "/end", "/remove", "/restore", "/sit-out", "/door"} {
		sitetest.Expect(t, path, post(al, path)+", "+post(late, path), "403 not-host, 403 not-host")
	}
	sitetest.Expect(t, "taking over", post(al, "/host"), "422 host-present")
	post(host, "/remove")
	sitetest.Expect(t, "someone removed", sitetest.ReloadRoom(bo).Data("barred"), "removed")
	post(host, "/door")
	sitetest.Expect(t, "a closed door", late.Submit("nickname", "Cy").Refusal(), "422 door-closed")
}

func TestAPlayerWhoIsNotLookingShowsAsAway(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	host := site.HostRace()
	al := site.TakeSeat(host, "Al")
	site.SetTime("2026-12-25T12:00:40Z")
	sitetest.Expect(t, "who is away", sitetest.ReloadRoom(host).Words("[data-player][data-away] bdi"), "Al")
	sitetest.ReloadRoom(al)
	sitetest.Expect(t, "who is away then", sitetest.ReloadRoom(host).Words("[data-player][data-away] bdi"), "")
}

func TestARaceOverTwoRounds(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		host := site.Visit("/baseball/race")
		sitetest.Expect(t, "starting alone", host.Submit("clock", "180").Data("state")+" "+host.Press("start").Refusal(), "lobby 422 nobody-racing")
		al, start := site.TakeSeat(host, "Al"), host.Fill("[data-action=start]", url.Values{"round": {"1"}})
		host.Send(start)
		bo := site.TakeSeat(host, "Bo")
		for sitetest.ReloadRoom(al); al.Page.Data("state") == "playing"; {
			al.Submit("guess", baseball.ThreeOfNine.Possible(al.Page.Clues(baseball.ThreeOfNine))[0].String())
		}
		secret := al.Page.Values("guess")[len(al.Page.Values("guess"))-1]
		for _, other := range []*webtest.Player{host, bo} {
			sitetest.Expect(t, "a rival's digits", slices.Contains(strings.Fields(sitetest.ReloadRoom(other).Words("#game b")), secret) || other.Page.Data("guess") != "", false)
		}
		site.SetTime("2026-12-25T12:03:00Z")
		sitetest.Expect(t, "the clock's end", sitetest.ReloadRoom(host).Data("player")+" "+host.Page.Data("rank")+" "+host.Page.Data("secret"), "Al Bo 1 2 "+secret)
		sitetest.Expect(t, "the first start again", host.Send(start).Data("state"), "finished")
		host.Press("start")
		sitetest.Expect(t, "a guess meant for the round before", bo.Submit("guess", secret).Refusal(), "409 stale")
		host.Press("end")
		sitetest.Expect(t, "the table", host.Press("confirm").Data("points"), "2 0")
	})
}

func TestTwoHundredGuessAtOnce(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		host, runners := site.HostRace(), make([]*webtest.Player, 200)
		for i := range runners {
			runners[i] = site.TakeSeat(host, fmt.Sprint(strings.Repeat("𠮷", 17), i))
		}
		host.Press("start")
		stream, largest := runners[0].Follow(), 0
		for _, runner := range runners {
			sitetest.ReloadRoom(runner)
			runner.Header.Set("HX-Request", "true")
		}
		var guessing sync.WaitGroup
		for i, runner := range runners {
			guessing.Go(func() {
				if page := runner.Submit("guess", baseball.ThreeOfNine.Code(i).String()); page.Status != http.StatusOK || page.Data("state") == "playing" && len(page.Body) > 6000 {
					t.Errorf("got %s in %d bytes", page.Refusal(), len(page.Body))
				}
			})
		}
		guessing.Wait()
		sitetest.Expect(t, "guesses", sitetest.ReloadRoom(host).Data("guesses"), strings.TrimSpace(strings.Repeat("1 ", 200)))
		host.Press("end")
		host.Press("confirm")
		for _, event := range stream.Until(`data-revision="` + host.Page.Data("revision") + `"`) {
			largest = max(largest, len(event))
		}
		sitetest.Expect(t, "that each event is within 2 KB", largest <= 2048, true)
		t.Logf("the largest event has %d bytes, and the last answer %d", largest, len(runners[199].Page.Body))
	})
}

func TestGuessingCodesIsStoppedButNotPlaying(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	host := site.HostRace()
	for range 3000 {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/r/0/events", nil)
		request.RemoteAddr = "127.0.0.1:1"
		site.ServeHTTP(httptest.NewRecorder(), request)
	}
	sitetest.Expect(t, "a right code", site.Visit("/join").Submit("code", host.Page.Data("room")).Refusal(), "429 wrong-codes")
	sitetest.Expect(t, "the host", sitetest.ReloadRoom(host).Status, http.StatusOK)
	site.SetTime("2026-12-25T13:00:00Z")
	sitetest.Expect(t, "an hour later", site.Visit(host.Page.URL.Path).Page.Status, http.StatusOK)
}
