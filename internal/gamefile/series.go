package gamefile

import (
	"slices"
	"strings"
)

// guessGames takes each run of game columns that has its own names or dates, or its own title above. Any other
// run repeats the first, as differences from an average or with a handicap.
func (v *vocabulary) guessGames(h header, games []*column) {
	var groups []string
	for len(games) > 0 {
		end := 1
		for end < len(games) && !v.restarts(games[:end], games[end]) {
			end++
		}
		run, group := games[:end], games[0].group
		games = games[end:]
		negatives := len(slices.DeleteFunc(slices.Clone(run), func(c *column) bool { return !c.hasNegative() }))
		scores := slices.ContainsFunc(run, (*column).holdsScores) || !slices.ContainsFunc(run, func(c *column) bool { return !c.isEmpty() })
		switch {
		case negatives > 0 && !scores && (len(games) > 0 || len(groups) > 0):
			continue
		case len(groups) == 0, h.takeTableBefore(run[0]), group != "" && !slices.Contains(groups, group) && scores && negatives == 0:
			groups = append(groups, group)
		default:
			continue
		}
		if !h.guessed(RoleBowler) && isName(group) && v.meaningOf(group).role == "" && (len(games) > 0 || len(groups) > 1) {
			assign(RoleBowlerScore, run...)
		} else {
			assign(RoleGame, run...)
		}
	}
}

// restarts reports whether a run already has a column's game.
func (v *vocabulary) restarts(run []*column, c *column) bool {
	return !v.looksLikeDate(c.title) && slices.ContainsFunc(run, func(before *column) bool {
		return hasDigit(c.title) && firstNumber(before.title) == firstNumber(c.title) || before.title == c.title
	})
}

// sortByNumbers puts columns in the order that their titles give, if they all differ in
// their numbers. A program may have sorted them as text: f1, f10, f2.
func (h header) sortByNumbers(places []int) {
	numbers, highest := map[int][]int{}, [2]int{}
	for _, place := range places {
		own := numbersIn(h.columns[place].fullTitle())
		if len(own) == 0 || len(own) > len(highest) {
			return
		}
		for i, n := range own {
			highest[i] = max(highest[i], n)
		}
		numbers[place] = own
	}
	if highest[0] < highest[1] { // "Ball 2 of frame 10"
		for _, own := range numbers {
			slices.Reverse(own)
		}
	}
	compare := func(a, b int) int { return slices.Compare(numbers[a], numbers[b]) }
	sorted := slices.SortedFunc(slices.Values(places), compare)
	for i := 1; i < len(sorted); i++ {
		if compare(sorted[i-1], sorted[i]) == 0 || len(numbers[sorted[i]]) != len(numbers[sorted[0]]) {
			return
		}
	}
	copy(places, sorted)
}

// splitNamedGames reads titles such as Tom G1 and Sue G1 as if each name stood above its games.
func (v *vocabulary) splitNamedGames(h header) {
	named, names := map[*column]column{}, map[string]bool{}
	for _, c := range h.where(func(c *column) bool { return c.role == "" && c.group == "" }) {
		name, game, _ := strings.Cut(c.title, " ")
		if m := v.meaningOf(game); m.role == RoleGame && isName(name) && v.meaningOf(name).role == "" {
			named[c], names[name] = column{meaning: m, title: game, group: name, values: c.values}, true
		}
	}
	if len(names) > 1 && !h.has(RoleBowler) {
		for c, split := range named {
			*c = split
		}
	}
}
