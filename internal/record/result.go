package record

import (
	"strike/internal/baseball"
	"strike/internal/calendar"
)

// Result is how a daily puzzle ended.
type Result struct {
	Won bool
	// Guesses is the number made in a win. It is 0 for a loss, and for a win that only sums remember.
	Guesses int
}

// ResultOf is that of a game that is over, or that is abandoned.
func ResultOf(game baseball.Game) Result { return WonIn(wonIn(game)) }

// WonIn is a win in so many guesses, or a loss if that is 0.
func WonIn(guesses int) Result { return Result{guesses > 0, guesses} }

// Fits reports whether a game has ended in this result.
func (r Result) Fits(game baseball.Game) bool {
	own := ResultOf(game)
	return game.State() != baseball.Playing && own.Won == r.Won && (r.Guesses == 0 || r.Guesses == own.Guesses)
}

// Result returns that of a date's puzzle, whether it was played on its day or later.
func (r Record) Result(date calendar.Date) (Result, bool) {
	for _, p := range r.parts {
		if p.holdsDaily(date) {
			return Result{Won: p.daily.Streak > 0}, true
		}
	}
	if i, found := r.find(date); found {
		return WonIn(r.puzzles[i].wonIn), true
	}
	return Result{}, false
}

// WithResultFrom takes another record's result for a date, unless it has one or its sums may hold it.
func (r Record) WithResultFrom(other Record, date calendar.Date) Record {
	if i, found := other.find(date); found && date > r.sum().lastDaily {
		return r.addPuzzle(other.puzzles[i])
	}
	return r
}
