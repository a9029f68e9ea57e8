package web_test

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
	"strike/web/internal/sitetest"
)

// BenchmarkMove times the handler alone, logging included, without a network.
func BenchmarkMove(b *testing.B) {
	site := sitetest.New(b, func(o *web.Options) {
		o.Log = slog.New(slog.NewJSONHandler(io.Discard, nil)) //nolint:sloglint // Formatting is part of the cost.
		o.Store = storetest.Open(b, storetest.SQLite(b), o.Now)
	})
	run := func(name string, player *webtest.Player, field, value string) {
		form := player.Fill("[name="+field+"]", url.Values{field: {value}})
		template, body := httptest.NewRequestWithContext(b.Context(), http.MethodPost, form.Action, nil), form.Values.Encode()
		template.Header = http.Header{"Hx-Request": {"true"}, "Content-Type": {webtest.FormType}, "Accept-Language": {"ko-KR,ko;q=0.9"}, "Accept-Encoding": {"gzip"}}
		for _, cookie := range player.Client.Jar.Cookies(player.URL(form.Action)) {
			template.AddCookie(cookie)
		}
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				request, answer := *template, &httptest.ResponseRecorder{}
				request.Body = io.NopCloser(strings.NewReader(body))
				if site.ServeHTTP(answer, &request); answer.Code != http.StatusOK {
					b.Fatalf("answered %d", answer.Code)
				}
			}
		})
	}
	bowler := site.Bowl(midGame, "홍길동", "김철수", "PJS", "KYJ")
	run("ball", bowler, "pins", "7")
	season, _ := sitetest.SeasonFile(b, 0)
	bowler.Get("/bowling/scorebook")
	bowler.Upload(season)
	bowler.Get("/bowling")
	run("ball beside a full scorebook", bowler, "pins", "7")

	sitetest.Keep(bowler)
	for _, games := range []int{1000, 10_000} {
		sitetest.Upload(bowler, string(sitetest.CareerFile(b, games)))
		bowler.Get("/bowling")
		run(fmt.Sprint("ball beside a locker of ", games), bowler, "pins", "7")
	}

	season, _ = sitetest.SeasonFile(b, 60)
	finisher := site.Visit("/bowling/scorebook")
	finisher.Upload(season)
	finisher.Get("/bowling")
	finisher.Submit("name", "PJS")
	sitetest.Press(b, finisher, strings.Repeat("X ", 11))
	run("ball that files into a full scorebook", finisher, "pins", "X")
	guesser := site.Visit("/baseball")
	guesser.Submit("guess", "123")
	run("2nd guess", guesser, "guess", "124")
	run("100th guess", sitetest.LongGame(site, 99), "guess", "986")
}
