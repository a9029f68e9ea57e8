// Package baseballweb serves number baseball.
package baseballweb

import (
	"strike/internal/cookies"
	"strike/internal/daily"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/web/respond"
)

// Options is what number baseball needs.
type Options struct {
	Site  *respond.Site
	Jar   session.Jar
	Coach *solver.Coach
	// Links seals challenge links.
	Links  session.Sealer
	Setter daily.Setter
}

// Register adds the routes of every way to play.
func Register(r respond.Router, o Options) {
	stats := statsHandler{o.Site, o.Coach, cookies.Record(o.Jar), cookies.Daily(o.Jar)}
	stats.register(r)
	freePlay{o.Site, o.Coach, cookies.FreePlay(o.Jar), stats}.register(r)
	dailyPuzzle{o.Site, o.Coach, cookies.Daily(o.Jar), stats, o.Setter}.register(r)
	archive{o.Site, o.Coach, cookies.Archive(o.Jar), cookies.Daily(o.Jar), stats, o.Setter}.register(r)
	challenges{o.Site, o.Coach, cookies.Challenges(o.Jar), o.Links}.register(r)
	reverseHandler{o.Site, o.Coach, cookies.Reverse(o.Jar)}.register(r)
}
