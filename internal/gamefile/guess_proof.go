package gamefile

import "slices"

// read applies the roles that the columns have so far to the sample.
func (g guesser) read() []rowGames {
	var columns []Column
	for _, c := range g.columns {
		columns = append(columns, c.Column)
	}
	r, all := newTableReader(g.vocabulary, Mapping{Columns: columns}), make([]rowGames, len(g.sample))
	for i, row := range g.sample {
		r.Row = row
		all[i], _ = r.games()
	}
	return all
}

// readAsGames reads the sample as if some columns were its games, and it had no others.
func (g guesser) readAsGames(columns ...*candidate) []rowGames {
	g.columns = nil
	for _, c := range columns {
		g.columns = append(g.columns, &candidate{Column: Column{Place: c.Place, Role: RoleGame}})
	}
	return g.read()
}

// proves reports whether a column, as a total or an average, agrees with the games in most rows that have both.
func (c *candidate) proves(role Role, games []rowGames, handicaps ...*candidate) bool {
	var rows, agreeing int
	for i, row := range games {
		figure := valueOf(c.values[i])
		if figure == 0 || len(row.games) == 0 {
			continue
		}
		var pins []float64
		for _, handicap := range handicaps {
			pins = append(pins, valueOf(handicap.values[i]))
		}
		if rows++; row.agreesWith(role, c.Place, figure, pins) {
			agreeing++
		}
	}
	// An average may be the season's, and agree now and then by chance.
	return agreeing > 0 && (2*agreeing > rows || 2*agreeing == rows && role == RoleTotal)
}

// guessScore finds the one game of a row, or the total that checks its balls.
func (g guesser) guessScore() {
	handicaps := g.titled(RoleHandicap)
	// In standings, a Total is that of several games.
	sumsUp := g.has(func(c *candidate) bool {
		return c.hint == gameCount && c.mostly(isSmallNumber) || c.role == RoleAverage && !c.isEmpty() && !g.guessed(RoleDate)
	})
	switch {
	case g.guessed(RoleScore, RoleGame, RoleBowlerScore):
	case g.hasGames():
		// Another column than the one that the balls add up to may be a running total, or include a handicap.
		games := g.read()
		if g.take(RoleScore, func(c *candidate) bool { return c.proves(RoleTotal, games) }) == nil {
			g.take(RoleScore, func(c *candidate) bool {
				return c.hint != loose || c.holdsScores() && len(handicaps) == 0 && !g.guessed(RoleFrames)
			})
		}
	case g.take(RoleScore, func(c *candidate) bool { return c.hint != loose || c.holdsScores() && !sumsUp }) != nil:
		// If the score is another column with its handicap, that other is the game.
		score := g.columns[slices.IndexFunc(g.columns, func(c *candidate) bool { return c.Role == RoleScore })]
		for _, c := range g.where(func(c *candidate) bool { return len(handicaps) > 0 && c.role != RoleIgnore && c.holdsGames() }) {
			if games := g.readAsGames(c); score.Role != "" && !slices.Equal(c.values, score.values) && score.proves(RoleTotal, games, handicaps...) {
				score.Role, c.Role = "", RoleScore
			}
		}
	case g.guessed(RoleDate) || g.guessed(RoleBowler) && !g.has(func(c *candidate) bool { return c.Title != "" }):
		assignLone(RoleScore, g.where(func(c *candidate) bool { return c.role == "" && c.holdsScores() && !c.countsUp() }))
	}
}

// guessProof finds the totals and averages of a row's games, and any handicap that they include.
func (g guesser) guessProof() {
	games, handicaps := g.read(), g.titled(RoleHandicap)
	isSeries := count(g.columns, func(c *candidate) bool { return c.Role == RoleGame && c.Date == "" }) > 1
	for _, c := range g.where(func(c *candidate) bool { return c.mostly(isNumber) }) {
		unknown := isSeries && (c.role == "" || c.role == RoleHandicap)
		switch {
		case (unknown || c.role == RoleScore || c.role == RoleTotal) && c.proves(RoleTotal, games, handicaps...):
			c.Role = RoleTotal
		case (unknown || c.role == RoleAverage) && c.proves(RoleAverage, games, handicaps...):
			c.Role = RoleAverage
		}
	}
	// A total is taken at its word if nothing else proves a series, or if a dated table has
	// nothing but totals. Its rows are then doubts, and not taken or dropped unseen.
	onlyTotals := g.guessed(RoleDate) && !g.hasGames()
	handicapped := g.readAsGames(keep(g.titled(RoleTotal), (*candidate).holdsGames)...)
	addsOtherGames := func(c *candidate) bool {
		return c.accumulates(games) || !c.holdsGames() && c.proves(RoleTotal, handicapped)
	}
	totals := g.where(func(c *candidate) bool {
		saysTotal := c.role == RoleScore || c.role == RoleTotal && (c.hint != loose || onlyTotals)
		return saysTotal && !c.mostly(isSmallNumber) && c.mostly(isNumber) && !addsOtherGames(c)
	})
	if len(totals) > 0 && (isSeries && !g.guessed(RoleTotal, RoleAverage) || onlyTotals) {
		totals[0].Role = RoleTotal
		// Bonuses, deductions and pins carried over go by any title.
		extras := g.where(func(c *candidate) bool {
			return c.role == "" && c.Place > 0 && c.Place < totals[0].Place && c.mostly(isNumber) && !c.holdsScores()
		})
		if totals[0].proves(RoleTotal, games, slices.Concat(handicaps, extras)...) {
			assign(RoleHandicap, extras...)
		}
	}
	if g.guessed(RoleTotal, RoleAverage) {
		assign(RoleHandicap, g.titled(RoleHandicap)...)
	}
}

// accumulates holds for a total that runs on from row to row.
func (c *candidate) accumulates(games []rowGames) bool {
	steps := 0
	for i := 1; i < len(games); i++ {
		if pins := games[i].pins(); pins > 0 && valueOf(c.values[i])-valueOf(c.values[i-1]) == float64(pins) {
			steps++
		}
	}
	return steps > 0 && 2*steps >= len(games)
}
