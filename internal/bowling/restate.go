package bowling

// Earlier returns a bowler's result in an earlier game of the series, by its number from 1.
// A game that is known only as part of a sum counts as not bowled.
func (s Sheet) Earlier(bowler, game int) Result {
	if !s.has(bowler) || game <= s.summedGames || game >= s.GameNumber() {
		return Result{}
	}
	return s.bowlers[bowler].earlier.listed[game-s.summedGames-1]
}

// Restate gives a bowler another score for a game that they finished: an earlier one, or
// this one until its balls next change. Undo does not take it back.
func (s Sheet) Restate(bowler, game, score int) (Sheet, error) {
	current := game == s.GameNumber() && s.has(bowler) && s.bowlers[bowler].Game.Finished()
	if !current && !s.Earlier(bowler, game).Bowled || score < 0 || score > PerfectScore {
		return s, ErrNoSuchGame
	}
	s.bowlers = s.Bowlers()
	switch b, result := &s.bowlers[bowler], (Result{int16(score), true}); {
	case !current:
		b.earlier.listed[game-s.summedGames-1] = result
	case score == b.Game.Total():
		b.restated = Result{}
	default:
		b.restated = result
	}
	return s, nil
}

// Rewrite replaces a bowler's balls with a game under the same scoring. Earlier corrections can then no longer be undone.
func (s Sheet) Rewrite(bowler int, game Game) Sheet {
	if s.bowlers[bowler].Game != game {
		s.amendments = nil
	}
	s.bowlers = s.Bowlers()
	s.bowlers[bowler].Game, s.bowlers[bowler].restated = game, Result{}
	return s
}
