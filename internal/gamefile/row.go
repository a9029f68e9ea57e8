package gamefile

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/scorebook"
	"strike/internal/table"
)

// row is a row of a table, seen through one layout.
type row struct {
	table.Row
	*layout
	// games is what the row holds, unless it has a problem.
	games   []rowGame
	problem *Error
}

type rowGame struct {
	scorebook.Result
	totalColumn
}

func readRow(cells table.Row, l *layout) row {
	r := row{Row: cells, layout: l}
	r.games, r.problem = r.readGames()
	return r
}

func (r row) cells(role Role) []string {
	cells := make([]string, len(r.places[role]))
	for i, place := range r.places[role] {
		cells[i] = r.Cell(place)
	}
	return cells
}

// text is the cell with a role, or all those with it, joined.
func (r row) text(role Role) string {
	if places := r.places[role]; len(places) == 1 {
		return r.Cell(places[0])
	}
	return strings.Join(slices.DeleteFunc(r.cells(role), isMissing), " ")
}

func (r row) refuse(cause Cause, role Role) *Error { return &Error{Cause: cause, Cell: r.text(role)} }

func (r row) refuseEmpty(role Role) *Error {
	return &Error{Cause: CauseEmptyCell, Cell: r.titles[r.places[role][0]]}
}

// readGames takes the most that the row gives: balls, or else a series, or else a total.
func (r row) readGames() ([]rowGame, *Error) {
	if cell := r.text(RoleVersion); cell != "" {
		if version, _ := wholeNumber(cell); version < firstVersion || version > latestVersion {
			return nil, r.refuse(CauseVersion, RoleVersion)
		}
	}
	scoring, known := readScoring(r.text(RoleScoring))
	if !known {
		return nil, r.refuse(CauseScoring, RoleScoring)
	}
	lines, problem := r.lines(scoring)
	if problem != nil {
		return nil, problem
	}
	if len(lines) > 0 {
		game, problem := r.readLines(lines, scoring)
		if problem != nil {
			return nil, problem
		}
		return []rowGame{{Result: scorebook.ResultOf(game)}}, nil
	}
	games, problem := r.readTotals(r.totals, scoring)
	games = slices.DeleteFunc(games, func(game rowGame) bool { return game.Score() == 0 })
	if len(games) == 0 && problem == nil && r.has(RoleScore) {
		games, problem = r.readScore(scoring)
	}
	if len(games) == 0 && problem == nil && r.released && r.text(RoleFrames) == "" && r.text(RoleScore) == "" && r.text(RoleBowler) != "" {
		problem = r.refuseEmpty(RoleFrames)
	}
	return games, problem
}

// readScore also takes a series in one cell. 150/170 is left alone, since it may be one game with its handicap.
func (r row) readScore(scoring bowling.Scoring) (games []rowGame, _ *Error) {
	const mostGames = 12
	column := totalColumn{place: r.places[RoleScore][0]}
	cell := r.Cell(column.place)
	scores := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(" ,;/\n", r) })
	isPair := len(scores) == 2 && (strings.Contains(cell, "/") || isNumber(cell))
	if r.released || len(scores) < 2 || len(scores) > mostGames || isPair || count(scores, isLikelyScore) < len(scores) {
		return r.readTotals([]totalColumn{column}, scoring)
	}
	for _, text := range scores {
		score, _ := wholeNumber(text)
		result, _ := scorebook.Total(score, scoring) // A likely score is a total.
		games = append(games, rowGame{result, column})
	}
	return games, nil
}

func (r row) readTotals(columns []totalColumn, scoring bowling.Scoring) (games []rowGame, _ *Error) {
	for _, column := range columns {
		cell := r.Cell(column.place)
		if isBlank(cell) {
			continue
		}
		score, whole := wholeNumber(cell)
		result, err := scorebook.Total(score, scoring)
		if !whole || err != nil {
			return nil, &Error{Cause: CauseTotal, Cell: cell}
		}
		games = append(games, rowGame{result, column})
	}
	return games, nil
}

// lines returns the ways to write the row's balls as a line, if it has any.
func (r row) lines(scoring bowling.Scoring) ([]string, *Error) {
	if line := r.text(RoleFrames); isFilled(line) || len(line) >= 2*bowling.FrameCount {
		return []string{strings.TrimPrefix(line, "'")}, nil
	}
	if cells := r.cells(RoleBall); r.holdsBalls(cells) {
		return ballLines(cells, scoring)
	}
	if cells := r.cells(RoleFrame); r.holdsBalls(cells) {
		line, problem := frameLine(cells, scoring)
		return []string{line}, problem
	}
	return nil, nil
}

// holdsBalls takes nothing but zeros and dashes as balls only if the row's total is 0 too.
func (r row) holdsBalls(cells []string) bool {
	if slices.ContainsFunc(cells, func(cell string) bool { return isFilled(cell) && !isNothing(ballMark(cell)) }) {
		return true
	}
	total, whole := wholeNumber(r.text(RoleScore))
	return whole && total == 0 && filled(cells) >= bowling.FrameCount
}

// readLines lets the rest of the row settle what the balls mean. If nothing fits, the likeliest reading is blamed.
func (r row) readLines(lines []string, scoring bowling.Scoring) (bowling.Game, *Error) {
	var problems []*Error
	for _, line := range lines {
		readings, err := bowling.Readings(line, scoring)
		if lineError, wrong := errors.AsType[bowling.LineError](err); wrong {
			problems = append(problems, &Error{Cause: CauseFrames, Line: lineError})
		}
		for _, reading := range readings {
			game, problem := r.complete(reading.Game, line)
			if problem == nil {
				return game, nil
			}
			problems = append(problems, problem)
		}
	}
	if i := slices.IndexFunc(problems, func(problem *Error) bool { return problem.Cause == CauseScore }); i > 0 && len(lines) > 1 {
		return bowling.Game{}, problems[i]
	}
	return bowling.Game{}, problems[0]
}

// complete checks a game against the row's score, and adds its leaves.
func (r row) complete(game bowling.Game, line string) (bowling.Game, *Error) {
	if !game.Finished() {
		return game, &Error{Cause: CauseUnfinished, Cell: strings.TrimSpace(line)}
	}
	cell := r.text(RoleScore)
	if score, whole := wholeNumber(cell); isFilled(cell) && (!whole || score != game.Total()) {
		return game, &Error{Cause: CauseScore, Cell: cell, Clash: strconv.Itoa(game.Total())}
	}
	if isBlank(r.text(RoleLeaves)) {
		return game, nil
	}
	game, fits := withLeaves(game, r.text(RoleLeaves))
	if !fits {
		return game, r.refuse(CauseLeaves, RoleLeaves)
	}
	return game, nil
}

// scoreCells is the cells that a game would be read from.
func (r row) scoreCells() []string {
	return slices.Concat(r.cells(RoleGame), r.cells(RoleBowlerScore), r.cells(RoleScore), r.cells(RoleFrames), r.cells(RoleFrame), r.cells(RoleBall))
}

// isNote holds for words where scores belong. In a table of nothing but scores, they may be a slip such as l50.
func (r row) isNote() bool {
	return r.problem != nil && r.problem.Cause == CauseTotal && !slices.ContainsFunc(r.scoreCells(), isNumber) &&
		(r.has(RoleBowler, RoleDate) || !hasDigit(r.problem.Cell))
}

// isSurelyGame rules out that the row is a header with titles such as 1, 2, 3.
func (r row) isSurelyGame() bool {
	return slices.ContainsFunc(r.games, func(game rowGame) bool { return r.own || game.HasBalls() || game.Score() > bowling.FrameCount })
}
