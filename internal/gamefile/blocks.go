package gamefile

import (
	"slices"

	"strike/internal/table"
)

// block is rows with no gap, heading or header among them.
type block struct {
	headings, rows []table.Row
	titles         []title
	// headed says that the titles are its own, and not those of a block above.
	headed bool
	awards bool
	// kinds is the kindOf each column, by its title or else by its first cell.
	kinds map[int]Role
}

// kindOf tells dates, words and figures apart, as RoleDate, RoleBowler and RoleScore.
func (v *vocabulary) kindOf(cell string) Role {
	switch {
	case isBlank(cell):
		return ""
	case v.find(cell) != "":
		return RoleDate
	case hasLetter(cell) && !isNumber(cell):
		return RoleBowler
	}
	return RoleScore
}

// cutter cuts one tab into blocks, from top to bottom.
type cutter struct {
	*vocabulary
	blocks []*block
	// headings wait for the block below them, and above is the last block that was not about awards.
	headings []table.Row
	above    *block
}

func (v *vocabulary) blocksOf(rows []table.Row) []*block {
	c := cutter{vocabulary: v, above: &block{kinds: map[int]Role{}}}
	for i := 0; i < len(rows) && len(c.blocks) <= table.MaxRows/10; i++ {
		row, apart := rows[i], i == 0 || len(c.headings) > 0 || rows[i].Number > rows[i-1].Number+1
		titles, height := v.headerAt(rows[i:])
		if height == 0 && apart {
			titles, height = v.unknownHeader(rows[i:])
		}
		switch {
		case isExport(titles):
			c.start(headedBy(titles))
			c.above.rows = keep(rows[i+1:], func(r table.Row) bool { return !slices.Equal(r.Cells, row.Cells) })
			return c.blocks
		case height > 0:
			c.start(headedBy(titles))
			i += height - 1
		case c.isHeading(rows[i:]):
			c.headings = append(c.headings, row)
		default:
			c.add(row, apart)
		}
	}
	if len(c.headings) > 0 {
		c.start(&block{})
	}
	return c.blocks
}

func headedBy(titles []title) *block {
	b := &block{titles: titles, headed: true, kinds: map[int]Role{}}
	for place, t := range titles {
		if t.role == RoleDate || t.role == RoleBowler {
			b.kinds[place] = t.role
		}
	}
	return b
}

func (c *cutter) start(b *block) {
	b.headings, c.headings = c.headings, nil
	c.blocks = append(c.blocks, b)
	if !b.awards {
		c.above = b
	}
}

// add puts a row of data in its block. Awards go on until a header, a date or another meeting.
func (c *cutter) add(row table.Row, apart bool) {
	last := c.above
	if len(c.blocks) > 0 {
		last = c.blocks[len(c.blocks)-1]
	}
	awards := last.awards
	for _, heading := range c.headings {
		awards = c.isAwards(firstWords(heading.Cells)) || awards && c.dateIn(heading) == "" && !says(c.meeting, firstWords(heading.Cells))
	}
	awards = len(c.above.rows) > 0 && (awards || c.isPrize(row)) && !c.standsUnder(row, RoleDate)
	if awards != last.awards || apart && (len(last.rows) > 0 || !last.headed) {
		last = &block{titles: c.above.titles, kinds: c.above.kinds, awards: awards}
		c.start(last)
	}
	last.headings, c.headings, last.rows = append(last.headings, c.headings...), nil, append(last.rows, row)
	for place, cell := range row.Cells {
		if !awards && last.kinds[place] == "" {
			last.kinds[place] = c.kindOf(cell)
		}
	}
}

// isPrize holds for a row such as "Winner, Al, 310", unless the table's first row is like it.
func (c *cutter) isPrize(row table.Row) bool {
	names := func(row table.Row) bool { return c.isAwards(firstWords(row.Cells)) }
	first := c.above.rows[0]
	return count(row.Cells, isLikelyScore) < 2 && names(row) && !names(first) && !says(c.place, firstWords(first.Cells))
}

// standsUnder reports whether a row has a cell of a kind where the table above has such cells.
func (c *cutter) standsUnder(row table.Row, want Role) bool {
	for place, cell := range row.Cells {
		if c.above.kinds[place] == want && c.kindOf(cell) == want {
			return true
		}
	}
	return false
}

// isHeading reports whether the first of some rows is a line of text above a table, and not a row of one.
func (c *cutter) isHeading(rows []table.Row) bool {
	row := rows[0]
	if slices.ContainsFunc(row.Cells, isLikelyScore) || slices.ContainsFunc(row.Cells, isLine) || count(row.Cells, isBall) > 5 {
		return len(c.blocks) == 0 && c.labelsGames(row)
	}
	text := firstWords(row.Cells)
	switch {
	case len(c.blocks) == 0, c.labelsGames(row):
		return true
	case c.standsUnder(row, RoleDate):
		return false
	case c.isAwards(text) && !slices.ContainsFunc(row.Cells, isNumber), says(c.meeting, text) && filled(row.Cells) == 1:
		return true
	case !c.standsUnder(row, RoleBowler):
		return c.dateIn(row) != "" && count(row.Cells, isNumber) == 0 || filled(row.Cells) == 1 && text != "" && !hasDigit(text) && !isBlank(text)
	case filled(row.Cells) == 1 && len(rows) > 1:
		_, height := c.headerAt(rows[1:])
		return height > 0
	}
	return false
}
