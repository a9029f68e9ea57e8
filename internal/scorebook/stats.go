package scorebook

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

const (
	// RollingGames is the number of games in a rolling average: four league nights.
	RollingGames = 12
)

// Rate is how often something was made, out of the chances to make it.
type Rate struct {
	Made, Chances int
}

// Percent is the rate rounded to a whole percentage, or 0 without a chance.
func (r Rate) Percent() int { return (200*r.Made + r.Chances) / max(1, 2*r.Chances) }

func (r *Rate) count(made bool) {
	r.Chances++
	if made {
		r.Made++
	}
}

// LeaveCount is how often a first ball left these pins, and how the second did.
// A game's last bonus ball has no second, so its leave is not counted.
type LeaveCount struct {
	Leave     bowling.Leave
	Times     int
	Converted Rate
}

// Stats is the figures of some games. docs/scorebook.md defines each.
type Stats struct {
	Games, Pins int
	// WithBalls is the number of games that the rates count.
	WithBalls int
	// The bests have no date until there is a game, or three on one date.
	HighGame, HighSeries Best

	Strikes, Spares, Opens, SinglePins, Splits, Clean Rate

	Leaves []LeaveCount // the most often missed first

	// By compares the games by some of their details, and ByNumber by their places in their nights.
	By       [DetailCount][]Group
	ByNumber []Group

	firstBallPins int
}

// Best is a highest score, and the date on which it was first reached.
type Best struct {
	Score int
	Date  calendar.Date
}

func (b *Best) offer(score int, date calendar.Date) {
	if score > b.Score || b.Date == 0 {
		*b = Best{score, date}
	}
}

// Average is the mean score with its fraction dropped.
func (s Stats) Average() int { return s.Pins / max(1, s.Games) }

// FirstBallAverage is the mean count of the first ball at a rack.
func (s Stats) FirstBallAverage() float64 {
	return float64(s.firstBallPins) / float64(max(1, s.Strikes.Chances))
}

// Stats counts the book's games, which are meant to be one bowler's under one set of rules.
func (b Book) Stats() Stats {
	s := Stats{Games: b.Len(), Pins: pinsOf(b.entries)}
	var day []int
	compared := newComparisons()
	for i, entry := range b.entries {
		s.HighGame.offer(entry.Score(), entry.Date)
		day = withScoreOf(day, entry)
		compared.add(entry, cmp.Or(entry.Number, len(day)), s.countGame(entry))
		if i+1 == b.Len() || b.entries[i+1].Date != entry.Date {
			if series := HighSeries(day); series > 0 {
				s.HighSeries.offer(series, entry.Date)
			}
			day = day[:0]
		}
	}
	missed := func(c LeaveCount) int { return c.Times - c.Converted.Made }
	slices.SortFunc(s.Leaves, func(a, b LeaveCount) int {
		return cmp.Or(missed(b)-missed(a), b.Times-a.Times, cmp.Compare(a.Leave, b.Leave))
	})
	s.By, s.ByNumber = compared.sorted()
	return s
}

// countGame returns the game's own figures.
func (s *Stats) countGame(entry Entry) Group {
	if !entry.HasBalls() {
		return Group{Pins: entry.Score()}
	}
	strikes, spares, opens := s.Strikes, s.Spares, s.Opens
	for _, frame := range entry.Game().Frames() {
		s.countFrame(frame)
	}
	s.WithBalls++
	s.Clean.count(s.Opens.Made == opens.Made)
	return Group{Pins: entry.Score(), WithBalls: 1, Strikes: s.Strikes.minus(strikes), Spares: s.Spares.minus(spares)}
}

// RollingAverages gives, for each game, the mean of it and those before it, RollingGames in all.
func (b Book) RollingAverages() []float64 {
	averages := make([]float64, b.Len())
	for i := range averages {
		window := b.entries[max(0, i+1-RollingGames) : i+1]
		averages[i] = float64(pinsOf(window)) / float64(len(window))
	}
	return averages
}

func (s *Stats) countFrame(frame bowling.Frame) {
	s.Opens.count(frame.State() == bowling.Miss)
	var first bowling.Ball
	for rack, ball := range frame.Balls() {
		if !rack.Fresh {
			s.countSpareChance(first, rack.Clears(ball))
			continue
		}
		first = ball
		s.Strikes.count(rack.Clears(ball))
		s.firstBallPins += int(ball.Pins())
	}
}

func (s *Stats) countSpareChance(first bowling.Ball, made bool) {
	s.Spares.count(made)
	if first.Pins() == bowling.AllPins-1 {
		s.SinglePins.count(made)
	}
	if first.IsSplit() {
		s.Splits.count(made)
	}
	if leave, recorded := first.Leave(); recorded {
		count := s.leaveCount(leave)
		count.Times++
		count.Converted.count(made)
	}
}

func (s *Stats) leaveCount(leave bowling.Leave) *LeaveCount {
	i := slices.IndexFunc(s.Leaves, func(c LeaveCount) bool { return c.Leave == leave })
	if i < 0 {
		i, s.Leaves = len(s.Leaves), append(s.Leaves, LeaveCount{Leave: leave})
	}
	return &s.Leaves[i]
}

func pinsOf(entries []Entry) int {
	pins := 0
	for i := range entries {
		pins += entries[i].Score()
	}
	return pins
}
