package clubweb

import (
	"io"
	"slices"
	"strconv"

	"strike/internal/club"
	"strike/internal/live"
	"strike/internal/paths"
	"strike/internal/table"
	"strike/templates/clubview"
	"strike/templates/roomview"
	"strike/web/internal/events"
	"strike/web/respond"
)

// standings has the revision of the club, which was read before the night, so that no change is missed.
func (v visit) standings(night club.Night, path, stream string) *clubview.Standings {
	return &clubview.Standings{Page: v.page(path), Night: night, Standings: night.Standings(), Events: stream, Revision: v.club.Revision}
}

func showStandings(v visit, night club.Night) error {
	view := v.standings(night, v.paths.Night(night.Date).Page(), v.paths.Events())
	if view.Wall = v.c.Path() == paths.AnyNight.Wall(); view.Wall {
		view.Path = v.paths.Night(night.Date).Wall()
	}
	arrived := v.c.QueryParams()["arrived"]
	view.Arrived = slices.DeleteFunc(slices.Clone(night.Entrants), func(e club.Entrant) bool { return !slices.Contains(arrived, strconv.Itoa(e.ID)) })
	return v.showNight(view)
}

// showNight has matches in place of standings, on a league's night.
func (v visit) showNight(view *clubview.Standings) error {
	if v.isLeagueNight(view.Night) {
		l, err := v.leagueOn(view.Night)
		if err != nil {
			return err
		}
		view.League, view.Wall = new(l.leaguePage(view.Path)), false
	} else if v.paths != "" {
		b, err := v.Store.Bill(v.ctx(), v.club.ID, view.Night.ID)
		if err != nil {
			return err
		}
		view.HasBill = b.Currency != ""
	}
	return respond.Show(v.c, view)
}

// streamChanges tells only the club's revision. A page that is behind fetches itself again.
func streamChanges(v visit) error {
	watcher, err := v.Rooms.Hub.WatchTopic(v.club.Version())
	if err != nil {
		return err
	}
	return events.Stream{Watcher: watcher, Pause: events.CrowdPause, Event: func(s *live.Snapshot) ([]byte, error) {
		return events.Draw(v.c, roomview.Signal(s.Revision))
	}}.Send(v.c)
}

func workbook(v visit, night club.Night) error {
	headings, rows := v.standings(night, "", "").Sheet()
	return v.Files.Download(v.c, "strike-night-"+night.Date.String()+".xlsx", table.WorkbookType, func(w io.Writer) error {
		return table.WriteWorkbook(w, headings, slices.Values(rows))
	})
}
