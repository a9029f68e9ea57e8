package gamefile

import (
	"slices"
)

// gamesIn reads some columns as games, in each row of the sample.
func (g guesser) gamesIn(columns []*candidate) []rowGames {
	var mapping Mapping
	for _, c := range columns {
		mapping.Columns = append(mapping.Columns, Column{Place: c.Place, Role: RoleGame})
	}
	return g.readSample(mapping)
}

// guessedGames reads the sample by the roles that there are so far.
func (g guesser) guessedGames() []rowGames {
	var mapping Mapping
	for _, c := range g.columns {
		mapping.Columns = append(mapping.Columns, c.Column)
	}
	return g.readSample(mapping)
}

func (g guesser) readSample(mapping Mapping) []rowGames {
	r, all := newTableReader(g.vocabulary, mapping), make([]rowGames, len(g.sample))
	for i, row := range g.sample {
		r.Row = row
		all[i], _ = r.games()
	}
	return all
}

// proves reports whether a column, as a total or an average, agrees with the games in most rows that have both.
func (g guesser) proves(c *candidate, role Role, games []rowGames, handicap *candidate) bool {
	var rows, agreeing int
	for i, row := range games {
		figure, _ := number(c.values[i])
		if figure == 0 || len(row.games) == 0 {
			continue
		}
		var handicaps []float64
		if handicap != nil {
			pins, _ := number(handicap.values[i])
			handicaps = append(handicaps, pins)
		}
		if rows++; row.agreesWith(role, figure, handicaps) {
			agreeing++
		}
	}
	// An average may be the season's, and agree now and then by chance.
	return agreeing > 0 && (2*agreeing > rows || 2*agreeing == rows && role == RoleTotal)
}

// guessScoreOfBalls prefers a column that the balls add up to. Another may be a running total, or include a handicap.
func (g guesser) guessScoreOfBalls() {
	games := g.guessedGames()
	if g.take(RoleScore, func(c *candidate) bool { return g.proves(c, RoleTotal, games, nil) }) != nil {
		return
	}
	handicapped := g.guessed(RoleFrames) || len(g.where(func(c *candidate) bool { return c.role == RoleHandicap })) > 0
	g.take(RoleScore, func(c *candidate) bool { return c.hint != loose || c.holdsScores() && !handicapped })
}

// guessProof finds the totals and averages of a row's games, and any handicap that they include.
func (g guesser) guessProof() {
	games := g.guessedGames()
	handicaps := append([]*candidate{nil}, g.where(func(c *candidate) bool {
		return c.role == RoleHandicap || c.role == "" && c.mostly(isNumber) && !c.holdsGames()
	})...)
	var series []*candidate
	for _, c := range g.columns {
		if c.Role == RoleGame && c.Date == "" {
			series = append(series, c)
		}
	}
	for _, c := range g.where(func(c *candidate) bool { return c.mostly(isNumber) }) {
		roles := map[Role][]Role{RoleScore: {RoleTotal}, RoleTotal: {RoleTotal}, RoleAverage: {RoleAverage}}[c.role]
		if (c.role == "" || c.role == RoleHandicap) && len(series) > 1 {
			roles = []Role{RoleTotal, RoleAverage}
		}
		for _, role := range roles {
			// A column whose title is unknown has to agree as it stands: among many, some pair would by chance.
			for _, handicap := range handicaps[:min(len(handicaps), 8)] {
				if c.Role == "" && (handicap == nil || c.role != "" && handicap != c) && g.proves(c, role, games, handicap) {
					if c.Role = role; handicap != nil {
						handicap.Role = RoleHandicap
					}
				}
			}
		}
	}
	if g.guessDisagreeingTotal(len(series) > 1); g.guessed(RoleTotal, RoleAverage) {
		g.take(RoleHandicap, func(*candidate) bool { return true })
	}
}

// guessDisagreeingTotal takes a column at its word if nothing else proves a series, or if a dated
// table has nothing but totals. Its rows are then doubts, and not dropped or taken unseen.
func (g guesser) guessDisagreeingTotal(hasSeries bool) {
	onlyTotals := g.guessed(RoleDate) && !slices.ContainsFunc(g.columns, func(c *candidate) bool { return c.Role.GivesGames() }) && !g.hasRowPerFrame()
	totals := g.where(func(c *candidate) bool {
		large := c.mostly(func(cell string) bool {
			value, ok := number(cell)
			return ok && (value == 0 || value >= lowestLikelyScore)
		})
		return large && (c.role == RoleScore || c.role == RoleTotal && (c.hint != loose || onlyTotals))
	})
	if len(totals) > 0 && (hasSeries && !g.guessed(RoleTotal, RoleAverage) || onlyTotals) {
		totals[0].Role = RoleTotal
	}
}
