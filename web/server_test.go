package web_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"strike/internal/webtest"
	"strike/web"
	"strike/web/internal/sitetest"
)

func TestErrorPagesSpeakThePlayersLanguage(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	player.Header.Set("Accept-Language", "ko")
	large := "guess=" + strings.Repeat("1", 17<<10)
	for _, c := range []struct {
		method, path string
		body         io.Reader
		want         string
	}{
		{http.MethodGet, "/nowhere", nil, "404 거터에 빠졌습니다"},
		{http.MethodGet, "/static/strike.css", nil, "404 거터에 빠졌습니다"},
		{http.MethodGet, "/bowling/ball", nil, "405 파울입니다"},
		{http.MethodPost, "/baseball/guess", strings.NewReader("guess=%zz"), "400 요청을 읽을 수 없습니다"},
		{http.MethodPost, "/baseball/guess", strings.NewReader(large), "413 용량이 너무 큽니다"},
		{http.MethodPost, "/baseball/guess", io.MultiReader(strings.NewReader(large)), "413 용량이 너무 큽니다"}, // of unknown length
	} {
		page := player.Do(c.method, c.path, webtest.FormType, c.body)
		sitetest.Expect(t, c.path, page.Refusal()+" "+page.Words("html[lang=ko] h1"), c.want)
	}
}

func TestHEADIsAnsweredAsGETIs(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	sitetest.Expect(t, "HEAD", player.Do(http.MethodHead, "/bowling/", "", nil).Status, http.StatusOK)
}

func TestAPanicCostsOneRequest(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	site := sitetest.New(t, func(o *web.Options) {
		o.Now, o.Log = func() time.Time { panic("the clock broke") }, slog.New(slog.NewTextHandler(&log, nil))
	})
	answer := httptest.NewRecorder()
	site.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/baseball/daily", nil))
	sitetest.Expect(t, "the status", answer.Code, http.StatusInternalServerError)
	sitetest.ExpectIn(t, answer.Body.String(), "Our error")
	sitetest.ExpectIn(t, log.String(), "the clock broke")
	sitetest.Expect(t, "the next request", site.Visit("/baseball").Page.Status, http.StatusOK)
}

func TestOtherSitesCannotPost(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("", "PJS")
	form := player.Fill("[name=pins]", url.Values{"pins": {"4"}})
	for name, value := range map[string]string{"Sec-Fetch-Site": "cross-site", "Origin": "http://other.example"} {
		player.Header = http.Header{name: {value}}
		sitetest.Expect(t, name, player.Send(form).Refusal()+sitetest.Written(player), "403")
	}
}

func TestCookiesAreSecureOnlyBehindATrustedProxy(t *testing.T) {
	t.Parallel()
	for network, want := range map[string]bool{"": false, "10.0.0.0/8": false, "127.0.0.0/8": true} {
		player := sitetest.New(t, func(o *web.Options) {
			if _, proxies, err := net.ParseCIDR(network); err == nil {
				o.TrustedProxies = []*net.IPNet{proxies}
			}
		}).Visit("/bowling")
		player.Header.Set("X-Forwarded-Proto", "https")
		player.Submit("name", "PJS")
		if cookie := player.Written[0]; cookie.Secure != want || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
			t.Errorf("trusting %q: got %s", network, cookie)
		}
		sitetest.Expect(t, "HSTS", player.Page.Header.Get("Strict-Transport-Security") != "", want)
	}
}

func TestADamagedCookieGivesAWorkingPage(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	for _, c := range [][4]string{
		{"baseball", "/baseball", "guess", "123"}, {"daily", "/baseball/daily", "guess", "123"},
		{"reverse", "/baseball/reverse", "answer", "1S0B"}, {"bowling", "/bowling", "name", "PJS"},
	} {
		player := site.Visit("/")
		sitetest.SetCookie(player, c[0], c[1], "AQ-damaged")
		sitetest.Expect(t, c[0], player.Get(c[1]).Data("notice"), "cookie")
		sitetest.Expect(t, c[0]+" after a move", player.Submit(c[2], c[3]).Refusal()+player.Page.Data("notice"), "200")
	}
}

func TestTheLanguageSwitchIsRemembered(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling/score?line=X")
	sitetest.Expect(t, "the page after switching", player.Press("language").Data("marks"), "X")
	sitetest.Expect(t, "the next page", player.Get("/").Find("html").AttrOr("lang", ""), "ko")
}

func TestTheLanguageSwitchStaysOnTheSite(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	player.Press("language") // A browser without any cookie is sent to a check for them.
	player.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, next := range []string{"//other.example", `/\other.example`, "https://other.example", "/\t/other.example", "/a\r\nSet-Cookie: b", ""} {
		page := player.Send(webtest.Form{Method: http.MethodPost, Action: "/language", Values: url.Values{"language": {"en"}, "next": {next}}})
		sitetest.Expect(t, next, page.Header.Get("Location"), "/")
	}
}

func TestHTMXGetsTheGameAlone(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("", "PJS")
	player.Header.Set("HX-Request", "true")
	for _, key := range []string{"4", "9"} {
		page := player.Submit("pins", key)
		sitetest.Expect(t, "a fragment", bytes.HasPrefix(page.Body, []byte(`<div id="game"`)), true)
		sitetest.Expect(t, "the header that says so", page.Header.Get("HX-Retarget"), "#game")
		sitetest.Expect(t, "caching", page.Header.Get("Cache-Control"), "no-store")
		sitetest.ExpectIn(t, strings.Join(page.Header.Values("Vary"), ","), "HX-Request")
	}
	restart := webtest.Form{Method: http.MethodPost, Action: "/bowling/restart", Values: url.Values{"at": {player.Page.Data("stamp")}}}
	sitetest.Expect(t, "a question", player.Send(restart).Header.Get("HX-Redirect"), "/bowling/restart")
}

func TestAFormThatAsksForChangesGetsTheWholeGame(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Bowl("X", "PJS", "KYJ", "LEE")
	player.Header.Set("HX-Request", "true")
	released := player.Fill("[name=pins]", url.Values{"pins": {"5"}})
	released.Values.Set("reply", "changes")
	page := player.Send(released)
	sitetest.Expect(t, "the rows", page.Data("bowler")+" / "+page.Data("marks"), "PJS KYJ LEE / X 5")
}

func TestPagesNeedNothingInlineOrFromElsewhere(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	for _, path := range []string{"/", "/baseball", "/bowling"} {
		page := player.Get(path)
		sitetest.ExpectIn(t, page.Header.Get("Content-Security-Policy"), "default-src 'self'")
		sitetest.Expect(t, path, page.Find(`script:not([src^="/static/"]), style, [style], link:not([href^="/"])`).Length(), 0)
	}
}

func TestTheManifestNamesALargeIcon(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	sitetest.ExpectIn(t, string(player.Get("/manifest.webmanifest").Body), `"sizes":"512x512"`)
}

func TestLogsAndMetricsNameRoutesNotURLs(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	metrics := web.NewMetrics()
	site := sitetest.New(t, func(o *web.Options) { o.Log, o.Metrics = slog.New(slog.NewJSONHandler(&log, nil)), metrics })
	player := site.Challenge("738")
	token := strings.TrimPrefix(player.Page.URL.Path, "/baseball/challenge/")
	player.Submit("guess", "738")
	cookie := player.Written[0].Value
	player.Get("/baseball/reverse?refused=0S0B&number=738")
	player.Get("/nowhere/" + token)
	player.Do("BREW", "/", "", nil)
	site.Server.Close() // so that the last request has been logged

	sitetest.ExpectIn(t, scrape(t, metrics), `strike_http_requests_total{method="POST",route="/baseball/challenge/:token/guess",status="303"} 1`)
	sitetest.ExpectIn(t, log.String(), `"route":"/baseball/challenge/:token/guess","status":303`)
	for _, private := range []string{token, cookie, sitetest.FirstKey, "=738", `"738"`, "nowhere", "BREW"} {
		sitetest.Expect(t, "that logs or metrics hold "+private, strings.Contains(log.String()+scrape(t, metrics), private), false)
	}
}

func TestAnUnreadableCookieIsLoggedAndCountedOnceWithItsCause(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	metrics := web.NewMetrics()
	site := sitetest.New(t, func(o *web.Options) { o.Log, o.Metrics = slog.New(slog.NewTextHandler(&log, nil)), metrics })
	player := site.Bowl(sitetest.Perfect, "PJS")
	sitetest.SetCookie(player, "baseball", "/baseball", "AQ-damaged")
	player.Get("/baseball")
	site.SetKeys(sitetest.SecondKey)
	player.Get("/bowling/scorebook")
	site.Server.Close() // so that the last request has been logged

	sitetest.ExpectIn(t, log.String(), "cookie=scorebook cause=wrong-key")
	sitetest.ExpectIn(t, scrape(t, metrics), `strike_unreadable_cookies_total{cause="damaged",cookie="baseball"} 1`)
	sitetest.ExpectIn(t, scrape(t, metrics), `strike_unreadable_cookies_total{cause="wrong-key",cookie="scorebook"} 1`)
}

func scrape(t *testing.T, metrics *web.Metrics) string {
	t.Helper()
	answer := httptest.NewRecorder()
	metrics.Handler().ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil))
	return answer.Body.String()
}

func TestARepeatedPostSaysThatItWasDone(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling")
	start := player.Fill("[name=name]", url.Values{"name": {"PJS"}})
	player.Send(start)
	sitetest.ExpectIn(t, player.Send(start).Words("[data-error=stale]"), "already done")
	ball := player.Fill("[name=pins]", url.Values{"pins": {"4"}})
	player.Send(ball)
	sitetest.ExpectIn(t, player.Send(ball).Words("[data-error=stale]"), "already done")
	ball.Values.Set("pins", "5")
	sitetest.ExpectIn(t, player.Send(ball).Words("[data-error=stale]"), "nothing was recorded")
}

func TestBlockedCookiesAreNamedAsTheReason(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	for path, field := range map[string][2]string{"/bowling": {"name", "PJS"}, "/baseball": {"guess", "123"}, "/baseball/daily": {"guess", "123"}} {
		player := site.Visit(path)
		sitetest.Expect(t, "the address with cookies", strings.Contains(player.Submit(field[0], field[1]).URL.RawQuery, "cookie"), false)
		player = site.Visit(path)
		player.Client.Jar = nil
		sitetest.Expect(t, path+" without cookies", player.Submit(field[0], field[1]).Data("notice"), "cookies-blocked")
	}
}

func TestAStalledUploadIsToldSo(t *testing.T) {
	t.Parallel()
	server := httptest.NewUnstartedServer(sitetest.New(t))
	server.Config.ReadHeaderTimeout, server.Config.ReadTimeout = time.Minute, 100*time.Millisecond
	server.Start()
	defer server.Close()
	for _, kind := range []string{"multipart/form-data; boundary=b", webtest.FormType} {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		_, _ = fmt.Fprintf(connection, "POST /bowling/scorebook/import HTTP/1.1\r\nHost: a\r\nContent-Type: %s\r\nContent-Length: 999\r\n\r\n--b\r\n", kind)
		answer, err := http.ReadResponse(bufio.NewReader(connection), nil)
		if err != nil {
			t.Fatal(err)
		}
		page, _ := io.ReadAll(answer.Body)
		_, _ = answer.Body.Close(), connection.Close()
		sitetest.Expect(t, "the status", answer.StatusCode, http.StatusRequestTimeout)
		sitetest.ExpectIn(t, string(page), "stalled")
	}
}

func TestLinksOpenWithWhatChatAppsAdd(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	sheet := site.Bowl("X 7 /", "PJS").Press("share").Data("link")
	player := site.Challenge("987")
	challenge := player.Page.URL.Path
	player.Submit("guess", "123")
	for _, added := range []string{"&fbclid=IwAR0", "?fbclid=IwAR0", ").", "%20look", "%EC%9A%94"} {
		sitetest.Expect(t, "a sheet with "+added, site.Visit(sheet+added).Page.Data("marks"), "X 7/")
		sitetest.Expect(t, "a begun challenge with "+added, player.Get(challenge+added).Data("guess"), "123")
	}
}
