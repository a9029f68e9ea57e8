package main

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"strike/internal/baseball"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

// BenchmarkMemory makes a million moves over 50 connections, and reports the
// server's resident memory at the end and at its peak.
func BenchmarkMemory(b *testing.B) {
	const moves, connections = 1_000_000, 50
	program := build(b, "../..")
	for _, crowd := range []int{10_000, 100_000} {
		b.Run(strconv.Itoa(crowd), func(b *testing.B) {
			for b.Loop() {
				server := start(b, webtest.FreeAddr(b), []string{"STRIKE_KEYS=" + oldKey, "STRIKE_DATABASE=" + storetest.SQLite(b)}, program)
				transport := &http.Transport{MaxIdleConnsPerHost: connections}
				var playing sync.WaitGroup
				var refused atomic.Int64
				for first := range connections {
					playing.Go(func() {
						for id := first; id < crowd && !b.Failed(); id += connections {
							player := newLoadClient(b, server.url(), transport)
							player.play(id, moves/crowd)
							refused.Add(player.refused)
						}
					})
				}
				playing.Wait()
				reportMemory(b, server)
				b.ReportMetric(float64(refused.Load()), "refused")
			}
		})
	}
}

func reportMemory(b *testing.B, server *process) {
	b.Helper()
	b.ReportMetric(memory(b, server, "VmRSS"), "end-MB")
	b.ReportMetric(memory(b, server, "VmHWM"), "peak-MB")
}

// memory reads a field of the server's status, in megabytes.
func memory(b *testing.B, server *process, field string) float64 {
	b.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid))
	if err != nil {
		b.Skipf("this benchmark needs Linux: %v", err)
	}
	kibibytes, _ := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s+(\d+)`).FindSubmatch(status)[1]), 64)
	return kibibytes * 1024 / 1e6
}

// loadClient is a player who reads no more of a page than the next move needs.
type loadClient struct {
	b       *testing.B
	client  *http.Client
	site    string
	cookies map[string]string
	page    []byte
	// refused counts the hints that a busy coach refused. Any other refusal fails the benchmark.
	refused int64
}

func newLoadClient(b *testing.B, site string, transport http.RoundTripper) *loadClient {
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &loadClient{b: b, client: &http.Client{Transport: transport, CheckRedirect: stay}, site: site, cookies: map[string]string{}}
}

// play bowls if id is even. If not, it plays one of the four variants, and every tenth move is a hint.
func (h *loadClient) play(id, moves int) {
	random, variant := rand.New(rand.NewPCG(uint64(id), 2)), baseball.Variant(id/2%baseball.VariantCount)
	game := "/baseball"
	if id%2 == 0 {
		game = "/bowling"
		h.send(http.MethodPost, "/bowling/new", "name=PJS&name=KYJ")
		h.send(http.MethodGet, game, "")
	} else {
		h.send(http.MethodPost, "/baseball/restart", fmt.Sprintf("digits=%d&range=%s", variant.Length(), variant.Range()))
	}
	for move := 1; move < moves; move++ {
		switch {
		case !bytes.Contains(h.page, []byte(`data-state="playing"`)), id%2 == 1 && move%10 == 0:
			h.send(http.MethodPost, game+"/restart", "")
		case id%2 == 0:
			h.send(http.MethodPost, "/bowling/ball", "pins="+strconv.Itoa(random.IntN(6)))
		case move%10 == 4:
			h.send(http.MethodPost, "/baseball/hint", "")
		default:
			h.send(http.MethodPost, "/baseball/guess", "guess="+variant.Code((id+move*37)%variant.Size()).String())
		}
	}
}

func (h *loadClient) send(method, path, fields string) {
	_, rest, _ := bytes.Cut(h.page, []byte(`data-stamp="`))
	stamp, _, _ := bytes.Cut(rest, []byte(`"`))
	request, _ := http.NewRequestWithContext(h.b.Context(), method, h.site+path, strings.NewReader(fields+"&at="+string(stamp)))
	request.Header = http.Header{"Hx-Request": {"true"}, "Content-Type": {webtest.FormType}}
	for name, value := range h.cookies {
		request.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	response, err := h.client.Do(request)
	if err != nil {
		h.b.Error(err)
		return
	}
	defer response.Body.Close()
	for _, cookie := range response.Cookies() {
		h.cookies[cookie.Name] = cookie.Value
	}
	if response.StatusCode == http.StatusTooManyRequests {
		h.refused++
	}
	if h.page, err = io.ReadAll(response.Body); err != nil || response.StatusCode != http.StatusOK && response.StatusCode != http.StatusTooManyRequests {
		h.b.Errorf("%s answered %d: %v", path, response.StatusCode, err)
	}
}
