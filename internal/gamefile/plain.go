package gamefile

import (
	"io"
	"slices"
)

// WritePlain writes any table as CSV for people to read. It escapes the rows' cells in place, so that none becomes a formula.
func WritePlain(w io.Writer, titles []string, rows [][]string) error {
	for _, row := range rows {
		for i, cell := range row {
			row[i] = escape(cell)
		}
	}
	return writeRows(w, titles, slices.Values(rows))
}
