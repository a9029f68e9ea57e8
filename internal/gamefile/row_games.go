package gamefile

import (
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// games takes the most that the row gives: balls, or else totals.
func (r *tableReader) games() (rowGames, *Problem) {
	if version, _ := wholeNumber(r.text(RoleVersion)); r.text(RoleVersion) != "" && (version < firstVersion || version > latestVersion) {
		return rowGames{}, &Problem{Cause: CauseVersion, Cell: r.text(RoleVersion)}
	}
	scoring, known := readScoring(r.text(RoleScoring))
	if !known {
		return rowGames{}, &Problem{Cause: CauseScoring, Cell: r.text(RoleScoring)}
	}
	switch lines, doubt := r.lines(scoring); {
	case doubt != nil:
		return rowGames{}, doubt
	case len(lines) > 0:
		return r.readLines(lines, scoring)
	case len(r.series) > 0:
		return r.readTotals(r.series, scoring)
	case r.has(RoleFrames) && r.text(RoleFrames)+r.text(RoleScore) == "" && r.text(RoleBowler) != "":
		return rowGames{}, &Problem{Cause: CauseEmptyCell, Cell: r.columns[RoleFrames][0].Name()}
	}
	return r.readTotals(r.columns[RoleScore], scoring)
}

// readTotals takes 0 for a game that was not bowled, as people's own files mean it.
func (r *tableReader) readTotals(columns []Column, scoring bowling.Scoring) (found rowGames, _ *Problem) {
	found.boxes = len(columns)
	number := 0
	for i, c := range columns {
		if number++; i > 0 && (c.Bowler != columns[i-1].Bowler || c.Date != columns[i-1].Date) {
			number = 1
		}
		cell := r.ownCell(c)
		if isBlank(cell) {
			if hasLetter(cell) && !isMissing(cell) {
				found.absences, found.notBowled = found.absences+1, found.notBowled+1
			}
			continue
		}
		for _, text := range scoresIn(cell) {
			score, whole := wholeNumber(text)
			switch result, err := scorebook.Total(score, scoring); {
			case isBroken(cell):
				return rowGames{}, brokenCell(cell)
			case !whole || err != nil:
				return rowGames{}, &Problem{Cause: CauseTotal, Cell: cell}
			case score > 0 || r.Exact:
				found.games = append(found.games, rowGame{Entry: scorebook.Entry{Bowler: bowling.Name(c.Bowler), Number: number, Result: result}, date: c.Date, place: c.Place})
			default:
				found.notBowled++
			}
		}
	}
	return found, nil
}

// scoresIn splits a series that is written in one cell. 150/170 is left alone, since it may be one game with its handicap.
func scoresIn(cell string) []string {
	const mostGames = 12
	scores := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(" ,;/-\n", r) })
	isPair := len(scores) == 2 && (strings.ContainsAny(cell, "/-") || isNumber(cell))
	if len(scores) < 2 || len(scores) > mostGames || isPair || cell[0] == '-' || count(scores, isLikelyScore) < len(scores) {
		return []string{cell}
	}
	return scores
}

// lines returns the ways to write the row's balls as a line, if it has any.
func (r *tableReader) lines(scoring bowling.Scoring) ([]string, *Problem) {
	if line := strings.Join(r.cells(RoleFrames), " "); isFilled(line) || len(line) >= 2*frames {
		return []string{strings.TrimPrefix(line, "'")}, nil
	}
	if cells := r.cells(RoleBall); r.holdsBalls(cells) {
		return ballLines(cells, scoring)
	}
	if cells := r.cells(RoleFrame); r.holdsBalls(cells) {
		line, doubt := frameLine(cells, scoring)
		return []string{line}, doubt
	}
	return nil, nil
}

// holdsBalls takes nothing but zeros and dashes as balls only if the row's total is 0 too.
func (r *tableReader) holdsBalls(cells []string) bool {
	if slices.ContainsFunc(cells, func(cell string) bool { return isFilled(cell) && !isNothing(ballMark(cell)) }) {
		return true
	}
	total, whole := wholeNumber(r.text(RoleScore))
	return whole && total == 0 && filled(cells) >= frames
}

// readLines lets the rest of the row settle what the balls mean. If nothing fits, the likeliest reading is blamed.
func (r *tableReader) readLines(lines []string, scoring bowling.Scoring) (rowGames, *Problem) {
	var doubts []*Problem
	for _, line := range lines {
		readings, err := bowling.Readings(line, scoring)
		if err != nil {
			doubts = append(doubts, &Problem{Cause: CauseFrames, Line: err})
		}
		for _, reading := range readings {
			game, doubt := r.complete(reading.Game, line)
			if doubt == nil {
				return rowGames{games: []rowGame{{Entry: scorebook.Entry{Result: scorebook.ResultOf(game)}}}, boxes: 1, proved: isNumber(r.text(RoleScore))}, nil
			}
			doubts = append(doubts, doubt)
		}
	}
	if i := slices.IndexFunc(doubts, func(doubt *Problem) bool { return doubt.Cause == CauseScore }); i > 0 && len(lines) > 1 {
		return rowGames{}, doubts[i]
	}
	return rowGames{}, doubts[0]
}

// complete checks a game against the row's score, and adds its leaves.
func (r *tableReader) complete(game bowling.Game, line string) (bowling.Game, *Problem) {
	if !game.Finished() {
		return game, &Problem{Cause: CauseUnfinished, Cell: strings.TrimSpace(line)}
	}
	cell := r.text(RoleScore)
	if score, whole := wholeNumber(cell); isFilled(cell) && !isBroken(cell) && (!whole || score != game.Total()) {
		return game, &Problem{Cause: CauseScore, Cell: cell, Clash: strconv.Itoa(game.Total())}
	}
	if isBlank(r.text(RoleLeaves)) {
		return game, nil
	}
	game, fits := withLeaves(game, r.text(RoleLeaves))
	if !fits {
		return game, &Problem{Cause: CauseLeaves, Cell: r.text(RoleLeaves)}
	}
	return game, nil
}
