package sitetest

import (
	"maps"
	"net/url"
	"strings"

	"strike/internal/webtest"
)

// Club is a club and its organiser's browser.
type Club struct {
	*webtest.Player
	Home string
}

// Club makes a club with a roster, which has a member on each line.
func (s *Site) Club(roster string) Club {
	player := s.Visit("/bowling/club")
	c := Club{player, player.Submit("club", "목요 <b>").URL.Path}
	player.Press("roster")
	player.Submit("list", roster)
	return c
}

// StartNight returns the night's path. Any handicap by average is 80% of 200, unless the settings differ.
func (c Club) StartNight(settings url.Values) string {
	c.Get(c.Home + "/new-night")
	form := c.Fill("[name=games]", url.Values{"basis": {"200"}, "percent": {"80"}})
	maps.Copy(form.Values, settings)
	c.Send(form)
	c.Send(form)
	return c.Home + "/night/" + form.Values.Get("date")
}

// GridForm fills in rows, each given as a name and its boxes parted by commas.
func GridForm(player *webtest.Player, rows ...string) webtest.Form {
	values := url.Values{}
	for _, row := range rows {
		boxes := strings.Split(row, ",")
		values[player.Page.Find("[data-entrant="+boxes[0]+"] input").AttrOr("name", "")] = boxes[1:]
	}
	return player.Fill("[data-totals] button", values)
}

// Score enters rows, as GridForm takes them, in a night's grid.
func (c Club) Score(night string, rows ...string) {
	c.Get(night + "/scores")
	c.Send(GridForm(c.Player, rows...))
}

// Standings is a night's names, ranks and totals.
func Standings(player *webtest.Player, night string) string {
	page := player.Get(night)
	return page.Data("player") + " / " + page.Data("rank") + " / " + page.Data("total")
}

// LaneLink is the link for a night's first lane.
func (c Club) LaneLink(night string) string {
	return c.Get(night + "/lanes").Link("lane-link")
}
