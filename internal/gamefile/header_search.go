package gamefile

import (
	"slices"

	"strike/internal/table"
)

// maxTitleRows is how many filled rows may stand above the header.
const maxTitleRows = 50

// findHeader returns a tab's first header and its index among the tab's first rows.
func (v *vocabulary) findHeader(rows []table.Row) (best header, index int) {
	games := 0
	for i := 0; i <= maxTitleRows && i < len(rows) && games < 3; i++ {
		h := v.headerAt(rows[i:])
		// A row above another header is only a title, whatever its words.
		outranked := h.height == 1 && i+1 < len(rows) && v.oneRow(rows[i+1].Cells).certainty == gamesHeader
		if h.certainty > best.certainty && !outranked {
			best, index = h, i
		}
		if best.certainty == gamesHeader {
			break
		}
		if cells := rows[i].Cells; h.certainty == notHeader && slices.ContainsFunc(cells, v.looksLikeDate) && slices.ContainsFunc(cells, isLikelyScore) {
			games++
		}
	}
	if best.certainty == notHeader {
		return v.unknownHeader(rows)
	}
	return best, index
}

// unknownHeader takes the widest row of words just above the first row of data, if there is one.
func (v *vocabulary) unknownHeader(rows []table.Row) (header, int) {
	widest := 0
	for _, row := range rows {
		widest = max(widest, filled(row.Cells))
	}
	first := slices.IndexFunc(rows, func(row table.Row) bool {
		return filled(row.Cells) >= min(widest, 2) && v.holdsData(row.Cells) && (widest < 4 || filled(row.Cells) > 2)
	})
	if first < 0 {
		first = 1 + slices.IndexFunc(rows, func(row table.Row) bool { return filled(row.Cells) == widest })
	}
	index := -1
	for i := first - 1; i >= max(0, first-3); i-- {
		width := filled(rows[i].Cells)
		if width >= min(widest, 2) && !v.holdsData(rows[i].Cells) && (index < 0 || width > filled(rows[index].Cells)) {
			index = i
		}
	}
	if index < 0 {
		return header{}, slices.IndexFunc(rows, func(row table.Row) bool {
			return row.Number == rows[first].Number || v.holdsData(row.Cells) && slices.ContainsFunc(row.Cells, isLikelyScore)
		})
	}
	return v.oneRow(rows[index].Cells), index
}

func (v *vocabulary) holdsData(cells []string) bool {
	return v.strayNumbers(cells) > 0 || slices.ContainsFunc(cells, v.looksLikeDate) || slices.ContainsFunc(cells, isLine)
}
