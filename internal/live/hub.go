// Package live knows who is watching which topic in this process, and wakes them when it changes. A room comes with its state.
package live

import (
	"context"
	"sync"
	"time"

	"strike/internal/fault"
	"strike/internal/room"
	"strike/internal/store"
)

// The limits of one process.
const (
	MaxStreams  = 10_000
	MaxWatchers = 2_000 // of one topic
)

// ErrCrowded means that a limit has been reached.
var ErrCrowded = fault.New(fault.Busy, "crowded")

// Hub is safe for concurrent use. It asks the store for changes only while it has watchers.
type Hub struct {
	store *store.Store
	now   func() time.Time

	mu      sync.Mutex
	topics  map[store.Topic]*audience
	streams int
	// stopFollowing is set while there are streams.
	stopFollowing context.CancelFunc
}

// audience is the watchers of one topic.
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
	h := &Hub{store: s, now: now, topics: map[store.Topic]*audience{}}
	s.OnClubChange(func(v store.Version) { h.publish(v, store.Room{}) })
	return h
}

// Counts returns the number of streams, and of topics that they watch.
func (h *Hub) Counts() (streams, topics int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.streams, len(h.topics)
}

// Crowded reports whether one more watcher of a room would be refused.
func (h *Hub) Crowded(topic store.Topic) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.crowded(topic)
}

func (h *Hub) crowded(topic store.Topic) bool {
	return h.streams >= MaxStreams || h.topics[topic] != nil && len(h.topics[topic].watchers) >= MaxWatchers
}

// Watch adds a watcher of a room, who must be closed. One who plays is not kept out by those who only watch.
func (h *Hub) Watch(found store.Room, seat room.Seat, plays bool) (*Watcher, error) {
	return h.watch(found.Version(), found, seat, plays)
}

// WatchTopic is Watch for a topic of which only the revision is told.
func (h *Hub) WatchTopic(v store.Version) (*Watcher, error) {
	return h.watch(v, store.Room{}, room.Seat{}, false)
}

func (h *Hub) watch(v store.Version, found store.Room, seat room.Seat, plays bool) (*Watcher, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.streams >= MaxStreams || !plays && h.crowded(v.Topic) {
		return nil, ErrCrowded
	}
	if h.streams == 0 {
		var ctx context.Context
		ctx, h.stopFollowing = context.WithCancel(context.Background())
		go h.follow(ctx)
	}
	a := h.topics[v.Topic]
	if a == nil {
		a = &audience{watchers: map[*Watcher]struct{}{}}
		h.topics[v.Topic] = a
	}
	if a.latest == nil || v.Revision > a.latest.Revision {
		found.Revision = v.Revision
		h.show(a, found)
	}
	w := &Watcher{hub: h, audience: a, topic: v.Topic, seat: seat, changed: make(chan struct{}, 1)}
	a.watchers[w] = struct{}{}
	h.streams++
	w.wake()
	return w, nil
}

// Publish shows a room to its watchers, unless they have seen a later revision.
func (h *Hub) Publish(changed store.Room) { h.publish(changed.Version(), changed) }

func (h *Hub) publish(v store.Version, changed store.Room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if a := h.topics[v.Topic]; a != nil && v.Revision > a.latest.Revision {
		changed.Revision = v.Revision
		h.show(a, changed)
	}
}

// show never waits for a watcher, so one who is stalled delays nobody.
func (h *Hub) show(a *audience, stored store.Room) {
	now := h.now()
	stored.Room = stored.At(now)
	snapshot := &Snapshot{Room: stored, Now: now, LineUp: sync.OnceValue(stored.Entrants)}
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
