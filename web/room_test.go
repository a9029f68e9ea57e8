package web_test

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
)

func (s *testSite) hostRace() *webtest.Player {
	host := s.visit("/baseball/race")
	host.Press("create")
	return host
}

func TestWaysIntoARoom(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		host := site.visit("/baseball/race")
		create := host.Fill("[data-action=create]", nil)
		code := host.Send(create).Data("room")
		expect(t, "the room after a double tap", host.Send(create).Data("room"), code)
		for _, typed := range []string{" " + code[:3] + " - " + code[3:], site.server.URL + "/r/" + code + "?fbclid=1"} {
			expect(t, typed, site.visit("/").Submit("code", typed).Data("room"), code)
		}
		expect(t, "a short code", site.visit("/join").Submit("code", code[1:]).Refusal(), "404 no-room")
		expect(t, "seats taken by looking", reloadRoom(host).Data("player"), "")

		al := site.visit("/r/" + code + ".")
		expect(t, "a long nickname", al.Submit("nickname", strings.Repeat("가", 41)).Refusal(), "422 name")
		seat := al.Fill("[name=nickname]", url.Values{"nickname": {"<b>Al"}})
		al.Send(seat)
		expect(t, "one's own name again", al.Send(seat).Refusal()+" "+al.Page.Data("player"), "200 <b>Al")
		expect(t, "someone else's", site.takeSeat(host, "<B>al").Page.Refusal(), "422 duplicate-name")
		al.Get("/")
		expect(t, "the way back", al.Press("last-room").Data("room"), code)

		site.setTime("2027-01-01T11:59:59Z")
		expect(t, "just under a week later", reloadRoom(al).Status, http.StatusOK)
		site.setTime("2027-01-01T12:00:00Z")
		expect(t, "a week after the last move", reloadRoom(al).Refusal(), "404 no-room")
	})
}

func TestOnlyTheHostRunsTheRoom(t *testing.T) {
	site := newSiteOn(t, storetest.SQLite(t))
	host := site.hostRace()
	al, bo, late := site.takeSeat(host, "Al"), site.takeSeat(host, "Bo"), site.visit(host.Page.URL.Path)
	base := host.Page.URL.Path
	post := func(player *webtest.Player, path string) string {
		return player.Send(webtest.Form{Method: http.MethodPost, Action: base + path, Values: url.Values{"round": {"1"}, "player": {"3"}, "door": {"closed"}}}).Refusal()
	}
	for _, path := range []string{"/start", "/end", "/remove", "/door"} {
		expect(t, path, post(al, path)+", "+post(late, path), "403 not-host, 403 not-host")
	}
	expect(t, "taking over too soon", post(al, "/host"), "422 host-present")
	post(host, "/remove")
	expect(t, "someone removed", reloadRoom(bo).Data("barred"), "removed")
	post(host, "/door")
	expect(t, "a closed door", late.Submit("nickname", "Cy").Refusal(), "422 door-closed")

	site.setTime("2026-12-25T12:00:40Z")
	expect(t, "who is away", reloadRoom(host).Words("[data-player][data-away] bdi"), "Al")
	site.setTime("2026-12-25T12:02:40Z")
	reloadRoom(al)
	al.Press("take-over")
	expect(t, "the new host's start", al.Press("start").Data("state"), "playing")
	expect(t, "who is away then", reloadRoom(host).Words("[data-player][data-away] bdi"), "")
	expect(t, "the maker's controls, taken back", host.Press("take-over").Find("[data-action=end]").Length(), 1)
}

func TestARaceOverTwoRounds(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		host := site.visit("/baseball/race")
		expect(t, "starting alone", host.Submit("clock", "180").Data("state")+" "+host.Press("start").Refusal(), "lobby 422 nobody-racing")
		al, start := site.takeSeat(host, "Al"), host.Fill("[data-action=start]", url.Values{"round": {"1"}})
		host.Send(start)
		bo := site.takeSeat(host, "Bo")
		for reloadRoom(al); al.Page.Data("state") == "playing"; {
			al.Submit("guess", baseball.ThreeOfNine.Possible(al.Page.Clues(baseball.ThreeOfNine))[0].String())
		}
		secret := al.Page.Values("guess")[len(al.Page.Values("guess"))-1]
		for _, other := range []*webtest.Player{host, bo} {
			expect(t, "a rival's digits", slices.Contains(strings.Fields(reloadRoom(other).Words("#game b")), secret) || other.Page.Data("guess") != "", false)
		}
		site.setTime("2026-12-25T12:03:00Z")
		expect(t, "the clock's end", reloadRoom(host).Data("player")+" "+host.Page.Data("rank")+" "+host.Page.Data("secret"), "Al Bo 1 2 "+secret)
		expect(t, "the first start again", host.Send(start).Data("state"), "finished")
		host.Press("start")
		expect(t, "a guess meant for the round before", bo.Submit("guess", secret).Refusal(), "409 stale")
		host.Press("end")
		expect(t, "the table", host.Press("confirm").Data("points"), "2 0")
	})
}

func TestTwoHundredGuessAtOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		host, runners := site.hostRace(), make([]*webtest.Player, 200)
		for i := range runners {
			runners[i] = site.takeSeat(host, fmt.Sprint(strings.Repeat("𠮷", 17), i))
		}
		host.Press("start")
		stream, largest := runners[0].Follow(), 0
		var guessing sync.WaitGroup
		for i, runner := range runners {
			guessing.Go(func() {
				reloadRoom(runner)
				runner.Header.Set("HX-Request", "true")
				if page := runner.Submit("guess", baseball.ThreeOfNine.Code(i).String()); page.Status != http.StatusOK || page.Data("state") == "playing" && len(page.Body) > 2048 {
					t.Errorf("got %s in %d bytes", page.Refusal(), len(page.Body))
				}
			})
		}
		guessing.Wait()
		expect(t, "guesses", reloadRoom(host).Data("guesses"), strings.TrimSpace(strings.Repeat("1 ", 200)))
		host.Press("end")
		host.Press("confirm")
		for _, event := range stream.Until(`data-step="1 true`) {
			largest = max(largest, len(event))
		}
		expect(t, "that each event is within 2 KB", largest <= 2048, true)
		t.Logf("the largest event has %d bytes, and the last answer %d", largest, len(runners[199].Page.Body))
	})
}

func TestGuessingCodesIsStoppedButNotPlaying(t *testing.T) {
	site := newSiteOn(t, storetest.SQLite(t))
	host := site.hostRace()
	for range 3000 {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/r/0/events", nil)
		request.RemoteAddr = "127.0.0.1:1"
		site.ServeHTTP(httptest.NewRecorder(), request)
	}
	expect(t, "a right code", site.visit("/join").Submit("code", host.Page.Data("room")).Refusal(), "429 wrong-codes")
	expect(t, "the host", reloadRoom(host).Status, http.StatusOK)
	site.setTime("2026-12-25T13:00:00Z")
	expect(t, "an hour later", site.visit(host.Page.URL.Path).Page.Status, http.StatusOK)
}
