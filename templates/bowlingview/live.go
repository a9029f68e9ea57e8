package bowlingview

import (
	"strconv"

	"github.com/a-h/templ"

	"strike/internal/paths"
	"strike/templates/layout"
)

// Live is what a room adds to a sheet's screen.
type Live struct {
	// Attributes go on the game's element.
	Attributes   func() templ.Attributes
	Above, Below templ.Component
	// Status stands over the monitor, and is drawn again with it.
	Status templ.Component
	// Wall means a television.
	Wall bool
	// Filing is the address at which a phone chooses games for its scorebook.
	Filing string
	// Summary is what the preview of the room's link says.
	Summary string
}

func (v *Game) frame() layout.Frame {
	frame := layout.Frame{
		Section: layout.Bowling, Tab: paths.Bowling, Title: v.Text("bowling.title"), Styles: []string{"keypad"}, Scripts: []string{"sheet", "share"}, IsGame: true,
	}
	if v.Live == nil {
		return frame
	}
	frame.Tab, frame.Summary, frame.Styles, frame.Scripts[0] = "", v.Live.Summary, append(frame.Styles, "room", "live-sheet"), "live-sheet"
	if v.Watching {
		frame.Scripts[0] = "watch"
	}
	if v.Watching && !v.Live.Wall {
		frame.Scripts = append(frame.Scripts, "former-scorer")
	}
	return frame
}

func (v *Game) attributes() templ.Attributes {
	if v.Live == nil {
		return nil
	}
	attributes := v.Live.Attributes()
	attributes["data-game"] = strconv.Itoa(v.Sheet.GameNumber())
	return attributes
}

// news is the latest ball and who is up, which is read out when another phone has scored.
func (v *Game) news(sheet *sheetView) (text string) {
	if latest, bowled := v.Sheet.Latest(); bowled {
		text = v.ballText(latest) + " "
	}
	if sheet.current == nil {
		return text + sheet.result()
	}
	return text + v.prompt(*sheet.current)
}
