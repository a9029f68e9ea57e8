package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/scorebook"
	"strike/internal/webtest"
)

// simulated plays both games, keeps its own account of them, and fails the test where a page differs.
type simulated struct {
	*webtest.Player
	t      *testing.T
	random *rand.Rand
	htmx   bool

	clues []baseball.Clue
	wins  int
	sheet bowling.Sheet
	filed []int

	rounds        atomic.Int64
	moves, resent int
}

func newSimulated(t *testing.T, id int, site string, transport http.RoundTripper) *simulated {
	t.Helper()
	return &simulated{Player: webtest.NewPlayer(t, site, transport), t: t, random: rand.New(rand.NewPCG(uint64(id), 1)), htmx: id%2 == 0}
}

func (s *simulated) play(ctx context.Context) {
	s.get("/bowling")
	s.move("[name=name]", url.Values{"name": {"홍길동"}})
	s.sheet = bowling.Solo("홍길동", bowling.NewGame(bowling.Standard))
	for ctx.Err() == nil && !s.t.Failed() {
		s.get("/baseball")
		s.guess()
		s.guess()
		s.get("/baseball/stats")
		s.expect("games won", s.Page.Words(`[data-figure="stats.won"] b`), strings.TrimPrefix(strconv.Itoa(s.wins), "0"))
		s.get("/bowling")
		for range 5 {
			s.bowl()
		}
		s.get("/bowling/scorebook")
		s.expect("games filed", s.Page.Data("entry"), numbers(s.filed[:min(len(s.filed), scorebook.PageSize)]))
		s.rounds.Add(1)
	}
}

func (s *simulated) expect(what, got, want string) {
	if got != want {
		s.t.Errorf("%s: got %q, want %q (%s)", what, got, want, s.Page.Refusal())
	}
}

func numbers(all []int) string { return strings.Trim(fmt.Sprint(all), "[]") }

// sendUntilAnswered sends a request until it is answered by a server with a database, as the script or a patient player would.
func (s *simulated) sendUntilAnswered(method, path, body string) (resent bool) {
	s.StoreDown = true
	before := s.Page
	answered := func() bool {
		s.Page = before // The script does not draw a 503 either.
		return s.Try(method, path, webtest.FormType, strings.NewReader(body)) && s.Page.Status != http.StatusServiceUnavailable
	}
	for deadline := time.Now().Add(patience); !answered(); time.Sleep(20 * time.Millisecond) {
		if resent, s.resent = true, s.resent+1; time.Now().After(deadline) {
			s.t.Errorf("%s is never answered", path)
			break
		}
	}
	return resent
}

func (s *simulated) get(path string) {
	s.Header.Del("HX-Request")
	s.sendUntilAnswered(http.MethodGet, path, "")
	s.expect("a notice at "+path, s.Page.Data("notice"), "")
}

// move posts a form. Sent again, it may rightly be found recorded already.
func (s *simulated) move(control string, values url.Values) {
	form := s.Fill(control, values)
	s.Header.Del("HX-Request")
	if s.htmx && s.Page.Find(control).Closest("form").Is("[hx-post]") && form.Action != "/bowling/live" {
		s.Header.Set("HX-Request", "true")
	}
	if resent := s.sendUntilAnswered(form.Method, form.Action, form.Values.Encode()); !resent || s.Page.Status != http.StatusConflict {
		s.expect("the answer to "+form.Action, s.Page.Refusal(), "200")
	}
	s.moves++
}

func (s *simulated) guess() {
	const variant = baseball.ThreeOfNine
	possible := variant.Possible(s.clues)
	if len(possible) == 0 {
		s.t.Errorf("the verdicts %v fit no secret", s.clues)
		return
	}
	code := possible[s.random.IntN(len(possible))]
	s.move("#guess", url.Values{"guess": {code.String()}})
	shown := s.Page.Clues(variant)
	if len(shown) != len(s.clues)+1 || !slices.Equal(shown[:len(s.clues)], s.clues) || shown[len(s.clues)].Guess != code {
		s.t.Errorf("guessing %s after %v shows %v", code, s.clues, shown)
		return
	}
	// Each guess fits the verdicts before it, so a win proves them all.
	if s.clues = shown; shown[len(shown)-1].Wins() {
		s.expect("the secret", s.Page.Data("secret"), code.String())
		s.clues, s.wins = nil, s.wins+1
		s.move("[data-action=restart]", nil)
	}
}

// roll bowls a random ball on the sheet that the page shows, and returns that sheet after it.
func (s *simulated) roll(sheet bowling.Sheet) bowling.Sheet {
	up, _ := sheet.Up()
	standing := int(sheet.Rack(up).Standing)
	pins := min(standing, s.random.IntN(2*standing))
	sheet, _ = sheet.Roll(bowling.Fell(bowling.Pins(pins)))
	s.move("[name=pins]", url.Values{"pins": {strconv.Itoa(pins)}})
	game := sheet.Bowler(0).Game
	s.expect("the sheet", s.Page.Data("marks")+" = "+s.Page.Data("total"), game.Line()+" = "+numbers(game.Totals()))
	return sheet
}

func (s *simulated) bowl() {
	if s.sheet = s.roll(s.sheet); s.sheet.Finished() {
		s.sheet, s.filed = s.sheet.Restart(), slices.Insert(s.filed, 0, s.sheet.Bowler(0).Game.Total())
		s.move("[data-action=restart]", nil)
	}
}
