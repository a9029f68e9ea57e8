// Package events sends a watcher's changes as server-sent events.
package events

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"strike/internal/live"
	"strike/internal/room"
	"strike/web/respond"
)

const (
	// heartbeat is an event and not a comment, so that the script can see it stop.
	heartbeat = "event: beat\ndata:\n\n"
	// longestWrite is how long a stalled watcher is kept.
	longestWrite = 30 * time.Second
	// CrowdPause gathers a crowd's moves into a few events.
	CrowdPause = 250 * time.Millisecond
)

// Stream is one watcher's response.
type Stream struct {
	Watcher *live.Watcher
	// Event draws a snapshot.
	Event func(*live.Snapshot) ([]byte, error)
	// Pause follows each change. Beat, if it is set, runs after each heartbeat.
	Pause time.Duration
	Beat  func()
}

// Send sends an event on connecting, and again whenever it would differ, until the watcher or what they watch has gone.
func (s Stream) Send(c echo.Context) error {
	defer s.Watcher.Close()
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set("X-Accel-Buffering", "no")
	if c.Request().Method == http.MethodHead {
		return c.NoContent(http.StatusOK)
	}
	beat := time.NewTicker(room.SeenEvery)
	defer beat.Stop()
	var sent []byte
	for {
		select {
		case <-c.Request().Context().Done():
			return nil
		case <-respond.Closing(c):
			return nil
		case <-beat.C:
			if !write(c, []byte(heartbeat)) {
				return nil
			}
			if s.Beat != nil {
				s.Beat()
			}
		case <-s.Watcher.Changed():
			snapshot := s.Watcher.Latest()
			if snapshot.Gone {
				return nil
			}
			event, err := s.Event(snapshot)
			if err != nil || !bytes.Equal(event, sent) && !write(c, event) {
				return err
			}
			sent = event
			time.Sleep(s.Pause)
		}
	}
}

func write(c echo.Context, event []byte) (delivered bool) {
	connection := http.NewResponseController(c.Response().Writer)
	_ = connection.SetWriteDeadline(time.Now().Add(longestWrite))
	_, err := c.Response().Write(event)
	return err == nil && connection.Flush() == nil
}

// Draw makes an event of some HTML. Other watchers may share it, so it does not end with the request.
func Draw(c echo.Context, component templ.Component) ([]byte, error) {
	var html bytes.Buffer
	err := component.Render(context.WithoutCancel(c.Request().Context()), &html)
	return fmt.Appendf(nil, "data: %s\n\n", bytes.ReplaceAll(html.Bytes(), []byte("\n"), []byte("\ndata: "))), err
}
