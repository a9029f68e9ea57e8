package web_test

import (
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/calendar"
	"strike/internal/scorebook"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
)

// BenchmarkMove times the handler alone, logging included, without a network.
func BenchmarkMove(b *testing.B) {
	site := newSite(b, func(o *web.Options) {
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
	bowler := site.bowl(midGame, "홍길동", "김철수", "PJS", "KYJ")
	run("ball", bowler, "pins", "7")
	season, _ := seasonFile(b, 0)
	bowler.Get("/bowling/scorebook")
	bowler.Upload(season)
	bowler.Get("/bowling")
	run("ball beside a full scorebook", bowler, "pins", "7")

	keep(bowler)
	for _, games := range []int{1000, 10_000} {
		upload(bowler, string(careerFile(b, games)))
		bowler.Get("/bowling")
		run(fmt.Sprint("ball beside a locker of ", games), bowler, "pins", "7")
	}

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

// careerFile is one bowler's pin-by-pin games, ten a day. A longer career starts with a shorter one.
func careerFile(t testing.TB, games int) []byte {
	t.Helper()
	bowler, entries := bowlingtest.PinByPin(rand.New(rand.NewPCG(3, 3)), 0.85), make([]scorebook.Entry, games)
	for i := range entries {
		entries[i] = scorebook.Entry{Date: calendar.Date(15000 + i/10), Bowler: "PJS", Result: scorebook.ResultOf(bowler.Game(t, bowling.Standard))}
	}
	return csvOf(t, entries)
}

// BenchmarkLocker times whole pages over loopback, and importing into an empty locker.
func BenchmarkLocker(b *testing.B) {
	for engine, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.PostgreSQL} {
		for _, games := range []int{1000, 10_000, scorebook.MaxGames} {
			b.Run(fmt.Sprint(engine, "/", games), func(b *testing.B) {
				site, file := newSiteOn(b, database(b)), string(careerFile(b, games))
				if len(file) > 5<<20 {
					file = regexp.MustCompile(`\[[^,]*`).ReplaceAllString(file, "") // without the leaves
				}
				var player *webtest.Player
				b.Run("import", func(b *testing.B) {
					for b.Loop() {
						player = keep(site.visit("/"))
						expectIn(b, upload(player, file).Data("notice"), "added")
					}
				})
				for name, path := range map[string]string{"bowler": "/bowling/scorebook/bowler?name=PJS", "scorebook": "/bowling/scorebook"} {
					b.Run(name, func(b *testing.B) {
						for b.Loop() {
							expect(b, "the status", player.Get(path).Status, http.StatusOK)
						}
					})
				}
			})
		}
	}
}
