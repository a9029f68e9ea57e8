package scorebook

import (
	"strings"

	"strike/internal/bowling"
	"strike/internal/wire"
)

// resultVersion is that of Result.Balls, which the store keeps.
const resultVersion = 1

// Result is a finished game: its score, and its balls if they are known. The
// balls stay packed, because most uses of a large book need only the scores.
type Result struct {
	balls   string
	score   int16
	scoring bowling.Scoring
}

// ResultOf takes a finished game. Its balls are kept as the database has them: the version (8), then the packed game.
func ResultOf(game bowling.Game) Result {
	w := wire.NewWriter(resultVersion)
	game.Pack(w)
	return Result{string(w.Bytes()), int16(game.Total()), game.Scoring()}
}

// Total is a game known by its score alone.
func Total(score int, scoring bowling.Scoring) (Result, error) {
	if score < 0 || score > bowling.PerfectScore {
		return Result{}, ErrTotal
	}
	return Result{score: int16(score), scoring: scoring}, nil
}

// StoredResult puts a result together from its Score, Scoring and Balls.
func StoredResult(score int, scoring bowling.Scoring, balls []byte) Result {
	return Result{string(balls), int16(score), scoring}
}

// Score is the scratch score.
func (r Result) Score() int { return int(r.score) }

// Scoring is the rules that the game was played under.
func (r Result) Scoring() bowling.Scoring { return r.scoring }

// Balls is the packed game, or empty if only its total is known.
func (r Result) Balls() []byte { return []byte(r.balls) }

// HasBalls reports whether more than the total is known.
func (r Result) HasBalls() bool { return r.balls != "" }

// Game unpacks the balls. Without any, it is a game that has not started.
func (r Result) Game() bowling.Game {
	if !r.HasBalls() {
		return bowling.NewGame(r.scoring)
	}
	return bowling.UnpackGame(wire.NewReader(r.Balls(), resultVersion), r.scoring)
}

// marks spells the balls without their leaves and splits.
func (r Result) marks() string {
	if !r.HasBalls() {
		return ""
	}
	var marks strings.Builder
	for _, frame := range r.Game().Frames() {
		marks.WriteString(frame.Marks())
	}
	return marks.String()
}

// Rewritten is ResultOf, but keeps the recorded leaves of the frames that a written line left as they were.
func (r Result) Rewritten(game bowling.Game) Result {
	kept, before := bowling.NewGame(game.Scoring()), r.Game().Frames()
	for i, frame := range game.Frames() {
		if frame.Marks() == before[i].Marks() && frame.Ball(0).IsSplit() == before[i].Ball(0).IsSplit() {
			frame = before[i]
		}
		for _, ball := range frame.Balls() {
			var err error
			if kept, err = kept.Roll(ball); err != nil {
				return ResultOf(game)
			}
		}
	}
	// Under other rules, the same balls may mean something else.
	if kept.Line() != game.Line() {
		return ResultOf(game)
	}
	return ResultOf(kept)
}

// with adds what another record of the same game knows: its balls, and the pins that they left.
func (r Result) with(other Result) Result {
	if !r.HasBalls() {
		return other
	}
	if !other.HasBalls() || r == other {
		return r
	}
	both, others := bowling.NewGame(r.scoring), other.Game().Frames()
	for i, frame := range r.Game().Frames() {
		for j := range frame.Len() {
			ball, twin := frame.Ball(j), others[i].Ball(j)
			_, recorded := ball.Leave()
			if _, known := twin.Leave(); !recorded && (known || twin.IsSplit()) {
				ball = twin
			}
			var err error
			if both, err = both.Roll(ball); err != nil {
				return r // The two disagree about the pins.
			}
		}
	}
	return ResultOf(both)
}

// IsClean reports whether the game's balls are known, and it has no open frame.
func (r Result) IsClean() bool {
	if !r.HasBalls() {
		return false
	}
	feat, _ := r.Game().Feat()
	return feat == bowling.Clean || feat == bowling.Perfect
}
