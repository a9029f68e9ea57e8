package lockerweb_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"

	"strike/internal/store"
	"strike/internal/store/storetest"
	"strike/web"
	"strike/web/internal/sitetest"
)

func TestALockerMergesPhones(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		first, second := sitetest.WinOnce(t, sitetest.WithGames(site, 1, 2)), sitetest.WinOnce(t, sitetest.WithGames(site, 2, 3))
		first.Get("/locker")
		twice := first.Fill("[data-action=keep]", nil)
		first.Send(twice)
		first.Send(twice)
		sitetest.Expect(t, "the locker", sitetest.Holdings(first), "2 1")
		second.Get(sitetest.LockerLink(first) + "?fbclid=1")
		sitetest.Expect(t, "the locker after a look at its link", sitetest.Holdings(first), "2 1")
		second.Press("join")
		sitetest.Expect(t, "both phones", sitetest.Holdings(first)+" "+sitetest.Filed(first)+" / "+sitetest.Filed(second), "3 2 30 20 10 / 30 20 10")

		third := sitetest.Join(sitetest.Keep(sitetest.WithGames(site, 4)), sitetest.LockerLink(first))
		sitetest.Expect(t, "a phone that had a locker", sitetest.Holdings(third), "4 2")
	})
}

func TestAShortCodeLastsTenMinutes(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		code := sitetest.Keep(sitetest.WithGames(site, 1)).Press("make-code").Words("[data-code]")
		site.SetTime("2026-12-25T12:09:59Z")
		other := site.Visit("/locker")
		sitetest.Expect(t, "a wrong code", other.Submit("code", code[1:]).Refusal(), "422 locker-code")
		other.Submit("code", strings.ReplaceAll(code, " ", " - "))
		other.Press("join")
		sitetest.Expect(t, "games", sitetest.Filed(other), "10")
		sitetest.Expect(t, "the code in place of a room's", site.Visit("/join").Submit("code", code).Words("h1"), "Use this locker on this phone?")
		site.SetTime("2026-12-25T12:10:00Z")
		sitetest.Expect(t, "an old code", site.Visit("/locker").Submit("code", code).Refusal(), "422 locker-code")
	})
}

func TestPhonesWritingAtOnceLoseNothing(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		owner := sitetest.Keep(site.Visit("/"))
		var phones sync.WaitGroup
		for i := range 6 {
			phone := sitetest.Join(site.Visit("/"), sitetest.LockerLink(owner))
			phones.Go(func() {
				form := sitetest.TotalsForm(phone, "PJS", strconv.Itoa(100+i))
				phone.Send(form)
				phone.Send(form)
				sitetest.WinOnce(t, phone).Get("/bowling")
				phone.Submit("name", "KYJ")
				sitetest.Press(t, phone, sitetest.Perfect)
			})
		}
		phones.Wait()
		sitetest.Expect(t, "the locker", sitetest.Holdings(owner), "12 6")
	})
}

func TestReplacingALockersLinkShutsOthersOut(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		owner := sitetest.Keep(sitetest.WithGames(site, 1))
		old := sitetest.LockerLink(owner)
		other := sitetest.Join(site.Visit("/"), old)
		owner.Press("replace-link")
		sitetest.Expect(t, "replacing the link", owner.Press("confirm").Data("notice"), "relinked")
		sitetest.Expect(t, "the old link", site.Visit(old).Page.Status, 404)
		sitetest.Expect(t, "a phone with the old link", other.Get("/bowling/scorebook").Data("notice")+sitetest.Filed(other), "locker-gone")
		sitetest.Expect(t, "games by the new link", sitetest.Filed(sitetest.Join(other, sitetest.LockerLink(owner))), "10")
	})
}

func TestALockerIsDownloaded(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		owner := sitetest.Keep(sitetest.WithGames(site, 1))
		download := owner.Press("download").Body
		archive, err := zip.NewReader(bytes.NewReader(download), int64(len(download)))
		sitetest.Expect(t, "opening the download", err, nil)
		games, _ := fs.ReadFile(archive, "scorebook.csv")
		sitetest.ExpectIn(t, string(games), "2026-12-01,KYJ")
	})
}

func TestALockerThatWasLeftOpensByItsLinkUnderAnotherKey(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		owner := sitetest.Keep(sitetest.WithGames(site, 1))
		link := sitetest.LockerLink(owner)
		owner.Get("/locker/leave")
		owner.Press("confirm")
		sitetest.Expect(t, "games after leaving", sitetest.Filed(owner), "")
		site.SetKeys(sitetest.SecondKey)
		sitetest.Expect(t, "games by the link, under another key", sitetest.Filed(sitetest.Join(owner, link)), "10")
	})
}

func TestADeletedLockersLinkOpensNothing(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		owner := sitetest.Keep(sitetest.WithGames(site, 1))
		link := sitetest.LockerLink(owner)
		owner.Get("/locker/delete")
		owner.Press("confirm")
		sitetest.Expect(t, "the link after deleting", site.Visit(link).Page.Status, 404)
	})
}

func TestOwnGamesGoOnWithoutTheDatabase(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		site := sitetest.NewOn(t, address)
		player := sitetest.Keep(site.Bowl("X", "PJS"))
		form := sitetest.TotalsForm(player, "KYJ", "187")
		site.CloseStore()
		player.StoreDown = true
		sitetest.Expect(t, "totals", player.Send(form).Refusal()+" "+player.Page.Find("[name=scores-1]").AttrOr("value", ""), "503 unavailable 187")
		sitetest.Expect(t, "the scorebook", player.Get("/bowling/scorebook").Status, 503)
		sitetest.WinOnce(t, player).Get("/bowling")
		sitetest.Press(t, player, strings.Repeat("X ", 11))
		sitetest.Expect(t, "filing", player.Page.Data("filing"), "unavailable")
		sitetest.ExpectIn(t, player.Press("restart").Words("form p"), "is not in the scorebook")

		site.ReopenStore(address)
		player.Get("/bowling")
		sitetest.Expect(t, "filing once it is back", player.Press("file").Data("filing"), "filed")
		player.Get("/baseball/stats")
		sitetest.Expect(t, "the locker", sitetest.Holdings(player), "1 1")
	})
}

func TestASoloMoveDoesNotTouchTheStore(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	site := sitetest.New(t, func(o *web.Options) {
		o.Store, _ = store.Open(t.Context(), storetest.SQLite(t), o.Now, slog.New(slog.NewTextHandler(&log, nil)))
	})
	bowler, guesser := sitetest.Keep(site.Bowl("", "PJS")), sitetest.Keep(site.Visit("/"))
	bowler.Get("/bowling")
	guesser.Get(site.Challenge("987").Page.URL.Path)
	site.CloseStore()
	sitetest.Press(t, bowler, strings.Repeat("X ", 11))
	guesser.Submit("guess", "123")
	sitetest.Expect(t, "the store's log", log.String(), "")
	sitetest.Press(t, bowler, "X")
	sitetest.ExpectIn(t, log.String(), "the database failed")
}

func TestWithoutAStoreNoLockerIsOffered(t *testing.T) {
	t.Parallel()
	player := sitetest.WithGames(sitetest.New(t), 1)
	for _, path := range []string{"/", "/bowling/scorebook", "/baseball/stats"} {
		sitetest.Expect(t, "offers on "+path, player.Get(path).Find("[href^='/locker']").Length(), 0)
	}
}

func TestJoiningKeepsWhatEitherKnewAndSaysSo(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		phone, desk := sitetest.WinOnce(t, site.Bowl(sitetest.Perfect, "PJS")), sitetest.Keep(site.Visit("/"))
		sitetest.Bring(desk, "Date,Name,League,Score\n2026-12-25,pjs,Tuesday,300")
		undo := desk.Fill("[data-action=undo-import]", nil)
		sitetest.Expect(t, "what is said", sitetest.Join(phone, sitetest.LockerLink(desk)).Page.Words("[data-notice=joined]"),
			"This phone has joined the locker. Bowling: 0 games added. 1 gained balls or details. Baseball: 1 added to the statistics.")
		sitetest.Expect(t, "the sheet", phone.Get("/bowling").Data("filing"), "filed")
		desk.Send(undo)
		sitetest.ExpectIn(t, string(phone.Get("/bowling/scorebook/export").Body), "X X X X X X X X X XXX,300,standard,,2,Tuesday")
		sitetest.Expect(t, "games", sitetest.Filed(desk), "300")
	})
}

func TestStatisticsCountOnceHoweverTheyTravel(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		phone := sitetest.WinOnce(t, site.Visit("/"))
		restored := site.Visit(phone.Get("/baseball/stats").Data("share"))
		restored.Press("confirm")
		a, b := sitetest.LockerLink(sitetest.Keep(phone)), sitetest.LockerLink(sitetest.Keep(sitetest.WinOnce(t, site.Visit("/"))))
		sitetest.Expect(t, "restored, played on, and joined", sitetest.Holdings(sitetest.Join(sitetest.WinOnce(t, restored), a)), "2")
		sitetest.Expect(t, "A, B and A again", sitetest.Holdings(sitetest.Join(sitetest.Join(phone, b), a)), "3")
	})
}
