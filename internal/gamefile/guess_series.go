package gamefile

import (
	"cmp"
	"slices"
	"strings"

	"strike/internal/bowling"
)

// guessSeries finds the columns that are a game each.
func (g guesser) guessSeries() {
	runs := g.runs(g.titledGames())
	if len(runs) == 0 && g.guessColumnPerBowler() {
		return
	}
	// A further run repeats the first, as differences or with a handicap, unless each has a title of its own.
	if len(runs) < 2 || runs[0][0].group == runs[1][0].group {
		runs = [][]*candidate{g.provedRun(append(runs, nil)[0])}
		orderByNumbers(runs[0])
	}
	for _, c := range slices.Concat(runs...) {
		c.Role, c.Date = RoleGame, g.find(cmp.Or(c.group, c.Title))
		if len(runs) > 1 && !g.guessed(RoleBowler) && isName(c.group) && g.meaningOf(c.group).role == "" {
			c.Role, c.Bowler = RoleBowlerScore, c.group
		}
	}
}

// titledGames lists the columns whose titles say that they are games.
func (g guesser) titledGames() []*candidate {
	// "Jo Ann G1" is read as if the name, of up to three words, stood above G1.
	unnamed := g.guessed(RoleBowler) || len(g.titled(RoleGame)) > 0
	for _, c := range g.titled("") {
		words := strings.Fields(c.text)
		for i := 1; i < min(len(words), 4) && !unnamed && c.group == ""; i++ {
			if name, game := strings.Join(words[:i], " "), strings.Join(words[i:], " "); g.meaningOf(game).role == RoleGame && isName(name) {
				c.title = title{g.meaningOf(game), game, name}
			}
		}
	}
	scores := keep(g.titled(RoleScore), func(c *candidate) bool { return c.hint != loose })
	// Unknown words with numbers are games only beside a date: on a tab of standings they are rounds.
	numbered := keep(g.families(), func(family []*candidate) bool {
		return len(family) > 1 && firstNumber(family[0].text) == 1 && (!hasLetter(family[0].text) || g.guessed(RoleDate))
	})
	for _, games := range [][]*candidate{
		g.titled(RoleGame),
		g.where(func(c *candidate) bool {
			return (g.guessed(RoleBowler) || g.table.GamesDown) && !g.guessed(RoleDate) && g.looksLikeDate(c.text)
		}),
		keep(slices.Concat(numbered...), func(c *candidate) bool { return c.Title != "" && (len(scores) == 0 || c.holdsGames()) }),
		keep(scores, func(c *candidate) bool {
			return len(scores) > 1 && c.meaning == scores[0].meaning && scores[1].meaning == c.meaning
		}),
		keep(g.titled(RoleGameNumber), func(c *candidate) bool { return len(scores) == 0 && c.holdsScores() && !c.countsUp() }),
	} {
		if len(games) > 0 {
			return games
		}
	}
	return nil
}

// runs cuts columns of games where their numbers start again, and keeps the runs that hold scores.
func (g guesser) runs(games []*candidate) (runs [][]*candidate) {
	for i, c := range games {
		again := func(before *candidate) bool { return firstNumber(before.text) == firstNumber(c.text) }
		if i == 0 || c.group != games[i-1].group || hasDigit(c.text) && !g.looksLikeDate(c.text) && slices.ContainsFunc(runs[len(runs)-1], again) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], c)
	}
	scored := keep(runs, func(run []*candidate) bool { return pooled(run).holdsScores() })
	// A run of slips gives doubts, and one of differences from an average gives nothing.
	isDifference := func(cell string) bool { return isNegative(cell) || isSmallNumber(cell) }
	if len(scored) == 0 && len(runs) > 0 && (g.guessed(RoleDate) || !pooled(runs[0]).mostly(isDifference)) {
		return runs[:1]
	}
	return scored
}

// pooled is one column with the cells of several.
func pooled(columns []*candidate) *candidate {
	all := &candidate{}
	for _, c := range columns {
		all.values = append(all.values, c.values...)
	}
	return all
}

// provedRun returns the games that the file's own totals confirm: the titled ones, or else those
// and their neighbours, whatever their titles. Without proof, it returns the titled ones.
func (g guesser) provedRun(titled []*candidate) []*candidate {
	const mostGames = 12
	proved := func(run []*candidate) bool {
		after, games := g.columns[slices.Index(g.columns, run[len(run)-1])+1:], g.readAsGames(run...)
		return slices.ContainsFunc(atMost(after, 3), func(c *candidate) bool { return c.proves(RoleTotal, games) })
	}
	isTitled := func(c *candidate) bool { return slices.Contains(titled, c) }
	mayBeGame := func(c *candidate) bool { return isTitled(c) || c.Role == "" && c.role == "" && c.holdsGames() }
	if len(titled) > 0 && proved(titled) {
		return titled
	}
	highest := map[*candidate]float64{}
	for _, c := range g.columns {
		for _, cell := range c.values {
			highest[c] = max(highest[c], valueOf(cell))
		}
	}
	// Reading a run is slow, so one that is far too large for any total after it is passed over.
	isTooLarge := func(run, after []*candidate) bool {
		pins := 0.0
		for _, c := range run {
			pins += min(highest[c], bowling.PerfectScore)
		}
		return !slices.ContainsFunc(atMost(after, 3), func(c *candidate) bool { return 2*highest[c] >= pins })
	}
	for start := range g.columns {
		end := start
		for end < min(len(g.columns), start+mostGames) && mayBeGame(g.columns[end]) {
			end++
		}
		// The longest comes first, since a shorter one is also proved by those who bowled fewer games.
		for ; end > start+1; end-- {
			if run := g.columns[start:end]; count(run, isTitled) == len(titled) && !isTooLarge(run, g.columns[end:]) && proved(run) {
				return run
			}
		}
	}
	return titled
}

// hasSecondRound reports whether the unread columns that are titled as games hold other games, and not the same with a handicap.
func (g guesser) hasSecondRound() bool {
	unread := keep(g.titled(RoleGame), (*candidate).holdsGames)
	if len(unread) == 0 {
		return false
	}
	first, others, differing := g.read(), 0, 0
	for i, row := range g.readAsGames(unread...) {
		if len(row.games) > 0 {
			if others++; row.differences() != first[i].differences() {
				differing++
			}
		}
	}
	return 2*differing > others
}
