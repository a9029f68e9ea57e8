package gamefile

import (
	"slices"
)

// Cause is why a table or a row is in doubt. Its text is a stable code.
type Cause string

// The causes that concern a table.
const (
	CauseRowPerFrame Cause = "row-per-frame"
	CauseUnread      Cause = "unread"
	CauseWeeks       Cause = "weeks"
	CauseSharedDate  Cause = "shared-date"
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
	CauseColumnSum     Cause = "column-sum"
	CauseAverage       Cause = "average"
	CauseOnlyTotal     Cause = "only-total"
	CauseAbsent        Cause = "absent"
	CauseAgain         Cause = "again"
	CauseNotABowler    Cause = "not-a-bowler"
	CauseNotAGame      Cause = "not-a-game"
	CauseSubstitute    Cause = "substitute"
	CauseLostZero      Cause = "lost-zero"
	CauseWeekAverage   Cause = "week-average"
)

// Problem says why a table or a row is in doubt, and where.
type Problem struct {
	Cause  Cause
	Tab    string // empty for a text file
	Row    int    // as a spreadsheet numbers it
	Cell   string // the offending cell, or the title of an empty one
	Clash  string // what the games add up to, if the cell says otherwise; the date as it was read; or what else could give the date
	Column string // the title over a total that is below its games
	Line   error  // what is wrong with a written game
}

// CanBeTaken reports whether the row's games are sound in themselves, so that the player may vouch for them.
func (p Problem) CanBeTaken() bool {
	return slices.Contains([]Cause{CauseSum, CauseColumnSum, CauseAverage, CauseAgain, CauseAbsent, CauseNotABowler, CauseNotAGame, CauseSubstitute, CauseLostZero}, p.Cause)
}

// isSettledBy reports whether the player has answered a doubt about a table by giving a column a role.
func (p Problem) isSettledBy(c Column, role Role) bool {
	if p.Cause == CauseUnread {
		return p.Cell == c.Name()
	}
	return role == RoleDate || c.Role == RoleDate
}
