package gamefile

import (
	"fmt"
	"slices"

	"strike/internal/bowling"
)

// Cause is why a file is refused or a row is in doubt. Its text is a stable code. Those of package table are causes too.
type Cause string

// The causes that refuse a whole file.
const (
	CauseTooLarge     Cause = "too-large"
	CauseNoHeader     Cause = "no-header"
	CauseNoGames      Cause = "no-games"
	CauseTooManyGames Cause = "too-many-games"
)

// The causes that concern a table.
const (
	CauseRowPerFrame Cause = "row-per-frame"
	CauseUnread      Cause = "unread"
	CauseWeeks       Cause = "weeks"
	CauseTwoDates    Cause = "two-dates"
)

// The causes that concern one row.
const (
	CauseTwoColumns    Cause = "two-columns"
	CauseQuotes        Cause = "quotes"
	CauseEmptyCell     Cause = "empty-cell"
	CauseFormula       Cause = "formula"
	CauseErrorValue    Cause = "error-value"
	CauseVersion       Cause = "version"
	CauseDate          Cause = "date"
	CauseAmbiguousDate Cause = "ambiguous-date"
	CauseFuture        Cause = "future"
	CauseName          Cause = "name"
	CauseLostName      Cause = "lost-name"
	CauseScoring       Cause = "scoring"
	CauseFrames        Cause = "frames"
	CauseFrame         Cause = "frame"
	CauseBall          Cause = "ball"
	CauseUnfinished    Cause = "unfinished"
	CauseLeaves        Cause = "leaves"
	CauseScore         Cause = "score"
	CauseTotal         Cause = "total"
	CauseSum           Cause = "sum"
	CauseAverage       Cause = "average"
	CauseOnlyTotal     Cause = "only-total"
	CauseAbsent        Cause = "absent"
	CauseAgain         Cause = "again"
	CauseNotABowler    Cause = "not-a-bowler"
	CauseSubstitute    Cause = "substitute"
	CauseLostZero      Cause = "lost-zero"
	CauseWeekAverage   Cause = "week-average"
)

// Error says why a file is refused or a row is in doubt, and where.
type Error struct {
	Cause Cause
	Tab   string // empty for a text file
	Row   int    // as a spreadsheet numbers it, or 0 for the file as a whole
	Cell  string // the offending cell, or the title of an empty one
	Clash string // what the games add up to, if the cell says otherwise; the date as it was read; or what else could give the date
	Limit int    // the cap that was passed; a size is in megabytes
	Line  *bowling.LineError
}

func (e Error) Error() string { return fmt.Sprintf("row %d: %s at %q", e.Row, e.Cause, e.Cell) }

// CanBeTaken reports whether the row's games are sound in themselves, so that the player may vouch for them.
func (e Error) CanBeTaken() bool {
	return slices.Contains([]Cause{CauseSum, CauseAverage, CauseAgain, CauseAbsent, CauseNotABowler, CauseSubstitute, CauseLostZero}, e.Cause)
}
