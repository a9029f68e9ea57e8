package gamefile

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"strike/internal/bowling"
)

func (r rowGames) pins() (sum int) {
	for _, game := range r.games {
		sum += game.Score()
	}
	return sum
}

// agreesWith reports whether a total or an average is that of the row's games, scratch or with a handicap. That may be
// given for each game, or for all. A game not bowled may count as 0, and one written after the figure not at all.
func (r rowGames) agreesWith(role Role, place int, figure float64, handicaps []float64) bool {
	if before := keep(r.games, func(game rowGame) bool { return game.place < place }); len(before) > 1 && len(before) < len(r.games) {
		if (rowGames{games: before, boxes: len(before)}).agreesWith(role, place, figure, handicaps) {
			return true
		}
	}
	pins, bowled := float64(r.pins()), float64(len(r.games))
	for _, handicap := range handicapChoices(handicaps) {
		for _, games := range []float64{bowled, float64(r.boxes)} {
			for _, total := range []float64{pins + handicap, pins + handicap*games, pins + handicap*bowled} {
				// Totals with a percentage may have fractions, and averages are rounded either way.
				if role == RoleTotal && math.Abs(figure-total) < 1 || role == RoleAverage && math.Abs(figure-total/games) < 1 {
					return true
				}
			}
		}
	}
	return false
}

// handicapChoices lists what a total may include: nothing, one of the handicaps, all of them, or the first less the others.
func handicapChoices(handicaps []float64) []float64 {
	if len(handicaps) < 2 {
		return append(handicaps, 0)
	}
	all := 0.0
	for _, handicap := range handicaps {
		all += handicap
	}
	return append(handicaps, 0, all, handicaps[0]-(all-handicaps[0]))
}

// prove holds a row's games to its totals or, if it has none, to its averages. A 0 is a sum with nothing to add up yet.
func (r *tableReader) prove(row *rowGames) *Problem {
	value := func(c Column) float64 { return valueOf(r.ownCell(c)) }
	figures := keep(slices.Concat(r.columns[RoleTotal], r.columns[RoleAverage]), func(c Column) bool { return value(c) != 0 })
	if len(figures) == 0 || row.proved {
		return nil
	}
	var handicaps []float64
	for _, c := range r.columns[RoleHandicap] {
		handicaps = append(handicaps, value(c))
	}
	role, cell := figures[0].Role, r.ownCell(figures[0])
	// What an absentee is given counts in the total, and is not written.
	rest := int(valueOf(cell)) - row.pins()
	switch {
	case slices.ContainsFunc(figures, func(c Column) bool { return c.Role == role && row.agreesWith(role, c.Place, value(c), handicaps) }):
		row.proved = len(row.games) > 0
	case role == RoleAverage && row.absences == 0 && len(row.games) > 0:
		return &Problem{Cause: CauseAverage, Cell: cell, Clash: strconv.Itoa(row.pins() / len(row.games))}
	case role == RoleAverage, rest >= 0 && rest <= row.absences*bowling.PerfectScore:
	case len(row.games) == 0:
		return &Problem{Cause: CauseOnlyTotal, Cell: cell}
	default:
		return &Problem{Cause: CauseSum, Cell: cell, Clash: strconv.Itoa(row.pins())}
	}
	return nil
}

// columnTotals is the row below games that go down the side. It is their proof, as a total beside a series is.
type columnTotals struct {
	// wrong is the first that disagrees, if any does.
	wrong *Problem
}

// columnTotals takes the row just below the games for their totals if its label says so, or if any one agrees.
func (r *tableReader) columnTotals() *columnTotals {
	if !r.GamesDown || r.summed {
		return nil
	}
	totals := keep(r.series, func(c Column) bool { return r.sums[c.Place].games > 0 && isNumber(r.Cell(c.Place)) })
	wrong := keep(totals, func(c Column) bool { return valueOf(r.Cell(c.Place)) != r.sums[c.Place].pins })
	label := r.meaningOf(r.text(RoleGameNumber))
	switch saysTotal := label.role == RoleScore && label.hint == loose || label.role == RoleTotal && label.hint != loose; {
	case len(totals) == 0, len(wrong) == len(totals) && !saysTotal:
		return nil
	case len(wrong) == 0:
		return &columnTotals{}
	}
	c := wrong[0]
	return &columnTotals{&Problem{Cause: CauseColumnSum, Column: c.Name(), Cell: r.Cell(c.Place), Clash: strconv.Itoa(int(r.sums[c.Place].pins))}}
}

// prove confirms the games at the end of some rows, or puts them in doubt.
func (t columnTotals) prove(rows []rowGames) {
	for i := len(rows) - 1; i >= 0 && (len(rows[i].games) > 0 || rows[i].doubt != nil); i-- {
		rows[i].proved, rows[i].doubt = t.wrong == nil, cmp.Or(rows[i].doubt, t.wrong)
	}
}
