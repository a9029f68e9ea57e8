package gamefile

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"strike/internal/table"
)

// sampleRows is how many of a table's rows are looked at to guess what its columns hold.
const sampleRows = 100

// guesser proposes the mapping of one table.
type guesser struct {
	*vocabulary
	table   *Table
	columns []*candidate
	sample  []table.Row
}

// guess gives a table its columns. It never looks at the player's choices, so that keys stay the same.
func (v *vocabulary) guess(t *Table, titles []title, places []int) {
	g := guesser{vocabulary: v, table: t}
	t.Exact = isExport(titles)
	for _, row := range t.Rows {
		if len(g.sample) < sampleRows && (t.Exact || !says(v.summary, firstWords(row.Cells))) {
			g.sample = append(g.sample, row)
		}
	}
	for _, place := range places {
		c := &candidate{Column: Column{Place: place}, values: columnOf(g.sample, place)}
		if place < len(titles) {
			c.title = titles[place]
		}
		c.Title, g.columns = c.full(), append(g.columns, c)
	}
	switch t.numbersFrames = g.has((*candidate).numbersFrames); {
	case t.numbersFrames:
		g.guessDate()
		g.guessBowler()
	case t.Exact:
		for _, role := range Roles() {
			g.take(role, func(c *candidate) bool { return c.hint != loose && !role.IsProof() && role != RoleGame })
		}
	default:
		g.guessRoles()
	}
	t.Omission = cmp.Or(t.Omission, g.omission())
	g.checkWeeks()
	for _, c := range g.unread() {
		g.doubt(Problem{Cause: CauseUnread, Cell: c.Name()})
	}
	t.Numbered = t.GamesDown || g.has(func(c *candidate) bool {
		return c.Role == RoleGameNumber && (t.Exact || count(c.values, func(cell string) bool { return firstNumber(cell) == 1 }) > 1)
	})
	layout := fnv.New64a()
	for _, c := range g.columns {
		c.Role = cmp.Or(c.Role, RoleIgnore)
		_, _ = fmt.Fprintln(layout, c.Place, keyword(c.Title), c.Role)
	}
	for _, c := range g.columns {
		c.Key = fmt.Sprintf("%x-%d", layout.Sum64()>>24, c.Place)
		t.Columns = append(t.Columns, c.Column)
	}
}

// omission finds the tables of teams, of records and of averages.
func (g guesser) omission() Omission {
	first, t := g.columns[0], g.table
	isRecord := func(cell string) bool { return says(g.record, cell) }
	switch {
	case !g.guessed(RoleBowler, RoleDate) && g.hasGames() && g.has(hinted(teamName)), first.Role == "" && 2*count(first.values, isRecord) > len(first.values):
		return OmitAwards
	case g.has(func(c *candidate) bool { return c.Date != "" }) && slices.ContainsFunc(append(columnOf(t.Headings, 0), t.Name), g.namesAverages):
		return OmitAverages
	}
	return ""
}

func (g guesser) doubt(doubt Problem) { g.table.doubts = append(g.table.doubts, doubt) }

// unread finds scores that nothing accounts for: the only ones, a further game, a further bowler, or a second team.
func (g guesser) unread() (columns []*candidate) {
	namesAcross := g.has(func(c *candidate) bool {
		return c.Role == RoleBowlerScore || c.Role == RoleScore && c.role == "" && isName(c.Title)
	})
	var pastGames, pastMoreNames bool
	secondRound := g.hasSecondRound()
	for _, c := range g.columns {
		// Before the games, an unknown title is more likely over an entering average.
		mayBeGame := c.role == "" && (!g.hasGames() || pastGames) || c.role == RoleGame && (secondRound || pastMoreNames)
		// A name such as Hightower is ignored only for a word within it.
		mayBeBowler := namesAcross && c.role == RoleIgnore && c.rank >= lastRank
		if c.Role == "" && (mayBeGame || mayBeBowler) && c.holdsGames() && !g.repeatsAnother(c) {
			columns = append(columns, c)
		}
		pastMoreNames = pastMoreNames || pastGames && c.role == "" && c.mostly(isName)
		pastGames = pastGames || c.Role == RoleGame || c.Role == RoleBowlerScore
	}
	return columns
}

func (g guesser) guessRoles() {
	g.guessGamesDown()
	g.guessDate()
	g.guessBowler()
	g.guessBalls()
	if !g.guessed(RoleFrame, RoleBall, RoleFrames) {
		g.guessSeries()
	}
	g.guessScore()
	g.guessProof()
	g.guessGameNumber()
	g.take(RoleScoring, func(c *candidate) bool {
		return g.guessed(RoleFrames) || c.mostly(func(cell string) bool { _, known := readScoring(cell); return known })
	})
	g.take(RoleLeaves, func(c *candidate) bool {
		return c.mostly(func(cell string) bool { return strings.HasPrefix(cell, "[") })
	})
	for _, role := range detailRoles() {
		g.take(role, func(c *candidate) bool { return c.hint != loose || c.mostly(isName) })
	}
}

func (g guesser) guessBowler() {
	// In one bowler's log, Name is often that of the league or the occasion.
	assign(RoleLeague, keep(g.titled(RoleBowler), func(c *candidate) bool {
		return len(g.titled(RoleFrames)) == 0 && c.mostly(g.event.MatchString)
	})...)
	name := g.take(RoleBowler, func(c *candidate) bool {
		return len(g.titled(RoleFrames)) > 0 || !c.mostly(g.isGameLabel) && (count(c.values, isNameless) < len(c.values) || len(c.values) == sampleRows)
	})
	parts := g.where(hinted(namePart))
	if name != nil {
		// Name and Surname make one name. A name beside a written line has always been taken as it is.
		if len(parts) == 1 && !parts[0].isPartOf(name) && len(g.titled(RoleFrames)) == 0 {
			assign(RoleBowler, parts...)
		}
		return
	}
	assign(RoleBowler, parts...)
	// Among English or Korean titles, an unknown one is more likely the oil or the weather.
	foreign := !g.has(func(c *candidate) bool { return c.role != "" && c.role != RoleIgnore && c.role != RoleDate })
	// A column such as Winner names the bowlers who head the others.
	heads := map[string]bool{}
	for _, c := range g.columns {
		heads[g.bowlerIn(c.Title)] = true
	}
	isTitle := func(cell string) bool { return heads[cell] }
	if !g.guessed(RoleBowler) {
		assignLone(RoleBowler, g.where(func(c *candidate) bool {
			return c.role == "" && c.mostly(isName) && !c.mostly(isTitle) && !c.mostly(isBall) && !c.mostly(isLine) && (foreign || c.Title == "")
		}))
	}
}

func (g guesser) has(holds func(*candidate) bool) bool { return slices.ContainsFunc(g.columns, holds) }

func hinted(h hint) func(*candidate) bool { return func(c *candidate) bool { return c.hint == h } }

func (g guesser) guessed(roles ...Role) bool {
	return g.has(func(c *candidate) bool { return slices.Contains(roles, c.Role) })
}

// where lists the columns without a role yet that pass a test.
func (g guesser) where(holds func(*candidate) bool) []*candidate {
	return keep(g.columns, func(c *candidate) bool { return c.Role == "" && holds(c) })
}

// titled lists the columns without a role yet whose titles name one.
func (g guesser) titled(role Role) []*candidate {
	return g.where(func(c *candidate) bool { return c.role == role })
}

func (g guesser) hasGames() bool {
	return g.has(func(c *candidate) bool { return c.Role.GivesGames() })
}

// take gives a role to the column with the best title for it, and returns that column if there is one.
func (g guesser) take(role Role, fits func(*candidate) bool) *candidate {
	fitting := keep(g.titled(role), fits)
	if len(fitting) == 0 {
		return nil
	}
	best := slices.MinFunc(fitting, func(a, b *candidate) int { return a.rank - b.rank })
	best.Role = role
	return best
}

func assign(role Role, columns ...*candidate) {
	for _, c := range columns {
		c.Role = role
	}
}

// assignLone gives a role only if there is no choice to make.
func assignLone(role Role, columns []*candidate) {
	if len(columns) == 1 {
		assign(role, columns...)
	}
}
