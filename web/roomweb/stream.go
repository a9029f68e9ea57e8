package roomweb

import (
	"bytes"
	"context"
	"net/http"
	"time"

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
	// racePause gathers a crowd's guesses into a few events.
	racePause = 250 * time.Millisecond
)

// stream sends the room as it is on connecting, and again whenever it looks different.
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
	defer watcher.Close()
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set("X-Accel-Buffering", "no")
	if c.Request().Method == http.MethodHead {
		return c.NoContent(http.StatusOK)
	}
	return h.follow(c, v, watcher)
}

func (h handler) follow(c echo.Context, v seats.Visit, watcher *live.Watcher) error {
	beat, closing := time.NewTicker(heartbeatEvery), respond.Closing(c)
	defer beat.Stop()
	h.reportSeen(c, v, watcher, 0)
	var last []byte
	for {
		select {
		case <-c.Request().Context().Done():
			return nil
		case <-closing:
			return nil
		case <-beat.C:
			if !send(c, []byte(heartbeat)) {
				return nil
			}
			h.reportSeen(c, v, watcher, heartbeatEvery/2)
		case <-watcher.Changed():
			snapshot := watcher.Latest()
			if snapshot.Gone {
				return nil
			}
			v.Room, v.Now = snapshot.Room, snapshot.Now
			event, err := h.event(c, v, snapshot)
			if err != nil || !bytes.Equal(event, last) && !send(c, event) {
				return err
			}
			if last = event; v.Kind == room.Race {
				time.Sleep(racePause)
			}
		}
	}
}

// reportSeen leaves a failure to the next heartbeat. It writes only if the member was not seen lately.
func (h handler) reportSeen(c echo.Context, v seats.Visit, watcher *live.Watcher, interval time.Duration) {
	if me := v.Me(); me.ID != 0 && h.site.Now().Sub(me.Seen) >= heartbeatEvery/2 {
		if looking := watcher.SeatsToReport(interval); len(looking) > 0 {
			_, _ = h.rooms.See(c, looking...)
		}
	}
}

func (h handler) event(c echo.Context, v seats.Visit, snapshot *live.Snapshot) ([]byte, error) {
	from := live.Viewpoint{Language: h.site.Language(c).Tag, Origin: h.site.Origin(c), Role: v.Frame(isWall(c)).Role()}
	return snapshot.Event(from, func() ([]byte, error) {
		view := h.view(c, v)
		shared := view.Fragment()
		if race, isRace := view.(*roomview.Race); isRace {
			shared = race.Shared()
		}
		var html bytes.Buffer
		err := shared.Render(context.WithoutCancel(c.Request().Context()), &html)
		return append(append([]byte("data: "), bytes.ReplaceAll(html.Bytes(), []byte("\n"), []byte("\ndata: "))...), "\n\n"...), err
	})
}

// send reports whether the watcher is still there.
func send(c echo.Context, event []byte) bool {
	connection := http.NewResponseController(c.Response().Writer)
	_ = connection.SetWriteDeadline(time.Now().Add(longestWrite))
	_, err := c.Response().Write(event)
	return err == nil && connection.Flush() == nil
}
