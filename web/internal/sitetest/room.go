package sitetest

import (
	"net/url"

	"strike/internal/webtest"
)

// ReloadRoom opens again the room that a player is in.
func ReloadRoom(player *webtest.Player) webtest.Page {
	return player.Get("/r/" + player.Page.Data("room"))
}

// TakeSeat seats a new browser in another player's room.
func (s *Site) TakeSeat(beside *webtest.Player, nickname string) *webtest.Player {
	player := s.Visit("/r/" + beside.Page.Data("room"))
	player.Submit("nickname", nickname)
	return player
}

// Duel has Al, who starts and picked 425, against Bo, who picked 713.
func (s *Site) Duel(settings url.Values) (al, bo *webtest.Player) {
	al = s.Visit("/baseball/duel")
	form := al.Fill("[name=nickname]", settings)
	form.Values.Set("nickname", "Al")
	al.Send(form)
	bo = s.TakeSeat(al, "Bo")
	ReloadRoom(al)
	al.Submit("secret", "425")
	bo.Submit("secret", "713")
	ReloadRoom(al)
	return al, bo
}

// HostRace is a new browser in the lobby of its own race.
func (s *Site) HostRace() *webtest.Player {
	host := s.Visit("/baseball/race")
	host.Press("create")
	return host
}
