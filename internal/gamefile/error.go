package gamefile

import (
	"errors"
	"fmt"
	"strings"

	"strike/internal/bowling"
	"strike/internal/table"
)

// Cause is why a file or a row is refused. Its text is a stable code.
type Cause string

// The causes that refuse a whole file.
const (
	CauseTooLarge       Cause = "too-large"
	CauseNotText        Cause = "not-text"
	CauseOldWorkbook    Cause = "old-workbook"
	CauseEncrypted      Cause = "encrypted"
	CauseNotWorkbook    Cause = "not-workbook"
	CauseDamaged        Cause = "damaged"
	CauseUnzipped       Cause = "unzipped"
	CauseTooMuchText    Cause = "too-much-text"
	CauseTooManyTabs    Cause = "too-many-tabs"
	CauseTooManyRows    Cause = "too-many-rows"
	CauseTooManyColumns Cause = "too-many-columns"
	CauseLongCell       Cause = "long-cell"
	CauseNoHeader       Cause = "no-header"
	CauseNoGames        Cause = "no-games"
	CauseTooManyGames   Cause = "too-many-games"
)

// The causes that concern one row.
const (
	CauseTwoColumns    Cause = "two-columns"
	CauseQuotes        Cause = "quotes"
	CauseEmptyCell     Cause = "empty-cell"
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
)

// Error says why a file or a row is refused, and where.
type Error struct {
	Cause Cause
	Tab   string // empty for a text file
	Row   int    // as a spreadsheet numbers it, or 0 for the file as a whole
	Cell  string // the offending cell, or the title of an empty one
	Clash string // the true score, if the cell has another; the date as it was read, if it is in the future
	Limit int    // the cap that was passed; a size is in megabytes
	Line  bowling.LineError
}

func (e Error) Error() string { return fmt.Sprintf("row %d: %s at %q", e.Row, e.Cause, e.Cell) }

// fileError restates a fault in the table.
func fileError(err error, tab string) Error {
	fault, _ := errors.AsType[table.Error](err)
	refusal := map[table.Fault]Error{
		table.NotText:        {Cause: CauseNotText},
		table.OldWorkbook:    {Cause: CauseOldWorkbook},
		table.Encrypted:      {Cause: CauseEncrypted},
		table.NotWorkbook:    {Cause: CauseNotWorkbook},
		table.Damaged:        {Cause: CauseDamaged},
		table.TooMuchInside:  {Cause: CauseUnzipped, Limit: MaxUnzipped >> 20},
		table.TooMuchText:    {Cause: CauseTooMuchText},
		table.TooManyTabs:    {Cause: CauseTooManyTabs, Limit: MaxTabs},
		table.TooManyRows:    {Cause: CauseTooManyRows, Limit: MaxRows},
		table.TooManyColumns: {Cause: CauseTooManyColumns, Limit: MaxColumns},
		table.LongCell:       {Cause: CauseLongCell, Limit: MaxCellLength},
	}[fault.Fault]
	refusal.Tab, refusal.Row = tab, fault.Row
	return refusal
}

// excerpt copies as much of a cell as a page shows, so that it keeps no more of the file alive.
func excerpt(cell string) string {
	const length = 80
	count := 0
	for i := range cell {
		if count++; count > length {
			return cell[:i] + "…"
		}
	}
	return strings.Clone(cell)
}
