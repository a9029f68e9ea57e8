package gamefile

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"strike/internal/bowling"
	"strike/internal/table"
)

const frames = bowling.FrameCount

// guessBalls finds a written line, or a column for each ball or frame.
func (g guesser) guessBalls() {
	if g.take(RoleFrames, func(c *candidate) bool { return c.mostly(isLine) || c.hint != loose && !c.mostly(isSmallNumber) }) != nil {
		return
	}
	for _, family := range g.families() {
		switch titled := keep(family, func(c *candidate) bool { return c.Title != "" }); {
		case len(titled) >= frames-1 && len(titled) <= frames && g.rise(titled):
			assign(RoleIgnore, titled...)
			if len(titled) == frames && len(g.titled(RoleScore)) == 0 {
				titled[frames-1].Role = RoleScore
			}
		case g.guessed(RoleBall, RoleFrame):
		case len(family) >= 2*(frames-1) && g.tryBalls(RoleBall, keep(family, func(c *candidate) bool { return !c.holdsScores() })):
		case len(titled) >= frames && len(titled) <= frames+2:
			g.tryBalls(RoleFrame, titled)
		}
	}
	if !g.guessed(RoleBall, RoleFrame) {
		assignLone(RoleFrames, g.where(func(c *candidate) bool { return c.role == "" && c.mostly(isLine) }))
	}
}

// tryBalls gives columns a role if they have a strike or a spare, or the reader makes games of them that way.
// Flags of 0 and 1 make no likely game, and nor do the points of each frame, which are all below 31.
func (g guesser) tryBalls(role Role, columns []*candidate) bool {
	assign(role, columns...)
	orderByNumbers(columns)
	// The tenth frame's last ball may have a title of its own.
	for _, c := range g.where(func(c *candidate) bool { return says(g.bonus, c.text) && (c.isEmpty() || c.mostly(isBall)) }) {
		c.Role, c.Order, columns = role, math.MaxInt16, append(slices.Clip(columns), c)
	}
	readable := slices.ContainsFunc(g.read(), func(row rowGames) bool { return row.pins() >= lowestLikelyScore })
	cells := keep(pooled(columns).values, isFilled)
	if strings.ContainsAny(strings.Join(cells, ""), "xX×/") || readable && (role == RoleBall || slices.ContainsFunc(cells, isLikelyScore)) {
		return true
	}
	assign("", columns...)
	return false
}

// families groups the columns whose titles differ only in their numbers, as f1_b1 and f10_b3
// do, or 1a and 10c. An untitled column goes with the one before.
func (g guesser) families() (families [][]*candidate) {
	index, shape := map[string]int{}, ""
	for _, c := range g.columns {
		switch {
		case c.Role != "" || c.role == RoleIgnore || c.role.IsProof() || c.Title != "" && !hasDigit(c.Title):
			shape = ""
		case c.Title != "":
			words := strings.FieldsFunc(strings.ToLower(plainText(c.Title)), func(r rune) bool { return !unicode.IsLetter(r) })
			shape = "#" + strings.Join(keep(words, func(word string) bool { return !g.ordinal.MatchString(word) }), " ")
		}
		if _, known := index[shape]; !known && shape != "" {
			index[shape], families = len(families), append(families, nil)
		}
		if shape != "" {
			families[index[shape]] = append(families[index[shape]], c)
		}
	}
	return families
}

// rise holds for columns of running totals.
func (g guesser) rise(columns []*candidate) bool {
	return slices.ContainsFunc(g.sample, func(row table.Row) bool {
		var cells []string
		for _, c := range columns {
			cells = append(cells, row.Cell(c.Place))
		}
		return areRunningTotals(cells)
	})
}

// areRunningTotals holds for numbers that start at 0, and rise to a likely score by no more than a frame can make.
func areRunningTotals(cells []string) bool {
	last := 0
	for _, cell := range cells {
		n, whole := wholeNumber(cell)
		if !whole || n < last || n > last+30 {
			return false
		}
		last = n
	}
	return last >= lowestLikelyScore
}

// orderByNumbers puts columns in the order that their titles give, if they all differ in
// their numbers. A program may have sorted them as text: f1, f10, f2.
func orderByNumbers(columns []*candidate) {
	var orders []int
	for _, c := range columns {
		numbers := append(numbersIn(c.Title), 0, 0)
		if numbers[1] > 3 || numbers[0] == 0 || slices.Contains(orders, numbers[0]*10+numbers[1]) {
			return
		}
		orders = append(orders, numbers[0]*10+numbers[1])
	}
	for i, c := range columns {
		c.Order = orders[i]
	}
}
