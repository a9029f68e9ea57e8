package bowling

// Scoring is a set of scoring rules.
type Scoring uint8

// The rules. Their numbers are part of the stored formats.
const (
	Standard Scoring = iota
	// CurrentFrame scores 30 for a strike, and for a spare 10 plus the frame's
	// first ball. There are no bonus balls.
	CurrentFrame
	// NoTap counts nine pins with the first ball at a rack as a strike.
	NoTap

	ScoringCount = 3
)

func (s Scoring) String() string { return [...]string{"standard", "current-frame", "no-tap"}[s] }

// ParseScoring reverses Scoring.String. No name at all means Standard.
func ParseScoring(name string) (Scoring, error) {
	for scoring := range Scoring(ScoringCount) {
		if name == scoring.String() || name == "" {
			return scoring, nil
		}
	}
	return Standard, ErrScoring
}
