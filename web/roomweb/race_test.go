package roomweb_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"strike/internal/secret"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// class is a race's host and three players, whose IDs are 2, 3 and 4.
type class struct {
	*sitetest.Site
	t                *testing.T
	host, al, bo, cy *webtest.Player
}

func newClass(t *testing.T) class {
	t.Helper()
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	host := site.HostRace()
	return class{site, t, host, site.TakeSeat(host, "Al"), site.TakeSeat(host, "Bo"), site.TakeSeat(host, "Cy")}
}

func (c class) start() {
	sitetest.ReloadRoom(c.host)
	c.host.Press("start")
}

// solve has each player find the secret at their first guess, in turn.
func (c class) solve(players ...*webtest.Player) {
	c.t.Helper()
	stored, err := c.Options.Store.FindRoom(c.t.Context(), secret.Code(c.host.Page.Data("room")))
	if err != nil {
		c.t.Fatal(err)
	}
	code, _ := stored.Race.End().Secret()
	for _, player := range players {
		sitetest.ReloadRoom(player)
		player.Submit("guess", code.String())
	}
}

func (c class) round(order ...*webtest.Player) {
	c.t.Helper()
	c.start()
	c.solve(order...)
}

func post(player *webtest.Player, path, name, value string) webtest.Page {
	return player.Send(webtest.Form{Method: http.MethodPost, Action: "/r/" + player.Page.Data("room") + path, Values: url.Values{name: {value}}})
}

// table is the names, places and points on the host's screen.
func (c class) table() string {
	page := sitetest.ReloadRoom(c.host)
	return page.Data("player") + " / " + page.Data("place") + " / " + page.Data("points")
}

func TestAHostWhoIsAwayKeepsTheRace(t *testing.T) {
	c := newClass(t)
	c.SetTime("2026-12-25T12:30:00Z")
	sitetest.Expect(t, "a pupil's controls", sitetest.ReloadRoom(c.al).Find("[data-action=take-over], [data-action=start], [data-action=hosting]").Length(), 0)
	sitetest.Expect(t, "taking over", post(c.al, "/host", "", "").Refusal(), "422 host-present")
	sitetest.Expect(t, "handing it to oneself", post(c.al, "/host", "player", "2").Refusal(), "422 host-present")
}

func TestTheHostHandsTheRaceOnAndTakesItBack(t *testing.T) {
	c := newClass(t)
	c.host.Press("hosting")
	handOn := c.host.Fill("[data-action=hand-on]", url.Values{"player": {"2"}})
	c.host.Send(handOn)
	sitetest.Expect(t, "a double tap", c.host.Send(handOn).Refusal(), "200")
	sitetest.ReloadRoom(c.al)
	sitetest.Expect(t, "the new host's start", c.al.Press("start").Data("state"), "playing")
	sitetest.Expect(t, "the maker's controls, taken back", c.host.Press("take-over").Find("[data-action=end]").Length(), 1)
	sitetest.Expect(t, "the other's", sitetest.ReloadRoom(c.al).Find("[data-action=end]").Length(), 0)
}

func TestANewHostCannotRemoveTheMaker(t *testing.T) {
	c := newClass(t)
	post(c.host, "", "nickname", "Kim")
	post(c.host, "/host", "player", "2")
	sitetest.Expect(t, "the players", post(c.al, "/remove", "player", "1").Data("player"), "Kim Al Bo Cy")
}

func TestAPlayerWhoIsDoneEndsARoundThatHasStalled(t *testing.T) {
	c := newClass(t)
	c.round(c.al)
	c.SetTime("2026-12-25T12:04:59Z")
	sitetest.Expect(t, "too soon", post(c.al, "/end", "round", "1").Refusal(), "403 not-host")
	c.SetTime("2026-12-25T12:05:00Z")
	sitetest.Expect(t, "a player who is not done", post(c.bo, "/end", "round", "1").Refusal(), "403 not-host")
	sitetest.ReloadRoom(c.host)
	sitetest.Expect(t, "with the host looking", post(c.al, "/end", "round", "1").Refusal(), "403 not-host")
	c.SetTime("2026-12-25T12:07:00Z")
	sitetest.ReloadRoom(c.al)
	c.al.Press("end")
	sitetest.Expect(t, "the ranks", c.al.Press("confirm").Data("rank"), "1 2 2")
}

func TestPlayersGoOnWithoutAHostWhoIsLost(t *testing.T) {
	c := newClass(t)
	c.round(c.al, c.bo, c.cy)
	c.SetTime("2026-12-25T12:09:59Z")
	sitetest.Expect(t, "too soon", post(c.al, "/start", "round", "2").Refusal(), "403 not-host")
	c.SetTime("2026-12-25T12:10:00Z")
	sitetest.ReloadRoom(c.al)
	sitetest.ReloadRoom(c.bo)
	sitetest.Expect(t, "the first to tap", c.al.Press("start").Data("state"), "playing")
	sitetest.Expect(t, "the second", c.bo.Press("start").Refusal(), "200")
	sitetest.Expect(t, "removing a classmate", post(c.al, "/remove", "player", "3").Refusal(), "403 not-host")
}

func TestARemovalIsUndoneWithItsPoints(t *testing.T) {
	c := newClass(t)
	c.round(c.al, c.bo, c.cy)
	c.round(c.al, c.cy, c.bo)
	post(c.host, "/remove", "player", "2")
	post(c.host, "/door", "door", "closed")
	sitetest.Expect(t, "without the winner", c.table(), "Cy Bo / 1 1 / 3 3")
	undo := c.host.Fill("[data-action=restore]", url.Values{"player": {"2"}})
	c.host.Send(undo)
	sitetest.Expect(t, "a double tap", c.host.Send(undo).Refusal(), "200")
	sitetest.Expect(t, "with him again", c.table(), "Al Cy Bo / 1 2 2 / 6 3 3")
	sitetest.Expect(t, "his phone", sitetest.ReloadRoom(c.al).Words("[data-overall]"), "Place 1 overall, with 6 points")
}

func TestAPlayerLetBackInRoundsLaterHasTheirPointsAndPlays(t *testing.T) {
	c := newClass(t)
	c.round(c.al, c.bo, c.cy)
	post(c.host, "/remove", "player", "2")
	c.round(c.bo, c.cy)
	c.start()
	c.host.Press("restore")
	sitetest.Expect(t, "his phone", sitetest.ReloadRoom(c.al).Data("state")+" "+c.al.Page.Words("[data-overall]"), "playing Place 2 overall, with 3 points")
	c.solve(c.al, c.bo, c.cy)
	sitetest.Expect(t, "the table", c.table(), "Al Bo Cy / 1 1 3 / 6 6 3")
}

func TestAPlayerLetBackInKeepsTheirPlaceInTheOrderOfSolving(t *testing.T) {
	c := newClass(t)
	c.round(c.cy)
	post(c.host, "/remove", "player", "4")
	c.solve(c.al)
	c.host.Press("restore")
	c.solve(c.bo)
	sitetest.Expect(t, "the table", c.table(), "Cy Al Bo / 1 2 3 / 3 2 1")
}

func TestARemovalIsNotUndoneWhileAnotherHasTheNickname(t *testing.T) {
	c := newClass(t)
	post(c.host, "/remove", "player", "2")
	c.TakeSeat(c.host, "AL")
	sitetest.Expect(t, "the refusal", c.host.Press("restore").Refusal(), "422 nickname-reused")
}

// A phone fetches its screen again when the step in its stream is not that of its page.
func TestAPhonesStepChangesExactlyWhenItsScreenDoes(t *testing.T) {
	c := newClass(t)
	stream := c.bo.Follow()
	step := sitetest.ReloadRoom(c.bo).Data("step")
	for _, change := range []struct {
		what    string
		make    func()
		redraws bool
	}{
		{"the start", c.start, true},
		{"a latecomer", func() { c.TakeSeat(c.host, "Di") }, false},
		{"a note of its own", func() { c.bo.Submit("digit", "5") }, false},
		{"a rival solving it", func() { c.solve(c.al) }, false},
		{"solving it", func() { c.solve(c.bo) }, true},
		{"the end", func() { post(c.host, "/end", "round", "1") }, true},
		{"the winner's removal", func() { post(c.host, "/remove", "player", "2") }, true},
		{"his return", func() { post(c.host, "/restore", "player", "2") }, true},
		{"the removal of someone ranked lower, which costs a point", func() { post(c.host, "/remove", "player", "4") }, true},
		{"another becoming the host", func() { post(c.host, "/host", "player", "2") }, false},
		{"becoming the host", func() { post(c.host, "/host", "player", "3") }, true},
	} {
		change.make()
		page := sitetest.ReloadRoom(c.bo)
		events := stream.Until(`data-revision="` + page.Values("revision")[0] + `"`)
		sitetest.ExpectIn(t, events[len(events)-1], `data-step="`+page.Data("step")+`"`)
		sitetest.Expect(t, change.what, page.Data("step") != step, change.redraws)
		step = page.Data("step")
	}
}

func TestEveryoneHasAnOverallPlace(t *testing.T) {
	c := newClass(t)
	order := []*webtest.Player{c.al, c.bo, c.cy}
	for i := range 5 {
		order = append(order, c.TakeSeat(c.host, "P"+strconv.Itoa(i)))
	}
	c.round(order...)
	c.round(order...)
	sitetest.Expect(t, "the wall", sitetest.ReloadRoom(c.host).Words("[data-player] b"), "1 2 3 4 5 6 7 8")
	sitetest.Expect(t, "a tile's figures", c.host.Page.Words("[data-player=Bo] small"), "14 pts · ✓ 1 guess")
	sitetest.Expect(t, "the last phone", sitetest.ReloadRoom(order[7]).Data("overall"), "8")
}

func TestTheHostPlaysFromTheStart(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	host := site.Visit("/baseball/race")
	sitetest.Expect(t, "a long nickname", host.Submit("nickname", strings.Repeat("a", 41)).Refusal(), "422 name")
	sitetest.Expect(t, "the code to share", host.Submit("nickname", "Kim").Find("#lobby .invitation").Length(), 1)
	host.Press("start")
	sitetest.Expect(t, "a guess", host.Submit("guess", "123").Data("guess"), "123")
	sitetest.Expect(t, "guesses on the projector", host.Press("wall").Data("guesses")+host.Page.Data("guess"), "1")
}

func TestTheHostJoinsLaterAndSitsOutAgain(t *testing.T) {
	c := newClass(t)
	post(c.host, "/door", "door", "closed")
	c.host.Press("play-too")
	sitetest.Expect(t, "a pupil's name", c.host.Submit("nickname", "al").Refusal(), "422 duplicate-name")
	c.host.Submit("nickname", "Kim")
	c.round(c.al, c.host, c.bo, c.cy)
	sitetest.Expect(t, "the table", c.table(), "Al Kim Bo Cy / 1 2 3 4 / 4 3 2 1")
	c.host.Press("hosting")
	c.host.Press("sit-out")
	sitetest.Expect(t, "without the host", c.table(), "Al Bo Cy / 1 2 3 / 3 2 1")
}

func TestTheHostDownloadsTheResults(t *testing.T) {
	c := newClass(t)
	c.round(c.al, c.bo, c.cy)
	late := c.TakeSeat(c.host, "=김,민수")
	c.round(late, c.bo, c.al)
	post(c.host, "/end", "round", "2")
	c.start()
	link := c.host.Page.Link("results")
	sitetest.Expect(t, "a pupil's try", c.al.Get(link).Refusal(), "403 not-host")
	sitetest.ExpectAll(t, "the file", strings.Split(strings.TrimSpace(string(c.host.Get(link).Body)), "\r\n"),
		"\ufeffPlace,Name,Points,Round 1 place,Round 1 guesses,Round 1 points,Round 2 place,Round 2 guesses,Round 2 points",
		"1,Al,5,1,1,3,3,1,2", "1,Bo,5,2,1,2,2,1,3", `3,"'=김,민수",4,,,,1,1,4`, "4,Cy,1,3,1,1,,0,0")
}

func TestARacesClockStandsStillWhileTheServerIsDown(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	host := site.Visit("/baseball/race")
	host.Submit("clock", "180")
	al := site.TakeSeat(host, "Al")
	host.Press("start")
	site.SetTime("2026-12-25T12:01:00Z")
	sitetest.ReloadRoom(al)
	site.SetTime("2026-12-25T12:10:00Z")
	site.SetKeys(sitetest.FirstKey)
	sitetest.Expect(t, "the time left", sitetest.ReloadRoom(al).Words("[role=timer]"), "2:00")
	site.SetTime("2026-12-25T12:10:30Z")
	sitetest.Expect(t, "half a minute on", sitetest.ReloadRoom(al).Words("[role=timer]"), "1:30")
}
