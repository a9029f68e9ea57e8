package gamefile

import (
	"slices"

	"strike/internal/scorebook"
	"strike/internal/table"
)

// Role is what a column holds. Its text is a stable code.
type Role string

// The roles.
const (
	RoleIgnore      Role = "ignore"
	RoleDate        Role = "date"
	RoleBowler      Role = "bowler"
	RoleScore       Role = "score"        // a game's total
	RoleGame        Role = "game"         // the total of one game of a series
	RoleBowlerScore Role = "bowler-score" // a total of the bowler that the title names
	RoleTotal       Role = "total"        // the sum of a row's games, which proves them
	RoleAverage     Role = "average"      // their mean, which does too
	RoleHandicap    Role = "handicap"     // what a total or an average may include
	RoleGameNumber  Role = "game-number"
	RoleFrames      Role = "frames" // a written line
	RoleFrame       Role = "frame"
	RoleBall        Role = "ball"
	RoleScoring     Role = "scoring"
	RoleLeaves      Role = "leaves"
	RoleVersion     Role = "version"
	RoleLeague      Role = "league"
	RoleCentre      Role = "centre"
	RoleLane        Role = "lane"
	RoleBowlingBall Role = "bowling-ball"
	RoleNote        Role = "note"
	RoleGuest       Role = "guest" // yes, for someone who is not to become a club's member

	// These are only for a club with a league.
	RoleMatch       Role = "match"
	RoleTeam        Role = "team"
	RoleWeekAverage Role = "week-average"
)

// Roles lists the roles that any file can have.
func Roles() []Role {
	return []Role{
		RoleIgnore, RoleDate, RoleBowler, RoleScore, RoleGame, RoleBowlerScore, RoleTotal, RoleAverage, RoleHandicap, RoleGameNumber,
		RoleFrames, RoleFrame, RoleBall, RoleScoring, RoleLeaves, RoleVersion, RoleLeague, RoleCentre, RoleLane, RoleBowlingBall, RoleNote, RoleGuest,
	}
}

// GivesGames reports whether a column's cells are scores or balls.
func (r Role) GivesGames() bool {
	return slices.Contains([]Role{RoleScore, RoleGame, RoleBowlerScore, RoleFrames, RoleFrame, RoleBall}, r)
}

// IsNotBowled reports whether a cell of a column of scores gives no game.
func (r Role) IsNotBowled(cell string) bool {
	return r.GivesGames() && r != RoleBall && r != RoleFrame && (isBlank(cell) || isNumber(cell) && valueOf(cell) == 0)
}

// IsProof reports whether a column's cells only check the games.
func (r Role) IsProof() bool { return r == RoleTotal || r == RoleAverage || r == RoleHandicap }

func (r Role) isDetail() bool { roles := detailRoles(); return slices.Contains(roles[:], r) }

func detailRoles() [scorebook.DetailCount]Role {
	return [...]Role{RoleLeague, RoleCentre, RoleLane, RoleBowlingBall, RoleNote}
}

// Column is how one column of a table is read.
type Column struct {
	// Key is the same in every reading of a file, and for all its tables that have the same titles.
	Key   string
	Place int
	Title string
	Role  Role
	// Bowler and Date are those that the title gives to a column of games.
	Bowler, Date string
	// Order sorts the columns of one role: games, frames, balls, or the parts of a date.
	Order int
}

// Labels is what the lines above a table, and its tab's name, say about all its games.
type Labels struct {
	Date, Bowler, League, Centre string
	Year                         Year
}

// Mapping says how to read a table. The guesser proposes one, and the player may change it.
type Mapping struct {
	Columns []Column
	Labels
	// Exact says that Strike wrote the table, so each cell means just what it says.
	Exact bool
	// Numbered says that its game numbers count each bowler's day, and not the rows.
	Numbered bool
	// GamesDown says that each row is one such number, for the bowlers or dates across the top.
	GamesDown bool
}

// with lists the columns that have one of the roles, in their order.
func (m Mapping) with(roles ...Role) []Column {
	columns := keep(m.Columns, func(c Column) bool { return slices.Contains(roles, c.Role) })
	slices.SortStableFunc(columns, func(a, b Column) int { return a.Order - b.Order })
	return columns
}

func (m Mapping) has(roles ...Role) bool {
	return slices.ContainsFunc(m.Columns, func(c Column) bool { return slices.Contains(roles, c.Role) })
}

// Omission is why a table is left out. Its text is a stable code.
type Omission string

// The omissions. A table that is read has none.
const (
	OmitNoGames  Omission = "no-games"
	OmitHidden   Omission = "hidden"
	OmitAwards   Omission = "awards"
	OmitAverages Omission = "averages"
	OmitExample  Omission = "example"
	OmitRepeat   Omission = "repeat"
	OmitFrames   Omission = "row-per-frame"
	OmitByChoice Omission = "by-choice"
)

// Outcome is what became of a row. Its text is a stable code.
type Outcome string

// The outcomes. A row without games, such as a total or an absence, has none.
const (
	RowTaken     Outcome = "taken"
	RowConfirmed Outcome = "confirmed" // taken, and proved by its total or average
	RowInDoubt   Outcome = "doubt"
	RowRepeats   Outcome = "repeat"
	RowHidden    Outcome = "hidden"
)

// IsTaken reports whether the row's games are among the file's.
func (o Outcome) IsTaken() bool { return o == RowTaken || o == RowConfirmed }

// Table is rows that belong together, and how they were read.
type Table struct {
	// Key is the same in every reading of a file.
	Key string
	// Tab is the index of its tab.
	Tab int
	// Headings is the lines above it. Rows is those below its header: once it is read, only a sample and its first doubts.
	Headings, Rows []table.Row
	// RowCount is how many rows it has in the file, and Taken how many of them gave games.
	RowCount, Taken int
	Mapping
	// Name is a heading or a tab's name that may be that of its bowler or league.
	Name     string
	Omission Omission
	// Outcomes has one for each row.
	Outcomes []Outcome

	// aboutAwards says that it stands under a heading such as "Awards", or on a tab of that kind.
	aboutAwards bool
	// ownMeeting says that it stands under a heading such as "Week 2".
	ownMeeting bool
	// numbersFrames says that a column numbers its rows as frames.
	numbersFrames bool
	// doubts is what the guesser was not sure of, and the player has not settled.
	doubts []Problem
	// byRow is what each row holds, and games and pins what that makes.
	byRow       []rowGames
	games, pins int
}
