package web_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"

	"strike/internal/baseball"
	"strike/internal/store"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
)

func keep(player *webtest.Player) *webtest.Player {
	player.Get("/locker")
	player.Press("keep")
	return player
}

func lockerLink(player *webtest.Player) string {
	return player.Get("/locker").Link("locker-link")
}

func join(player *webtest.Player, link string) *webtest.Player {
	player.Get(link)
	player.Press("join")
	return player
}

// holdings is the number of bowling games and of baseball games in a player's locker.
func holdings(player *webtest.Player) string { return player.Get("/locker").Words(".figures b") }

func winOnce(t *testing.T, player *webtest.Player) *webtest.Player {
	t.Helper()
	player.Get("/baseball")
	win(t, player, baseball.ThreeOfNine)
	return player
}

func TestALockerMergesPhones(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		first, second := winOnce(t, withGames(site, 1, 2)), winOnce(t, withGames(site, 2, 3))
		first.Get("/locker")
		twice := first.Fill("[data-action=keep]", nil)
		first.Send(twice)
		first.Send(twice)
		expect(t, "the locker", holdings(first), "2 1")
		second.Get(lockerLink(first) + "?fbclid=1")
		expect(t, "the locker after a look at its link", holdings(first), "2 1")
		second.Press("join")
		expect(t, "both phones", holdings(first)+" "+filed(first)+" / "+filed(second), "3 2 30 20 10 / 30 20 10")

		third := join(keep(withGames(site, 4)), lockerLink(first))
		expect(t, "a phone that had a locker", holdings(third), "4 2")
	})
}

func TestAShortCodeLastsTenMinutes(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		code := keep(withGames(site, 1)).Press("make-code").Words("[data-code]")
		site.setTime("2026-12-25T12:09:59Z")
		other := site.visit("/locker")
		expect(t, "a wrong code", other.Submit("code", code[1:]).Refusal(), "422 locker-code")
		other.Submit("code", strings.ReplaceAll(code, " ", " - "))
		other.Press("join")
		expect(t, "games", filed(other), "10")
		expect(t, "the code on the home page", site.visit("/").Submit("code", code).Words("h1"), "Use this locker on this phone?")
		site.setTime("2026-12-25T12:10:00Z")
		expect(t, "an old code", site.visit("/locker").Submit("code", code).Refusal(), "422 locker-code")
	})
}

func TestPhonesWritingAtOnceLoseNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		owner := keep(site.visit("/"))
		var phones sync.WaitGroup
		for i := range 6 {
			phone := join(site.visit("/"), lockerLink(owner))
			phones.Go(func() {
				form := totalsForm(phone, "PJS", strconv.Itoa(100+i))
				phone.Send(form)
				phone.Send(form)
				winOnce(t, phone).Get("/bowling")
				phone.Submit("name", "KYJ")
				press(t, phone, perfect)
			})
		}
		phones.Wait()
		expect(t, "the locker", holdings(owner), "12 6")
	})
}

func TestTheOwnerManagesALocker(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		owner := keep(withGames(site, 1))
		old := lockerLink(owner)
		other := join(site.visit("/"), old)
		owner.Press("replace-link")
		expect(t, "replacing the link", owner.Press("confirm").Data("notice"), "relinked")
		expect(t, "the old link", site.visit(old).Page.Status, 404)
		expect(t, "a phone with the old link", other.Get("/bowling/scorebook").Data("notice")+filed(other), "locker-gone")

		link := lockerLink(owner)
		download := owner.Press("download").Body
		archive, err := zip.NewReader(bytes.NewReader(download), int64(len(download)))
		expect(t, "opening the download", err, nil)
		games, _ := fs.ReadFile(archive, "scorebook.csv")
		expectIn(t, string(games), "2026-12-01,KYJ")

		owner.Get("/locker/leave")
		owner.Press("confirm")
		expect(t, "games after leaving", filed(owner), "")
		site.setKeys(secondKey)
		expect(t, "games by the link, under another key", filed(join(owner, link)), "10")
		owner.Get("/locker/delete")
		owner.Press("confirm")
		expect(t, "the link after deleting", site.visit(link).Page.Status, 404)
	})
}

func TestOwnGamesGoOnWithoutTheDatabase(t *testing.T) {
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		site := newSiteOn(t, address)
		player := keep(site.bowl("X", "PJS"))
		form := totalsForm(player, "KYJ", "187")
		site.closeStore()
		player.StoreDown = true
		expect(t, "totals", player.Send(form).Refusal()+" "+player.Page.Find("[name=scores-1]").AttrOr("value", ""), "503 unavailable 187")
		expect(t, "the scorebook", player.Get("/bowling/scorebook").Status, 503)
		winOnce(t, player).Get("/bowling")
		press(t, player, strings.Repeat("X ", 11))
		expect(t, "filing", player.Page.Data("filing"), "unavailable")
		expectIn(t, player.Press("restart").Words("form p"), "is not in the scorebook")

		site.reopenStore(address)
		player.Get("/bowling")
		expect(t, "filing once it is back", player.Press("file").Data("filing"), "filed")
		player.Get("/baseball/stats")
		expect(t, "the locker", holdings(player), "1 1")
	})
}

func TestASoloMoveDoesNotTouchTheStore(t *testing.T) {
	var log bytes.Buffer
	site := newSite(t, func(o *web.Options) {
		o.Store, _ = store.Open(t.Context(), storetest.SQLite(t), o.Now, slog.New(slog.NewTextHandler(&log, nil)))
	})
	bowler, guesser := keep(site.bowl("", "PJS")), keep(site.visit("/"))
	bowler.Get("/bowling")
	guesser.Get(site.challenge("987").Page.URL.Path)
	site.closeStore()
	press(t, bowler, strings.Repeat("X ", 11))
	guesser.Submit("guess", "123")
	expect(t, "the store's log", log.String(), "")
	press(t, bowler, "X")
	expectIn(t, log.String(), "the database failed")
}

func TestWithoutAStoreNoLockerIsOffered(t *testing.T) {
	player := withGames(newSite(t), 1)
	for _, path := range []string{"/", "/bowling/scorebook", "/baseball/stats"} {
		expect(t, "offers on "+path, player.Get(path).Find("[href^='/locker']").Length(), 0)
	}
}

func TestJoiningKeepsWhatEitherKnewAndSaysSo(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		phone, desk := winOnce(t, site.bowl(perfect, "PJS")), keep(site.visit("/"))
		bring(desk, "Date,Name,League,Score\n2026-12-25,pjs,Tuesday,300")
		undo := desk.Fill("[data-action=undo-import]", nil)
		expect(t, "what is said", join(phone, lockerLink(desk)).Page.Words("[data-notice=joined]"),
			"This phone has joined the locker. Bowling: 0 games added. 1 gained balls or details. Baseball: 1 added to the statistics.")
		expect(t, "the sheet", phone.Get("/bowling").Data("filing"), "filed")
		desk.Send(undo)
		expectIn(t, string(phone.Get("/bowling/scorebook/export").Body), "X X X X X X X X X XXX,300,standard,,2,Tuesday")
		expect(t, "games", filed(desk), "300")
	})
}

func TestStatisticsCountOnceHoweverTheyTravel(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		phone := winOnce(t, site.visit("/"))
		restored := site.visit(phone.Get("/baseball/stats").Data("share"))
		restored.Press("confirm")
		a, b := lockerLink(keep(phone)), lockerLink(keep(winOnce(t, site.visit("/"))))
		expect(t, "restored, played on, and joined", holdings(join(winOnce(t, restored), a)), "2")
		expect(t, "A, B and A again", holdings(join(join(phone, b), a)), "3")
	})
}
