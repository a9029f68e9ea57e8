package gamefile

import "io"

// WritePlain writes any table as CSV for people to read. No cell of its rows becomes a formula.
func WritePlain(w io.Writer, titles []string, rows [][]string) error {
	return writeRows(w, titles, func(yield func([]string) bool) {
		for _, row := range rows {
			cells := make([]string, len(row))
			for i, cell := range row {
				cells[i] = escape(cell)
			}
			if !yield(cells) {
				return
			}
		}
	})
}
