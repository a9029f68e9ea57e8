// Package bowlingweb serves bowling sheets and written lines.
package bowlingweb

import (
	"strike/internal/bowling"
	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/templates/bowlingview"
	"strike/templates/layout"
	"strike/web/keep"
	"strike/web/respond"
)

// Register adds the routes of the player's own sheet, and of sheets in a URL.
func Register(r respond.Router, site *respond.Site, jar session.Jar, keeper keep.Keeper) {
	own := ownSheet{cookies.Card(jar), keeper}
	setup := setupHandler{site, own}
	setup.register(r)
	r.Get(paths.Resume(paths.Bowling), setup.resume)
	sheetHandler{site, own.load, setup.withoutSheet}.register(r, paths.OwnSheet)
	lineHandler{site, keeper}.register(r)
}

// Copies is the screens of the player's own sheet by address, for the service worker to keep. start begins each.
func Copies(start func(path string) layout.Page) map[string]layout.View {
	own, blank := paths.OwnSheet, bowling.Solo("", bowling.NewGame(bowling.Standard))
	game := &bowlingview.Game{Page: start(paths.Bowling), Paths: own, Sheet: blank}
	return map[string]layout.View{
		paths.Bowling: game,
		own.Correct(): game,
		paths.Setup:   &bowlingview.Setup{Page: start(paths.Setup), SetupForm: setupOf(bowling.Sheet{})},
		own.Bowlers(): &bowlingview.Roster{Page: start(own.Bowlers()), Paths: own, Sheet: blank, Formula: bowling.UsualHandicap()},
		own.Restart(): &bowlingview.Restart{Page: start(own.Restart()), Paths: own, Loss: scorebook.UnfinishedGame},
	}
}
