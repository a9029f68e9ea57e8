package gamefile

import (
	"slices"
	"strings"
)

// guessSeries finds the columns that are a game each.
func (g guesser) guessSeries() {
	if g.guessed(RoleFrames) && slices.ContainsFunc(g.columns, func(c *candidate) bool { return c.Role == RoleFrames && !c.isEmpty() }) {
		return
	}
	runs := g.runs(g.titledGames())
	if len(runs) == 0 && g.guessColumnPerBowler() {
		return
	}
	var first []*candidate
	if len(runs) > 0 {
		first = runs[0]
	}
	// Any other run repeats the first, as differences or with a handicap, unless it has a title of its own.
	var groups []string
	for _, run := range runs {
		if group := run[0].group; group != "" && !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	if len(groups) < 2 {
		runs = [][]*candidate{g.provedRun(first)}
	}
	for _, run := range runs {
		for _, c := range run {
			c.Role, c.Date = RoleGame, g.find(c.Title)
			if len(groups) > 1 && !g.guessed(RoleBowler) && isName(c.group) && g.meaningOf(c.group).role == "" {
				c.Role, c.Bowler = RoleBowlerScore, c.group
			}
			if c.group != "" {
				c.Date = g.find(c.group)
			}
		}
		if len(runs) == 1 && !slices.ContainsFunc(run, func(c *candidate) bool { return c.Date != "" }) {
			orderByNumbers(run)
		}
	}
}

// titledGames lists the columns whose titles say that they are games.
func (g guesser) titledGames() []*candidate {
	// "Tom G1" is read as if Tom stood above G1.
	for _, c := range g.where(func(c *candidate) bool { return c.role == "" && c.group == "" && !g.guessed(RoleBowler) }) {
		if name, game, _ := strings.Cut(c.text, " "); g.meaningOf(game).role == RoleGame && isName(name) {
			c.title = title{g.meaningOf(game), game, name}
		}
	}
	scores := g.where(func(c *candidate) bool { return c.role == RoleScore && c.hint != loose })
	numbered := slices.DeleteFunc(g.families(), func(family []*candidate) bool {
		// Unknown words with numbers are games only beside a date: on a tab of standings they are rounds.
		return len(family) < 2 || firstNumber(family[0].text) != 1 || hasLetter(family[0].text) && !g.guessed(RoleDate)
	})
	for _, games := range [][]*candidate{
		g.where(func(c *candidate) bool { return c.role == RoleGame }),
		g.where(func(c *candidate) bool {
			return g.guessed(RoleBowler) && !g.guessed(RoleDate) && g.looksLikeDate(c.text)
		}),
		slices.DeleteFunc(slices.Concat(numbered...), func(c *candidate) bool { return c.Title == "" || len(scores) > 0 && !c.holdsGames() }),
		g.where(func(c *candidate) bool {
			return len(scores) > 1 && c.role == RoleScore && c.meaning == scores[0].meaning
		}),
		g.where(func(c *candidate) bool {
			return len(scores) == 0 && c.role == RoleGameNumber && c.holdsScores() && !c.countsUp()
		}),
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
	pooled := func(run []*candidate) (all candidate) {
		for _, c := range run {
			all.values = append(all.values, c.values...)
		}
		return all
	}
	scored := slices.DeleteFunc(slices.Clone(runs), func(run []*candidate) bool { all := pooled(run); return !all.holdsScores() })
	if len(scored) > 0 || len(runs) == 0 {
		return scored
	}
	// A run of slips gives doubts, and one of differences from an average gives nothing.
	if all := pooled(runs[0]); !g.guessed(RoleDate) && all.mostly(func(cell string) bool { return isNegative(cell) || isSmallNumber(cell) }) {
		return nil
	}
	return runs[:1]
}

// guessColumnPerBowler reads a log with dates down the side and names across the top.
func (g guesser) guessColumnPerBowler() bool {
	named := g.where(func(c *candidate) bool { return c.role == "" && c.holdsScores() && !c.countsUp() })
	scored := g.where(func(c *candidate) bool { return c.role == RoleScore && c.holdsScores() && c.hint != loose })
	worded := g.where(func(c *candidate) bool { return c.role == "" && c.mostly(isName) })
	dated := slices.ContainsFunc(g.columns, func(c *candidate) bool { return c.Role == RoleDate && c.role == RoleDate })
	if len(named) < 2 || len(scored)+len(worded) > 0 || !dated || g.guessed(RoleBowler) || slices.ContainsFunc(named, func(c *candidate) bool { return !isName(c.Title) }) {
		return false
	}
	for _, c := range named {
		c.Role, c.Bowler = RoleBowlerScore, c.Title
	}
	return true
}

// provedRun returns the games that the file's own totals confirm: the titled ones, or else those
// and their neighbours, whatever their titles. Without proof, it returns the titled ones.
func (g guesser) provedRun(titled []*candidate) []*candidate {
	const mostGames = 12
	proved := func(run []*candidate) bool {
		after := g.columns[slices.Index(g.columns, run[len(run)-1])+1:]
		games := g.gamesIn(run)
		return slices.ContainsFunc(after[:min(3, len(after))], func(c *candidate) bool { return g.proves(c, RoleTotal, games, nil) })
	}
	mayBeGame := func(c *candidate) bool {
		return c.Role == "" && (slices.Contains(titled, c) || c.role == "" && c.holdsGames())
	}
	if len(titled) > 0 && proved(titled) {
		return titled
	}
	for start := range g.columns {
		for end := start + 1; end <= min(len(g.columns), start+mostGames) && mayBeGame(g.columns[end-1]); end++ {
			run := g.columns[start:end]
			if len(run) > 1 && count(run, func(c *candidate) bool { return slices.Contains(titled, c) }) == len(titled) && proved(run) {
				return run
			}
		}
	}
	return titled
}
