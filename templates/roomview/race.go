package roomview

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"strike/internal/baseball"
	"strike/internal/i18n"
	"strike/internal/race"
	"strike/internal/room"
	"strike/templates/baseballview"
	"strike/templates/layout"
)

// Race is a race: on a wall, or on a phone.
type Race struct {
	layout.Page
	Input
	Room *Room

	// lineUp is worked out once, when it is first needed.
	lineUp []entrant
}

// entrant is a runner's standing, with who they are.
type entrant struct {
	race.Standing
	member room.Member
}

// onWall is also true for the maker of the race, whose screen is meant for a projector.
func (v *Race) onWall() bool { return v.Room.Wall || v.Room.Me.ID != 0 && !v.plays() }

func (v *Race) plays() bool { return v.Room.Me.Name != "" }

// Shared is the part of the screen that is the same for everyone in the visitor's role.
func (v *Race) Shared() templ.Component {
	if v.onWall() {
		return v.Fragment()
	}
	return v.progress()
}

// step changes whenever a phone needs more than its progress drawn again.
func (v *Race) step() string {
	r := v.Room
	return fmt.Sprint(r.Round(), r.Race.Over(), r.Host, r.HostGone(r.Now))
}

func (v *Race) named(standings []race.Standing) []entrant {
	members := make(map[int]room.Member, len(v.Room.Members))
	for _, member := range v.Room.Members {
		members[member.ID] = member
	}
	entrants := make([]entrant, len(standings))
	for i, standing := range standings {
		entrants[i] = entrant{standing, members[standing.ID]}
	}
	return entrants
}

func (v *Race) entrants() []entrant {
	if v.lineUp == nil {
		v.lineUp = v.named(v.Room.Race.Standings())
	}
	return v.lineUp
}

func (v *Race) count(matches func(entrant) bool) (count int) {
	for _, e := range v.entrants() {
		if matches(e) {
			count++
		}
	}
	return count
}

// leaders is the first three, as far as they have solved it.
func (v *Race) leaders() []entrant { return v.entrants()[:min(3, v.count(entrant.Solved))] }

// glimpse is the few whom a phone names: the latest to arrive, or the leaders.
func (v *Race) glimpse() []entrant {
	const few = 3
	if all := v.entrants(); v.Room.Round() == 0 {
		return all[max(0, len(all)-few):]
	}
	return v.leaders()
}

func (v *Race) own() entrant {
	if i := slices.IndexFunc(v.entrants(), func(e entrant) bool { return e.ID == v.Room.Me.ID }); i >= 0 {
		return v.entrants()[i]
	}
	return entrant{}
}

func (v *Race) game() baseball.Game {
	runner, _ := v.Room.Race.Runner(v.Room.Me.ID)
	return runner.Game
}

func (v *Race) state() string {
	switch r := v.Room.Race; {
	case r.Round() == 0:
		return "lobby"
	case r.Over():
		return "finished"
	case v.plays() && v.game().State() == baseball.Playing:
		return "playing"
	}
	return "waiting"
}

// onlyGuessed reports whether the answer can leave out all but the new clue and the guess field.
func (v *Race) onlyGuessed() bool { return v.Guessed && v.ChangesOnly && v.state() == "playing" }

func (v *Race) cluesShown() int {
	if v.onlyGuessed() {
		return v.game().Turns() - 1
	}
	return 0
}

func (v *Race) title() string {
	if round := v.Room.Round(); round > 1 {
		return v.Count("race.round", round)
	}
	return v.Text("race.title")
}

// summary counts who has come, or who has solved it.
func (v *Race) summary() string {
	if v.Room.Round() == 0 {
		return v.Count("race.joined", len(v.entrants()))
	}
	return v.Format("race.solved", i18n.Args{Count: v.count(entrant.Solved), Total: v.count(func(e entrant) bool { return !e.Late })})
}

func (v *Race) away() int { return v.count(func(e entrant) bool { return e.member.Away(v.Room.Now) }) }

// outcome is how the visitor did.
func (v *Race) outcome() string {
	switch own := v.own(); {
	case !v.plays():
		return v.Text("race.over")
	case own.Late:
		return v.Text("race.late")
	case !own.Solved() && v.Room.Race.Over():
		return v.Text("race.unsolved")
	case !own.Solved():
		return v.Count("outcome.out-of-guesses", own.Game.Turns())
	case v.Room.Race.Over():
		return v.Format("race.placed", i18n.Args{Place: own.Rank, Count: own.Game.Turns()})
	default:
		return v.Count("outcome.won", own.Game.Turns())
	}
}

// crowd names the size of type at which everyone fits on a wall.
func (v *Race) crowd() string {
	switch count := len(v.entrants()); {
	case count <= 12:
		return "few"
	case count <= 36:
		return "class"
	case count <= 90:
		return "hall"
	}
	return "school"
}

func (v *Race) playerAttributes(e entrant) templ.Attributes {
	attributes := templ.Attributes{"data-player": string(e.member.Name), "data-guesses": e.Game.Turns(), "data-solved": e.Solved()}
	if v.Room.Race.Over() && !e.Late {
		attributes["data-rank"] = e.Rank
	}
	return attributes
}

func (v *Race) keypad() baseballview.Keypad {
	return baseballview.Keypad{Page: &v.Page, Paths: v.Room.paths().Board(), Game: v.game(), Typed: v.Typed, Pen: v.Pen, Unchanged: v.onlyGuessed()}
}
