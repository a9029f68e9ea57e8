package race

import (
	"slices"
	"time"

	"strike/internal/baseball"
)

// At returns the race as it stands at a time: over, if its clock has run out.
func (r Race) At(now time.Time) Race {
	if deadline := r.Deadline(); !deadline.IsZero() && !now.Before(deadline) {
		return r.End()
	}
	return r
}

// Delay moves the round's deadline back.
func (r Race) Delay(by time.Duration) Race {
	r.began = r.began.Add(by)
	return r
}

// Join adds a player. A latecomer plays the round that is running, and one who was removed has their results again.
func (r Race) Join(id int) Race {
	runner := Runner{ID: id, Game: r.dealt, Late: true}
	if i := indexOf(r.removed, id); i >= 0 {
		runner, r.removed = r.removed[i], slices.Concat(r.removed[:i], r.removed[i+1:])
	}
	runner.Late = runner.Late && r.over
	place, _ := slices.BinarySearchFunc(r.runners, id, func(other Runner, id int) int { return other.ID - id })
	r.runners = slices.Insert(slices.Clip(r.runners), place, runner)
	return r
}

// Remove takes a player out of every round, until they Join again.
func (r Race) Remove(id int) Race {
	i := r.index(id)
	if i < 0 {
		return r
	}
	r.removed = appendWithin(r.removed, r.runners[i], MaxRunners)
	r.runners = slices.Concat(r.runners[:i], r.runners[i+1:])
	return r.endIfAllDone()
}

// appendWithin drops the oldest items to stay within a length.
func appendWithin[T Runner | Result](list []T, item T, most int) []T {
	return append(slices.Clip(list[max(0, len(list)+1-most):]), item)
}

// Start begins the next round, unless one is running.
func (r Race) Start(secret baseball.Code, now time.Time) (Race, error) {
	switch {
	case r.Running():
		return r, nil
	case len(r.runners) == 0:
		return r, ErrNobody
	}
	next := Race{variant: r.variant, clock: r.clock, round: r.round + 1, dealt: baseball.NewGame(r.variant, secret), began: now}
	// Results are kept as if nobody had been removed, so that a removal can be undone in any later round.
	everyone := r
	for _, removed := range r.removed {
		everyone = everyone.Join(removed.ID)
	}
	next.runners, next.removed = slices.Clone(r.runners), slices.Clone(r.removed)
	for _, s := range everyone.Standings() {
		runner := Runner{ID: s.ID, Game: next.dealt, earlier: s.Points}
		if r.round > 0 {
			runner.past = appendWithin(s.past, s.result(), KeptRounds-1)
		}
		// A round that is no longer kept stays as it was last shown.
		if oldest := KeptRounds - 1; len(s.past) == oldest {
			runner.earlier -= r.pointsLost(s.Runner, oldest)
		}
		if i := r.index(s.ID); i >= 0 {
			next.runners[i] = runner
		} else {
			runner.Late = true
			next.removed[indexOf(r.removed, s.ID)] = runner
		}
	}
	return next, nil
}

// End stops the round that is running.
func (r Race) End() Race {
	r.over = r.round > 0
	return r
}

// Guess makes a player's guess, as typed.
func (r Race) Guess(id int, typed string, now time.Time) (Race, error) {
	return r.At(now).play(id, func(game baseball.Game) (baseball.Game, error) { return game.Guess(typed) })
}

// Note marks a digit on a player's memo pad.
func (r Race) Note(id, digit int, mark baseball.Mark) (Race, error) {
	return r.play(id, func(game baseball.Game) (baseball.Game, error) { return game.Note(digit, mark) })
}

func (r Race) play(id int, move func(baseball.Game) (baseball.Game, error)) (Race, error) {
	i := r.index(id)
	if i < 0 || !r.Running() {
		return r, ErrNotRunning
	}
	game, err := move(r.runners[i].Game)
	if err != nil {
		return r, err
	}
	r.runners = slices.Clone(r.runners)
	if r.runners[i].Game = game; game.State() == baseball.Won && !r.runners[i].Solved() {
		r.runners[i].arrival = slices.MaxFunc(slices.Concat(r.runners, r.removed), func(a, b Runner) int { return a.arrival - b.arrival }).arrival + 1
	}
	return r.endIfAllDone(), nil
}

func (r Race) endIfAllDone() Race {
	if slices.ContainsFunc(r.runners, func(runner Runner) bool { return runner.Game.State() == baseball.Playing }) {
		return r
	}
	return r.End()
}
