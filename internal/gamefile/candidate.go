package gamefile

import (
	"slices"
	"strings"

	"strike/internal/bowling"
)

// candidate is a column while its role is guessed. It has none until then.
type candidate struct {
	Column
	title
	// values has its cell in each row of the sample.
	values []string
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

func (c *candidate) isPartOf(whole *candidate) bool {
	parts := 0
	for i, cell := range c.values {
		if strings.Contains(keyword(whole.values[i]), keyword(cell)) {
			parts++
		}
	}
	return 2*parts > len(c.values)
}

// numbersFrames holds for the column that says that the rows are frames, whose running totals would pass for games.
func (c *candidate) numbersFrames() bool {
	return (c.hint == frameNumber || c.role == RoleFrames) && c.mostly(isSmallNumber) && slices.Contains(c.values, "1") && slices.Contains(c.values, "2")
}

func (c *candidate) isDistinct() bool {
	values := slices.Sorted(slices.Values(keep(c.values, isFilled)))
	return len(values) == len(slices.Compact(values))
}
