package main

import (
	"context"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/webtest"
)

// party is three phones that share duels, races, a live sheet and a locker. It keeps
// its own account of each, and fails the test where a page or a stream differs.
type party struct {
	a, b, watcher *simulated
	rounds        atomic.Int64

	sheetPath string
	sheet     bowling.Sheet
	sheetMove int
	stream    *webtest.Stream
	games     int
}

func newParty(t *testing.T, id int, site string, transport http.RoundTripper) *party {
	t.Helper()
	return &party{a: newSimulated(t, id, site, transport), b: newSimulated(t, id+1, site, transport), watcher: newSimulated(t, id, site, transport)}
}

func (p *party) play(ctx context.Context) {
	p.a.get("/bowling")
	p.a.move("[name=name]", url.Values{"name": {"홍길동"}})
	p.a.move("[data-action=live]", nil)
	p.sheetPath, p.sheet = p.a.Page.URL.Path, bowling.Solo("홍길동", bowling.NewGame(bowling.Standard))
	p.b.get(p.a.Page.Link("scorer-link"))
	p.watcher.get(p.sheetPath)
	p.a.get("/locker")
	p.a.move("[data-action=keep]", nil)
	p.b.get(p.a.Page.Link("locker-link"))
	p.b.move("[data-action=join]", nil)
	for ctx.Err() == nil && !p.a.t.Failed() {
		p.duel()
		p.race()
		for _, phone := range []*simulated{p.a, p.b} {
			p.bowl(phone)
			p.file(phone)
		}
		p.watch()
		p.rounds.Add(1)
	}
}

// enterGuess checks that the board has the guesses so far, each once.
func (s *simulated) enterGuess(room string, guesses ...string) {
	s.get(room)
	s.move("#guess", url.Values{"guess": guesses[len(guesses)-1:]})
	s.expect("guesses", s.Page.Data("guess"), strings.Join(guesses, " "))
}

func (p *party) duel() {
	p.a.get("/baseball/duel")
	p.a.move("#nickname", url.Values{"nickname": {"Al"}})
	room := p.a.Page.URL.Path
	p.b.get(room)
	p.b.move("#nickname", url.Values{"nickname": {"Bo"}})
	p.b.move("#guess", url.Values{"secret": {"713"}})
	p.a.get(room)
	p.a.move("#guess", url.Values{"secret": {"425"}})
	p.a.enterGuess(room, "137")
	p.b.enterGuess(room, "456")
	p.a.enterGuess(room, "137", "713")
	p.b.enterGuess(room, "456", "452")
	p.b.expect("the duel", p.b.Page.Data("strikes")+"/"+p.b.Page.Data("balls")+"/"+p.b.Page.Data("rank")+"/"+p.b.Page.Data("wins"), "1 1/1 2/1 2/1 0")
}

func (p *party) race() {
	p.a.get("/baseball/race")
	p.a.move("[data-action=create]", nil)
	room := p.a.Page.URL.Path
	p.b.get(room)
	p.b.move("#nickname", url.Values{"nickname": {"Bo"}})
	p.a.move("[data-action=start]", url.Values{"round": {"1"}})
	var guesses []string
	// Each guess fits the verdicts before it, so a win proves them all.
	for p.b.get(room); p.b.Page.Data("state") == "playing" && !p.b.t.Failed(); {
		guesses = append(guesses, baseball.ThreeOfNine.Possible(p.b.Page.Clues(baseball.ThreeOfNine))[0].String())
		p.b.enterGuess(room, guesses...)
	}
	p.a.get(room)
	p.a.expect("the race", p.a.Page.Data("guesses")+" "+p.a.Page.Data("secret"), strconv.Itoa(len(guesses))+" "+strings.Join(guesses[max(0, len(guesses)-1):], ""))
}

func (p *party) bowl(phone *simulated) {
	phone.get(p.sheetPath)
	if p.sheet.Finished() {
		phone.move("[data-action=restart]", nil)
		p.sheet, p.sheetMove = p.sheet.Restart(), p.sheetMove+1
	}
	p.sheet, p.sheetMove = phone.roll(p.sheet), p.sheetMove+1
}

func (p *party) file(phone *simulated) {
	p.games++
	phone.get("/bowling/scorebook/add")
	phone.move("[name=name]", url.Values{"name": {"Al"}, "scores-1": {strconv.Itoa(p.games%300 + 1)}})
	phone.get("/locker")
	phone.expect("games in the locker", phone.Page.Words(".figures b"), strconv.Itoa(p.games))
}

// watch reads one stream for as long as it lasts, and opens another when it ends, until it shows the last ball.
func (p *party) watch() {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		if p.stream == nil {
			p.stream = p.watcher.Follow()
		}
		event, open := p.stream.Next()
		if !open {
			p.stream = nil
			time.Sleep(20 * time.Millisecond)
		} else if strings.Contains(event, `data-stamp="`+strconv.Itoa(p.sheetMove)+`"`) {
			var marks []string
			for _, match := range regexp.MustCompile(`data-marks="([^"]+)"`).FindAllStringSubmatch(event, -1) {
				marks = append(marks, match[1])
			}
			p.watcher.expect("the stream", strings.Join(marks, " "), p.sheet.Bowler(0).Game.Line())
			return
		}
	}
	p.watcher.t.Error("a watcher never caught up")
}
