package layout

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

type qrDrawing struct {
	viewBox, path string
}

// drawQR traces a QR code as horizontal strokes, unless the text is too long for one.
func drawQR(text string) (qrDrawing, bool) {
	const quietZone = 4
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return qrDrawing{}, false
	}
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %d.5h%d", start+quietZone, y+quietZone, x-start)
			}
		}
	}
	return qrDrawing{fmt.Sprintf("0 0 %[1]d %[1]d", code.Size+2*quietZone), path.String()}, true
}
