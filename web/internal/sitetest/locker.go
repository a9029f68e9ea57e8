package sitetest

import (
	"strike/internal/webtest"
)

// Keep gives a player a new locker.
func Keep(player *webtest.Player) *webtest.Player {
	player.Get("/locker")
	player.Press("keep")
	return player
}

// LockerLink is the link to a player's locker, if they have one.
func LockerLink(player *webtest.Player) string {
	return player.Get("/locker").Link("locker-link")
}

// Join has a player join the locker behind a link.
func Join(player *webtest.Player, link string) *webtest.Player {
	player.Get(link)
	player.Press("join")
	return player
}

// Holdings is the number of bowling games and of baseball games in a player's locker.
func Holdings(player *webtest.Player) string { return player.Get("/locker").Words(".figures b") }
