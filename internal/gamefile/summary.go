package gamefile

import (
	"math"
	"slices"
	"strings"

	"strike/internal/bowling"
)

// isSummaryRow reports whether a row is labelled as a total or an average.
func (v *vocabulary) isSummaryRow(r row) bool {
	if len(r.games) > 0 && (r.own || r.games[0].HasBalls()) {
		return false
	}
	name, date := r.text(RoleBowler), r.text(RoleDate)
	words := strings.Fields(name)
	if v.namesNoBowler(name) || len(words) > 1 && v.isSummary(words[len(words)-1]) {
		return true
	}
	// Max is a name, but not a date.
	isLabel := func(cell string) bool {
		return v.isSummary(cell) || len(cell) < 40 && hasLetter(cell) && v.looseSummary.MatchString(keyword(cell))
	}
	if isLabel(date) || slices.ContainsFunc(r.counters, func(place int) bool { return isLabel(r.Cell(place)) }) {
		return true
	}
	if name != "" || date != "" {
		return false
	}
	return slices.ContainsFunc(r.places[RoleIgnore], func(place int) bool { return v.isSummary(r.Cell(place)) }) ||
		v.isSummary(firstWords(r.Cells))
}

// columnSums adds up each column of games, to know a total or an average that has no label.
type columnSums map[int]struct{ pins, games float64 }

func (s columnSums) add(r row) {
	for _, game := range r.games {
		if !game.HasBalls() {
			sum := s[game.place]
			sum.pins, sum.games = sum.pins+float64(game.Score()), sum.games+1
			s[game.place] = sum
		}
	}
}

// matches reports whether a row without a name or a date sums up those above it.
// Where games need no name, a game may happen to equal the average, so more is asked.
func (s columnSums) matches(r row, nearEnd bool) bool {
	if r.text(RoleBowler) != "" || r.text(RoleDate) != "" {
		return false
	}
	named, matched := r.has(RoleBowler), 0
	places := slices.Concat(r.places[RoleGame], r.places[RoleBowlerScore], r.places[RoleScore])
	for _, place := range places {
		value, numeric := number(r.Cell(place))
		if !numeric || value == 0 {
			continue
		}
		sum, fraction := s[place], value != math.Round(value)
		isSum := value > bowling.PerfectScore && (named || value == sum.pins)
		isAverage := sum.games > 1 && math.Abs(value-sum.pins/sum.games) < 1
		if !isSum && (!named || !fraction) && (!isAverage || !fraction && (!nearEnd || len(places) == 1)) {
			return false
		}
		matched++
	}
	return matched > 0
}
