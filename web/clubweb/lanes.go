package clubweb

import (
	"errors"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/random"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
	"strike/web/seats"
)

func (v visit) lanesAreOpen(night club.Night) bool { return v.Site.Now().Before(night.Ends) }

func showLanes(v visit, night club.Night) error {
	view := &clubview.Lanes{Page: v.page(v.paths.Night(night.Date).Lanes()), Night: night, Closed: !v.lanesAreOpen(night)}
	if view.Closed {
		return respond.Show(v.c, view)
	}
	var lanes []store.Lane
	for _, number := range night.Lanes() {
		lanes = append(lanes, store.Lane{Club: v.club.ID, Night: night.ID, Number: number})
	}
	links, err := v.Store.LaneLinks(v.ctx(), v.key, lanes)
	if err != nil {
		return err
	}
	for i, link := range links {
		view.Links = append(view.Links, clubview.LaneLink{Lane: lanes[i].Number, Address: paths.LaneWith(link.Link.Text()), Replaced: link.Replaced})
	}
	if lane := respond.Number(v.c, "replaced"); lane > 0 {
		view.Notice = layout.Notice{Code: "lane-replaced", Text: view.Count("night.lane-replaced", lane)}
	}
	return respond.Show(v.c, view)
}

func confirmReplaceLaneLink(v visit, night club.Night) error {
	at := v.paths.Night(night.Date)
	view := v.ask("night.replace-lane", at.ReplaceLaneLink(), at.Lanes(), layout.Field{Name: "lane", Value: v.field("lane")}, layout.Field{Name: "replaced", Value: v.field("replaced")})
	view.Path, view.Question = v.c.Request().URL.RequestURI(), view.Count("night.replace-lane-question", respond.Number(v.c, "lane"))
	return respond.Show(v.c, view)
}

func replaceLaneLink(v visit, night club.Night) error {
	lane := store.Lane{Club: v.club.ID, Night: night.ID, Number: respond.Number(v.c, "lane")}
	if err := v.Store.ReplaceLaneLink(v.ctx(), lane, respond.Number(v.c, "replaced")); err != nil {
		return err
	}
	return respond.Redirect(v.c, v.paths.Night(night.Date).Lanes()+"?replaced="+strconv.Itoa(lane.Number))
}

// laneVisit is a request with a lane's link, which opens that lane and its night's standings and nothing else.
type laneVisit struct {
	visit
	link    secret.Link
	address paths.Lane
	lane    store.Lane
	night   club.Night
}

func (h handler) forLane(serve func(laneVisit) error) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		v := laneVisit{visit: visit{handler: h, c: c}}
		if v.link, err = linkIn(c, "link"); err != nil {
			return err
		}
		if v.lane, v.club, v.night, err = h.Store.FindLane(v.ctx(), v.link); err != nil {
			return err
		}
		v.address = paths.LaneWith(v.link.Text())
		return serve(v)
	}
}

// showLane shows a league's match, or else the lane's grid.
func showLane(v laneVisit) error {
	if !v.lanesAreOpen(v.night) {
		return fault.ErrLaneClosed
	}
	if !v.isLeagueNight(v.night) {
		return respond.Show(v.c, v.grid(v.night, v.lane.Number, v.address.Page()))
	}
	match, err := v.match()
	if err != nil {
		return err
	}
	return respond.Show(v.c, match.sheet(v.address.Page(), v.lane.Number))
}

func saveLane(v laneVisit) error {
	if !v.lanesAreOpen(v.night) {
		return fault.ErrLaneClosed
	}
	if !v.isLeagueNight(v.night) {
		night, err := v.typeScores(v.night, v.lane.Number)
		return v.afterSaving(err, func() layout.View { return v.grid(night, v.lane.Number, v.address.Page()) })
	}
	match, err := v.match()
	if err != nil {
		return err
	}
	err = match.typeMatch()
	return v.afterSaving(err, func() layout.View { return match.sheet(v.address.Page(), v.lane.Number) })
}

// afterSaving leads back to the form or on to the lane's sheet, or shows the form with what went wrong.
func (v laneVisit) afterSaving(err error, form func() layout.View) error {
	if err == nil && v.field("then") != "sheet" {
		return v.saved(v.address.Page())
	}
	if err == nil {
		err = v.openSheet()
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return respond.Refuse(v.c, form(), err)
	}
	return err
}

// openSheet makes the lane's live sheet, or finds it. Its scorers' secret is the lane's.
func (v laneVisit) openSheet() error {
	sheet, err := v.night.FreshSheet(v.lane.Number)
	if err != nil {
		return err
	}
	fresh := room.NewSheet(scorebook.Card{ID: scorebook.CardID(random.Below(scorebook.CardIDs)), Sheet: sheet}, seats.SeatOf(v.link), v.Site.Now())
	fresh.Sheet.Closes = v.night.Ends
	opened, err := v.Store.OpenLaneSheet(v.ctx(), v.lane, fresh)
	if err != nil {
		return err
	}
	v.Rooms.Hub.Publish(opened)
	seated := seats.Visit{Room: opened, Now: v.Site.Now()}
	if err := v.Rooms.Hold(v.c, seated, v.link); err != nil {
		return err
	}
	return respond.Redirect(v.c, seated.Paths().Page())
}

func showLaneStandings(v laneVisit) error {
	view := v.standings(v.night, v.address.Standings(), v.address.Events())
	if v.lanesAreOpen(v.night) {
		view.Lane, view.LaneAddress = v.lane.Number, v.address.Page()
	}
	return v.showNight(view)
}
