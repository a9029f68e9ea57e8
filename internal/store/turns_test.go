package store

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestAChangeWaitsForASlowOneAndFailsWithAFailedOne(t *testing.T) {
	t.Parallel()
	for failed, want := range map[bool]error{false: nil, true: errNoTurn} {
		synctest.Test(t, func(t *testing.T) {
			queue := turns{busy: map[Topic]*turn{}}
			release, err := queue.take(t.Context(), "room")
			if err != nil {
				t.Fatal(err)
			}
			time.AfterFunc(longestTransaction, func() { release(failed) })
			if _, err := queue.take(t.Context(), "room"); !errors.Is(err, want) {
				t.Errorf("the change ahead failed: %t; got %v, want %v", failed, err, want)
			}
		})
	}
}
