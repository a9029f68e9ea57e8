package main

import (
	"context"
	"flag"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

//nolint:gochecknoglobals // go test parses only global flags.
var (
	players = flag.Int("players", 2, "`number` of solo players in a drill, and of parties of three")
	kills   = flag.Int("kills", 5, "`number` of times that the drill on SQLite kills its server")
)

// drill is players who check every result while things fail under them.
type drill struct {
	t       *testing.T
	solo    []*simulated
	parties []*party
	rounds  []*atomic.Int64
}

// startDrill has them play until the test ends, and then logs what they did.
func startDrill(t *testing.T, servers ...string) *drill {
	t.Helper()
	d, site, transport := &drill{t: t}, "http://"+webtest.Nginx(t, servers...), &http.Transport{MaxIdleConnsPerHost: 4 * *players}
	for i := range *players {
		d.solo, d.parties = append(d.solo, newSimulated(t, i, site, transport)), append(d.parties, newParty(t, i, site, transport))
		d.rounds = append(d.rounds, &d.solo[i].rounds, &d.parties[i].rounds)
	}
	return d
}

// during has them play while faults runs.
func (d *drill) during(faults func()) {
	ctx, stop := context.WithCancel(d.t.Context())
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop()
	for i := range d.solo {
		playing.Go(func() { d.solo[i].play(ctx) })
		playing.Go(func() { d.parties[i].play(ctx) })
	}
	d.plays(d.rounds...)
	faults()
	d.plays(d.rounds...)
	stop()
	playing.Wait()
	var moves, resent int
	for i, p := range d.parties {
		for _, player := range []*simulated{d.solo[i], p.a, p.b} {
			moves, resent = moves+player.moves, resent+player.resent
		}
	}
	d.t.Logf("%d solo players and as many parties made %d moves, and sent %d requests again", len(d.solo), moves, resent)
}

// plays waits for two more rounds on each counter, so that one was played from start to end since now.
func (d *drill) plays(counters ...*atomic.Int64) {
	targets := make([]int64, len(counters))
	for i, rounds := range counters {
		targets[i] = rounds.Load() + 2
	}
	for i, rounds := range counters {
		webtest.Await(d.t, "a round", func() bool { return rounds.Load() >= targets[i] })
	}
}

func mustRun(t *testing.T, command ...string) string {
	t.Helper()
	output, err := exec.CommandContext(context.WithoutCancel(t.Context()), command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", command, err, output)
	}
	return strings.TrimSpace(string(output))
}

// ownPostgreSQL starts a server that no other test uses, so that it can be restarted.
func ownPostgreSQL(t *testing.T) (address string, restart func()) {
	t.Helper()
	webtest.Long(t, "PostgreSQL")
	const script = "../../.ci/postgres"
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/postgres"); len(found) == 0 {
		webtest.Missing(t, "Debian's postgresql")
	}
	folder, err := os.MkdirTemp("", "strike") //nolint:usetesting // The server may run as a user who cannot enter t.TempDir.
	if err != nil {
		t.Fatal(err)
	}
	address = mustRun(t, script, "start", folder)
	t.Cleanup(func() { mustRun(t, script, "stop", folder) })
	return address, func() { mustRun(t, script, "restart", folder) }
}

func TestDrillOnReplicas(t *testing.T) {
	t.Parallel()
	database, restartDatabase := ownPostgreSQL(t)
	program := build(t, "../..")
	replica := func(addr, keys string) *process {
		return start(t, addr, []string{"STRIKE_KEYS=" + keys, "STRIKE_DAILY_KEY=" + oldKey, "STRIKE_TRUSTED_PROXIES=127.0.0.1", "STRIKE_DATABASE=" + database}, program)
	}
	replicas := [2]*process{replica(webtest.FreeAddr(t), oldKey), replica(webtest.FreeAddr(t), oldKey)}
	d := startDrill(t, replicas[0].addr, replicas[1].addr)
	d.during(func() {
		storetest.Exec(t, database, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'`)
		webtest.Await(t, "the listening connection to be missed", func() bool { return replicas[0].logged("cannot listen") || replicas[1].logged("cannot listen") })
		d.plays(d.rounds...)
		restartDatabase()
		d.plays(d.rounds...)
		replicas[1].kill()
		d.plays(d.rounds...)
		replicas[1] = replica(replicas[1].addr, oldKey)
		for _, keys := range []string{oldKey + "," + newKey, newKey + "," + oldKey, newKey} {
			for i := range replicas {
				replicas[i].stop()
				replicas[i] = replica(replicas[i].addr, keys)
			}
			d.plays(d.rounds...)
		}
	})
	for _, r := range replicas {
		webtest.Await(t, "each replica to have logged moves", func() bool { return r.logged("/r/:code/guess") })
	}
}

func TestDrillOnSQLite(t *testing.T) {
	t.Parallel()
	prlimit, program, metrics := webtest.Program(t, "prlimit", "prlimit"), build(t, "../.."), webtest.FreeAddr(t)
	env := []string{"STRIKE_DATA_DIR=" + t.TempDir(), "STRIKE_METRICS_ADDR=" + metrics}
	server, random := start(t, webtest.FreeAddr(t), env, program), rand.New(rand.NewPCG(14, 14))
	d := startDrill(t, server.addr)
	d.during(func() {
		for range *kills {
			time.Sleep(time.Duration(random.IntN(500)) * time.Millisecond)
			server.kill()
			server = start(t, server.addr, env, program)
		}
		// To SQLite, a limit on the size of files is a disk that takes no more.
		limitFiles := func(size string) { mustRun(t, prlimit, "--pid", strconv.Itoa(server.Process.Pid), "--fsize="+size+":") }
		limitFiles("0")
		scraper := webtest.NewPlayer(t, "http://"+metrics, nil)
		webtest.Await(t, "a write to fail", func() bool {
			return regexp.MustCompile(`(?m)^strike_store_failures_total [1-9]`).Match(scraper.Get("/metrics").Body)
		})
		for _, player := range d.solo {
			d.plays(&player.rounds)
		}
		limitFiles("unlimited")
	})
}
