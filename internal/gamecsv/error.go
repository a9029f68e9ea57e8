package gamecsv

import (
	"fmt"

	"strike/internal/bowling"
)

// Cause is why a file is refused. Its text is a stable code.
type Cause string

// The causes.
const (
	CauseTooLarge      Cause = "too-large"
	CauseNotText       Cause = "not-text"
	CauseNoHeader      Cause = "no-header"
	CauseTwoColumns    Cause = "two-columns"
	CauseNoGames       Cause = "no-games"
	CauseTooManyGames  Cause = "too-many-games"
	CauseQuotes        Cause = "quotes"
	CauseEmptyCell     Cause = "empty-cell"
	CauseVersion       Cause = "version"
	CauseDate          Cause = "date"
	CauseAmbiguousDate Cause = "ambiguous-date"
	CauseName          Cause = "name"
	CauseLostName      Cause = "lost-name"
	CauseScoring       Cause = "scoring"
	CauseFrames        Cause = "frames"
	CauseUnfinished    Cause = "unfinished"
	CauseLeaves        Cause = "leaves"
	CauseScore         Cause = "score"
)

// Error says why a file is refused, and where.
type Error struct {
	Cause Cause
	Row   int    // as a spreadsheet numbers it, or 0 for the file as a whole
	Cell  string // the offending cell
	Clash string // the true score, if the cell has another
	Line  bowling.LineError
}

func (e Error) Error() string { return fmt.Sprintf("row %d: %s at %q", e.Row, e.Cause, e.Cell) }
