// Package live knows who is watching which room in this process, and wakes them when it changes.
package live

import (
	"context"
	"sync"
	"time"

	"strike/internal/room"
	"strike/internal/secret"
	"strike/internal/store"
)

// The limits of one process.
const (
	MaxStreams  = 10_000
	MaxWatchers = 2_000 // of one room
)

// Error is a reason that a room cannot be watched. Its text is a stable code.
type Error string

func (e Error) Error() string { return string(e) }

// ErrCrowded means that a limit has been reached.
const ErrCrowded Error = "crowded"

// Hub is safe for concurrent use. It asks the store for changes only while it has watchers.
type Hub struct {
	store *store.Store
	now   func() time.Time

	mu      sync.Mutex
	rooms   map[secret.Code]*audience
	streams int
	// stopFollowing is set while there are streams, and peak is the most since then.
	stopFollowing context.CancelFunc
	peak          int
}

// audience is the watchers of one room.
type audience struct {
	latest   *Snapshot
	watchers map[*Watcher]struct{}
	// timer is set for when the room changes by itself.
	timer *time.Timer
	// reported is when the watchers were last handed out to be noted as seen.
	reported time.Time
}

// NewHub starts with nobody watching.
func NewHub(s *store.Store, now func() time.Time) *Hub {
	return &Hub{store: s, now: now, rooms: map[secret.Code]*audience{}}
}

// Counts returns the number of streams, and of rooms that they watch.
func (h *Hub) Counts() (streams, rooms int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.streams, len(h.rooms)
}

// Crowded reports whether one more watcher of a room would be refused.
func (h *Hub) Crowded(code secret.Code) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.crowded(code)
}

func (h *Hub) crowded(code secret.Code) bool {
	return h.streams >= MaxStreams || h.rooms[code] != nil && len(h.rooms[code].watchers) >= MaxWatchers
}

// Watch adds a watcher, who must be closed. One who plays is not kept out by those who only watch.
func (h *Hub) Watch(found store.Room, seat room.Seat, plays bool) (*Watcher, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.streams >= MaxStreams || !plays && h.crowded(found.Code) {
		return nil, ErrCrowded
	}
	if h.streams == 0 {
		var ctx context.Context
		ctx, h.stopFollowing = context.WithCancel(context.Background())
		go h.follow(ctx)
	}
	a := h.rooms[found.Code]
	if a == nil {
		a = &audience{watchers: map[*Watcher]struct{}{}}
		h.rooms[found.Code] = a
	}
	if a.latest == nil || found.Revision > a.latest.Revision {
		h.show(a, found)
	}
	w := &Watcher{hub: h, audience: a, code: found.Code, seat: seat, changed: make(chan struct{}, 1)}
	a.watchers[w] = struct{}{}
	h.streams++
	h.peak = max(h.peak, h.streams)
	w.wake()
	return w, nil
}

// Publish shows a room to its watchers, unless they have seen a later revision.
func (h *Hub) Publish(changed store.Room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if a := h.rooms[changed.Code]; a != nil && changed.Revision > a.latest.Revision {
		h.show(a, changed)
	}
}

// show never waits for a watcher, so one who is stalled delays nobody.
func (h *Hub) show(a *audience, stored store.Room) {
	now := h.now()
	stored.Room = stored.At(now)
	snapshot := &Snapshot{Room: stored, Now: now}
	a.replace(snapshot)
	if next := stored.NextChange(now); !next.IsZero() {
		a.timer = time.AfterFunc(next.Sub(now), func() {
			h.mu.Lock()
			defer h.mu.Unlock()
			if a.latest == snapshot && len(a.watchers) > 0 {
				h.show(a, stored)
			}
		})
	}
}

func (a *audience) replace(snapshot *Snapshot) {
	a.stopTimer()
	a.latest = snapshot
	for w := range a.watchers {
		w.wake()
	}
}

func (a *audience) stopTimer() {
	if a.timer != nil {
		a.timer.Stop()
	}
}
