package duel

import (
	"time"

	"strike/internal/baseball"
)

// At returns the duel as it stands at a time: whoever has let the clock run out has lost the round.
func (d Duel) At(now time.Time) Duel {
	if deadline := d.Deadline(); !deadline.IsZero() && !now.Before(deadline) {
		return d.timeOut()
	}
	return d
}

func (d Duel) timeOut() Duel {
	d, _ = d.Resign(d.Turn())
	d.timedOut = true
	return d
}

// Claim gives a side the round, if the rival has stopped guessing.
func (d Duel) Claim(side Side, now time.Time) (Duel, error) {
	if !d.MayClaim(side, now) {
		return d, ErrNoClaim
	}
	return d.timeOut(), nil
}

// RestartTurn gives the side that is to guess a whole turn from a time.
func (d Duel) RestartTurn(from time.Time) Duel {
	d.turnBegan = from
	return d
}

// Choose sets a side's secret, as typed. The second secret starts the round.
func (d Duel) Choose(side Side, typed string, now time.Time) (Duel, error) {
	if d.Phase(side) != Choosing {
		return d, ErrNotChoosing
	}
	secret, err := d.variant.Parse(typed)
	if err != nil {
		return d, err
	}
	d.chosen[side], d.next[side.Other()] = true, baseball.NewGame(d.variant, secret)
	if !d.chosen[side.Other()] {
		return d, nil
	}
	return Duel{variant: d.variant, clock: d.clock, round: d.round + 1, earlier: d.Score(), games: d.next, turnBegan: now}, nil
}

// Guess takes a side's turn.
func (d Duel) Guess(side Side, typed string, now time.Time) (_ Duel, err error) {
	switch d = d.At(now); {
	case !d.Underway():
		return d, baseball.ErrOver
	case d.Turn() != side:
		return d, ErrNotYourTurn
	}
	if d.games[side], err = d.games[side].Guess(typed); err == nil {
		d.turnBegan = now
	}
	return d, err
}

// Note marks a digit on a side's memo pad, in or out of turn.
func (d Duel) Note(side Side, digit int, mark baseball.Mark) (_ Duel, err error) {
	if !d.Underway() {
		return d, baseball.ErrOver
	}
	d.games[side], err = d.games[side].Note(digit, mark)
	return d, err
}

// Resign gives the round to the other side. One who has solved it cannot.
func (d Duel) Resign(side Side) (_ Duel, err error) {
	if !d.Underway() {
		return d, baseball.ErrOver
	}
	d.games[side], err = d.games[side].GiveUp()
	return d, err
}

// Rematch lets a side choose a secret for the next round, if this one is over.
func (d Duel) Rematch(side Side) Duel {
	d.rematch[side] = d.Over()
	return d
}
