package club

import "strike/internal/bowling"

// HandicapRule is how a night gives pins.
type HandicapRule int

// The rules. Their numbers are part of the stored format.
const (
	NoHandicap HandicapRule = iota
	FlatHandicap
	PercentHandicap

	HandicapRules HandicapRule = 3
)

func (h HandicapRule) String() string { return [...]string{"none", "flat", "percent"}[h] }

// Settings is how a night is run.
type Settings struct {
	Games    int
	Handicap HandicapRule
	// Formula is that of PercentHandicap. It is kept under the other rules, for next time.
	Formula bowling.Handicap
	// OverAverage ranks by pins over each bowler's own average, and not by total.
	OverAverage bool
	// TeamsOver ranks only the teams that way.
	TeamsOver bool
	// Blind is what a team gets for each game that it is short of the team with most. With 0, teams rank by pins a game.
	Blind int
	// Teams and Lanes are how many to draw, or 0.
	Teams, Lanes, FirstLane int
	// Balanced draws by average, and not at random.
	Balanced bool
}

// DefaultSettings is that of a club's first night, and of an imported one.
func DefaultSettings() Settings {
	return Settings{Games: 3, Formula: bowling.UsualHandicap(), FirstLane: 1, Balanced: true}
}

// HandicapOf is the pins that someone gets in each game.
func (s Settings) HandicapOf(person bowling.Profile) int {
	switch s.Handicap {
	case FlatHandicap:
		return person.Flat
	case PercentHandicap:
		return s.Formula.For(person.Average)
	}
	return 0
}

// RanksTeamsOver reports whether teams rank by pins over average.
func (s Settings) RanksTeamsOver() bool { return s.OverAverage || s.TeamsOver }
