package gamefile

import (
	"slices"
	"strings"

	"strike/internal/table"
)

// title is what stands over a column. In a header of two rows, group is the upper title that spans it.
type title struct {
	meaning
	text, group string
}

func (t title) full() string { return strings.Join(strings.Fields(t.group+" "+t.text), " ") }

// hasTitle reports whether one of some titles has a role.
func hasTitle(titles []title, role Role) bool {
	return slices.ContainsFunc(titles, func(t title) bool { return t.role == role })
}

// isExport holds for the header that Strike writes.
func isExport(titles []title) bool {
	return hasTitle(titles, RoleVersion) && hasTitle(titles, RoleDate) && hasTitle(titles, RoleBowler) && hasTitle(titles, RoleFrames)
}

// headerAt reads the first of some rows as a header, with the second if that completes it.
// It returns how many rows that took, or 0 if they are no header.
func (v *vocabulary) headerAt(rows []table.Row) (titles []title, height int) {
	if numbers := v.strayNumbers(rows[0].Cells); 3*numbers > count(rows[0].Cells, hasLetter) {
		return nil, 0
	}
	if len(rows) > 1 && v.completes(rows[0], rows[1]) {
		if titles = v.titlesOf(rows[0], rows[1]); v.namesGames(titles) {
			return titles, 2
		}
	}
	datesAcross := len(rows) > 1 && v.isGameLabel(rows[1].Cell(0)) && count(rows[0].Cells, v.looksLikeDate) > 1
	if titles = v.titlesOf(rows[0], table.Row{}); (datesAcross || v.namesGames(titles)) && !slices.ContainsFunc(rows[0].Cells, isLine) {
		return titles, 1
	}
	return nil, 0
}

// strayNumbers counts the numbers that are no titles, as 1, 2, 3 and dates are.
func (v *vocabulary) strayNumbers(cells []string) int {
	last := 0
	return count(cells, func(cell string) bool {
		if n, whole := wholeNumber(cell); whole && n > 0 && (n == 1 || n == last || n == last+1) {
			last = n
			return false
		}
		return isNumber(cell) && !v.looksLikeDate(cell)
	})
}

// completes reports whether the lower row has titles that need those of the upper.
func (v *vocabulary) completes(upper, lower table.Row) bool {
	if filled(upper.Cells) < 2 || slices.Equal(upper.Cells, lower.Cells) || v.strayNumbers(lower.Cells) > 0 || v.strayNumbers(upper.Cells) > 0 {
		return false
	}
	titles := count(lower.Cells, func(cell string) bool {
		return isNumber(cell) || v.meaningOf(cell).role != "" || says(v.subtitle, cell)
	})
	if titles < 2 || 3*titles < 2*filled(lower.Cells) || count(upper.Cells, v.looksLikeDate) == 1 {
		return false
	}
	if count(lower.Cells, func(cell string) bool { return v.meaningOf(cell).role == RoleBowler }) > 1 {
		return false // The upper row names tables that stand side by side.
	}
	for i, cell := range upper.Cells {
		below, role := lower.Cell(i), v.meaningOf(cell).role
		spansBoth := (below == "" || below == cell) && (role == RoleDate || role == RoleBowler) && !strings.HasSuffix(cell, ":")
		if spansBoth || cell != "" && below != "" && slices.Index(lower.Cells, below) < i {
			return true
		}
	}
	return false
}

// titlesOf reads a header. For one of a single row, the lower is empty.
func (v *vocabulary) titlesOf(upper, lower table.Row) (titles []title) {
	group := ""
	for i := range max(len(upper.Cells), len(lower.Cells)) {
		above, below := upper.Cell(i), lower.Cell(i)
		if above != "" || below == "" {
			group = above
		}
		t := title{v.meaningOf(below), below, group}
		if below == "" || below == above {
			t, group = title{meaning: v.meaningOf(above), text: above}, ""
		} else if both := v.meaningOf(t.full()); both.role == RoleGame || both.role.IsProof() || both.role == RoleIgnore {
			t.meaning = both
		}
		titles = append(titles, t)
	}
	// Player 1 is a title only before those of scores. Elsewhere it may be someone's name.
	for i := 1; i < len(titles); i++ {
		if titles[i].role.GivesGames() && says(v.numberedPlayer, titles[i-1].text) {
			titles[i-1].role = RoleBowler
		}
	}
	return titles
}

// namesGames reports whether some titles are surely those of a table about bowlers or games.
func (v *vocabulary) namesGames(titles []title) bool {
	var known, who, scores, dates, numbered int
	for _, t := range titles {
		switch {
		case t.role == RoleDate && t.hint != loose, t.role == RoleBowler, t.hint == namePart:
			who++
		case t.role.GivesGames() || t.role.IsProof():
			scores++
		case t.role == "" && v.looksLikeDate(t.text):
			dates++
		case t.role == "" && (firstNumber(t.full()) == numbered+1 || numbered > 0 && hasDigit(t.full())):
			numbered++
		}
		if t.role != "" {
			known++
		}
	}
	if dates == 1 && scores < 2 {
		return false // a line of labels, or a game with a note
	}
	return scores > 0 && known > 1 || who > 0 && (numbered > 1 || dates > 1) || numbered >= 10
}

// unknownHeader takes a row of words for a header if the row below has figures under them.
func (v *vocabulary) unknownHeader(rows []table.Row) (titles []title, height int) {
	words := rows[0].Cells
	isData := func(cell string) bool { return cell != "" && (isBlank(cell) || v.find(cell) != "" || isLine(cell)) }
	if len(rows) < 2 || v.strayNumbers(words) > 0 || slices.ContainsFunc(words, isData) || 2*filled(words) <= filled(rows[1].Cells) {
		return nil, 0
	}
	titles = v.titlesOf(rows[0], table.Row{})
	for i, t := range titles {
		below := rows[1].Cell(i)
		if t.text != "" && (filled(words) > 1 || t.role != "") && (isLine(below) || isNumber(below) && !v.looksLikeDate(below)) {
			return titles, 1
		}
	}
	return nil, 0
}
