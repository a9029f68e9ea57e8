package live

import (
	"sync"
	"time"

	"strike/internal/room"
	"strike/internal/store"
)

// Watcher is one open stream.
type Watcher struct {
	hub      *Hub
	audience *audience
	topic    store.Topic
	seat     room.Seat
	changed  chan struct{}
}

// Changed is ready at first, and after each change. A slow reader skips to the newest.
func (w *Watcher) Changed() <-chan struct{} { return w.changed }

func (w *Watcher) wake() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// Latest returns the room as it is now.
func (w *Watcher) Latest() *Snapshot {
	w.hub.mu.Lock()
	defer w.hub.mu.Unlock()
	return w.audience.latest
}

// SeatsToReport lists the seats that are watching the room, for one watcher in
// each interval. The others get none, so that a crowd costs one write.
func (w *Watcher) SeatsToReport(interval time.Duration) (seats []room.Seat) {
	w.hub.mu.Lock()
	defer w.hub.mu.Unlock()
	if now := w.hub.now(); now.Sub(w.audience.reported) >= interval {
		w.audience.reported = now
		for other := range w.audience.watchers {
			seats = append(seats, other.seat)
		}
	}
	return seats
}

// Close removes the watcher.
func (w *Watcher) Close() {
	h := w.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if delete(w.audience.watchers, w); len(w.audience.watchers) == 0 {
		w.audience.stopTimer()
		delete(h.topics, w.topic)
	}
	if h.streams--; h.streams == 0 {
		h.stopFollowing()
	}
}

// Snapshot is a room at one moment, with what has been drawn of it.
type Snapshot struct {
	store.Room
	Now time.Time
	// Gone means that the room has been deleted.
	Gone bool
	// LineUp is a race's Entrants, worked out once for all its phones.
	LineUp func() []room.Entrant

	mu     sync.Mutex
	events map[Viewpoint][]byte
}

// Viewpoint is all that a drawing of a room depends on, besides the room.
type Viewpoint struct {
	// Role is the same for all who are shown the same.
	Language, Origin, Role string
}

// Event calls draw once for each viewpoint, however many share it.
func (s *Snapshot) Event(from Viewpoint, draw func() ([]byte, error)) ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if event, drawn := s.events[from]; drawn {
		return event, nil
	}
	event, err := draw()
	if err != nil {
		return nil, err
	}
	if s.events == nil {
		s.events = map[Viewpoint][]byte{}
	}
	s.events[from] = event
	return event, nil
}
