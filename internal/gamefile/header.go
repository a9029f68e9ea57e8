package gamefile

import (
	"slices"
	"strings"

	"strike/internal/table"
)

// column is one column of one table.
type column struct {
	meaning
	// title is the column's own, and group the one that spans it in a header of two rows.
	title, group string
	// values is the cells in the first rows, one for each row.
	values []string
	// guess is the role that the title and the values suggest.
	guess Role
}

func (c *column) fullTitle() string { return strings.TrimSpace(c.group + " " + c.title) }

// certainty is how surely a row is the header of a table of games.
type certainty int

const (
	notHeader certainty = iota
	someHeader
	gamesHeader
)

// header is the titles of a table, which take up none, one or two rows.
type header struct {
	columns   []*column
	height    int
	certainty certainty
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

// headerAt reads the first row as a header, together with the second if that completes it.
func (v *vocabulary) headerAt(rows []table.Row) header {
	if len(rows) < 2 || !v.isOneHeader(rows[0], rows[1]) {
		return v.oneRow(rows[0].Cells)
	}
	h, group := header{height: 2}, ""
	for i := range max(len(rows[0].Cells), len(rows[1].Cells)) {
		upper, lower := rows[0].Cell(i), rows[1].Cell(i)
		if upper != "" || lower == "" {
			group = upper
		}
		c := &column{title: lower, group: group, meaning: v.meaningOf(lower)}
		if lower == "" || lower == upper {
			c, group = &column{title: upper, meaning: v.meaningOf(upper)}, ""
		} else if both := v.meaningOf(c.fullTitle()); both.role == RoleGame || both.hint == derived {
			c.meaning = both
		}
		h.columns = append(h.columns, c)
	}
	h.certainty = v.certaintyOf(h, 0)
	return h
}

// isOneHeader reports whether the lower row has titles that need those of the upper.
func (v *vocabulary) isOneHeader(upper, lower table.Row) bool {
	if filled(upper.Cells) < 2 || slices.Equal(upper.Cells, lower.Cells) || v.strayNumbers(lower.Cells) > 0 || v.strayNumbers(upper.Cells) > 0 {
		return false
	}
	titles := count(lower.Cells, func(cell string) bool {
		return isNumber(cell) || v.meaningOf(cell).role != "" || v.subtitle.MatchString(keyword(cell))
	})
	if titles < 2 || 3*titles < 2*filled(lower.Cells) || count(upper.Cells, v.looksLikeDate) == 1 {
		return false
	}
	for i, cell := range upper.Cells {
		below := lower.Cell(i)
		if role := v.meaningOf(cell).role; below == "" && (role == RoleDate || role == RoleBowler) && !strings.HasSuffix(cell, ":") {
			return true
		}
		if cell != "" && below != "" && slices.Index(lower.Cells, below) < i {
			return true
		}
	}
	return false
}

func (v *vocabulary) oneRow(cells []string) header {
	h := header{height: 1}
	for _, cell := range cells {
		h.columns = append(h.columns, &column{title: cell, meaning: v.meaningOf(cell)})
	}
	h.certainty = v.certaintyOf(h, v.strayNumbers(cells))
	return h
}

func (v *vocabulary) certaintyOf(h header, strayNumbers int) certainty {
	var known, who, scores, totals, dates, numbered int
	for _, c := range h.columns {
		switch {
		case c.role == RoleDate || c.role == RoleBowler || c.hint == namePart:
			who++
		case c.role == RoleScore && c.hint == loose:
			totals++
		case c.role == RoleScore || c.role == RoleGame || c.role == RoleFrames:
			scores++
		case c.role == "" && v.looksLikeDate(c.title):
			dates++
		case c.role == "" && firstNumber(c.fullTitle()) == numbered+1:
			numbered++
		}
		if c.role != "" {
			known++
		}
	}
	switch {
	case h.isReleased():
		return gamesHeader
	case strayNumbers >= max(1, known), dates == 1 && scores < 2:
		return notHeader
	case scores > 0 && known > 1 && who+scores > 1, who > 0 && (numbered > 2 || dates > 1), numbered >= 10, totals > 0 && h.has(RoleDate):
		return gamesHeader
	case who+scores > 0 && known > 1:
		return someHeader
	}
	return notHeader
}

func (h header) has(role Role) bool {
	return slices.ContainsFunc(h.columns, func(c *column) bool { return c.role == role })
}

// isReleased reports whether the first release would have taken this header.
func (h header) isReleased() bool {
	has := func(role Role) bool {
		return slices.ContainsFunc(h.columns, func(c *column) bool { return c.role == role && c.hint == released })
	}
	return h.height == 1 && has(RoleDate) && has(RoleBowler) && has(RoleFrames)
}
