package roomweb

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"strike/internal/live"
	"strike/internal/room"
	"strike/templates/roomview"
	"strike/web/respond"
	"strike/web/seats"
)

const (
	// heartbeat is an event and not a comment, so that the script can see it stop.
	heartbeat      = "event: beat\ndata:\n\n"
	heartbeatEvery = room.SeenEvery
	// longestWrite is how long a stalled watcher is kept.
	longestWrite = 30 * time.Second
	// crowdPause gathers a crowd's moves into a few events.
	crowdPause = 250 * time.Millisecond
)

// stream is one watcher's response. There may be thousands, so its own
// stack is kept to 8 KB: the room stays on the heap, and all work on it is done aside.
type stream struct {
	handler
	c       echo.Context
	visit   seats.Visit
	watcher *live.Watcher
	// sent is the room as it was last sent.
	sent []byte
	// over means that the room or the watcher has gone.
	over bool
}

// stream sends the room as it is on connecting, and again whenever it looks different.
func (h handler) stream(c echo.Context) error {
	// Others share what is drawn for this request, so nothing in its query may count.
	c.Request().URL.RawQuery = ""
	s := new(stream)
	s.handler, s.c = h, c
	if err := aside(s.open); err != nil {
		return err
	}
	defer s.watcher.Close()
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set("X-Accel-Buffering", "no")
	if c.Request().Method == http.MethodHead {
		return c.NoContent(http.StatusOK)
	}
	return s.follow()
}

func (s *stream) open() (err error) {
	if s.visit, err = s.rooms.Visit(s.c); err != nil {
		return err
	}
	if s.watcher, err = s.rooms.Hub.Watch(s.visit.Room, s.visit.Seat, s.visit.Plays()); err == nil {
		s.reportSeen(0)
	}
	return err
}

func (s *stream) follow() (err error) {
	beat, closing := time.NewTicker(heartbeatEvery), respond.Closing(s.c)
	defer beat.Stop()
	for err == nil && !s.over {
		select {
		case <-s.c.Request().Context().Done():
			return nil
		case <-closing:
			return nil
		case <-beat.C:
			err = aside(s.beat)
		case <-s.watcher.Changed():
			if err = aside(s.catchUp); s.visit.Kind == room.Race || s.visit.Kind == room.Signal {
				time.Sleep(crowdPause)
			}
		}
	}
	return err
}

func (s *stream) beat() error {
	s.send([]byte(heartbeat))
	s.reportSeen(heartbeatEvery / 2)
	return nil
}

// reportSeen leaves a failure to the next heartbeat. It writes only if the member was not seen lately.
func (s *stream) reportSeen(interval time.Duration) {
	if me := s.visit.Me(); me.ID != 0 && s.site.Now().Sub(me.Seen) >= heartbeatEvery/2 {
		if looking := s.watcher.SeatsToReport(interval); len(looking) > 0 {
			_, _ = s.rooms.See(s.c, looking...)
		}
	}
}

func (s *stream) catchUp() error {
	snapshot := s.watcher.Latest()
	if s.over = snapshot.Gone; s.over {
		return nil
	}
	s.visit.Room, s.visit.Now = snapshot.Room, snapshot.Now
	from := live.Viewpoint{Language: s.site.Language(s.c).Tag, Origin: s.site.Origin(s.c), Role: s.visit.Frame(isWall(s.c)).Role()}
	event, err := snapshot.Event(from, s.draw)
	if err == nil && !bytes.Equal(event, s.sent) {
		s.send(event)
		s.sent = event
	}
	return err
}

func (s *stream) shared() templ.Component {
	if s.visit.Kind == room.Signal {
		return roomview.Signal(s.visit.Revision)
	}
	view := s.view(s.c, s.visit)
	if race, isRace := view.(*roomview.Race); isRace {
		return race.Shared()
	}
	return view.Fragment()
}

func (s *stream) draw() ([]byte, error) {
	var html bytes.Buffer
	err := s.shared().Render(context.WithoutCancel(s.c.Request().Context()), &html)
	return fmt.Appendf(nil, "data: %s\n\n", bytes.ReplaceAll(html.Bytes(), []byte("\n"), []byte("\ndata: "))), err
}

// aside runs work on a stack of its own, and waits for it.
func aside(work func() error) (err error) {
	var working sync.WaitGroup
	working.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		err = work()
	})
	working.Wait()
	return err
}

func (s *stream) send(event []byte) {
	connection := http.NewResponseController(s.c.Response().Writer)
	_ = connection.SetWriteDeadline(time.Now().Add(longestWrite))
	_, err := s.c.Response().Write(event)
	s.over = err != nil || connection.Flush() != nil
}
