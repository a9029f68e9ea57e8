package roomview

import (
	"context"
	"hash/fnv"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"strike/internal/baseball"
	"strike/internal/i18n"
	"strike/internal/room"
	"strike/templates/baseballview"
	"strike/templates/layout"
)

// Race is a race: on a wall, or on a phone.
type Race struct {
	layout.Page
	Input
	Room *Room
	// LineUp is the room's Entrants. If it is nil, they are worked out when first needed.
	LineUp []room.Entrant

	// outline leaves out the parts that reach a phone in other ways: its own moves, the progress and the list of players.
	outline bool
}

// onWall is also true for a maker who does not play, whose screen is meant for a projector.
func (v *Race) onWall() bool { return v.Room.Wall || v.Room.Me.ID != 0 && !v.plays() }

func (v *Race) plays() bool { return v.Room.Me.Name != "" }

// Shared is what the stream sends. It is the same for everyone in the visitor's role.
func (v *Race) Shared() templ.Component {
	if v.onWall() {
		return v.Fragment()
	}
	return v.progress()
}

// step is a hash of the phone's outline as drawn. It comes with the progress, and a phone
// that has another fetches its screen again, so no kind of change has to be listed.
func (v *Race) step(ctx context.Context) string {
	outline, hash := Race{Page: v.Page, Room: v.Room, LineUp: v.entrants(), outline: true}, fnv.New64a()
	outline.Notice = layout.Notice{}
	_ = templ.Join(outline.phone(), outline.tools()).Render(ctx, hash) // A hash takes every write.
	return strconv.FormatUint(hash.Sum64(), 36)
}

func (v *Race) entrants() []room.Entrant {
	if v.LineUp == nil {
		v.LineUp = v.Room.Entrants()
	}
	return v.LineUp
}

// listed is everyone: by points between rounds, and otherwise as they stand in the round.
func (v *Race) listed() []room.Entrant {
	if !v.Room.Race.Over() {
		return v.entrants()
	}
	return slices.SortedStableFunc(slices.Values(v.entrants()), room.ByPlace)
}

func (v *Race) count(matches func(room.Entrant) bool) (count int) {
	for _, e := range v.entrants() {
		if matches(e) {
			count++
		}
	}
	return count
}

// leaders is the first three, as far as they have solved it.
func (v *Race) leaders() []room.Entrant { return v.entrants()[:min(3, v.count(room.Entrant.Solved))] }

// glimpse is the few whom a phone names: the latest to arrive, or the leaders.
func (v *Race) glimpse() []room.Entrant {
	const few = 3
	if all := v.entrants(); v.Room.Round() == 0 {
		return all[max(0, len(all)-few):]
	}
	return v.leaders()
}

func (v *Race) own() room.Entrant {
	if i := slices.IndexFunc(v.entrants(), func(e room.Entrant) bool { return e.ID == v.Room.Me.ID }); i >= 0 {
		return v.entrants()[i]
	}
	return room.Entrant{}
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
	return v.Format("race.solved", i18n.Args{Count: v.count(room.Entrant.Solved), Total: v.count(func(e room.Entrant) bool { return !e.Late })})
}

func (v *Race) away() int {
	return v.count(func(e room.Entrant) bool { return e.Member.Away(v.Room.Now) })
}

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

// guesses has its unit, so that it cannot be taken for a rank.
func (v *Race) guesses(e room.Entrant) string {
	text := v.Count("race.guesses", e.Game.Turns())
	if e.Solved() {
		return "✓ " + text
	}
	return text
}

// figures is what a list says of a player, under their name.
func (v *Race) figures(e room.Entrant) string {
	switch points := v.Count("race.point-count", e.Points); {
	case v.Room.Round() == 0:
		return ""
	case v.Room.Race.Running():
		return v.guesses(e)
	case e.Late:
		return points
	default:
		return points + " · " + v.guesses(e)
	}
}

func (v *Race) mayEndStalled() bool {
	return !v.Room.hosts() && v.Room.MayEndStalled(v.Room.Me.ID, v.Room.Now)
}

func (v *Race) mayGoOn() bool { return !v.Room.hosts() && v.Room.MayGoOn(v.Room.Me.ID, v.Room.Now) }

func (v *Race) playerAttributes(e room.Entrant) templ.Attributes {
	attributes := templ.Attributes{"data-player": string(e.Member.Name), "data-guesses": e.Game.Turns(), "data-solved": e.Solved()}
	if v.Room.Race.Over() && !e.Late {
		attributes["data-rank"] = e.Rank
	}
	if v.Room.Race.Over() {
		attributes["data-place"], attributes["data-points"] = e.Place, e.Points
	}
	return attributes
}

func (v *Race) keypad() baseballview.Keypad {
	return baseballview.Keypad{Page: &v.Page, Paths: v.Room.paths().Board(), Game: v.game(), Typed: v.Typed, Pen: v.Pen}
}

// picture has the first ten by points.
func (v *Race) picture() layout.Picture {
	const most = 10
	table := layout.Table{Columns: []layout.Column{
		{Look: layout.LookFigure}, {Look: layout.LookName}, {Title: v.Text("race.last-round"), Look: layout.LookFigure}, {Title: v.Text("race.points-title"), Look: layout.LookDeciding},
	}}
	listed := v.listed()
	for _, e := range listed[:min(len(listed), most)] {
		table.Add(strconv.Itoa(e.Place), string(e.Member.Name), v.guesses(e), strconv.Itoa(e.Points))
	}
	picture := layout.Picture{Title: v.Text("race.title"), Subtitle: v.Text("baseball.title") + " · " + v.Count("race.round", v.Room.Round()), Tables: []layout.Table{table}}
	if len(listed) > most {
		picture.Notes = []string{v.Format("share.first-of", i18n.Args{Count: most, Total: len(listed)})}
	}
	return picture
}
