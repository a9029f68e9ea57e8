package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

// onOneCore starts a server on the first core. The benchmark is meant to be run on another.
func onOneCore(b *testing.B, program, database string, env ...string) *process {
	b.Helper()
	env = append(env, "STRIKE_KEYS="+oldKey, "STRIKE_DATABASE="+database)
	return start(b, webtest.FreeAddr(b), env, webtest.Program(b, "taskset", "taskset"), "-c", "0", program)
}

// newScorer is in mid-game with four bowlers, and goes live if asked. It returns the sheet's path.
func newScorer(b *testing.B, server *process, live bool) (*loadClient, string) {
	b.Helper()
	h, path := newLoadClient(b, server.url(), &http.Transport{}), "/bowling"
	h.send(http.MethodPost, "/bowling/new", "name=PJS&name=KYJ&name=LEE&name=KIM")
	h.send(http.MethodGet, path, "")
	for key := range strings.FieldsSeq(strings.Repeat("X 7 3 8 1 9 - X ", 4)) {
		h.send(http.MethodPost, "/bowling/ball", "pins="+key)
	}
	if live {
		h.send(http.MethodPost, "/bowling/live", "")
		path = "/r/" + strings.TrimPrefix(h.cookies["live-sheet"], "1:sheet:")
		h.send(http.MethodGet, path, "")
	}
	return h, path
}

// bowlOrUndo keeps a game where it is over any number of moves.
func (h *loadClient) bowlOrUndo(path string, move int) {
	h.send(http.MethodPost, path+[]string{"/ball", "/undo"}[move%2], "pins=7")
}

// BenchmarkRoomMoves has 32 scorers move as fast as they can, each on a sheet of their own: in a cookie, and then in a room.
func BenchmarkRoomMoves(b *testing.B) {
	program := build(b, "../..")
	b.Run("SQLite", func(b *testing.B) { compareMoves(b, onOneCore(b, program, storetest.SQLite(b))) })
	b.Run("PostgreSQL", func(b *testing.B) { compareMoves(b, onOneCore(b, program, storetest.PostgreSQL(b))) })
}

func compareMoves(b *testing.B, server *process) {
	b.Helper()
	rate := func(live bool) float64 {
		var scoring sync.WaitGroup
		var moves atomic.Int64
		begin := make(chan struct{})
		for range 32 {
			h, path := newScorer(b, server, live)
			scoring.Go(func() {
				<-begin
				for move, end := 0, time.Now().Add(time.Second); time.Now().Before(end) && !b.Failed(); move++ {
					h.bowlOrUndo(path, move)
					moves.Add(1)
				}
			})
		}
		close(begin)
		scoring.Wait()
		return float64(moves.Load())
	}
	var solo, room []float64
	for b.Loop() {
		solo, room = append(solo, rate(false)), append(room, rate(true))
	}
	b.ReportMetric(median(solo), "solo/s")
	b.ReportMetric(median(room), "room/s")
	b.ReportMetric(median(room)/median(solo), "ratio")
}

// crowd is many open streams. Each calls arrived.Done after every event but a heartbeat.
type crowd struct {
	connections []net.Conn
	arrived     sync.WaitGroup
}

func (c *crowd) watch(b *testing.B, addr, path string, watchers int) {
	b.Helper()
	for range watchers {
		connection, err := new(net.Dialer).DialContext(b.Context(), "tcp", addr)
		if err != nil {
			b.Fatal(err)
		}
		c.connections = append(c.connections, connection)
		c.arrived.Add(1)
		_, _ = fmt.Fprintf(connection, "GET %s HTTP/1.1\r\nHost: strike.test\r\n\r\n", path)
		go func() {
			for lines := bufio.NewScanner(connection); lines.Scan(); {
				if bytes.HasSuffix(lines.Bytes(), []byte("</div>")) {
					c.arrived.Done()
				}
			}
		}()
	}
	c.arrived.Wait()
}

func (c *crowd) leave() {
	for _, connection := range c.connections {
		_ = connection.Close()
	}
}

// time returns the milliseconds from the start of a move until the last watcher has it.
func (c *crowd) time(move func()) float64 {
	c.arrived.Add(len(c.connections))
	began := time.Now()
	move()
	c.arrived.Wait()
	return time.Since(began).Seconds() * 1000
}

// BenchmarkBroadcast times a ball to the last of 1,000 watchers, in turn with a bare server that sends the same bytes.
func BenchmarkBroadcast(b *testing.B) {
	server := onOneCore(b, build(b, "../.."), storetest.SQLite(b))
	scorer, path := newScorer(b, server, true)
	watcher := webtest.NewPlayer(b, server.url(), nil)
	watcher.Get(path)
	html, _ := watcher.Follow().Next()
	bare := onOneCore(b, os.Args[0], "off", "BARE_EVENT=data: "+html+"\n\n")
	var ours, theirs crowd
	defer ours.leave()
	defer theirs.leave()
	ours.watch(b, server.addr, path+"/events", 1000)
	theirs.watch(b, bare.addr, "/events", 1000)
	var strike, plain []float64
	for b.Loop() {
		strike = append(strike, ours.time(func() { scorer.bowlOrUndo(path, len(strike)) }))
		plain = append(plain, theirs.time(func() { watcher.Get(bare.url() + "/send") }))
	}
	b.ReportMetric(median(strike), "ms")
	b.ReportMetric(median(plain), "bare-ms")
	b.ReportMetric(median(strike)/median(plain), "ratio")
	b.ReportMetric(float64(len(html)), "bytes")
}

// TestMain lets the test program be the bare server of BenchmarkBroadcast.
func TestMain(m *testing.M) {
	event := []byte(os.Getenv("BARE_EVENT"))
	if len(event) == 0 {
		os.Exit(m.Run())
	}
	var mu sync.Mutex
	next := make(chan struct{})
	server := http.Server{Addr: os.Getenv("STRIKE_ADDR"), ReadHeaderTimeout: patience, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for r.URL.Path == "/events" {
			mu.Lock()
			sent := next
			mu.Unlock()
			if _, err := w.Write(event); err != nil || http.NewResponseController(w).Flush() != nil {
				return
			}
			<-sent
		}
		mu.Lock()
		defer mu.Unlock()
		close(next)
		next = make(chan struct{})
		_, _ = io.WriteString(w, "ok")
	})}
	_ = server.ListenAndServe()
}

// BenchmarkStreams reports the server's memory with 5,000 streams over 100 rooms, each room after ten moves, and five seconds after they close.
func BenchmarkStreams(b *testing.B) {
	program := build(b, "../..")
	for b.Loop() {
		server, crowds := onOneCore(b, program, storetest.SQLite(b)), make([]crowd, 100)
		b.ReportMetric(memory(b, server, "VmRSS"), "before-MB")
		for i := range crowds {
			scorer, path := newScorer(b, server, true)
			crowds[i].watch(b, server.addr, path+"/events", 50)
			for move := range 10 {
				crowds[i].time(func() { scorer.bowlOrUndo(path, move) })
			}
		}
		b.ReportMetric(memory(b, server, "VmHWM"), "peak-MB")
		for i := range crowds {
			crowds[i].leave()
		}
		time.Sleep(5 * time.Second)
		b.ReportMetric(memory(b, server, "VmRSS"), "after-MB")
	}
}
