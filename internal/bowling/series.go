package bowling

import "slices"

const (
	// maxSeriesGames keeps a series within its stored format.
	maxSeriesGames = 9999
	// maxListed is how many earlier games keep their own scores. Older ones are only added up.
	maxListed = 9
)

// Result is a bowler's scratch score in one game of a series, if they bowled it to the end.
type Result struct {
	Pins   int16
	Bowled bool
}

// earlierGames is a bowler's part in the games before this one.
type earlierGames struct {
	summedPins, summedGames int
	listed                  [maxListed]Result
}

func (e *earlierGames) total() (pins, games int) {
	pins, games = e.summedPins, e.summedGames
	for _, result := range e.listed {
		if result.Bowled {
			pins, games = pins+int(result.Pins), games+1
		}
	}
	return pins, games
}

// add lists a result after so many others, and sums the oldest if there is no room.
func (e *earlierGames) add(result Result, listed int) {
	if listed == maxListed {
		if e.listed[0].Bowled {
			e.summedPins, e.summedGames = e.summedPins+int(e.listed[0].Pins), e.summedGames+1
		}
		listed = copy(e.listed[:], e.listed[1:])
	}
	e.listed[listed] = result
}

func (b *Bowler) result() Result {
	if !b.Game.Finished() {
		return Result{}
	}
	return Result{int16(b.Score()), true}
}

// Standing is a bowler's totals, as far as they are known.
type Standing struct {
	Scratch, Handicap int // this game
	// The series. This game is part of it from the bowler's first ball.
	SeriesScratch, SeriesHandicap, Games int
}

// Total is this game's score with handicap.
func (s Standing) Total() int { return s.Scratch + s.Handicap }

// SeriesTotal is the series' score with handicap.
func (s Standing) SeriesTotal() int { return s.SeriesScratch + s.SeriesHandicap }

// GameNumber is the game's place in its series, from 1.
func (s Sheet) GameNumber() int { return s.summedGames + s.listedGames + 1 }

func (s Sheet) handicapOf(bowler *Bowler) int { return s.handicap.For(bowler.Average) + bowler.Flat }

// Standing returns the totals of a bowler, counted from 0.
func (s Sheet) Standing(i int) Standing {
	bowler := &s.bowlers[i]
	scratch, handicap := bowler.Score(), s.handicapOf(bowler)
	pins, games := bowler.earlier.total()
	if bowler.Game.Started() && bowler.Counts() {
		pins, games = pins+scratch, games+1
	}
	return Standing{scratch, handicap, pins, handicap * games, games}
}

// Leaders returns those with the highest total in this game, handicap included, and that total.
func (s Sheet) Leaders() (names []Name, total int) {
	for i := range s.bowlers {
		switch own := s.Standing(i).Total(); {
		case !s.bowlers[i].Counts():
		case names == nil || own > total:
			names, total = []Name{s.bowlers[i].Name}, own
		case own == total:
			names = append(names, s.bowlers[i].Name)
		}
	}
	return names, total
}

// Series is the games that everyone has finished.
type Series struct {
	// Summed is the number of games, from the first, that are known only by their sum.
	Summed int
	Rows   []SeriesRow
}

// SeriesRow is one bowler's part in a Series.
type SeriesRow struct {
	Name Name
	// SummedPins is the bowler's score over the summed games, and Results each game after them.
	SummedPins        int
	Results           []Result
	Scratch, Handicap int
	Leads             bool
}

// Total is the series' score with handicap.
func (r SeriesRow) Total() int { return r.Scratch + r.Handicap }

// Series returns the series so far.
func (s Sheet) Series() Series {
	series, best := Series{Summed: s.summedGames}, 0
	for i := range s.bowlers {
		bowler := &s.bowlers[i]
		pins, games := bowler.earlier.total()
		results := slices.Clone(bowler.earlier.listed[:s.listedGames])
		if s.Finished() {
			if results = append(results, bowler.result()); bowler.Game.Finished() {
				pins, games = pins+bowler.Score(), games+1
			}
		}
		row := SeriesRow{Name: bowler.Name, SummedPins: bowler.earlier.summedPins, Results: results, Scratch: pins, Handicap: games * s.handicapOf(bowler)}
		series.Rows, best = append(series.Rows, row), max(best, row.Total())
	}
	for i := range series.Rows {
		series.Rows[i].Leads = best > 0 && series.Rows[i].Total() == best
	}
	return series
}

// Games is the number of games in the series.
func (s Series) Games() int { return s.Summed + len(s.Rows[0].Results) }

// Leaders returns those with the highest total, handicap included, and that total.
func (s Series) Leaders() (names []Name, total int) {
	for _, row := range s.Rows {
		if row.Leads {
			names, total = append(names, row.Name), row.Total()
		}
	}
	return names, total
}

// ChangedResults returns the bowlers whose finished game is not what it was on an earlier
// state of the sheet: newly finished, corrected or reopened. A name that has gone comes back with an empty game.
func (s Sheet) ChangedResults(before Sheet) []Bowler {
	var changed []Bowler
	for i := range before.bowlers {
		if was := &before.bowlers[i]; was.Game.Finished() && s.gameOf(was.Name) == nil {
			changed = append(changed, Bowler{Profile: was.Profile})
		}
	}
	for i := range s.bowlers {
		now, was := &s.bowlers[i].Game, before.gameOf(s.bowlers[i].Name)
		if was == nil && now.Finished() || was != nil && (now.Finished() || was.Finished()) && *now != *was {
			changed = append(changed, s.bowlers[i])
		}
	}
	return changed
}

func (s Sheet) gameOf(name Name) *Game {
	if i := s.Find(name); i >= 0 {
		return &s.bowlers[i].Game
	}
	return nil
}

// Restart gives the same bowlers a fresh sheet. A finished game is added to their
// series, and an unfinished one is dropped. Only the withdrawn still sit out.
func (s Sheet) Restart() Sheet {
	counts := s.Finished() && s.GameNumber() <= maxSeriesGames
	s.bowlers, s.amendments = s.Bowlers(), nil
	for i := range s.bowlers {
		bowler := &s.bowlers[i]
		if counts {
			bowler.earlier.add(bowler.result(), s.listedGames)
		}
		if bowler.Game, bowler.restated = NewGame(s.scoring), (Result{}); bowler.Presence != Withdrawn {
			bowler.Presence = Bowling
		}
	}
	switch {
	case counts && s.listedGames == maxListed:
		s.summedGames++
	case counts:
		s.listedGames++
	}
	return s
}
