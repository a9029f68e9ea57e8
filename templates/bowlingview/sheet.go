package bowlingview

import (
	"strconv"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/i18n"
	"strike/internal/paths"
)

// sheetView is the rows of a sheet.
type sheetView struct {
	*i18n.Language
	sheet bowling.Sheet
	// date, if set, is shown in the caption.
	date calendar.Date
	// current is the box that the keypad fills, if there is one.
	current *bowling.Box
	// paths, if set, makes each frame with a ball a link to correct it.
	paths paths.Sheet
	// correctsEarlier does the same for the scores of earlier games.
	correctsEarlier bool
	// deck keeps the pin deck open across those links.
	deck bool
}

// frameView is everything that the drawing of a frame depends on.
type frameView struct {
	bowling.Frame
	first bowling.Box
	// total is the running total, or -1 until it is known.
	total int
	// current is the ball that the keypad fills, or -1.
	current int
}

func frameID(box bowling.Box) string { return "f" + box.String()[:2] }

func (f frameView) box(ball int) bowling.Box {
	return bowling.Box{Bowler: f.first.Bowler, Frame: f.first.Frame, Ball: ball}
}

func (f frameView) totalText() string {
	if f.total < 0 {
		return ""
	}
	return strconv.Itoa(f.total)
}

// markClass makes a ball's box stand out, if it is more than a count.
func markClass(mark byte, split bool) string {
	switch {
	case split:
		return "split"
	case mark == 'X':
		return "strike"
	case mark == '/':
		return "spare"
	case mark == 'F':
		return "foul"
	}
	return ""
}

func rowID(bowler int) string { return "row-" + strconv.Itoa(bowler) }

func (v *sheetView) isUp(bowler int) bool { return v.current != nil && v.current.Bowler == bowler }

func (v *sheetView) frames(bowler int) [bowling.FrameCount]frameView {
	var views [bowling.FrameCount]frameView
	game := v.sheet.Bowler(bowler).Game
	for i, frame := range game.Frames() {
		views[i] = frameView{Frame: frame, first: bowling.Box{Bowler: bowler, Frame: i}, total: -1, current: -1}
	}
	for i, total := range game.Totals() {
		views[i].total = total
	}
	if v.isUp(bowler) {
		views[v.current.Frame].current = v.current.Ball
	}
	return views
}

func state(sheet bowling.Sheet) string {
	if sheet.Finished() {
		return "finished"
	}
	return "playing"
}

// ScoringName names a set of rules.
func ScoringName(language *i18n.Language, scoring bowling.Scoring) string {
	return language.Text("scoring." + scoring.String())
}
