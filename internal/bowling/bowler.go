package bowling

// Presence is whether a bowler takes their turns.
type Presence uint8

// The cases. Their numbers are part of the stored formats.
const (
	Bowling Presence = iota
	// Skipped is passed over for now, and comes up once everyone else has finished.
	Skipped
	// Withdrawn has gone home. Their finished games still count.
	Withdrawn
	// Waiting takes no part in this game, and bowls the next.
	Waiting
)

func (p Presence) String() string {
	return [...]string{"bowling", "skipped", "withdrawn", "waiting"}[p]
}

// inGame reports whether the game waits for such a bowler.
func (p Presence) inGame() bool { return p == Bowling || p == Skipped }

// Profile is who a bowler is.
type Profile struct {
	Name    Name
	Average Average
	// Flat is pins a game, on top of any that the sheet's formula gives.
	Flat int
}

// Handicapped reports whether the bowler was given an average or a flat handicap.
func (p Profile) Handicapped() bool { return p.Average.Known || p.Flat != 0 }

// Bowler is one row of a sheet.
type Bowler struct {
	Profile
	Presence Presence
	Game     Game
	earlier  earlierGames
	// restated is the finished game's score, if that was corrected without its balls.
	restated Result
}

// Score is the game's scratch score so far. It differs from the total of its balls only after Sheet.Restate.
func (b *Bowler) Score() int {
	if b.restated.Bowled {
		return int(b.restated.Pins)
	}
	return b.Game.Total()
}

// IsRestated reports whether the score differs from the total of its balls.
func (b *Bowler) IsRestated() bool { return b.Score() != b.Game.Total() }

// Counts reports whether the bowler's game is part of the result.
func (b *Bowler) Counts() bool { return b.Presence.inGame() || b.Game.Finished() }
