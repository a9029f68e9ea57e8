package club

import (
	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
	"strike/internal/wire"
)

const (
	// The versions of the stored formats, which docs/formats.md lays out.
	clubVersion  = 1
	nightVersion = 1

	maxText  = 4096
	maxCards = 1000
)

// Encode packs the club for the store.
func (c Club) Encode() []byte {
	w := wire.NewWriter(clubVersion)
	w.Text(c.Name)
	c.Settings.pack(w)
	w.Key(c.Organiser)
	w.Key(c.NextOrganiser)
	w.Count(c.Imports)
	w.Bool(c.Undoable)
	w.Count(len(c.Roster))
	for _, member := range c.Roster {
		packProfile(w, member.Profile)
		w.Bool(member.Retired)
		w.Count(member.batch)
		w.Count(len(member.former))
		for _, name := range member.former {
			w.Text(string(name))
		}
	}
	return w.Bytes()
}

// Decode reverses Club.Encode.
func Decode(data []byte) (Club, error) {
	r := wire.NewReader(data, clubVersion)
	c := Club{Name: r.Text(maxText), Settings: unpackSettings(r), Organiser: r.Key(), NextOrganiser: r.Key(), Imports: r.Count(wire.MaxCount), Undoable: r.Bool()}
	for range r.Count(MaxMembers) {
		member := Member{Profile: unpackProfile(r), Retired: r.Bool(), batch: r.Count(wire.MaxCount)}
		for range r.Count(MaxMembers) {
			member.former = append(member.former, bowling.Name(r.Text(maxText)))
		}
		c.Roster = append(c.Roster, member)
	}
	return c, r.Close()
}

// Encode packs the night for the store.
func (n Night) Encode() []byte {
	w := wire.NewWriter(nightVersion)
	w.Key(n.Key)
	n.Date.Pack(w)
	n.Settings.pack(w)
	w.Time(n.Ends)
	w.Count(n.lastID)
	w.Count(len(n.cards))
	for _, c := range n.cards {
		w.Count(int(c.card))
		w.Count(c.box)
	}
	w.Count(len(n.uncounted))
	for _, u := range n.uncounted {
		w.Count(u.Lane)
		w.Count(u.Box)
		w.Count(u.Score)
		w.Text(string(u.Name))
	}
	w.Count(len(n.Entrants))
	for _, e := range n.Entrants {
		w.Count(e.ID)
		packProfile(w, e.Profile)
		w.Count(e.Team)
		w.Count(e.Lane)
		w.Count(len(e.Games))
		for _, game := range e.Games {
			game.pack(w)
		}
	}
	return w.Bytes()
}

// DecodeNight reverses Night.Encode.
func DecodeNight(data []byte) (Night, error) {
	r := wire.NewReader(data, nightVersion)
	n := Night{Key: r.Key(), Date: calendar.Unpack(r), Settings: unpackSettings(r), Ends: r.Time(), lastID: r.Count(wire.MaxCount)}
	for range r.Count(maxCards) {
		n.cards = append(n.cards, cardBox{scorebook.CardID(r.Count(wire.MaxCount)), r.Count(MaxGames)})
	}
	for range r.Count(MaxEntrants) {
		n.uncounted = append(n.uncounted, Uncounted{r.Count(wire.MaxCount), r.Count(MaxGames), r.Count(bowling.PerfectScore), bowling.Name(r.Text(maxText))})
	}
	n.Entrants = make([]Entrant, r.Count(MaxEntrants))
	for i := range n.Entrants {
		e := Entrant{r.Count(wire.MaxCount), unpackProfile(r), r.Count(MaxGroups), r.Count(MaxLane + MaxGroups), make([]Game, r.Count(MaxGames))}
		for box := range e.Games {
			e.Games[box] = unpackGame(r)
		}
		n.Entrants[i] = e
	}
	return n, r.Close()
}

func (g Game) pack(w *wire.Writer) {
	if w.Bool(g.Bowled); !g.Bowled {
		return
	}
	w.Bits(g.Score(), 9)
	w.Bits(int(g.Scoring()), 2)
	w.Text(string(g.Balls()))
	w.Count(g.Disputed)
	w.Count(g.lane)
	w.Count(g.batch)
	if w.Bool(g.details != nil); g.details != nil {
		for _, text := range g.details {
			w.Text(text)
		}
	}
}

func unpackGame(r *wire.Reader) Game {
	if !r.Bool() {
		return Game{}
	}
	g := Game{Bowled: true, Result: scorebook.StoredResult(r.Bits(9), bowling.UnpackScoring(r), []byte(r.Text(maxText)))}
	r.Require(g.Score() <= bowling.PerfectScore)
	if g.Disputed, g.lane, g.batch = r.Count(bowling.PerfectScore), r.Count(wire.MaxCount), r.Count(wire.MaxCount); r.Bool() {
		g.details = &scorebook.Details{}
		for detail := range g.details {
			g.details[detail] = r.Text(maxText)
		}
	}
	return g
}

func (s Settings) pack(w *wire.Writer) {
	for _, count := range []int{s.Games, int(s.Handicap), s.Formula.Basis, s.Formula.Percent, s.Teams, s.Lanes, s.FirstLane} {
		w.Count(count)
	}
	w.Bool(s.OverAverage)
	w.Bool(s.Balanced)
}

func unpackSettings(r *wire.Reader) Settings {
	return Settings{
		Games: r.Count(MaxGames), Handicap: HandicapRule(r.Count(int(PercentHandicap))), Formula: bowling.Handicap{Basis: r.Count(bowling.PerfectScore), Percent: r.Count(100)},
		Teams: r.Count(MaxGroups), Lanes: r.Count(MaxGroups), FirstLane: r.Count(MaxLane), OverAverage: r.Bool(), Balanced: r.Bool(),
	}
}

func packProfile(w *wire.Writer, p bowling.Profile) {
	w.Text(string(p.Name))
	w.Bits(p.Flat+bowling.MaxFlat, 8)
	w.Bits(p.Average.Pins, 9)
	w.Bool(p.Average.Known)
}

func unpackProfile(r *wire.Reader) bowling.Profile {
	return bowling.Profile{Name: bowling.Name(r.Text(maxText)), Flat: r.Bits(8) - bowling.MaxFlat, Average: bowling.Average{Pins: r.Bits(9), Known: r.Bool()}}
}
