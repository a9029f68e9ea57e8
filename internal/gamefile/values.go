package gamefile

import (
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/internal/table"
)

const (
	// sampleRows is how many rows are looked at to guess what the columns hold.
	sampleRows = 50
	// lowestLikelyScore keeps counts and handicaps from being guessed as scores. Lower scores are still read.
	lowestLikelyScore = 40
)

// sample gives each column its first values, and adds the columns that have values but no title.
func (v *vocabulary) sample(h *header, rows []table.Row) {
	rows = rows[:min(len(rows), sampleRows)]
	if next := slices.IndexFunc(rows, func(row table.Row) bool { return v.isHeader(row.Cells) }); next > 0 {
		rows = rows[:next]
	}
	rows = slices.DeleteFunc(slices.Clone(rows), func(row table.Row) bool {
		return !h.isReleased() && slices.ContainsFunc(row.Cells[:min(2, len(row.Cells))], v.namesNoBowler)
	})
	for _, row := range rows {
		for len(h.columns) < len(row.Cells) {
			h.columns = append(h.columns, &column{})
		}
	}
	for i, c := range h.columns {
		for _, row := range rows {
			c.values = append(c.values, row.Cell(i))
		}
	}
}

func (v *vocabulary) isHeader(cells []string) bool { return v.oneRow(cells).certainty == gamesHeader }

func (v *vocabulary) isSummary(cell string) bool {
	return len(cell) < 40 && hasLetter(cell) && v.summary.MatchString(keyword(cell))
}

// namesNoBowler also holds for a team's own rows, and for the score that stands in for an absent bowler.
func (v *vocabulary) namesNoBowler(cell string) bool {
	return v.isSummary(cell) || len(cell) < 40 && hasLetter(cell) && v.notBowler.MatchString(keyword(cell))
}

func isFilled(cell string) bool { return !isBlank(cell) }

func (c *column) isEmpty() bool { return !slices.ContainsFunc(c.values, isFilled) }

// mostly reports whether the column has values, of which two in three pass a test. The rest may be slips.
func (c *column) mostly(holds func(string) bool) bool {
	passed := count(c.values, func(cell string) bool { return isFilled(cell) && holds(cell) })
	return passed > 0 && 3*passed >= 2*count(c.values, isFilled)
}

// holdsScores leaves zeros out, since they stand for games not bowled.
func (c *column) holdsScores() bool {
	scores := count(c.values, isLikelyScore)
	zeros := count(c.values, func(cell string) bool { value, ok := number(cell); return ok && value == 0 })
	return scores > 0 && 3*scores >= 2*(count(c.values, isFilled)-zeros) && !c.hasNegative()
}

func (c *column) hasNegative() bool {
	return slices.ContainsFunc(c.values, func(cell string) bool { value, _ := number(cell); return value < 0 })
}

// countsUp holds for row numbers, which may well lie between 40 and 300.
func (c *column) countsUp() bool {
	for i := 1; i < len(c.values); i++ {
		before, _ := wholeNumber(c.values[i-1])
		if n, _ := wholeNumber(c.values[i]); n != before && n != before+1 {
			return false
		}
	}
	return len(c.values) > 2
}

func isLikelyScore(cell string) bool {
	score, whole := wholeNumber(cell)
	return whole && score >= lowestLikelyScore && score <= bowling.PerfectScore
}

func isSmallNumber(cell string) bool {
	n, whole := wholeNumber(cell)
	return whole && n >= 0 && n < lowestLikelyScore
}

func isLine(cell string) bool {
	if len(cell) < bowling.FrameCount {
		return false
	}
	game, err := bowling.ParseLine(plainText(cell), bowling.Standard)
	return err == nil && game.Finished()
}

func isBall(cell string) bool {
	mark := strings.ToUpper(ballMark(cell))
	return mark == "10" || len([]rune(strings.Trim(mark, "S()"))) == 1 && strings.ContainsAny(mark, "0123456789X×/-FG①②③④⑤⑥⑦⑧")
}

func isName(cell string) bool {
	_, err := bowling.ParseFullName(cell)
	return err == nil && hasLetter(cell) && !hasDigit(cell)
}
