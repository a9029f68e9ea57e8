package live_test

import (
	"errors"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/live"
	"strike/internal/race"
	"strike/internal/room"
	"strike/internal/store"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

func watchNewRoom(t *testing.T, s *store.Store) (*live.Hub, *live.Watcher, store.Room) {
	t.Helper()
	created, err := s.CreateRoom(t.Context(), room.Seat{}, room.NewRace(race.New(baseball.ThreeOfNine, 0), room.Seat{}, time.Now()))
	if err != nil {
		t.Fatal(err)
	}
	hub := live.NewHub(s, time.Now)
	watcher, _ := hub.Watch(created, room.Seat{}, false)
	t.Cleanup(watcher.Close)
	return hub, watcher, created
}

func isWoken(watcher *live.Watcher) bool {
	select {
	case <-watcher.Changed():
		return true
	default:
		return false
	}
}

func TestAnotherReplicasChangesArrive(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		_, watcher, created := watchNewRoom(t, storetest.Open(t, address, time.Now))
		other := storetest.Open(t, address, time.Now)
		if _, err := other.UpdateRoom(t.Context(), created.Code, func(r store.Room) (room.Room, error) { return r.Join(room.Seat{1}, "Al", time.Now()) }); err != nil {
			t.Fatal(err)
		}
		webtest.Await(t, "the player", func() bool { return isWoken(watcher) && len(watcher.Latest().Players()) == 1 })
		if err := storetest.Open(t, address, func() time.Time { return time.Now().Add(room.Life) }).DeleteExpired(t.Context(), 0); err != nil {
			t.Fatal(err)
		}
		webtest.Await(t, "the room to go", func() bool { return isWoken(watcher) && watcher.Latest().Gone })
	})
}

func TestAStalledWatcherSkipsToTheNewest(t *testing.T) {
	t.Parallel()
	hub, watcher, changed := watchNewRoom(t, storetest.Open(t, storetest.SQLite(t), time.Now))
	for _, changed.Revision = range []int64{2, 9, 3} {
		hub.Publish(changed)
	}
	drawn := 0
	for range 3 {
		_, _ = watcher.Latest().Event(live.Viewpoint{}, func() ([]byte, error) { drawn++; return nil, nil })
	}
	if revision := watcher.Latest().Revision; revision != 9 || drawn != 1 {
		t.Errorf("revision %d was drawn %d times", revision, drawn)
	}
}

func TestWatchersDoNotCrowdOutPlayers(t *testing.T) {
	t.Parallel()
	hub, _, created := watchNewRoom(t, storetest.Open(t, storetest.SQLite(t), time.Now))
	for _, c := range []struct {
		plays bool
		most  int
	}{{false, live.MaxWatchers}, {true, live.MaxStreams}} {
		watcher, err := hub.Watch(created, room.Seat{}, c.plays)
		for ; err == nil; watcher, err = hub.Watch(created, room.Seat{}, c.plays) {
			t.Cleanup(watcher.Close)
		}
		if streams, _ := hub.Counts(); streams != c.most || !errors.Is(err, live.ErrCrowded) {
			t.Errorf("got %v at %d streams, want %d", err, streams, c.most)
		}
	}
}
