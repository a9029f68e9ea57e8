package gamefile

import (
	"slices"
	"strings"

	"strike/internal/bowling"
)

// guessRoles gives every column a role. It never looks at the player's choices, so that keys stay the same.
func (v *vocabulary) guessRoles(h header) {
	v.splitNamedGames(h)
	h.takeBest(RoleDate, func(c *column) bool { return c.hint != loose || c.mostly(v.looksLikeDate) })
	h.takeBest(RoleBowler, func(c *column) bool {
		return h.isReleased() || !c.isEmpty() || len(c.values) == sampleRows || !h.hasScores()
	})
	h.takeBest(RoleFrames, func(c *column) bool {
		return c.mostly(isLine) || c.hint == released && (!c.mostly(isSmallNumber) || !h.hasScores())
	})
	if !h.isReleased() || !h.guessed(RoleFrames) {
		v.guessParts(h)
		v.guessNumbered(h)
	}
	v.guessScore(h)
	h.takeBest(RoleScoring, func(c *column) bool {
		return h.isReleased() || c.mostly(func(cell string) bool { _, known := readScoring(cell); return known })
	})
	h.takeBest(RoleLeaves, func(c *column) bool {
		return h.isReleased() || c.mostly(func(cell string) bool { return strings.HasPrefix(cell, "[") })
	})
	h.takeBest(RoleVersion, func(*column) bool { return h.isReleased() })
	for _, role := range detailRoles() {
		h.takeBest(role, func(c *column) bool {
			counts := c.hint == loose || role == RoleBowlingBall && h.hasRowPerFrame()
			return !counts || c.mostly(isName)
		})
	}
	v.guessFromValues(h)
	for _, c := range h.columns {
		if c.guess == "" {
			c.guess = RoleIgnore
		}
	}
}

func (h header) guessed(roles ...Role) bool {
	return slices.ContainsFunc(h.columns, func(c *column) bool { return slices.Contains(roles, c.guess) })
}

func (h header) hasScores() bool {
	return slices.ContainsFunc(h.columns, func(c *column) bool { return (c.role == RoleScore || c.role == RoleGame) && c.holdsScores() })
}

// where lists the columns without a role yet that pass a test.
func (h header) where(holds func(*column) bool) []*column {
	return slices.DeleteFunc(slices.Clone(h.columns), func(c *column) bool { return c.guess != "" || !holds(c) })
}

func assign(role Role, columns ...*column) {
	for _, c := range columns {
		c.guess = role
	}
}

// takeBest gives a role to the column with the best title for it.
func (h header) takeBest(role Role, fits func(*column) bool) {
	candidates := h.where(func(c *column) bool { return c.role == role && fits(c) })
	if len(candidates) == 0 {
		return
	}
	best := slices.MinFunc(candidates, func(a, b *column) int { return a.rank - b.rank })
	best.guess = role
	// Two columns called "date" are for the player to choose between.
	if h.isReleased() && keyword(best.title) == string(role) && best.hint == released {
		assign(role, h.where(func(c *column) bool { return c.meaning == best.meaning })...)
	}
}

// guessParts finds a date or a name that is spread over several columns.
func (v *vocabulary) guessParts(h header) {
	part := func(want hint) []*column { return h.where(func(c *column) bool { return c.hint == want }) }
	if !h.guessed(RoleBowler) {
		assign(RoleBowler, part(namePart)...)
	}
	if years, months, days := part(yearPart), part(monthPart), part(dayPart); !h.guessed(RoleDate) && len(years)*len(months)*len(days) == 1 {
		assign(RoleDate, years[0], months[0], days[0])
	}
	if !h.guessed(RoleDate) {
		// A tenth frame such as 10 8 1 would pass for a date.
		dates := h.where(func(c *column) bool {
			return (c.role == "" && firstNumber(c.title) < bowling.FrameCount || c.hint == dayPart) && c.mostly(v.looksLikeDate)
		})
		if len(dates) == 1 {
			assign(RoleDate, dates...)
		}
	}
}

// guessFromValues reads columns whose titles are unknown, where only one reading is likely.
func (v *vocabulary) guessFromValues(h header) {
	unknown := func(holds func(*column) bool) []*column {
		return h.where(func(c *column) bool { return c.role == "" && holds(c) })
	}
	if lines := unknown(func(c *column) bool { return c.mostly(isLine) }); len(lines) == 1 && !h.guessed(RoleFrames, RoleFrame, RoleBall, RoleGame) {
		assign(RoleFrames, lines...)
	}
	names := unknown(func(c *column) bool { return c.mostly(isName) })
	foreign := !slices.ContainsFunc(h.columns, func(c *column) bool { return c.role != "" && c.role != RoleIgnore })
	if len(names) == 1 && !h.guessed(RoleBowler, RoleBowlerScore) && (foreign || names[0].title == "") {
		assign(RoleBowler, names...)
	}
	if !h.guessed(RoleDate) || h.hasRowPerFrame() || h.guessed(RoleScore, RoleGame, RoleBowlerScore, RoleFrames, RoleFrame, RoleBall) {
		return
	}
	scores := unknown(func(c *column) bool { return c.holdsScores() && !c.countsUp() })
	unnamed := func(c *column) bool { _, err := bowling.ParseFullName(c.title); return err != nil || hasDigit(c.title) }
	switch {
	case len(scores) == 1:
		assign(RoleScore, scores...)
	case h.has(RoleDate) && !h.guessed(RoleBowler) && len(names) == 0 && !slices.ContainsFunc(scores, unnamed):
		assign(RoleBowlerScore, scores...)
	}
}
