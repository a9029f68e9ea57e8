package scorebook

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
)

// seriesLength is the number of games in a league series.
const seriesLength = 3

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

// Stats is one bowler's record under one set of rules. docs/scorebook.md defines each figure.
type Stats struct {
	Bowler  bowling.Name
	Scoring bowling.Scoring
	Scores  []int // oldest first
	// HighSeries is 0 until three games share a date.
	HighSeries int

	Strikes, Spares, Opens, SinglePins, Splits Rate

	Leaves []LeaveCount // most frequent first

	firstBallPins int
}

// Average is the mean score with its fraction dropped.
func (s Stats) Average() int { return sum(s.Scores) / len(s.Scores) }

// HighGame is the best score.
func (s Stats) HighGame() int { return slices.Max(s.Scores) }

// FirstBallAverage is the mean count of the first ball at a rack.
func (s Stats) FirstBallAverage() float64 {
	return float64(s.firstBallPins) / float64(s.Strikes.Chances)
}

// Stats returns a record for each bowler and set of rules, in order of first appearance.
func (b Book) Stats() []Stats {
	var all []Stats
	for rest := b.Entries(); len(rest) > 0; {
		first := rest[0]
		var own []Entry
		rest = slices.DeleteFunc(rest, func(e Entry) bool {
			same := e.Bowler.Same(first.Bowler) && e.Game.Scoring() == first.Game.Scoring()
			if same {
				own = append(own, e)
			}
			return same
		})
		all = append(all, statsOf(own))
	}
	return all
}

func statsOf(entries []Entry) Stats {
	s := Stats{Bowler: entries[0].Bowler, Scoring: entries[0].Game.Scoring()}
	for i, entry := range entries {
		s.Scores = append(s.Scores, entry.Game.Total())
		if start := i + 1 - seriesLength; start >= 0 && entries[start].Date == entry.Date {
			s.HighSeries = max(s.HighSeries, sum(s.Scores[start:]))
		}
		for _, frame := range entry.Game.Frames() {
			s.countFrame(frame)
		}
	}
	slices.SortFunc(s.Leaves, func(a, b LeaveCount) int { return cmp.Or(b.Times-a.Times, cmp.Compare(a.Leave, b.Leave)) })
	return s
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

func sum(scores []int) int {
	total := 0
	for _, score := range scores {
		total += score
	}
	return total
}
