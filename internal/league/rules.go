// Package league has the rules of a weekly team league: its schedule, each match's points, and the standings.
// Its values are immutable. docs/league.md defines each figure.
package league

import (
	"strconv"

	"strike/internal/bowling"
)

// The limits.
const (
	MinTeams    = 2
	MaxTeams    = 32
	MaxTeamSize = 6
	MaxGames    = 6
	MaxWeeks    = 60
)

// EarnWithin is how far under average each bowler may be and still earn unopposed points.
const EarnWithin = 10

// Points counts in hundredths, so that a tie can split half a point.
type Points int

// Point is one whole point.
const Point Points = 100

func (p Points) String() string { return strconv.FormatFloat(float64(p)/float64(Point), 'f', -1, 64) }

// HandicapBy is whose average a handicap is worked out from. Its text is a stable code, and is stored.
type HandicapBy string

// The ways.
const (
	NoHandicap HandicapBy = "none"
	ByBowler   HandicapBy = "bowler"
	ByTeam     HandicapBy = "team"
)

// HandicapWays lists them.
func HandicapWays() []HandicapBy { return []HandicapBy{NoHandicap, ByBowler, ByTeam} }

// Stakes is the points for winning one game, and for the series.
type Stakes struct{ Game, Series Points }

// Rules is a league's choices. The zero Rules are those of a season that is no league.
type Rules struct {
	// LegalLineUp is the fewest bowlers present with whom a team does not forfeit a game.
	TeamSize, LegalLineUp, Games int

	By HandicapBy
	// Formula has one bowler's basis, also under ByTeam.
	Formula bowling.Handicap
	// Cap is the most handicap in a game, for a bowler or a team as By has it, or 0 for no limit.
	Cap int

	// Head is for each place in the line-up.
	Team, Head Stakes
	// Earned means that points against a forfeit or a bye have to be bowled for.
	Earned bool
	// An absentee scores their average less AbsentLess, and an empty place scores Vacancy.
	AbsentLess, Vacancy int
}

// Preset is a common set of rules. Its name is a stable code.
type Preset struct {
	Name string
	Rules
}

// For is the preset for a league whose teams and nights stay the size that they are.
func (p Preset) For(r Rules) Rules {
	p.TeamSize, p.Games, p.LegalLineUp = r.TeamSize, r.Games, (r.TeamSize+1)/2
	return p.Rules
}

// Presets has the default first.
func Presets() []Preset {
	four := Rules{
		TeamSize: 4, LegalLineUp: 2, Games: 3, By: ByBowler, Formula: bowling.UsualHandicap(),
		Team: Stakes{Point, Point}, Earned: true, AbsentLess: 10, Vacancy: 120,
	}
	seven, head, scratch := four, four, four
	seven.By, seven.Team.Game = ByTeam, 2*Point
	head.Team, head.Head = Stakes{2 * Point, 2 * Point}, Stakes{Point, Point}
	scratch.By = NoHandicap
	return []Preset{{"four", four}, {"seven", seven}, {"head", head}, {"scratch", scratch}}
}

// AtStake is the points of a whole match.
func (r Rules) AtStake() Points {
	games, size := Points(r.Games), Points(r.TeamSize)
	return games*r.Team.Game + r.Team.Series + size*(games*r.Head.Game+r.Head.Series)
}

// Handicap is a bowler's own for a game. Under ByTeam it counts only head to head, and for high scores.
func (r Rules) Handicap(average int) int {
	switch r.By {
	case ByBowler:
		return r.capped(r.share(r.Formula.Basis - average))
	case ByTeam:
		return r.share(r.Formula.Basis - average)
	}
	return 0
}

// TeamHandicap is that of a line-up with some averages, for a game.
func (r Rules) TeamHandicap(averages []int) (handicap int) {
	under := 0
	for _, average := range averages {
		handicap, under = handicap+r.Handicap(average), under+r.Formula.Basis-average
	}
	if r.By == ByTeam {
		return r.capped(r.share(under))
	}
	return handicap
}

func (r Rules) share(underBasis int) int { return max(0, underBasis) * r.Formula.Percent / 100 }

func (r Rules) capped(handicap int) int {
	if r.Cap == 0 {
		return handicap
	}
	return min(handicap, r.Cap)
}
