package gamefile

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/internal/table"
)

// sampleRows is how many of a table's rows are looked at to guess what its columns hold.
const sampleRows = 100

// candidate is a column while its role is guessed. It has none until then.
type candidate struct {
	Column
	title
	// values has its cell in each row of the sample.
	values []string
}

// guesser proposes the mapping of one table.
type guesser struct {
	*vocabulary
	columns []*candidate
	sample  []table.Row
}

// guess gives a table its columns. It never looks at the player's choices, so that keys stay the same.
func (v *vocabulary) guess(t *Table, titles []title, places []int) {
	g := guesser{vocabulary: v}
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
	if !g.guessed(RoleBowler, RoleDate) && g.hasGames() && g.has(hinted(teamName)) {
		t.Omission = cmp.Or(t.Omission, OmitAwards)
	}
	t.unread = g.unread()
	t.Numbered = g.has(func(c *candidate) bool {
		return c.Role == RoleGameNumber && (t.Exact || count(c.values, func(cell string) bool { return cell == "1" }) > 1)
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

// unread finds scores that nothing accounts for: the only ones, a further game, a further bowler, or a second team.
func (g guesser) unread() *Column {
	namesAcross := g.has(func(c *candidate) bool {
		return c.Role == RoleBowlerScore || c.Role == RoleScore && c.role == "" && isName(c.Title)
	})
	var pastGames, pastMoreNames bool
	for i, c := range g.columns {
		mayBeGame := c.role == "" && (!g.hasGames() || i > 0 && (g.columns[i-1].Role == RoleGame || g.columns[i-1].Role == RoleBowlerScore))
		// A name such as Hightower is ignored only for a word within it.
		mayBeBowler := namesAcross && c.role == RoleIgnore && c.rank >= lastRank
		mayBeTeam := pastMoreNames && (c.role == "" || c.role == RoleGame)
		if c.Role == "" && (mayBeGame || mayBeBowler || mayBeTeam) && c.holdsGames() && !g.repeatsAnother(c) {
			return &c.Column
		}
		pastMoreNames = pastMoreNames || pastGames && c.role == "" && c.mostly(isName)
		pastGames = pastGames || c.Role == RoleGame
	}
	return nil
}

func (g guesser) guessRoles() {
	g.guessDate()
	g.guessBowler()
	g.guessBalls()
	if !g.guessed(RoleFrame, RoleBall, RoleFrames) {
		g.guessSeries()
	}
	g.guessScore()
	g.guessProof()
	g.take(RoleGameNumber, func(c *candidate) bool { return c.mostly(isSmallNumber) })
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

func (g guesser) guessDate() {
	if best := g.take(RoleDate, func(c *candidate) bool { return c.hint != loose || c.mostly(g.looksLikeDate) }); best != nil {
		// Two columns called "date" have to agree.
		assign(RoleDate, g.where(func(c *candidate) bool { return strings.EqualFold(c.Title, best.Title) })...)
		return
	}
	parts := g.where(func(c *candidate) bool { return c.hint >= yearPart && c.hint <= dayPart })
	if len(parts) == 3 || len(parts) == 2 && !slices.ContainsFunc(parts, hinted(yearPart)) {
		for _, c := range parts {
			c.Role, c.Order = RoleDate, int(c.hint)
		}
		return
	}
	// A tenth frame such as 10 8 1 would pass for a date.
	assignLone(RoleDate, g.where(func(c *candidate) bool {
		return (c.role == "" && firstNumber(c.Title) == 0 || c.hint == dayPart) && c.mostly(g.looksLikeDate)
	}))
}

func (g guesser) guessBowler() {
	if g.take(RoleBowler, func(c *candidate) bool {
		return count(c.values, isNameless) < len(c.values) || len(g.titled(RoleFrames)) > 0 || len(c.values) == sampleRows
	}) != nil {
		return
	}
	assign(RoleBowler, g.where(hinted(namePart))...)
	// Among English or Korean titles, an unknown one is more likely the oil or the weather.
	foreign := !g.has(func(c *candidate) bool { return c.role != "" && c.role != RoleIgnore && c.role != RoleDate })
	// A column such as Winner names the bowlers who head the others.
	isTitle := func(cell string) bool { return g.has(func(c *candidate) bool { return c.Title == cell }) }
	if !g.guessed(RoleBowler) {
		assignLone(RoleBowler, g.where(func(c *candidate) bool {
			return c.role == "" && c.mostly(isName) && !c.mostly(isTitle) && !c.mostly(isBall) && !c.mostly(isLine) && (foreign || c.Title == "")
		}))
	}
}

// numbersFrames holds for the column that says that the rows are frames, whose running totals would pass for games.
func (c *candidate) numbersFrames() bool {
	return (c.hint == frameNumber || c.role == RoleFrames) && c.mostly(isSmallNumber) && slices.Contains(c.values, "1") && slices.Contains(c.values, "2")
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

func (c *candidate) isEmpty() bool { return !slices.ContainsFunc(c.values, isFilled) }

// mostly reports whether the column has values, of which two in three pass a test. The rest may be slips.
func (c *candidate) mostly(holds func(string) bool) bool {
	counts := func(cell string) bool { return isFilled(cell) && !isDitto(cell) && !isBroken(cell) }
	passed := count(c.values, func(cell string) bool { return counts(cell) && holds(cell) })
	return passed > 0 && 3*passed >= 2*count(c.values, counts)
}

// holdsScores leaves zeros out, since they stand for games not bowled. Differences from an average are often negative.
func (c *candidate) holdsScores() bool { return c.holdsFrom(lowestLikelyScore) }

// holdsGames is holdsScores for a column that might also be a handicap.
func (c *candidate) holdsGames() bool { return c.holdsFrom(90) && !c.countsUp() }

func (c *candidate) holdsFrom(lowest int) bool {
	scores := count(c.values, func(cell string) bool { n, _ := wholeNumber(cell); return n >= lowest && n <= bowling.PerfectScore })
	others := count(c.values, func(cell string) bool { return !RoleGame.IsNotBowled(cell) }) - scores
	return scores > 0 && scores >= others && 10*count(c.values, isNegative) < scores
}

// countsUp holds for row numbers, which may well lie between 40 and 300.
func (c *candidate) countsUp() bool {
	for i := 1; i < len(c.values); i++ {
		before, _ := wholeNumber(c.values[i-1])
		if n, _ := wholeNumber(c.values[i]); n != before+1 {
			return false
		}
	}
	return len(c.values) > 2
}
