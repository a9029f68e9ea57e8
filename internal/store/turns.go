package store

import (
	"context"
	"errors"
	"sync"
	"time"
)

var errNoTurn = errors.New("an earlier change to the same room or club has not ended")

// turns lets one change to each topic use the database at a time. If its row is stuck, the others wait without a connection.
type turns struct {
	mutex sync.Mutex
	// busy has, for each topic in use, a channel that closes when it is free.
	busy map[Topic]chan struct{}
}

func (t *turns) take(ctx context.Context, topic Topic) (release func(), _ error) {
	const longestWait = 4 * time.Second
	for deadline := time.After(longestWait); ; {
		t.mutex.Lock()
		freed, isBusy := t.busy[topic]
		if !isBusy {
			freed = make(chan struct{})
			t.busy[topic] = freed
		}
		t.mutex.Unlock()
		if !isBusy {
			return func() {
				t.mutex.Lock()
				defer t.mutex.Unlock()
				delete(t.busy, topic)
				close(freed)
			}, nil
		}
		select {
		case <-freed:
		case <-deadline:
			return nil, errNoTurn
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
