package gamefile

import "slices"

// hasRowPerFrame reports whether the rows are frames, whose running totals would pass for games.
func (h header) hasRowPerFrame() bool {
	return slices.ContainsFunc(h.columns, func(c *column) bool {
		numbers := c.hint == frameNumber || c.role == RoleFrames
		return numbers && c.mostly(isSmallNumber) && slices.Contains(c.values, "1") && slices.Contains(c.values, "2")
	})
}

func (v *vocabulary) guessScore(h header) {
	switch {
	case h.hasRowPerFrame() || h.guessed(RoleScore):
	case h.guessed(RoleGame, RoleBowlerScore):
		h.takeBest(RoleScore, func(c *column) bool { return c.hint != loose && h.standsAlone(c, RoleGame, RoleBowlerScore) })
	case h.isReleased() && h.guessed(RoleFrames):
		// The first release ignored a column such as Total, which may include a handicap.
		h.takeBest(RoleScore, func(c *column) bool { return c.hint == released })
		if !h.guessed(RoleScore) {
			h.takeBest(RoleScore, func(c *column) bool { return h.standsAlone(c, RoleFrames) })
		}
	case h.guessed(RoleFrames, RoleFrame, RoleBall):
		// Of several columns with one title, all but the last are running totals.
		backward := header{columns: slices.Clone(h.columns)}
		slices.Reverse(backward.columns)
		backward.takeBest(RoleScore, func(c *column) bool { return c.hint != loose || c.holdsScores() })
	default:
		v.guessLoneScore(h)
	}
}

// guessLoneScore is for a table with nothing but totals. A Total beside an average is that of
// several games, if the table has no dates or counts its games.
func (v *vocabulary) guessLoneScore(h header) {
	counted := slices.ContainsFunc(h.columns, func(c *column) bool {
		return v.gameCount.MatchString(keyword(c.title)) && c.mostly(isSmallNumber)
	})
	isStandings := (counted || !h.guessed(RoleDate)) && slices.ContainsFunc(h.columns, func(c *column) bool { return c.hint == derived && c.holdsScores() })
	h.takeBest(RoleScore, func(c *column) bool { return c.hint != loose || c.holdsScores() && !isStandings })
	if !h.guessed(RoleScore) {
		games := h.where(func(c *column) bool { return c.hint == gameNumber && c.holdsScores() && !c.countsUp() })
		assign(RoleGame, games...)
		return
	}
	// Score may stand once for each game, or once beside each of several names.
	first := h.columns[slices.IndexFunc(h.columns, func(c *column) bool { return c.guess == RoleScore })]
	for _, c := range h.where(func(c *column) bool { return c.hint != loose && c.meaning == first.meaning && c.holdsScores() }) {
		c.guess = RoleScore
		h.takeTableBefore(c)
	}
}

// standsAlone reports whether some row has a score in this column, and nothing in those with the roles.
func (h header) standsAlone(score *column, roles ...Role) bool {
	for i, cell := range score.values {
		beside := func(c *column) bool { return slices.Contains(roles, c.guess) && isFilled(c.values[i]) }
		if isLikelyScore(cell) && !slices.ContainsFunc(h.columns, beside) {
			return true
		}
	}
	return false
}

// takeTableBefore finds the names or the dates of a second table that stands beside the first.
func (h header) takeTableBefore(score *column) bool {
	var taken []Role
	for _, c := range slices.Backward(h.columns[:slices.Index(h.columns, score)]) {
		if c.guess == RoleGame || c.guess == RoleScore {
			break
		}
		if (c.role == RoleBowler || c.role == RoleDate && c.hint != loose) && !slices.Contains(taken, c.role) {
			c.guess, taken = c.role, append(taken, c.role)
		}
	}
	return len(taken) > 0
}
