package main

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"strike/internal/webtest"
)

// BenchmarkStart times the program from its start to its first answer, with a database that it has used before.
func BenchmarkStart(b *testing.B) {
	program, env := build(b, "../.."), []string{"STRIKE_DATA_DIR=" + b.TempDir()}
	start(b, webtest.FreeAddr(b), env, program).stop()
	for b.Loop() {
		p := start(b, webtest.FreeAddr(b), env, program)
		b.StopTimer()
		p.stop()
		b.StartTimer()
	}
}

// lastRelease is the commit that speeds are compared with.
const lastRelease = "912fb52"

// BenchmarkAgainstRelease has wrk repeat one move, as a browser sends it, at
// this tree and at the release. Each loop is a run at each; the servers
// share one core, and wrk has another.
func BenchmarkAgainstRelease(b *testing.B) {
	wrk, taskset := webtest.Program(b, "wrk", "wrk"), webtest.Program(b, "taskset", "taskset")
	programs := [2]string{build(b, "../.."), build(b, checkOut(b, lastRelease))}
	for _, game := range []repeatedMove{
		{"/bowling", "pins", strings.Repeat("X 7 / 8 1 9 - X ", 4), "7"},
		{"/bowling", "pins", strings.Repeat("X 7 / 8 1 9 - X ", 4), "X"},
		{"/baseball", "guess", "123 456 789", "321"},
	} {
		b.Run(game.field+"="+game.move, func(b *testing.B) {
			var scripts, targets [2]string
			for i, program := range programs {
				server := start(b, webtest.FreeAddr(b), []string{"STRIKE_KEYS=" + oldKey}, taskset, "-c", "0", program)
				scripts[i], targets[i] = game.prepare(b, server)
			}
			var now, then, ratios []float64
			for b.Loop() {
				ours := requestsPerSecond(b, taskset, wrk, scripts[0], targets[0])
				released := requestsPerSecond(b, taskset, wrk, scripts[1], targets[1])
				now, then, ratios = append(now, ours), append(then, released), append(ratios, ours/released)
			}
			b.ReportMetric(median(now), "req/s")
			b.ReportMetric(median(then), "release-req/s")
			b.ReportMetric(median(ratios), "ratio")
		})
	}
}

// checkOut copies a commit of this repository into a new folder.
func checkOut(b *testing.B, commit string) string {
	b.Helper()
	folder := b.TempDir()
	script := `git -C ../.. archive "$0" | tar -x -C "$1"`
	if output, err := exec.CommandContext(b.Context(), "sh", "-c", script, commit, folder).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return folder
}

// repeatedMove is a value for a field of a game, after those before it.
type repeatedMove struct {
	path, field, before, move string
}

// prepare plays up to the move, and writes a wrk script that sends it.
func (m repeatedMove) prepare(b *testing.B, server *process) (script, target string) {
	b.Helper()
	player := webtest.NewPlayer(b, server.url(), nil)
	if player.Get(m.path); m.path == "/bowling" {
		player.Submit("name", "홍길동", "김철수", "PJS", "KYJ")
	}
	for value := range strings.FieldsSeq(m.before) {
		player.Submit(m.field, value)
	}
	form := player.Fill("[name="+m.field+"]", url.Values{m.field: {m.move}})
	var cookies []string
	for _, cookie := range player.Client.Jar.Cookies(player.URL(form.Action)) {
		cookies = append(cookies, cookie.String())
	}
	lua := fmt.Sprintf("wrk.method, wrk.body = 'POST', %q\n", form.Values.Encode())
	for name, value := range map[string]string{
		"Cookie": strings.Join(cookies, "; "), "Content-Type": webtest.FormType, "HX-Request": "true",
		"Accept-Language": "ko-KR,ko;q=0.9", "Accept-Encoding": "gzip, deflate, br, zstd", "Sec-Fetch-Site": "same-origin",
	} {
		lua += fmt.Sprintf("wrk.headers[%q] = %q\n", name, value)
	}
	script = filepath.Join(b.TempDir(), "move.lua")
	if err := os.WriteFile(script, []byte(lua), 0o600); err != nil {
		b.Fatal(err)
	}
	return script, server.url() + form.Action
}

func requestsPerSecond(b *testing.B, taskset, wrk, script, target string) float64 {
	b.Helper()
	output, err := exec.CommandContext(b.Context(), taskset, "-c", "1", wrk, "-t1", "-c32", "-d1s", "-s", script, target).CombinedOutput()
	match := regexp.MustCompile(`Requests/sec:\s+([\d.]+)`).FindSubmatch(output)
	if err != nil || match == nil || strings.Contains(string(output), "Non-2xx") {
		b.Fatalf("%v: %s", err, output)
	}
	rate, _ := strconv.ParseFloat(string(match[1]), 64)
	return rate
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
