package gamefile

import (
	"math"
	"strconv"

	"strike/internal/bowling"
)

func (r rowGames) pins() (sum int) {
	for _, game := range r.games {
		sum += game.Score()
	}
	return sum
}

// agreesWith reports whether a total or an average is that of the row's games, scratch or with
// a handicap. That may be given for each game, or for all. A game not bowled may count as 0.
func (r rowGames) agreesWith(role Role, figure float64, handicaps []float64) bool {
	pins, counts := float64(r.pins()), []float64{float64(len(r.games)), float64(r.boxes)}
	for _, handicap := range append([]float64{0}, handicaps...) {
		for _, games := range counts {
			for _, total := range []float64{pins + handicap, pins + handicap*games, pins + handicap*counts[0]} {
				// Totals with a percentage may have fractions, and averages are rounded either way.
				if role == RoleTotal && math.Abs(figure-total) < 1 || role == RoleAverage && math.Abs(figure-total/games) < 1 {
					return true
				}
			}
		}
	}
	return false
}

// figures returns the numbers of a role in the row. A 0 is a sum that has nothing to add up yet.
func (r *tableReader) figures(role Role) (values []float64, cell string) {
	for _, c := range r.columns[role] {
		if value, _ := number(r.ownCell(c)); value != 0 {
			if values = append(values, value); cell == "" {
				cell = r.ownCell(c)
			}
		}
	}
	return values, cell
}

// prove holds a row's games to its totals or, if it has none, to its averages.
func (r *tableReader) prove(row *rowGames) *Error {
	handicaps, _ := r.figures(RoleHandicap)
	for _, role := range []Role{RoleTotal, RoleAverage} {
		figures, cell := r.figures(role)
		for _, figure := range figures {
			row.proved = row.proved || len(row.games) > 0 && row.agreesWith(role, figure, handicaps)
		}
		// What an absentee is given counts in the total, and is not written.
		givenFor := func(figure float64) bool {
			rest := figure - float64(row.pins())
			return row.absences > 0 && (role == RoleAverage || rest > 0 && rest <= float64(row.absences*bowling.PerfectScore))
		}
		switch {
		case row.proved:
			return nil
		case len(figures) == 0:
			continue
		case givenFor(figures[0]), len(row.games) == 0 && (role == RoleAverage || len(handicaps) > 0 && math.Mod(figures[0], handicaps[0]) == 0):
			return nil
		case len(row.games) == 0:
			return &Error{Cause: CauseOnlyTotal, Cell: cell}
		case role == RoleTotal:
			return &Error{Cause: CauseSum, Cell: cell, Clash: strconv.Itoa(row.pins())}
		}
		return &Error{Cause: CauseAverage, Cell: cell, Clash: strconv.Itoa(row.pins() / len(row.games))}
	}
	return nil
}
