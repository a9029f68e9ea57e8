package bowling

// maxSeriesGames keeps a series within its stored format.
const maxSeriesGames = 9999

// Standing is a bowler's totals, as far as they are known.
type Standing struct {
	Scratch, Handicap             int // this game
	SeriesScratch, SeriesHandicap int // the series, this game included
}

// Total is this game's score with handicap.
func (s Standing) Total() int { return s.Scratch + s.Handicap }

// SeriesTotal is the series' score with handicap.
func (s Standing) SeriesTotal() int { return s.SeriesScratch + s.SeriesHandicap }

// GameNumber is the game's place in its series, from 1.
func (s Sheet) GameNumber() int { return s.earlierGames + 1 }

// Standing returns the totals of a bowler, counted from 0.
func (s Sheet) Standing(i int) Standing {
	bowler := &s.bowlers[i]
	scratch, handicap := bowler.Game.Total(), s.handicap.For(bowler.Average)
	return Standing{scratch, handicap, bowler.Earlier + scratch, handicap * s.GameNumber()}
}

// Leaders returns those with the highest total, handicap included, and that total.
func (s Sheet) Leaders() (names []Name, total int) {
	for i := range s.bowlers {
		switch own := s.Standing(i).Total(); {
		case own > total:
			names, total = []Name{s.bowlers[i].Name}, own
		case own == total:
			names = append(names, s.bowlers[i].Name)
		}
	}
	return names, total
}

// ChangedResults returns the bowlers whose finished game is not what it was on
// an earlier state of the sheet: newly finished, corrected, or reopened.
func (s Sheet) ChangedResults(before Sheet) []Bowler {
	var changed []Bowler
	for i := range s.bowlers {
		now, was := &s.bowlers[i].Game, &before.bowlers[i].Game
		if (now.Finished() || was.Finished()) && *now != *was {
			changed = append(changed, s.bowlers[i])
		}
	}
	return changed
}

// Restart gives the same bowlers a fresh sheet. A finished game is added to
// their series, and an unfinished one is dropped.
func (s Sheet) Restart() Sheet {
	counts := s.Finished() && s.earlierGames < maxSeriesGames
	s.bowlers, s.amendments = s.Bowlers(), nil
	for i := range s.bowlers {
		bowler := &s.bowlers[i]
		if counts {
			bowler.Earlier += bowler.Game.Total()
		}
		bowler.Game = NewGame(s.scoring)
	}
	if counts {
		s.earlierGames++
	}
	return s
}
