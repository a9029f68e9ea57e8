package roomweb

import (
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/live"
	"strike/internal/room"
	"strike/templates/roomview"
	"strike/web/internal/events"
	"strike/web/seats"
)

// stream is a room as one watcher follows it.
type stream struct {
	handler
	c       echo.Context
	visit   seats.Visit
	watcher *live.Watcher
}

func (h handler) stream(c echo.Context) error {
	// Others share what is drawn for this request, so nothing in its query may count.
	c.Request().URL.RawQuery = ""
	v, err := h.rooms.Visit(c)
	if err != nil {
		return err
	}
	watcher, err := h.rooms.Hub.Watch(v.Room, v.Seat, v.Plays())
	if err != nil {
		return err
	}
	s := &stream{h, c, v, watcher}
	s.reportSeen(0)
	sender := events.Stream{Watcher: watcher, Event: s.event, Beat: func() { s.reportSeen(room.SeenEvery / 2) }}
	if v.Kind == room.Race {
		sender.Pause = events.CrowdPause
	}
	return sender.Send(c)
}

// reportSeen leaves a failure to the next heartbeat. It writes only if the member was not seen lately.
func (s *stream) reportSeen(interval time.Duration) {
	if me := s.visit.Me(); me.ID != 0 && s.site.Now().Sub(me.Seen) >= room.SeenEvery/2 {
		if looking := s.watcher.SeatsToReport(interval); len(looking) > 0 {
			_, _ = s.rooms.See(s.c, looking...)
		}
	}
}

func (s *stream) event(snapshot *live.Snapshot) ([]byte, error) {
	s.visit.Room, s.visit.Now = snapshot.Room, snapshot.Now
	from := live.Viewpoint{Language: s.site.Language(s.c).Tag, Origin: s.site.Origin(s.c), Role: s.visit.Frame(isWall(s.c)).Role()}
	return snapshot.Event(from, func() ([]byte, error) { return s.draw(snapshot) })
}

func (s *stream) draw(snapshot *live.Snapshot) ([]byte, error) {
	view := s.view(s.c, s.visit)
	if race, isRace := view.(*roomview.Race); isRace {
		race.LineUp = snapshot.LineUp()
		return events.Draw(s.c, race.Shared())
	}
	return events.Draw(s.c, view.Fragment())
}
