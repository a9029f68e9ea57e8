package gamefile

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"strike/internal/bowling"
)

const frames = bowling.FrameCount

// guessBalls finds a written line, or a column for each ball or frame.
func (g guesser) guessBalls() {
	if g.take(RoleFrames, func(c *candidate) bool { return c.mostly(isLine) || c.hint != loose && !c.mostly(isSmallNumber) }) != nil {
		return
	}
	families := g.families()
	for _, family := range families {
		if !g.guessed(RoleBall, RoleFrame) && (family[0].role != RoleGame || strings.HasSuffix(keyword(family[0].text), "st")) {
			g.guessBallsOrFrames(family)
		}
	}
	for _, family := range families {
		if family[0].Role == "" && len(family) >= frames-1 && len(family) <= frames && rises(family) {
			assign(RoleIgnore, family...)
			if len(family) == frames && len(g.where(func(c *candidate) bool { return c.role == RoleScore })) == 0 {
				family[frames-1].Role = RoleScore
			}
		}
	}
	if !g.guessed(RoleBall, RoleFrame) {
		assignLone(RoleFrames, g.where(func(c *candidate) bool { return c.role == "" && c.mostly(isLine) }))
	}
}

// families groups the columns whose titles differ only in their numbers. An untitled column goes with the one before.
func (g guesser) families() (families [][]*candidate) {
	index, shape := map[string]int{}, ""
	for _, c := range g.columns {
		if c.Role != "" || c.role == RoleIgnore || c.role.IsProof() {
			shape = ""
		} else if c.Title != "" {
			shape = shapeOf(c.Title)
		}
		if shape == "" {
			continue
		}
		if _, known := index[shape]; !known {
			index[shape], families = len(families), append(families, nil)
		}
		families[index[shape]] = append(families[index[shape]], c)
	}
	return families
}

// shapeOf is the same for f1_b1 and f10_b3, or for 1a and 10c. It is empty for a title without a number.
func shapeOf(title string) string {
	if !hasDigit(title) {
		return ""
	}
	words := strings.FieldsFunc(strings.ToLower(plainText(title)), func(r rune) bool { return !unicode.IsLetter(r) })
	return "#" + strings.Join(slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains([]string{"a", "b", "c", "st", "nd", "rd", "th", "first", "second", "third", "bonus", "fill", "extra"}, word)
	}), " ")
}

func (g guesser) guessBallsOrFrames(family []*candidate) {
	holdsBalls := func(c *candidate) bool { return c.isEmpty() || c.mostly(isBall) }
	balls := slices.DeleteFunc(slices.Clone(family), func(c *candidate) bool { return !holdsBalls(c) })
	// Columns of 0 and 1 say whether a ball was a split, or a pin fell.
	beyondFlags := func(c *candidate) bool {
		return slices.ContainsFunc(c.values, func(cell string) bool { return isFilled(cell) && cell != "0" && cell != "1" })
	}
	role, columns := RoleFrame, slices.DeleteFunc(slices.Clone(family), func(c *candidate) bool { return c.Title == "" })
	if len(balls) >= 2*(frames-1) && slices.ContainsFunc(balls, beyondFlags) {
		role, columns = RoleBall, balls
	} else if len(columns) < frames || len(columns) > frames+2 || !holdFrames(columns) {
		return
	}
	// The tenth frame's last ball may have a title of its own.
	for _, c := range g.columns[slices.Index(g.columns, columns[len(columns)-1])+1:] {
		if !says(g.bonus, c.text) || !holdsBalls(c) {
			break
		}
		c.Role, c.Order = role, math.MaxInt16
	}
	assign(role, columns...)
	orderByNumbers(columns)
}

// holdFrames tells frames from games, from running totals, and from the points that each frame made.
func holdFrames(columns []*candidate) bool {
	var marks, high, impossible, cells int
	for _, c := range columns[:frames-1] {
		for _, cell := range c.values {
			switch n, whole := wholeNumber(cell); {
			case isMissing(cell):
				continue
			case !whole && isFilled(cell) && strings.ContainsAny(plainText(cell), "xX×/-, |"):
				marks++
			case n > 99:
				impossible++
			case n > 30:
				high++
			}
			cells++
		}
	}
	return marks+high > 0 && 10*impossible < cells && (marks > 0 || !rises(columns))
}

// rises holds for columns of running totals.
func rises(columns []*candidate) bool {
	rows := 0
	for i := range columns[0].values {
		var cells []string
		for _, c := range columns {
			cells = append(cells, c.values[i])
		}
		if areRunningTotals(cells) {
			rows++
		} else if count(cells, isNumber) == len(cells) {
			return false
		}
	}
	return rows > 0
}

// areRunningTotals holds for numbers that start at 0 and rise by no more than a frame can make.
func areRunningTotals(cells []string) bool {
	last := 0
	for _, cell := range cells {
		n, whole := wholeNumber(cell)
		if !whole || n < last || n > last+30 {
			return false
		}
		last = n
	}
	return last > frames
}

// orderByNumbers puts columns in the order that their titles give, if they all differ in
// their numbers. A program may have sorted them as text: f1, f10, f2.
func orderByNumbers(columns []*candidate) {
	var highest [2]int
	numbers := make([][2]int, len(columns))
	for i, c := range columns {
		copy(numbers[i][:], numbersIn(c.Title))
		if highest = [2]int{max(highest[0], numbers[i][0]), max(highest[1], numbers[i][1])}; slices.Contains(numbers[:i], numbers[i]) || numbers[i][0] == 0 {
			return
		}
	}
	for i, c := range columns {
		if highest[0] < highest[1] { // "Ball 2 of frame 10"
			slices.Reverse(numbers[i][:])
		}
		c.Order = numbers[i][0]*10 + numbers[i][1]
	}
}
