package lockerweb_test

import (
	"fmt"
	"net/http"
	"regexp"
	"testing"

	"strike/internal/scorebook"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// BenchmarkLocker times whole pages over loopback, and importing into an empty locker.
func BenchmarkLocker(b *testing.B) {
	for engine, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.PostgreSQL} {
		for _, games := range []int{1000, 10_000, scorebook.MaxGames} {
			b.Run(fmt.Sprint(engine, "/", games), func(b *testing.B) {
				site, file := sitetest.NewOn(b, database(b)), string(sitetest.CareerFile(b, games))
				if len(file) > 5<<20 {
					file = regexp.MustCompile(`\[[^,]*`).ReplaceAllString(file, "") // without the leaves
				}
				var player *webtest.Player
				b.Run("import", func(b *testing.B) {
					for b.Loop() {
						player = sitetest.Keep(site.Visit("/"))
						sitetest.ExpectIn(b, sitetest.Upload(player, file).Data("notice"), "added")
					}
				})
				for name, path := range map[string]string{"bowler": "/bowling/scorebook/bowler?name=PJS", "scorebook": "/bowling/scorebook"} {
					b.Run(name, func(b *testing.B) {
						for b.Loop() {
							sitetest.Expect(b, "the status", player.Get(path).Status, http.StatusOK)
						}
					})
				}
			})
		}
	}
}
