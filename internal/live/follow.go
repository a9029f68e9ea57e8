package live

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"strike/internal/secret"
	"strike/internal/store"
)

// compareEvery bounds how late a change arrives when its notification is lost.
const compareEvery = 2 * time.Second

// follow brings in the changes that other processes make, until ctx ends.
func (h *Hub) follow(ctx context.Context) {
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() {
		h.store.ListenToRooms(ctx, func(code secret.Code, revision int64) { h.catchUp(ctx, code, revision) })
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
	codes := slices.Collect(maps.Keys(h.rooms))
	h.mu.Unlock()
	revisions, err := h.store.RoomRevisions(ctx, codes)
	if err != nil {
		return
	}
	for _, code := range codes {
		if revision, exists := revisions[code]; exists {
			h.catchUp(ctx, code, revision)
		} else {
			h.end(code)
		}
	}
}

func (h *Hub) catchUp(ctx context.Context, code secret.Code, revision int64) {
	h.mu.Lock()
	behind := h.rooms[code] != nil && h.rooms[code].latest.Revision < revision
	h.mu.Unlock()
	if !behind {
		return
	}
	if found, err := h.store.FindRoom(ctx, code); err == nil {
		h.Publish(found)
	} else if errors.Is(err, store.ErrNotFound) {
		h.end(code)
	}
}

func (h *Hub) end(code secret.Code) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if a := h.rooms[code]; a != nil {
		a.replace(&Snapshot{Gone: true})
	}
}
