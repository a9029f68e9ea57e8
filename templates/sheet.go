package templates

import "strike/internal/bowling"

// sheetView is a sheet, and what can be done on it.
type sheetView struct {
	Page
	sheet bowling.Sheet
	// lit is the box that the keypad fills, if there is one.
	lit *bowling.Box
	// editable makes each frame with a ball a link to correct it.
	editable bool
}

// frameView is one frame, worked out for drawing.
type frameView struct {
	number, marks, total string
	// link leads to correcting the frame, if it can be.
	link  string
	split bool
	boxes [3]boxView
	count int
}

type boxView struct {
	mark       string
	split, lit bool
}

func (v *sheetView) isUp(bowler int) bool { return v.lit != nil && v.lit.Bowler == bowler }

func (v *sheetView) frames(bowler int) []frameView {
	game := v.sheet.Bowler(bowler).Game
	views, totals := make([]frameView, bowling.FrameCount), game.Totals()
	for i, frame := range game.Frames() {
		view := &views[i]
		view.number, view.marks, view.split, view.count = number(i+1), frame.Marks(), frame.HasSplit(), frame.Boxes()
		for ball := range frame.Len() {
			view.boxes[ball] = boxView{mark: view.marks[ball : ball+1], split: frame.Ball(ball).IsSplit()}
		}
		if i < len(totals) {
			view.total = number(totals[i])
		}
		if v.editable && frame.Len() > 0 {
			view.link = correctionPath(bowling.Box{Bowler: bowler, Frame: i})
		}
	}
	if v.isUp(bowler) {
		views[v.lit.Frame].boxes[v.lit.Ball].lit = true
	}
	return views
}

// BoxName spells a box for a form as three digits: bowler, frame and ball.
func BoxName(box bowling.Box) string {
	return string([]byte{'0' + byte(box.Bowler), '0' + byte(box.Frame), '0' + byte(box.Ball)})
}

// ParseBox reverses BoxName. It does not say that the box is on any sheet.
func ParseBox(name string) (bowling.Box, bool) {
	if len(name) != 3 {
		return bowling.Box{}, false
	}
	return bowling.Box{Bowler: int(name[0] - '0'), Frame: int(name[1] - '0'), Ball: int(name[2] - '0')}, true
}

func correctionPath(box bowling.Box) string { return "/bowling/correct?box=" + BoxName(box) }

func (p Page) scoringName(scoring bowling.Scoring) string {
	return p.Text("scoring." + scoring.String())
}
