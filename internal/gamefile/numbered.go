package gamefile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"strike/internal/bowling"
)

// minBallColumns is two for each frame but the last.
const minBallColumns = 18

// guessNumbered finds the columns that come in a sequence: balls, frames and the games of a series.
func (v *vocabulary) guessNumbered(h header) {
	families := h.families()
	for _, family := range families {
		if !h.guessed(RoleBall, RoleFrame) {
			h.guessBallsOrFrames(family)
		}
	}
	for _, family := range families {
		if len(family) >= bowling.FrameCount-1 && len(family) <= bowling.FrameCount && rises(family) {
			assign(RoleIgnore, family...)
			if len(family) == bowling.FrameCount && !h.has(RoleScore) {
				assign(RoleScore, family[len(family)-1])
			}
		}
	}
	if h.guessed(RoleBall, RoleFrame) || h.hasRowPerFrame() {
		return
	}
	games := h.where(func(c *column) bool { return c.role == RoleGame })
	if len(games) == 0 && h.guessed(RoleBowler) && !h.guessed(RoleDate) {
		games = h.where(func(c *column) bool { return v.looksLikeDate(c.title) && (c.isEmpty() || c.holdsScores()) })
	}
	for _, family := range families {
		// Unknown words with numbers are games only beside a date: on a tab of standings they are rounds.
		bare := !hasLetter(family[0].title)
		if len(games) == 0 && len(family) > 1 && family[0].guess == "" && firstNumber(family[0].title) == 1 && family[0].holdsScores() &&
			(bare || h.guessed(RoleDate)) {
			games = slices.DeleteFunc(family, func(c *column) bool { return c.title == "" })
		}
	}
	v.guessGames(h, games)
}

// families groups the columns whose titles differ only in their numbers. An untitled column goes with the one before.
func (h header) families() [][]*column {
	var families [][]*column
	index, shape := map[string]int{}, ""
	for _, c := range h.columns {
		if c.guess != "" || c.hint == derived {
			shape = ""
			continue
		}
		if c.fullTitle() != "" {
			shape = shapeOf(c.fullTitle())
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

func numbersIn(title string) (numbers []int) {
	for digits := range strings.FieldsFuncSeq(plainText(title), func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

// firstNumber is the first number in a title, or 0.
func firstNumber(title string) int { return append(numbersIn(title), 0)[0] }

func (h header) guessBallsOrFrames(family []*column) {
	if family[0].role == RoleGame && !strings.HasSuffix(keyword(family[0].title), "st") {
		return
	}
	balls := slices.DeleteFunc(slices.Clone(family), func(c *column) bool { return !c.isEmpty() && !c.mostly(isBall) })
	// Each frame may have a third column with its running total, which can start as small as a ball.
	if len(family) >= 3*bowling.FrameCount && len(balls) < 3*bowling.FrameCount {
		balls = nil
		for i, c := range family[:min(len(family), 3*bowling.FrameCount+1)] {
			if i%3 != 2 && i < 3*bowling.FrameCount || i == 3*bowling.FrameCount-1 && len(family) > 3*bowling.FrameCount {
				balls = append(balls, c)
			}
		}
		if slices.ContainsFunc(balls, (*column).holdsScores) {
			return
		}
	}
	frames := slices.DeleteFunc(slices.Clone(family), func(c *column) bool { return c.title == "" })
	switch {
	case len(balls) >= minBallColumns && !onlyFlags(balls):
		assign(RoleBall, balls...)
		h.takeBonus(RoleBall, balls)
	case len(frames) >= bowling.FrameCount && len(frames) <= bowling.FrameCount+2 && holdFrames(frames):
		assign(RoleFrame, frames...)
		h.takeBonus(RoleFrame, frames)
	}
}

// takeBonus adds the tenth frame's last ball, where it has a title of its own.
func (h header) takeBonus(role Role, columns []*column) {
	for _, c := range h.columns[slices.Index(h.columns, columns[len(columns)-1])+1:] {
		word := keyword(c.title)
		if !slices.ContainsFunc([]string{"bonus", "fill", "extra", "보너스"}, func(s string) bool { return strings.Contains(word, s) }) ||
			!c.isEmpty() && !c.mostly(isBall) {
			return
		}
		c.guess = role
	}
}

// onlyFlags holds for columns of 0 and 1, which say whether a ball was a split or a pin fell.
func onlyFlags(columns []*column) bool {
	return !slices.ContainsFunc(columns, func(c *column) bool {
		return slices.ContainsFunc(c.values, func(cell string) bool { return isFilled(cell) && cell != "0" && cell != "1" })
	})
}

// holdFrames tells frames from games, from running totals, and from the points that each frame made.
func holdFrames(columns []*column) bool {
	var marks, high, impossible, cells int
	for _, c := range columns[:bowling.FrameCount-1] {
		for _, cell := range c.values {
			n, whole := wholeNumber(cell)
			switch {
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

// rises holds for running totals, which never fall along a row.
func rises(columns []*column) bool {
	rows := 0
	for i := range columns[0].values {
		last := 0
		for place, c := range columns {
			n, whole := wholeNumber(c.values[i])
			if !whole {
				break
			}
			if n < last || place == 0 && n > 30 {
				return false
			}
			if last = n; place == len(columns)-1 && n > 0 {
				rows++
			}
		}
	}
	return rows > 0
}
