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

// Join adds a player under a new ID. A latecomer plays the round that is running.
func (r Race) Join(id int) Race {
	r.runners = append(slices.Clip(r.runners), Runner{ID: id, Game: r.dealt, Late: r.over})
	return r
}

// Remove takes a player out, with their results.
func (r Race) Remove(id int) Race {
	r.runners = slices.DeleteFunc(slices.Clone(r.runners), func(runner Runner) bool { return runner.ID == id })
	return r.endIfAllDone()
}

// Start begins the next round, unless one is running.
func (r Race) Start(secret baseball.Code, now time.Time) (Race, error) {
	switch {
	case r.Running():
		return r, nil
	case len(r.runners) == 0:
		return r, ErrNobody
	}
	dealt, runners := baseball.NewGame(r.variant, secret), slices.Clone(r.runners)
	for _, standing := range r.Standings() {
		runners[r.index(standing.ID)] = Runner{ID: standing.ID, Game: dealt, earlier: standing.Points}
	}
	return Race{variant: r.variant, clock: r.clock, round: r.round + 1, dealt: dealt, began: now, runners: runners}, nil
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
		r.runners[i].arrival = slices.MaxFunc(r.runners, func(a, b Runner) int { return a.arrival - b.arrival }).arrival + 1
	}
	return r.endIfAllDone(), nil
}

func (r Race) endIfAllDone() Race {
	if slices.ContainsFunc(r.runners, func(runner Runner) bool { return runner.Game.State() == baseball.Playing }) {
		return r
	}
	return r.End()
}
