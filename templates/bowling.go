package templates

import (
	"github.com/a-h/templ"

	"strike/internal/bowling"
	"strike/internal/i18n"
)

// Filing is whether a finished sheet's games are in the scorebook.
type Filing string

// The cases.
const (
	Filed          Filing = "filed"
	NotFiled       Filing = "not-filed"
	BookFull       Filing = "full"
	BookUnreadable Filing = "unreadable"
)

// Bowling is a sheet in play.
type Bowling struct {
	Page
	Sheet bowling.Sheet
	// Deck shows the pins to tap instead of the counts.
	Deck bool
	// Correcting is the box being corrected, if one is.
	Correcting *bowling.Box
	// Rolled is the box that the last move filled, if it is news.
	Rolled *bowling.Box
	Filing Filing
}

// Address is the URL of the screen with the pin deck, or with the counts.
func (v *Bowling) Address(deck bool) string {
	if v.Correcting != nil {
		return correctionPath(*v.Correcting, deck)
	}
	return lanePath(deck)
}

func lanePath(deck bool) string {
	if deck {
		return "/bowling?deck=1"
	}
	return "/bowling"
}

func (v *Bowling) ballAction() string {
	if v.Correcting != nil {
		return "/bowling/correct"
	}
	return "/bowling/ball"
}

func (v *Bowling) sheetView() *sheetView {
	view := &sheetView{Page: v.Page, sheet: v.Sheet, lit: v.Correcting, editable: true, deck: v.Deck}
	if up, playing := v.Sheet.Up(); playing && v.Correcting == nil {
		view.lit = &up
	}
	return view
}

func (v *Bowling) fields() []Field {
	var fields []Field
	if v.Deck {
		fields = append(fields, Field{"deck", "1"})
	}
	if v.Correcting != nil {
		fields = append(fields, Field{"box", BoxName(*v.Correcting)})
	}
	return fields
}

// prompt says which ball the keypad is for.
func (v *Bowling) prompt(box bowling.Box) templ.Component {
	id := "prompt.up"
	if v.Correcting != nil {
		id = "prompt.correct"
	} else if v.Sheet.HasGap() {
		id = "prompt.missing"
	}
	key := cacheKey{component: id, state: [3]int{box.Frame, box.Ball}}
	return v.cached(key, string(v.Sheet.Bowler(box.Bowler).Name), func(name string) templ.Component {
		return promptLine(v.Format(id, i18n.Args{Name: name, Frame: box.Frame + 1, Ball: box.Ball + 1}))
	})
}

// rolledText tells a screen reader what the sheet shows of the last ball.
func (v *Bowling) rolledText() string {
	box := *v.Rolled
	ball := v.Sheet.Frame(box).Ball(box.Ball)
	call := v.Text("call." + v.Sheet.Rack(box).Mark(ball))
	if ball.IsSplit() {
		call += ", " + v.Text("sheet.split")
	}
	bowler := v.Sheet.Bowler(box.Bowler)
	return string(bowler.Name) + ": " + call + ". " + v.Text("sheet.total") + " " + number(bowler.Game.Total()) + "."
}

func (v *Bowling) blank(stamp string) *Bowling {
	return &Bowling{Page: v.blankPage(stamp), Deck: v.Deck}
}

// cachedKeys leaves out the pin deck after a first ball, which has a thousand forms.
func (v *Bowling) cachedKeys(rack bowling.Rack) templ.Component {
	key := cacheKey{component: "second ball", state: [3]int{int(rack.Standing)}, flag: v.Deck}
	if rack.Fresh {
		key.component = "first ball"
	} else if v.Deck {
		return v.keys(rack)
	}
	return v.cached(key, string(v.Stamp), func(stamp string) templ.Component { return v.blank(stamp).keys(rack) })
}

func (v *Bowling) cachedTools(playing bool) templ.Component {
	if !playing {
		return v.tools(false)
	}
	key := cacheKey{component: "bowling tools", flag: v.Deck}
	return v.cached(key, string(v.Stamp), func(stamp string) templ.Component { return v.blank(stamp).tools(true) })
}

// key is a button on the keypad.
type key struct {
	value, label string
	possible     bool
}

// countKeys are the numbers, then the marks. The pin deck keeps only the marks.
func countKeys(rack bowling.Rack, deck bool) []key {
	keys := make([]key, 0, 13)
	for pins := bowling.Pins(1); pins < bowling.AllPins && !deck; pins++ {
		keys = append(keys, key{value: number(int(pins)), possible: pins <= rack.Standing})
	}
	return append(keys, key{"-", "call.-", true}, key{"X", "call.X", rack.Fresh}, key{"/", "call./", !rack.Fresh}, key{"F", "call.F", true})
}
