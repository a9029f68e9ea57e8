package webtest

import (
	"bufio"
	"net/http"
	"strings"
	"testing"
	"time"

	"strike/internal/room"
)

// Stream is an open stream of server-sent events. It ends with its test, at the latest.
type Stream struct {
	*http.Response
	t     testing.TB
	lines *bufio.Scanner
}

// Follow opens the stream of the page that the player is on.
func (p *Player) Follow() *Stream {
	p.t.Helper()
	request, _ := http.NewRequestWithContext(p.t.Context(), http.MethodGet, p.URL(p.Page.Data("events")).String(), nil)
	response, err := (&http.Client{Jar: p.Client.Jar, Transport: p.Client.Transport}).Do(request)
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	return &Stream{response, p.t, lines}
}

// Next returns the data of the next event, which is empty for a heartbeat, unless the stream has ended.
func (s *Stream) Next() (data string, open bool) {
	for s.lines.Scan() {
		if s.lines.Text() == "" {
			return data, true
		}
		if line, isData := strings.CutPrefix(s.lines.Text(), "data: "); isData {
			data += line
		}
	}
	return "", false
}

// Until returns the events up to and including the first that holds a text. It gives up at the third heartbeat from now,
// not counting those that were waiting to be read.
func (s *Stream) Until(text string) (events []string) {
	s.t.Helper()
	for deadline := time.Now().Add(2 * room.SeenEvery); ; {
		data, open := s.Next()
		if events = append(events, data); strings.Contains(data, text) {
			return events
		} else if !open || data == "" && time.Now().After(deadline) {
			break
		}
	}
	s.t.Errorf("%s never came, after %q", text, events)
	return events
}
