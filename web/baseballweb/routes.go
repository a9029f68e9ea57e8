// Package baseballweb serves number baseball.
package baseballweb

import (
	"strike/internal/cookies"
	"strike/internal/daily"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/web/keep"
	"strike/web/respond"
)

// Options is what number baseball needs.
type Options struct {
	Site   *respond.Site
	Jar    session.Jar
	Coach  *solver.Coach
	Keeper keep.Keeper
	// Links seals challenge links.
	Links  session.Sealer
	Setter daily.Setter
}

// Register adds the routes of every way to play.
func Register(r respond.Router, o Options) {
	statsHandler{o.Site, o.Coach, o.Keeper, cookies.Daily(o.Jar)}.register(r)
	freePlay{o.Site, o.Coach, cookies.FreePlay(o.Jar), o.Keeper}.register(r)
	dailyPuzzle{o.Site, o.Coach, cookies.Daily(o.Jar), o.Keeper, o.Setter}.register(r)
	archive{o.Site, o.Coach, cookies.Archive(o.Jar), cookies.Daily(o.Jar), o.Keeper, o.Setter}.register(r)
	challenges{o.Site, o.Coach, cookies.Challenges(o.Jar), o.Links}.register(r)
	reverseHandler{o.Site, o.Coach, cookies.Reverse(o.Jar)}.register(r)
}
