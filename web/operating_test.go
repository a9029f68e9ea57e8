package web_test

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/internal/store"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
	"strike/web/internal/sitetest"
)

func TestNoSecretReachesALogAMetricOrAReferer(t *testing.T) {
	t.Parallel()
	var output bytes.Buffer
	log, metrics := slog.New(slog.NewJSONHandler(&output, &slog.HandlerOptions{Level: slog.LevelDebug})), web.NewMetrics()
	site := sitetest.New(t, func(o *web.Options) {
		o.Log, o.Metrics = log, metrics
		o.Store, _ = store.Open(t.Context(), storetest.SQLite(t), o.Now, log)
	})
	owner, scorer, c := sitetest.Keep(site.Visit("/")), site.Bowl("", "PJS"), site.Club("Al")
	code := owner.Press("make-code").Data("code")
	scorer.Press("live")
	stream := scorer.Follow()
	links := []string{
		sitetest.LockerLink(owner), "/join?code=" + scorer.Page.Data("room"), scorer.Page.Link("scorer-link"), c.Home,
		c.LaneLink(c.StartNight(url.Values{"lanes": {"1"}})), c.Get(c.Home).Link("organiser-link"),
	}
	scraped := scrape(t, metrics)
	for _, want := range []string{"strike_streams 1\n", "strike_rooms 1\n", "strike_lockers 1\n", "strike_clubs 1\n", "strike_store_up 1\n"} {
		sitetest.ExpectIn(t, scraped, want)
	}
	_ = stream.Body.Close()
	visitor := site.Visit("/locker")
	visitor.Submit("code", code)
	visitor.StoreDown = true
	for range 2 {
		for _, link := range links {
			sitetest.Expect(t, "the referrer policy", visitor.Get(link).Header.Get("Referrer-Policy"), "strict-origin")
		}
		site.CloseStore()
	}
	sitetest.ExpectIn(t, string(visitor.Get("/readyz").Body), "ready, database unavailable")
	sitetest.Expect(t, "readiness without the database", visitor.Page.Status, http.StatusOK)
	site.Server.Close() // so that the last request has been logged
	kept := scrape(t, metrics) + output.String()
	sitetest.ExpectIn(t, kept, "strike_store_up 0")
	for _, link := range append(links, code) {
		sitetest.Expect(t, "that logs or metrics hold "+link, strings.Contains(kept, link[strings.LastIndexAny(link, "/=")+1:]), false)
	}
}

func TestAProxyThatIsSetUpWronglyIsNamedOnce(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		header  http.Header
		setting string
	}{
		"no Host, on HTTP":      {http.Header{"Origin": {"http://strike.example"}}, "STRIKE_PUBLIC_URL"},
		"no Host, on HTTPS":     {http.Header{"Origin": {"https://strike.example"}, "Sec-Fetch-Site": {"same-origin"}}, "STRIKE_PUBLIC_URL"},
		"not trusted":           {http.Header{"X-Forwarded-Proto": {"https"}}, "STRIKE_TRUSTED_PROXIES"},
		"a post from elsewhere": {http.Header{"Origin": {"https://other.example"}, "Sec-Fetch-Site": {"cross-site"}}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			var log bytes.Buffer
			site := sitetest.New(t, func(o *web.Options) {
				o.Log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn}))
			})
			player := site.Visit("/baseball")
			form := player.Fill("[name=guess]", nil)
			player.Header = c.header
			player.Send(form)
			player.Send(form)
			sitetest.Expect(t, "warnings", strings.Count(log.String(), "\n"), min(1, len(c.setting)))
			sitetest.ExpectIn(t, log.String(), c.setting)
		})
	}
}

func TestOneAddressCannotFillTheDisk(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	owner, stranger := sitetest.Keep(site.Visit("/")), site.Visit("/locker")
	stranger.Client.Jar, stranger.Client.CheckRedirect = nil, func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	made := 1
	for ; stranger.Do(http.MethodPost, "/locker", webtest.FormType, nil).Status == http.StatusSeeOther && made < 2000; made++ { //nolint:revive // Each try does the work.
	}
	sitetest.Expect(t, "lockers made, and then", made, 1000)
	sitetest.Expect(t, "the next", stranger.Page.Refusal(), "429 allowance")
	form := sitetest.TotalsForm(owner, "Al", "187")
	sitetest.Expect(t, "a game", owner.Send(form).Refusal(), "429 allowance")
	site.SetTime("2026-12-25T13:00:00Z")
	sitetest.Expect(t, "the game, an hour later", owner.Send(form).Data("entry"), "187")
}

func TestAtItsLimitTheDatabaseTakesNothingNew(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		owner, scorer, c := sitetest.Keep(sitetest.WithGames(site, 1)), site.Bowl("", "PJS"), site.Club("Al")
		scorer.Press("live")
		site.Options.Store.LimitSize(1)
		owner.StoreDown, c.StoreDown = true, true
		sitetest.Expect(t, "a game", owner.Send(sitetest.TotalsForm(owner, "Al", "187")).Refusal(), "503 unavailable")
		c.StartNight(nil)
		sitetest.Expect(t, "a night", c.Page.Refusal(), "503 unavailable")
		sitetest.Expect(t, "a ball in a room", scorer.Submit("pins", "X").Data("marks"), "X")
		sitetest.Filed(owner)
		owner.Press("view")
		sitetest.Expect(t, "deleting a game", owner.Press("delete").Refusal()+sitetest.Filed(owner), "200")
	})
}

func TestOnlyWhatIsEmptyExpiresUnlessTheOperatorSaysSo(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		withNight := site.Club("Al")
		withNight.Score(withNight.StartNight(nil), "Al,100")
		links := []string{sitetest.LockerLink(sitetest.Keep(site.Visit("/"))), site.Club("Al").Home, sitetest.LockerLink(sitetest.Keep(sitetest.WithGames(site, 1))), sitetest.LockerLink(sitetest.Keep(sitetest.WinOnce(t, site.Visit("/")))), withNight.Home}
		for _, step := range []struct {
			now  string
			days int
			want string
		}{
			{"2027-03-24T12:00:00Z", 0, "200 200 200 200 200 "},
			{"2036-12-25T12:00:00Z", 0, "404 404 200 200 200 "},
			{"2036-12-25T12:00:00Z", 1, "404 404 404 404 404 "},
		} {
			site.SetTime(step.now)
			sitetest.Expect(t, "deleting", site.Options.Store.DeleteExpired(t.Context(), step.days), nil)
			got := ""
			for _, link := range links {
				got += site.Visit(link).Page.Refusal() + " "
			}
			sitetest.Expect(t, "at "+step.now, got, step.want)
		}
	})
}

func TestLockersAndClubsSayWhenTheyExpire(t *testing.T) {
	t.Parallel()
	const empty = " An empty locker is deleted after 90 days without a change."
	for days, want := range map[int]string{
		0:   "Games stay until you delete them." + empty,
		30:  "Everything is deleted after 30 days without a change.",
		365: "Everything is deleted after 365 days without a change." + empty,
	} {
		site := sitetest.New(t, func(o *web.Options) { o.Store, o.ExpireAfter = storetest.Open(t, storetest.SQLite(t), o.Now), days })
		club := site.Club("Al")
		for _, page := range []webtest.Page{site.Visit("/locker").Page, sitetest.Keep(site.Visit("/")).Page, site.Visit("/bowling/club").Page, club.Get(club.Home)} {
			if text := strings.Replace(page.Words("p.fine"), "A club without games", "An empty locker", 1); !strings.Contains(text, want) || strings.Count(text, "without a change") != strings.Count(want, "without a change") {
				t.Errorf("with %d days, %s says %q", days, page.URL.Path, text)
			}
		}
	}
}
