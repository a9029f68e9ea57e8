package main

import (
	"fmt"
	"net/http"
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

// BenchmarkStart times the program from its start to its first answer.
func BenchmarkStart(b *testing.B) {
	program := build(b, "strike/cmd/strike")
	for b.Loop() {
		p := start(b, freeAddr(b), []string{"STRIKE_KEYS=" + oldKey}, program)
		b.StopTimer()
		p.stop()
		b.StartTimer()
	}
}

// BenchmarkAgainstBareEcho has wrk repeat one move at Strike, and at bare Echo
// answering the same bytes. Each loop is a run at each; the servers share one
// core, and wrk has another.
func BenchmarkAgainstBareEcho(b *testing.B) {
	wrk, taskset := webtest.Program(b, "wrk", "wrk"), webtest.Program(b, "taskset", "taskset")
	program, baseline := build(b, "strike/cmd/strike"), build(b, "strike/web/baseline")
	for _, game := range []struct {
		path, field, before, move string
	}{
		{"/bowling", "pins", strings.Repeat("X 7 / 8 1 9 - X ", 4), "7"},
		{"/baseball", "guess", "123 456 789", "321"},
	} {
		b.Run(game.field, func(b *testing.B) {
			strike := start(b, freeAddr(b), []string{"STRIKE_KEYS=" + oldKey}, taskset, "-c", "0", program)
			player := webtest.NewPlayer(b, strike.url(), &http.Transport{DisableCompression: true})
			if player.Get(game.path); game.path == "/bowling" {
				player.Submit("name", "홍길동", "김철수", "PJS", "KYJ")
			}
			for value := range strings.FieldsSeq(game.before) {
				player.Submit(game.field, value)
			}
			form := player.Fill("[name="+game.field+"]", url.Values{game.field: {game.move}})
			script, answer := recordMove(b, player, form)
			addr := freeAddr(b)
			bare := start(b, addr, nil, taskset, "-c", "0", baseline, "-addr", addr, "-answer", answer)

			var ours, theirs, shares []float64
			for b.Loop() {
				our := requestsPerSecond(b, taskset, wrk, script, strike.url()+form.Action)
				their := requestsPerSecond(b, taskset, wrk, script, bare.url()+form.Action)
				ours, theirs, shares = append(ours, our), append(theirs, their), append(shares, our/their)
			}
			b.ReportMetric(median(ours), "strike-req/s")
			b.ReportMetric(median(theirs), "bare-req/s")
			b.ReportMetric(median(shares), "share")
		})
	}
}

// recordMove writes a wrk script that sends a form as htmx would, and a file of what Strike answers.
func recordMove(b *testing.B, player *webtest.Player, form webtest.Form) (script, answer string) {
	b.Helper()
	var cookies []string
	for _, cookie := range player.Client.Jar.Cookies(player.URL(form.Action)) {
		cookies = append(cookies, cookie.String())
	}
	player.Header = http.Header{"Hx-Request": {"true"}, "Accept-Language": {"ko-KR,ko;q=0.9"}, "Sec-Fetch-Site": {"same-origin"}}
	lua := fmt.Sprintf("wrk.method, wrk.body = 'POST', %q\nwrk.headers['Cookie'], wrk.headers['Content-Type'] = %q, %q\n",
		form.Values.Encode(), strings.Join(cookies, "; "), webtest.FormType)
	for name := range player.Header {
		lua += fmt.Sprintf("wrk.headers[%q] = %q\n", name, player.Header.Get(name))
	}
	script, answer = filepath.Join(b.TempDir(), "move.lua"), filepath.Join(b.TempDir(), "answer.html")
	for path, content := range map[string][]byte{script: []byte(lua), answer: player.Send(form).Body} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	return script, answer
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
