package gamefile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/scorebook"
	"strike/internal/table"
)

// rowGames is what one row holds.
type rowGames struct {
	games []rowGame
	// boxes is how many games the row has room for, notBowled how many are marked so, and absences those marked by a word.
	boxes, notBowled, absences int
	proved                     bool
	// borrowed says that its date or name is that of a row above.
	borrowed bool
	doubt    *Problem
	line     *rowLine
	// totals is set for a row that adds up those above it.
	totals *columnTotals
}

type rowGame struct {
	scorebook.Entry
	date  string
	place int
	guest bool
}

// tableReader applies a mapping to one row after another. It guesses nothing: what does not fit is a doubt.
type tableReader struct {
	*vocabulary
	Mapping
	table.Row
	columns map[Role][]Column
	// series is the columns whose every cell is a game.
	series []Column
	// weekColumns number the weeks, and subColumns name a substitute.
	weekColumns, subColumns []Column
	// above is the last filled cell of each column, and previous the last row that gave games.
	above    map[int]string
	previous table.Row
	// sums adds up each column of games, since the row that last summed them.
	sums   map[int]sum
	summed bool
}

func newTableReader(v *vocabulary, m Mapping) *tableReader {
	r := &tableReader{vocabulary: v, Mapping: m, columns: map[Role][]Column{}, above: map[int]string{}, sums: map[int]sum{}}
	for _, c := range m.with(Options{League: true}.Choices()...) {
		r.columns[c.Role] = append(r.columns[c.Role], c)
	}
	if r.series = m.with(RoleGame, RoleBowlerScore); !m.has(RoleFrames, RoleFrame, RoleBall) {
		r.series = m.with(RoleGame, RoleBowlerScore, RoleScore)
	}
	r.weekColumns = keep(r.columns[RoleIgnore], func(c Column) bool { return says(v.week, c.Title) })
	r.subColumns = keep(m.Columns, func(c Column) bool { return says(v.substitute, c.Title) })
	return r
}

func (r *tableReader) read(row table.Row) rowGames {
	r.Row = row
	if row.Unclosed {
		return rowGames{doubt: &Problem{Cause: CauseQuotes}}
	}
	found, doubt := r.games()
	if !r.Exact && !slices.ContainsFunc(found.games, rowGame.HasBalls) && r.isNobodys(doubt) {
		totals := r.columnTotals()
		r.summed = true
		return rowGames{totals: totals}
	}
	// The date and the name come first, since the rows below may need them.
	date, dateDoubt := r.date(&found)
	name, nameDoubt := r.name(&found)
	details := r.details()
	if doubt == nil {
		doubt = r.prove(&found)
	}
	if doubt == nil && len(found.games) == 0 {
		return rowGames{notBowled: found.notBowled * min(1, len(name))}
	}
	if doubt == nil && !r.Exact && !found.games[0].HasBalls() {
		doubt = r.notTheirs()
	}
	r.previous = row
	for i := range found.games {
		game := &found.games[i]
		if r.Numbered && (found.boxes == 1 || r.GamesDown) {
			game.Number = firstNumber(r.text(RoleGameNumber))
		}
		game.guest = strings.EqualFold(r.text(RoleGuest), guestMark)
		bowler, problem := r.bowler(cmp.Or(string(game.Bowler), name))
		game.Bowler, game.Details, game.date, nameDoubt = bowler, details, cmp.Or(game.date, date), cmp.Or(nameDoubt, problem)
	}
	if found.doubt = cmp.Or(nameDoubt, dateDoubt, doubt); doubt != nil && !doubt.CanBeTaken() {
		found.doubt = doubt
	}
	if doubt != nil && doubt.Cause == CauseNotABowler {
		r.summed = true
	} else {
		r.addToSums()
	}
	return found
}

// ownCell leaves out a merged cell from a row above, so that a score counts once.
func (r *tableReader) ownCell(c Column) string {
	if slices.Contains(r.Merged, c.Place) {
		return ""
	}
	return r.Cell(c.Place)
}

func (r *tableReader) cells(role Role) (cells []string) {
	for _, c := range r.columns[role] {
		cells = append(cells, r.ownCell(c))
	}
	return cells
}

// text is the cell with a role, or all those with it, joined.
func (r *tableReader) text(role Role) string {
	var cells []string
	for _, c := range r.columns[role] {
		if cell := r.Cell(c.Place); cell != "" {
			cells = append(cells, cell)
		}
	}
	return strings.Join(cells, " ")
}

// carried is text, with the cell above in place of a ditto mark, and of an empty cell if blanks are too.
func (r *tableReader) carried(role Role, blanks bool, found *rowGames) (cells []string) {
	for _, c := range r.columns[role] {
		cell := r.Cell(c.Place)
		if !r.Exact && (isDitto(cell) || blanks && cell == "") {
			cell, found.borrowed = r.above[c.Place], true
		}
		if r.above[c.Place] = cell; cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// date takes the date above for an empty cell, which is how a text file has a merged one.
func (r *tableReader) date(found *rowGames) (string, *Problem) {
	columns := r.columns[RoleDate]
	if len(columns) == 0 {
		return r.Date, nil
	}
	if len(r.above) == 0 && len(columns) == 1 {
		r.above[columns[0].Place] = r.Date
	}
	if r.startsWeek() {
		delete(r.above, columns[0].Place)
	}
	cells := r.carried(RoleDate, true, found)
	switch inParts := columns[0].Order != columns[len(columns)-1].Order || len(columns) == 3; {
	case len(cells) == 0:
		return "", &Problem{Cause: CauseEmptyCell, Cell: columns[0].Name()}
	case isBroken(cells[0]):
		return "", brokenCell(cells[0])
	case inParts:
		for i, cell := range cells {
			cells[i] = ballMark(cell) // 2026.0 is 2026
		}
		return strings.Join(cells, "/"), nil
	case len(slices.Compact(cells)) > 1:
		return "", &Problem{Cause: CauseTwoColumns, Cell: columns[1].Name()}
	}
	return cells[0], nil
}

// startsWeek reports whether a row numbers another week than the rows above, whose date is then not its own.
func (r *tableReader) startsWeek() bool {
	for _, c := range r.weekColumns {
		if cell, above := r.Cell(c.Place), r.above[c.Place]; cell != "" && cell != above {
			r.above[c.Place] = cell
			return above != ""
		}
	}
	return false
}

// name takes the name above only for a game with a number past 1: elsewhere a missing name may be anyone's.
func (r *tableReader) name(found *rowGames) (string, *Problem) {
	if len(r.columns[RoleBowler]) == 0 {
		return r.Bowler, nil
	}
	name := strings.Join(r.carried(RoleBowler, firstNumber(r.text(RoleGameNumber)) > 1 && r.text(RoleDate) == "", found), " ")
	if name == "" || !r.Exact && isNameless(name) && !slices.Contains([]string{"Na", "Nan"}, name) && !r.has(RoleFrames) {
		return "", &Problem{Cause: CauseEmptyCell, Cell: r.columns[RoleBowler][0].Name()}
	}
	return name, nil
}

// bowler returns no name for an empty cell, which leaves it to the player.
func (r *tableReader) bowler(cell string) (bowling.Name, *Problem) {
	text := unescape(cell)
	if !r.has(RoleFrames) { // A name beside a written line has always been taken as it is.
		text = bowling.JoinSyllables(text)
	}
	switch name, err := bowling.ParseFullName(text); {
	case cell == "" || r.Exact && err == nil:
		return name, nil
	case isBroken(cell):
		return "", brokenCell(cell)
	case strings.Trim(text, "? ") == "", strings.ContainsRune(text, '\ufffd'):
		// A spreadsheet writes a question mark for each letter that its encoding lacks.
		return "", &Problem{Cause: CauseLostName, Cell: cell}
	case err != nil || strings.Trim(text, `",;`) == "":
		return "", &Problem{Cause: CauseName, Cell: cell}
	default:
		return name, nil
	}
}

func (r *tableReader) details() (details scorebook.Details) {
	labelled := scorebook.Details{scorebook.League: r.League, scorebook.Centre: r.Centre}
	for detail, role := range detailRoles() {
		cell := strings.Join(r.carried(role, false, &rowGames{}), " ")
		if lane, whole := wholeNumber(cell); !r.Exact && whole && role == RoleLane {
			cell = strconv.Itoa(lane) // 7.0 is lane 7
		}
		if !r.Exact && (isMissing(cell) || strings.TrimFunc(cell, isDash) == "" || isBroken(cell) && role != RoleNote) {
			cell = labelled[detail]
		}
		if cell != "" {
			details[detail], _ = scorebook.Detail(detail).Parse(unescape(cell)) // A long detail is cut.
		}
	}
	return details
}

func brokenCell(cell string) *Problem {
	if strings.HasPrefix(cell, "=") {
		return &Problem{Cause: CauseFormula, Cell: cell}
	}
	return &Problem{Cause: CauseErrorValue, Cell: cell}
}

// Name is the column's title, or else its letter.
func (c Column) Name() string { return cmp.Or(c.Title, table.ColumnName(c.Place)) }
