package roomview

import (
	"strconv"
	"time"

	"github.com/a-h/templ"

	"strike/internal/baseball"
	"strike/internal/duel"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/templates/baseballview"
	"strike/templates/layout"
)

// Duel is a duel, in a room or against the computer.
type Duel struct {
	layout.Page
	Input
	// Room is nil against the computer.
	Room  *Room
	Paths paths.Room
	Duel  duel.Duel
	// Names has one for each side that is seated.
	Names []string
	// Side is the visitor's, if they play.
	Side  duel.Side
	Plays bool
}

func (v *Duel) frame() layout.Frame {
	if v.Room != nil {
		return v.Room.gameFrame(&v.Page, v.Plays)
	}
	frame := baseballFrame(v.Text("duel.title"), "board")
	frame.IsGame = true
	return frame
}

func (v *Duel) attributes() templ.Attributes {
	if v.Room == nil {
		return nil
	}
	return v.Room.attributes()
}

func (v *Duel) inLobby() bool { return len(v.Names) < 2 }

func (v *Duel) phase() duel.Phase {
	switch {
	case v.inLobby():
		return "lobby"
	case v.Plays:
		return v.Duel.Phase(v.Side)
	case v.Duel.Over():
		return duel.Finished
	}
	return duel.Waiting
}

// showsRound is false for a player who has left the last round behind.
func (v *Duel) showsRound() bool { return v.Duel.Underway() || v.phase() == duel.Finished }

func (v *Duel) clues(side duel.Side) []baseball.Clue {
	if !v.showsRound() {
		return nil
	}
	return v.Duel.Game(side).Clues()
}

func (v *Duel) isOwn(side duel.Side) bool { return v.Plays && side == v.Side }

func (v *Duel) rank(side duel.Side) int {
	if winner, won := v.Duel.Winner(); won && winner != side {
		return 2
	}
	return 1
}

func (v *Duel) about(id string, side duel.Side) string {
	return v.Format(id, i18n.Args{Name: v.Names[side]})
}

// whose is the message own for the visitor's side, and otherwise one about the player.
func (v *Duel) whose(own, others string, side duel.Side) string {
	if v.isOwn(side) {
		return v.Text(own)
	}
	return v.about(others, side)
}

// claimable reports whether the visitor plays a round that can be claimed after a wait.
func (v *Duel) claimable() bool { return v.Room != nil && v.Plays && !v.Duel.ClaimAt().IsZero() }

// claimIsNear is true in the last part of the wait, and for all of it while the one to guess is away.
func (v *Duel) claimIsNear() bool {
	return v.claimable() && (v.Duel.ClaimAt().Sub(v.Room.Now) <= duel.ClaimWarning || v.Room.Members[v.Duel.Turn()].Away(v.Room.Now))
}

func (v *Duel) mayClaim() bool {
	return v.claimable() && v.Duel.MayClaim(v.Side, v.Room.Now)
}

// deadline is what the clock counts down to, or zero.
func (v *Duel) deadline() time.Time {
	if v.claimIsNear() && v.Room.Now.Before(v.Duel.ClaimAt()) {
		return v.Duel.ClaimAt()
	}
	return v.Duel.Deadline()
}

// status says whose move it is, or how the round ended.
func (v *Duel) status() string {
	turn := v.Duel.Turn()
	lastChance := v.Duel.Game(turn.Other()).State() == baseball.Won
	switch phase := v.phase(); {
	case v.inLobby():
		return v.Text("duel.lobby")
	case phase == duel.Finished:
		return v.result()
	case phase == duel.Choosing:
		return v.Format("duel.choose", baseballview.VariantArgs(v.Duel.Variant()))
	case !v.Duel.Underway() && !v.Plays:
		return v.Text("duel.both-choosing")
	case !v.Duel.Underway() && v.Duel.Phase(v.Side.Other()) == duel.Finished:
		return v.about("duel.rematch-asked", v.Side.Other())
	case !v.Duel.Underway():
		return v.about("duel.rival-choosing", v.Side.Other())
	case v.mayClaim():
		return v.about("duel.stopped", turn)
	case phase == duel.Playing && v.claimIsNear():
		return v.about("duel.hurry", turn.Other())
	case v.claimIsNear():
		return v.about("duel.claim-soon", turn)
	case phase == duel.Playing && lastChance:
		return v.Text("duel.your-last-turn")
	case phase == duel.Playing:
		return v.Text("duel.your-turn")
	case lastChance:
		return v.about("duel.last-turn", turn)
	}
	return v.about("duel.turn", turn)
}

func (v *Duel) result() string {
	winner, won := v.Duel.Winner()
	switch {
	case !won:
		return v.Text("duel.draw")
	case v.isOwn(winner):
		return v.Text("duel.you-win")
	}
	return v.about("duel.wins", winner)
}

// forfeit says why the round ended early, if it did.
func (v *Duel) forfeit() string {
	winner, _ := v.Duel.Winner()
	switch loser := winner.Other(); {
	case v.Duel.Game(loser).State() != baseball.GaveUp:
		return ""
	case v.Duel.TimedOut() && v.Duel.Clock() == 0:
		return v.about("duel.stopped", loser)
	case v.Duel.TimedOut():
		return v.about("duel.timed-out", loser)
	default:
		return v.about("duel.resigned", loser)
	}
}

// news is the latest guesses, for a screen reader. The computer's follows the player's at once, so both are read.
func (v *Duel) news() (text string) {
	last := v.Duel.Turn().Other()
	sides := []duel.Side{last}
	if v.Room == nil {
		sides = []duel.Side{last.Other(), last}
	}
	for _, side := range sides {
		if clues := v.clues(side); len(clues) > 0 {
			clue := clues[len(clues)-1]
			text += v.Names[side] + ": " + clue.Guess.String() + ", " + baseballview.VerdictWords(v.Language, clue.Verdict) + ". "
		}
	}
	return text
}

func (v *Duel) subtitle() string {
	text := baseballview.VariantName(v.Language, v.Duel.Variant())
	if draws := v.Duel.Score().Draws; draws > 0 {
		text += " · " + v.Count("duel.draws", draws)
	}
	return text
}

func (v *Duel) wins(side duel.Side) string { return strconv.Itoa(v.Duel.Score().Wins[side]) }

func (v *Duel) keypad() baseballview.Keypad {
	keypad := baseballview.Keypad{Page: &v.Page, Paths: v.Paths.Board(), Game: v.Duel.Game(v.Side), Typed: v.Typed, Pen: v.Pen, Waiting: v.phase() == duel.Waiting}
	if !v.Duel.Underway() {
		keypad.Game, keypad.SecretAction = baseball.NewGame(v.Duel.Variant(), baseball.Code{}), v.Paths.Secret()
	}
	return keypad
}
