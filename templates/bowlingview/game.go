// Package bowlingview draws bowling sheets and the forms that start them.
package bowlingview

import (
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/layout"
)

// Game is a sheet in play.
type Game struct {
	layout.Page
	Paths paths.Sheet
	Sheet bowling.Sheet
	// Date is when the games were bowled. It is needed once there is a result.
	Date calendar.Date
	// Card holds the sheet, for the script.
	Card scorebook.Card
	// Watching hides the controls from a visitor who may not score.
	Watching bool
	// Deck shows the pins to tap instead of the counts.
	Deck bool
	// Correcting is the box being corrected, if one is.
	Correcting *bowling.Box
	// Rolled is the box that the last move filled, if it is news.
	Rolled *bowling.Box
	Filing scorebook.Filing
	// Live is set for a sheet in a room.
	Live *Live
	// FollowsLineUp means that earlier games are a club night's, and are not corrected here.
	FollowsLineUp bool
}

// address is the URL of the screen with the pin deck, or with the counts.
func (v *Game) address(deck bool) string {
	if v.Correcting != nil {
		return v.Paths.Correction(*v.Correcting, deck)
	}
	return v.Paths.Page(deck)
}

func (v *Game) ballAction() string {
	if v.Correcting != nil {
		return v.Paths.Correct()
	}
	return v.Paths.Ball()
}

func (v *Game) sheetView() *sheetView {
	view := &sheetView{Language: v.Language, sheet: v.Sheet, current: v.Correcting, deck: v.Deck}
	if !v.Watching {
		view.paths, view.correctsEarlier = v.Paths, !v.FollowsLineUp
	}
	if v.Correcting == nil {
		view.current = upOrNil(v.Sheet)
	}
	return view
}

func upOrNil(sheet bowling.Sheet) *bowling.Box {
	if up, playing := sheet.Up(); playing {
		return &up
	}
	return nil
}

func (v *Game) fields() []layout.Field {
	var fields []layout.Field
	if v.Deck {
		fields = append(fields, layout.Field{Name: "deck", Value: "1"})
	}
	if v.Correcting != nil {
		fields = append(fields, layout.Field{Name: "box", Value: v.Correcting.String()})
	}
	return fields
}

// onlySkippedLeft reports whether everyone has finished but those who were skipped.
func (v *Game) onlySkippedLeft() bool {
	up, playing := v.Sheet.Up()
	return playing && v.Sheet.Bowler(up.Bowler).Presence == bowling.Skipped && v.Sheet.AnyFinished()
}

// prompt says which ball the keypad is for.
func (v *Game) prompt(box bowling.Box) string {
	id := "prompt.up"
	if v.Correcting != nil {
		id = "prompt.correct"
		if strings.HasPrefix(v.Sheet.Frame(box).Marks()[box.Ball+1:], "/") {
			id = "prompt.correct-spare"
		}
	} else if v.Sheet.HasGap() {
		id = "prompt.missing"
	}
	return v.Format(id, i18n.Args{Name: string(v.Sheet.Bowler(box.Bowler).Name), Frame: box.Frame + 1, Ball: v.ballName(box.Ball)})
}

func (v *Game) ballName(ball int) string { return v.Text("bowling.ball." + strconv.Itoa(ball+1)) }

// ballText tells a screen reader what the sheet shows of a ball.
func (v *Game) ballText(box bowling.Box) string {
	ball := v.Sheet.Frame(box).Ball(box.Ball)
	call := v.Text("call." + v.Sheet.Rack(box).Mark(ball))
	if ball.IsSplit() {
		call += ", " + v.Text("sheet.split")
	}
	bowler, total := v.Sheet.Bowler(box.Bowler), v.Sheet.Standing(box.Bowler).Total()
	return string(bowler.Name) + ": " + call + ". " + v.Text("sheet.total") + " " + strconv.Itoa(total) + "."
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
		keys = append(keys, key{value: strconv.Itoa(int(pins)), possible: rack.CanFell(pins)})
	}
	return append(keys, key{"-", "call.-", true}, key{"X", "call.X", rack.Fresh}, key{"/", "call./", !rack.Fresh}, key{"F", "call.F", true})
}
