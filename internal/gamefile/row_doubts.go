package gamefile

import (
	"math"
	"slices"
)

// notTheirs looks for a sign that a row's scores were not bowled by whoever it names.
func (r *tableReader) notTheirs() *Problem {
	for _, c := range slices.Concat(r.columns[RoleIgnore], r.columns[RoleNote]) {
		switch cell := r.Cell(c.Place); {
		case says(r.absent, cell):
			return &Problem{Cause: CauseAbsent, Cell: cell}
		case slices.Contains(r.subColumns, c) && namesAnother(cell):
			return &Problem{Cause: CauseSubstitute, Cell: cell}
		}
	}
	if label := r.text(RoleGameNumber); r.GamesDown && !isSmallNumber(label) && !r.isGameLabel(label) {
		return &Problem{Cause: CauseNotAGame, Cell: label}
	}
	if name := r.text(RoleBowler); name != "" && (says(r.notABowler, name) || r.mayBeColumnsFigure()) {
		return &Problem{Cause: CauseNotABowler, Cell: name}
	}
	return nil
}

// namesAnother is false for a mark such as Yes, which says that the row's own bowler is the substitute.
func namesAnother(cell string) bool {
	return isFilled(cell) && isName(cell) && !slices.Contains([]string{"y", "yes", "n", "no", "x", "o", "s", "true", "false", "sub", "예", "아니오", "대타"}, keyword(cell))
}

// mayBeColumnsFigure holds for a row of each game's highest, lowest or mean score, or its sum with a team's handicap.
// A bowler's games can be that by chance, though rarely.
func (r *tableReader) mayBeColumnsFigure() bool {
	if len(r.series) < 3 {
		return false
	}
	first := r.sums[r.series[0].Place]
	handicap := valueOf(r.Cell(r.series[0].Place)) - first.pins
	if handicap > 0 && r.everyGame(2, func(pins float64, above sum) bool { return pins == above.pins+handicap }) {
		return true
	}
	isHigh := func(pins float64, above sum) bool { return pins == above.high }
	isLow := func(pins float64, above sum) bool { return pins == above.low }
	isMean := func(pins float64, above sum) bool { return math.Abs(pins-above.pins/above.games) < 1 }
	return r.text(RoleDate) == "" && first.low < first.high && (r.everyGame(3, isHigh) || r.everyGame(3, isLow) || r.everyGame(3, isMean))
}
