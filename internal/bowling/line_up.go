package bowling

import "slices"

// Listed is a bowler as a line-up has them.
type Listed struct {
	Profile
	// Row is their place on the sheet, from 0, or -1 if they are new to it.
	Row int
	// Waits keeps them out of this game.
	Waits bool
	// Earlier has their result in each game before this one.
	Earlier []Result
	// Score is their result in this one, if it is known. It stands in for the total of a finished game's balls.
	Score Result
}

// WithLineUp gives the sheet these bowlers and no others, with the balls that they have on it.
// It stays as it is for a line-up in which nobody would bowl.
func (s Sheet) WithLineUp(handicap Handicap, lineUp []Listed) Sheet {
	next := s
	next.handicap, next.bowlers = handicap, nil
	for _, listed := range lineUp {
		bowler := Bowler{Game: NewGame(s.scoring)}
		if s.has(listed.Row) {
			bowler = s.bowlers[listed.Row]
		}
		if listed.Waits && bowler.Presence == Bowling {
			bowler.Presence = Waiting
		}
		bowler.Profile, bowler.earlier, bowler.restated = listed.Profile, earlierGames{}, Result{}
		if bowler.Game.Finished() && int(listed.Score.Pins) != bowler.Game.Total() {
			bowler.restated = listed.Score
		}
		for game, result := range listed.Earlier {
			bowler.earlier.add(result, min(game, maxListed))
		}
		next.listedGames = min(len(listed.Earlier), maxListed)
		next.summedGames, next.bowlers = len(listed.Earlier)-next.listedGames, append(next.bowlers, bowler)
	}
	if !next.hasPlayers() {
		return s
	}
	if !next.SameNames(s) {
		next.amendments = nil // They name bowlers by their rows.
	}
	return next
}

// SameNames reports whether two sheets have the same bowlers in the same order.
func (s Sheet) SameNames(other Sheet) bool {
	return slices.EqualFunc(s.bowlers, other.bowlers, func(a, b Bowler) bool { return a.Name == b.Name })
}
