package duel

import (
	"time"

	"strike/internal/baseball"
	"strike/internal/wire"
)

const maxRounds = 1 << 20

// Pack writes the duel as a part of a larger format: the variant (2); counts of the clock's seconds, the rounds and the
// earlier draws; the time the turn began; timed out (1). For each side: a count of earlier wins; its game, once there is
// a round; wants a rematch (1); has picked (1), and if so the rival's next game. It shows the secrets.
func (d Duel) Pack(w *wire.Writer) {
	w.Bits(int(d.variant), 2)
	w.Count(int(d.clock / time.Second))
	w.Count(d.round)
	w.Count(d.earlier.Draws)
	w.Time(d.turnBegan)
	w.Bool(d.timedOut)
	for side := range Side(2) {
		w.Count(d.earlier.Wins[side])
		if d.round > 0 {
			d.games[side].Pack(w)
		}
		w.Bool(d.rematch[side])
		if w.Bool(d.chosen[side]); d.chosen[side] {
			d.next[side.Other()].Pack(w)
		}
	}
}

// Unpack reverses Duel.Pack.
func Unpack(r *wire.Reader) Duel {
	d := New(baseball.Variant(r.Bits(2)), time.Duration(r.Count(3600))*time.Second)
	d.round, d.earlier.Draws, d.turnBegan, d.timedOut = r.Count(maxRounds), r.Count(maxRounds), r.Time(), r.Bool()
	unpackGame := func() baseball.Game {
		game := baseball.UnpackGame(r)
		r.Require(game.Variant() == d.variant)
		return game
	}
	for side := range Side(2) {
		if d.earlier.Wins[side] = r.Count(maxRounds); d.round > 0 {
			d.games[side] = unpackGame()
		}
		if d.rematch[side], d.chosen[side] = r.Bool(), r.Bool(); d.chosen[side] {
			d.next[side.Other()] = unpackGame()
		}
	}
	return d
}
