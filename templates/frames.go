package templates

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"strike/internal/bowling"
)

// frames draws a bowler's ten frames. It is Go and not templ because these
// hundreds of values per sheet were half the cost of a move. None of them is a
// player's text. A frame comes out as:
//
//	<li data-frame="2" data-marks="8/" data-total="38">
//		<a href="…"><small><span class="sr">Frame</span> 2</small><i>8</i><i>/</i><b>38</b></a>
//	</li>
func (v *sheetView) frames(bowler int, game *bowling.Game) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		buffer := templ.GetBuffer()
		defer templ.ReleaseBuffer(buffer)
		buffer.Grow(4 << 10)
		html, totals, word := buffer.AvailableBuffer(), game.Totals(), templ.EscapeString(v.Text("sheet.frame"))
		link := templ.EscapeString(correctionPrefix(v.deck))
		for i, frame := range game.Frames() {
			ordinal, marks, total := number(i+1), frame.Marks(), ""
			if i < len(totals) {
				total = number(totals[i])
			}
			html = add(html, `<li data-frame="`, ordinal, `" data-marks="`, marks, `" data-total="`, total, `"`)
			if frame.HasSplit() {
				html = add(html, ` data-split`)
			}
			box := bowling.Box{Bowler: bowler, Frame: i}
			if html = add(html, `><a`); v.editable && marks != "" {
				html = add(html, ` href="`, link, BoxName(box), `"`)
			}
			html = add(html, `><small><span class="sr">`, word, `</span> `, ordinal, `</small>`)
			for box.Ball = range frame.Boxes() {
				html = v.addBox(html, box, marks[min(box.Ball, len(marks)):min(box.Ball+1, len(marks))], frame.Ball(box.Ball).IsSplit())
			}
			html = add(html, `<b>`, total, `</b></a></li>`)
		}
		_, err := w.Write(html)
		return err
	})
}

func (v *sheetView) addBox(html []byte, box bowling.Box, mark string, split bool) []byte {
	if html = add(html, `<i`); v.lit != nil && *v.lit == box {
		html = add(html, ` id="now" aria-current="true"`)
	}
	if split {
		return add(html, ` class="split">`, mark, `<span class="sr">`, templ.EscapeString(v.Text("sheet.split")), `</span></i>`)
	}
	return add(html, `>`, mark, `</i>`)
}

func add(html []byte, parts ...string) []byte {
	for _, part := range parts {
		html = append(html, part...)
	}
	return html
}
