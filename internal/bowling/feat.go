package bowling

// Feat is something in a game that is worth a cheer.
type Feat string

// The feats.
const (
	NoFeat Feat = ""
	Double Feat = "double"
	Turkey Feat = "turkey"
	// Streak is four or more strikes in a row.
	Streak Feat = "streak"
	// Clean is a finished game without an open frame.
	Clean   Feat = "clean"
	Perfect Feat = "perfect"
)

// Feat returns the best one that stands now, and the number of strikes that the game ends in so far.
func (g Game) Feat() (_ Feat, strikes int) {
	clean := true
	for _, frame := range &g.frames {
		clean = clean && frame.Finished() && frame.State() != Miss
		for rack, ball := range frame.Balls() {
			if strikes++; !rack.Fresh || !rack.Clears(ball) {
				strikes = 0
			}
		}
	}
	switch {
	case clean && g.Total() == PerfectScore:
		return Perfect, strikes
	case clean:
		return Clean, strikes
	}
	return [...]Feat{NoFeat, NoFeat, Double, Turkey, Streak}[min(strikes, 4)], strikes
}

// Feat is that of the bowler's game, unless its score was restated and so speaks against its balls.
func (b *Bowler) Feat() (_ Feat, strikes int) {
	if b.IsRestated() {
		return NoFeat, 0
	}
	return b.Game.Feat()
}
