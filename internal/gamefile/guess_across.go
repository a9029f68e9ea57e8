package gamefile

import (
	"slices"

	"strike/internal/table"
)

// These guesses are for tables with bowlers or dates across the top.

// guessGamesDown finds a table with "Game 1" and "Game 2" down its side, and only bowlers or dates across its top.
func (g guesser) guessGamesDown() {
	sides := g.where(func(c *candidate) bool {
		return count(c.values, g.isGameLabel) > 1 || c.role == RoleGameNumber && c.mostly(isSmallNumber)
	})
	others := keep(g.columns, func(c *candidate) bool { return !slices.Contains(sides, c) })
	heads := func(c *candidate) bool {
		return c.role == "" && (isName(c.Title) || g.looksLikeDate(c.Title)) && c.holdsScores()
	}
	across := keep(others, heads)
	if len(sides) != 1 || len(across) < 2 || len(g.untitledDates()) > 0 {
		return
	}
	// A Total to the right of bowlers is theirs. To their left, it is the score of a log.
	isOfLog := func(c *candidate) bool {
		return c.role == RoleDate || c.role == RoleBowler || c.role == RoleGame || c.role == RoleScore && (c.hint != loose || c.Place < across[0].Place)
	}
	// April may be a bowler, but not if every title is a month or a weekday.
	isPeriod := func(c *candidate) bool {
		return isName(c.Title) && (says(g.plainTab, c.Title) || says(g.notAPerson, c.Title))
	}
	if count(others, isOfLog) == 0 && count(across, isPeriod) < len(across) {
		sides[0].Role, g.table.GamesDown = RoleGameNumber, true
	}
}

// guessGameNumber also takes a column of cells such as "Game 1", whatever its title.
func (g guesser) guessGameNumber() {
	if g.guessed(RoleGameNumber) || g.take(RoleGameNumber, func(c *candidate) bool { return c.mostly(isSmallNumber) }) != nil {
		return
	}
	assignLone(RoleGameNumber, g.where(func(c *candidate) bool { return c.mostly(g.isGameLabel) }))
	g.table.GamesDown = g.guessed(RoleGameNumber) && g.has(func(c *candidate) bool { return c.Date != "" || c.Bowler != "" })
}

// guessColumnPerBowler reads a log with dates or games down the side, and names across the top.
func (g guesser) guessColumnPerBowler() bool {
	named := keep(g.titled(""), func(c *candidate) bool {
		return isName(c.Title) && c.holdsScores() && !c.countsUp() && !g.repeatsAnother(c)
	})
	scored := slices.ContainsFunc(g.titled(RoleScore), func(c *candidate) bool { return c.hint != loose })
	dated := g.has(func(c *candidate) bool { return c.Role == RoleDate && c.role == RoleDate })
	if len(named) < 2 || scored || !dated && !g.table.GamesDown || g.guessed(RoleBowler) {
		return false
	}
	const mostAdded = 7 // More games do not add up to what looks like a score.
	for i, c := range named {
		if i <= mostAdded && c.addsUp(g.readAsGames(named[:i]...)) {
			c.Role = RoleTotal
		} else {
			c.Role, c.Bowler = RoleBowlerScore, g.bowlerIn(c.Title)
		}
	}
	return true
}

// addsUp holds for the sum of several bowlers' games in most rows. In one row, a parent's score may be that by chance.
func (c *candidate) addsUp(rows []rowGames) bool {
	agreeing := 0
	for i, row := range rows {
		if len(row.games) > 1 && valueOf(c.values[i]) == float64(row.pins()) {
			agreeing++
		}
	}
	return agreeing > 1 && 2*agreeing > len(rows)
}

// bowlerIn is the name in a title such as "Tom's score".
func (v *vocabulary) bowlerIn(title string) string { return v.scoreSuffix.ReplaceAllString(title, "") }

// repeatsAnother holds for a column such as Max, if it is the highest of the others and not a bowler.
func (g guesser) repeatsAnother(c *candidate) bool {
	return !slices.ContainsFunc(g.sample, func(row table.Row) bool {
		return isNumber(row.Cell(c.Place)) && slices.Index(row.Cells, row.Cell(c.Place)) == c.Place
	})
}
