package baseballweb

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/daily"
	"strike/internal/record"
	"strike/web/keep"
)

// results is how each daily puzzle ended for the visitor. The statistics decide that, on every
// screen and phone. A browser's own games supply only the moves.
type results struct {
	keeper keep.Keeper
	record record.Record
	// archive may hold results from before the statistics had dates.
	archive daily.Archive
}

// openResults asks a locker for a page, but not for a move: the move that ends a game finds out as it is counted.
func openResults(c echo.Context, keeper keep.Keeper, archive daily.Archive) *results {
	if c.Request().Method == http.MethodPost {
		return &results{keeper, keeper.LastSeenRecord(c), archive}
	}
	return &results{keeper, keeper.CurrentRecord(c), archive}
}

func (r *results) count(c echo.Context, change keep.RecordChange) (err error) {
	r.record, err = r.keeper.CountGame(c, change)
	return err
}

// overruling returns a date's result, if it has one that this browser's game does not show.
func (r *results) overruling(date calendar.Date, game baseball.Game) *record.Result {
	result, found := r.record.Result(date)
	if earlier, kept := r.archive.Result(date); kept && !found {
		result, found = record.WonIn(earlier.WonIn), true
	}
	if !found || result.Fits(game) {
		return nil
	}
	return &result
}

// isOpen reports whether a puzzle has been begun here, and finished nowhere.
func (r *results) isOpen(puzzle daily.Puzzle) bool {
	return puzzle.Game.Underway() && r.overruling(puzzle.Date, puzzle.Game) == nil
}

// withResult ends a puzzle that has a result from another game, and leaves out the moves that did not count.
func (l loadedGame) withResult() loadedGame {
	if l.results == nil {
		return l
	}
	if l.recorded = l.results.overruling(l.date, l.game); l.recorded != nil {
		l.game = l.game.Revealed()
	}
	return l
}
