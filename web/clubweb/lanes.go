package clubweb

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/club"
	"strike/internal/paths"
	"strike/internal/random"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
	"strike/web/seats"
)

func laneLink(night club.Night, lane int) secret.Link {
	return derive(night.Key, "lane "+strconv.Itoa(lane))
}

func (v visit) laneAddress(night club.Night, lane int) string {
	return v.paths.Night(night.Date).Lane(lane, laneLink(night, lane))
}

// lane is the one whose link is in the address, while its night lasts.
func (v visit) lane() (club.Night, int, error) {
	night, err := v.night()
	lane := respond.WholeNumber(v.c.Param("lane"))
	switch link, _ := secret.ParseLink(v.c.Param("link")); {
	case err != nil:
		return night, 0, err
	case lane < 1 || link != laneLink(night, lane):
		return night, 0, respond.ErrDamagedLink
	case !v.site.Now().Before(night.Ends):
		return night, 0, respond.ErrLaneClosed
	}
	return night, lane, nil
}

func lanesView(v visit) (layout.View, error) {
	night, err := v.night()
	view := &clubview.Lanes{Page: v.page(v.paths.Night(night.Date).Lanes()), Night: night, Closed: !v.site.Now().Before(night.Ends)}
	view.LinkOf = func(lane int) string { return view.Origin + v.laneAddress(night, lane) }
	return view, err
}

func laneView(v visit) (layout.View, error) {
	night, lane, err := v.lane()
	view := v.grid(night, night.OnLane(lane), v.laneAddress(night, lane))
	view.Lane = lane
	return view, err
}

// laneStandingsView is the plain standings once the lane's link has ended.
func laneStandingsView(v visit) (layout.View, error) {
	view, err := v.standings()
	if night, lane, laneErr := v.lane(); laneErr == nil {
		view.Lane, view.LaneAddress = lane, v.laneAddress(night, lane)
		view.Path = view.LaneAddress + paths.LaneStandings
	}
	return view, err
}

// openSheet makes the lane's live sheet, or finds it, since its scorers' secret is the lane's.
func (h handler) openSheet(c echo.Context) error {
	var fresh room.Room
	var link secret.Link
	err := h.read(c, func(v visit) error {
		night, lane, err := v.lane()
		if err != nil {
			return err
		}
		sheet, err := night.LaneSheet(lane)
		link = laneLink(night, lane)
		fresh = room.NewSheet(scorebook.Card{ID: scorebook.CardID(random.Below(scorebook.CardIDs)), Sheet: sheet}, seats.SeatOf(link), h.Site.Now())
		fresh.Club, fresh.Sheet.Lane = v.ID, room.Lane{Night: night.Key, Number: lane, Ends: night.Ends, Page: v.laneAddress(night, lane)}
		return err
	})
	if err != nil {
		return h.refuse(c, laneView, err)
	}
	opened, err := h.Rooms.Create(c, link, fresh)
	if err != nil {
		return h.refuse(c, laneView, err)
	}
	return respond.Redirect(c, opened.Paths().Page())
}
