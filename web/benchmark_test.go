package web_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"strike/internal/webtest"
	"strike/web"
)

// BenchmarkMove times the handler alone, logging included, without a network.
func BenchmarkMove(b *testing.B) {
	site := newSite(b, func(o *web.Options) { o.Log = slog.New(slog.NewJSONHandler(io.Discard, nil)) }) //nolint:sloglint // Formatting is part of the cost.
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
	bowler := site.bowl(midGame, "홍길동", "김철수", "PJS", "KYJ")
	run("ball", bowler, "pins", "7")
	season, _ := seasonFile(b, 0)
	bowler.Get("/bowling/scorebook")
	bowler.Upload(season)
	bowler.Get("/bowling")
	run("ball beside a full scorebook", bowler, "pins", "7")

	season, _ = seasonFile(b, 60)
	finisher := site.visit("/bowling/scorebook")
	finisher.Upload(season)
	finisher.Get("/bowling")
	finisher.Submit("name", "PJS")
	press(b, finisher, strings.Repeat("X ", 11))
	run("ball that files into a full scorebook", finisher, "pins", "X")
	guesser := site.visit("/baseball")
	guesser.Submit("guess", "123")
	run("2nd guess", guesser, "guess", "124")
	run("100th guess", longGame(site, 99), "guess", "986")
}
