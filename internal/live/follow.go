package live

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"strike/internal/store"
)

// compareEvery bounds how late a change arrives when its notification is lost.
const compareEvery = 2 * time.Second

// follow brings in the changes that other processes make, until ctx ends.
func (h *Hub) follow(ctx context.Context) {
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() {
		h.store.Listen(ctx, func(v store.Version) { h.catchUp(ctx, v) })
	})
	ticker := time.NewTicker(compareEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			h.compare(ctx)
		}
	}
}

// compare leaves a failure to the next time. The store has logged it.
func (h *Hub) compare(ctx context.Context) {
	h.mu.Lock()
	topics := slices.Collect(maps.Keys(h.topics))
	h.mu.Unlock()
	revisions, err := h.store.Revisions(ctx, topics)
	if err != nil {
		return
	}
	for _, topic := range topics {
		if revision, exists := revisions[topic]; exists {
			h.catchUp(ctx, store.Version{Topic: topic, Revision: revision})
		} else {
			h.end(topic)
		}
	}
}

func (h *Hub) catchUp(ctx context.Context, v store.Version) {
	h.mu.Lock()
	behind := h.topics[v.Topic] != nil && h.topics[v.Topic].latest.Revision < v.Revision
	h.mu.Unlock()
	code, isRoom := v.Topic.Room()
	if !isRoom {
		h.publish(v, store.Room{})
	}
	if !behind || !isRoom {
		return
	}
	if found, err := h.store.FindRoom(ctx, code); err == nil {
		h.Publish(found)
	} else if errors.Is(err, store.ErrNotFound) {
		h.end(v.Topic)
	}
}

func (h *Hub) end(topic store.Topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if a := h.topics[topic]; a != nil {
		a.replace(&Snapshot{Gone: true})
	}
}
