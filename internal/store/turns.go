package store

import (
	"context"
	"errors"
	"sync"
)

var errNoTurn = errors.New("the change ahead, to the same room or club, failed")

// turns lets one change to each topic use the database at a time. If its row is stuck, the others wait without a connection.
type turns struct {
	mutex sync.Mutex
	busy  map[Topic]*turn
}

// turn is one change's. failed is set before ended closes.
type turn struct {
	ended  chan struct{}
	failed bool
}

// take waits until a change ahead fails, as one does on a stuck row. A time limit would take a crowded room for a stuck one.
func (t *turns) take(ctx context.Context, topic Topic) (release func(failed bool), _ error) {
	for {
		t.mutex.Lock()
		current, isBusy := t.busy[topic]
		if !isBusy {
			current = &turn{ended: make(chan struct{})}
			t.busy[topic] = current
		}
		t.mutex.Unlock()
		if !isBusy {
			return func(failed bool) {
				t.mutex.Lock()
				defer t.mutex.Unlock()
				delete(t.busy, topic)
				current.failed = failed
				close(current.ended)
			}, nil
		}
		select {
		case <-current.ended:
			if current.failed {
				return nil, errNoTurn
			}
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
