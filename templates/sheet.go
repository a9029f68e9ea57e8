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
	// deck keeps the pin deck open across those links.
	deck bool
}

func (v *sheetView) isUp(bowler int) bool { return v.lit != nil && v.lit.Bowler == bowler }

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

// correctionPrefix leaves the box to come last, where the script looks for it.
func correctionPrefix(deck bool) string {
	if deck {
		return "/bowling/correct?deck=1&box="
	}
	return "/bowling/correct?box="
}

func correctionPath(box bowling.Box, deck bool) string { return correctionPrefix(deck) + BoxName(box) }

func (p *Page) scoringName(scoring bowling.Scoring) string {
	return p.Text("scoring." + scoring.String())
}
