// Package bowlingweb serves bowling sheets and written lines.
package bowlingweb

import (
	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/session"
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
