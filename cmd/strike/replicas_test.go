package main

import (
	"context"
	"flag"
	"net/http"
	"sync"
	"testing"

	"strike/internal/webtest"
)

var players = flag.Int("players", 12, "`number` of players in TestReplicasBehindNginx") //nolint:gochecknoglobals // go test parses only global flags.

// TestReplicasBehindNginx has players check every verdict and total while the
// replicas under them are restarted, killed, and taken through a key rotation.
func TestReplicasBehindNginx(t *testing.T) {
	program := build(t, "../..")
	replica := func(addr, keys string) *process {
		return start(t, addr, []string{"STRIKE_KEYS=" + keys, "STRIKE_DAILY_KEY=" + oldKey, "STRIKE_TRUSTED_PROXIES=127.0.0.1"}, program)
	}
	replicas := [2]*process{replica(webtest.FreeAddr(t), oldKey), replica(webtest.FreeAddr(t), oldKey)}
	proxy := "http://" + webtest.Nginx(t, replicas[0].addr, replicas[1].addr)

	ctx, stop := context.WithCancel(t.Context())
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	transport := &http.Transport{MaxIdleConnsPerHost: *players}
	crowd := make([]*simulated, *players)
	for i := range crowd {
		crowd[i] = newSimulated(t, i, proxy, transport)
		playing.Go(func() { crowd[i].play(ctx) })
	}
	// Two rounds on means that one was played from start to end since now.
	everyonePlays := func() {
		targets := make([]int64, len(crowd))
		for i, player := range crowd {
			targets[i] = player.rounds.Load() + 2
		}
		for i, player := range crowd {
			await(t, "a player's round", func() bool { return player.rounds.Load() >= targets[i] })
		}
	}

	everyonePlays()
	replicas[0].stop()
	replicas[0] = replica(replicas[0].addr, oldKey)
	everyonePlays()
	replicas[1].kill()
	everyonePlays()
	replicas[1] = replica(replicas[1].addr, oldKey)
	for _, keys := range []string{oldKey + "," + newKey, newKey + "," + oldKey, newKey} {
		for i := range replicas {
			replicas[i].stop()
			replicas[i] = replica(replicas[i].addr, keys)
			everyonePlays()
		}
	}
	stop()
	playing.Wait()

	var moves, resent int
	for _, player := range crowd {
		moves, resent = moves+player.moves, resent+player.resent
	}
	t.Logf("%d players made %d moves, and sent %d requests again", len(crowd), moves, resent)
	for _, r := range replicas {
		await(t, "each replica to have logged moves", func() bool { return r.logged("/bowling/ball") })
	}
}
