package gamefile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"strike/internal/bowling"
)

// isNobodys holds for a row of totals, averages or handicaps, and for a note.
func (r *tableReader) isNobodys(doubt *Problem) bool {
	name, date := r.text(RoleBowler), r.text(RoleDate)
	lastWord := name[strings.LastIndex(name, " ")+1:]
	// Max is a name, but not a date.
	isLabel := func(cell string) bool { return says(r.summary, cell) || says(r.looseSummary, cell) }
	switch {
	case says(r.summary, name), says(r.summary, lastWord) && says(r.restated, lastWord):
		return true
	case isLabel(date), isLabel(r.text(RoleGameNumber)), r.restatesPrevious(), r.isTeamTotal():
		return true
	case name != "" || hasDigit(date):
		return false
	}
	isNote := doubt != nil && !slices.ContainsFunc(r.Cells, hasDigit)
	return isNote || date == "" && (says(r.summary, firstWords(r.Cells)) || r.sumsUpColumns())
}

// restatesPrevious reports whether a row is labelled as the handicap or the total of the games above it.
func (r *tableReader) restatesPrevious() bool {
	differs := func(c Column) bool { return r.Cell(c.Place) != "" && r.Cell(c.Place) != r.previous.Cell(c.Place) }
	if len(r.series) == 0 || r.previous.Number == 0 || slices.ContainsFunc(r.columns[RoleBowler], differs) || slices.ContainsFunc(r.columns[RoleDate], differs) {
		return false
	}
	return slices.ContainsFunc(slices.Concat(r.columns[RoleIgnore], r.columns[RoleGameNumber]), func(c Column) bool {
		return c.Place < r.series[0].Place && says(r.restated, r.Cell(c.Place)) && !says(r.restated, r.previous.Cell(c.Place))
	})
}

// sum adds up a column of games.
type sum struct{ pins, games, high, low float64 }

func (r *tableReader) addToSums() {
	if r.summed && (r.has(RoleBowler) || r.GamesDown) {
		clear(r.sums)
	}
	r.summed = false
	for _, c := range r.series {
		if pins := valueOf(r.ownCell(c)); pins > 0 {
			s := r.sums[c.Place]
			r.sums[c.Place] = sum{s.pins + pins, s.games + 1, max(s.high, pins), min(cmp.Or(s.low, pins), pins)}
		}
	}
}

// isTeamTotal holds for a row whose every game is the sum of those above it, whatever name it has.
// In one bowler's log, a row with a date is theirs.
func (r *tableReader) isTeamTotal() bool {
	return len(r.series) > 1 && (r.has(RoleBowler) || r.text(RoleDate) == "") && r.everyGame(2, func(pins float64, above sum) bool { return pins == above.pins })
}

// everyGame compares each of the row's games with its column, which needs at least so many games above it.
func (r *tableReader) everyGame(fewest float64, matches func(pins float64, above sum) bool) bool {
	return !slices.ContainsFunc(r.series, func(c Column) bool {
		return r.sums[c.Place].games < fewest || !matches(valueOf(r.Cell(c.Place)), r.sums[c.Place])
	})
}

// sumsUpColumns reports whether a row without a name or a date is the total or the average of those above it.
// Where games need no name, one game may happen to equal the average, so more is asked.
func (r *tableReader) sumsUpColumns() bool {
	named, matched := r.has(RoleBowler), 0
	for _, c := range r.series {
		value := valueOf(r.Cell(c.Place))
		if value == 0 {
			continue
		}
		above, fraction := r.sums[c.Place], value != math.Round(value)
		isTotal := value > bowling.PerfectScore && (named || value == above.pins)
		isAverage := above.games > 1 && math.Abs(value-above.pins/above.games) < 1 && (fraction || len(r.series) > 1)
		if !isTotal && !isAverage && (!named || !fraction) {
			return false
		}
		matched++
	}
	// Under a column of totals alone, a row with no name adds them up.
	return matched > 0 || named && len(r.series) > 0 && r.text(RoleTotal) != ""
}
