package gamefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"strike/internal/table"
)

// block is rows with no gap, heading or header among them.
type block struct {
	headings, rows []table.Row
	titles         []title
	// headed says that the titles are its own, and not those of a block above.
	headed bool
	awards bool
	// kinds is what each column holds, by its title or else by its first cell.
	kinds map[int]kind
}

type kind int

const (
	noKind kind = iota
	words
	dates
	figures
)

func (v *vocabulary) kindOf(cell string) kind {
	switch {
	case isBlank(cell):
		return noKind
	case v.find(cell) != "":
		return dates
	case hasLetter(cell) && !isNumber(cell):
		return words
	}
	return figures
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
	c := cutter{vocabulary: v, above: &block{}}
	for i := 0; i < len(rows) && len(c.blocks) <= table.MaxRows/10; i++ {
		row, apart := rows[i], i == 0 || len(c.headings) > 0 || rows[i].Number > rows[i-1].Number+1
		titles, height := v.headerAt(rows[i:])
		if height == 0 && apart {
			if titles = v.unknownHeader(rows[i:]); titles != nil {
				height = 1
			}
		}
		switch {
		case height > 0 && isExport(titles):
			c.start(&block{titles: titles, headed: true})
			c.above.rows = slices.DeleteFunc(slices.Clone(rows[i+1:]), func(r table.Row) bool { return slices.Equal(r.Cells, row.Cells) })
			return c.blocks
		case height > 0:
			c.start(&block{titles: titles, headed: true})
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

// isExport holds for the header that Strike writes.
func isExport(titles []title) bool {
	return !slices.ContainsFunc([]Role{RoleVersion, RoleDate, RoleBowler, RoleFrames}, func(role Role) bool {
		return !slices.ContainsFunc(titles, func(t title) bool { return t.role == role })
	})
}

func (c *cutter) start(b *block) {
	b.headings, c.headings, c.blocks = c.headings, nil, append(c.blocks, b)
	if b.kinds == nil {
		b.kinds = map[int]kind{}
	}
	for place, t := range b.titles {
		if b.headed && (t.role == RoleDate || t.role == RoleBowler) {
			b.kinds[place] = map[Role]kind{RoleDate: dates, RoleBowler: words}[t.role]
		}
	}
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
	awards = len(c.above.rows) > 0 && (awards || c.isPrize(row)) && !c.standsUnder(row, dates)
	if awards != last.awards || apart && (len(last.rows) > 0 || !last.headed) {
		last = &block{titles: c.above.titles, kinds: c.above.kinds, awards: awards}
		c.start(last)
	}
	last.headings, c.headings, last.rows = append(last.headings, c.headings...), nil, append(last.rows, row)
	for place, cell := range row.Cells {
		if !awards && last.kinds[place] == noKind {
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
func (c *cutter) standsUnder(row table.Row, want kind) bool {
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
		return len(c.blocks) == 0 && c.hasLabel(row, RoleDate, RoleBowler)
	}
	text := firstWords(row.Cells)
	switch {
	case len(c.blocks) == 0, c.hasLabel(row, RoleDate, RoleBowler):
		return true
	case c.standsUnder(row, dates):
		return false
	case c.isAwards(text) && !slices.ContainsFunc(row.Cells, isNumber), says(c.meeting, text) && filled(row.Cells) == 1:
		return true
	case !c.standsUnder(row, words):
		return c.dateIn(row) != "" && count(row.Cells, isNumber) == 0 || filled(row.Cells) == 1 && text != "" && !hasDigit(text) && !isBlank(text)
	case filled(row.Cells) == 1 && len(rows) > 1:
		_, height := c.headerAt(rows[1:])
		return height > 0
	}
	return false
}

// fits reports whether a block has scores where the one above has, as a table has after an empty row.
func (b *block) fits(above *block) bool {
	var scores, others int
	for place := range above.rows[0].Cells {
		if !slices.ContainsFunc(above.rows[:min(len(above.rows), sampleRows)], func(r table.Row) bool { return isLikelyScore(r.Cell(place)) }) {
			continue
		}
		for _, row := range b.rows[:min(len(b.rows), sampleRows)] {
			if value, _ := number(row.Cell(place)); value >= lowestLikelyScore {
				scores++
			} else if value != 0 {
				others++
			}
		}
	}
	return scores >= others
}

// continues reports whether a block is only more rows of the table above, and not a second list of the same bowlers.
func (v *vocabulary) continues(b, above *block, seen map[string]bool) bool {
	sameTitles := slices.Equal(b.titles, above.titles) && (b.headed || len(above.rows) == 0 || b.fits(above))
	if !sameTitles || b.awards || above.awards || len(b.headings) > 0 {
		return false
	}
	return 2*count(b.rows, func(row table.Row) bool { return seen[b.signature(row)] }) <= len(b.rows)
}

// signature is the same for a row and its copy. Where rows have no dates, it is the same for all of a bowler's.
func (b *block) signature(row table.Row) string {
	var dated bool
	var names, all strings.Builder
	for place, cell := range row.Cells {
		if dated = dated || b.kinds[place] == dates; b.kinds[place] == words && names.Len() == 0 {
			names.WriteString(keyword(cell))
		}
		if !isSmallNumber(cell) {
			all.WriteString(cell + "\n")
		}
	}
	if dated {
		return all.String()
	}
	return names.String()
}

// tablesOf finds the tables on a tab, and proposes a mapping for each.
func (v *vocabulary) tablesOf(index int, tab table.Tab) (tables []*Table) {
	var blocks []*block
	var seen map[string]bool
	all := v.blocksOf(tab.Rows)
	for i, b := range all {
		if last := len(blocks) - 1; last >= 0 && v.continues(b, blocks[last], seen) {
			blocks[last].rows = append(blocks[last].rows, b.rows...)
		} else {
			blocks, seen = append(blocks, b), map[string]bool{}
		}
		if i+1 < len(all) {
			for _, row := range b.rows {
				seen[b.signature(row)] = b.signature(row) != ""
			}
		}
	}
	labels := v.tabLabels(tab.Name)
	for i, b := range blocks[:min(len(blocks), MaxTables+1)] {
		t := Table{Tab: index, Headings: b.headings, Rows: b.rows, aboutAwards: b.awards || v.isAwards(tab.Name) || says(v.summaryTab, tab.Name)}
		if isName(tab.Name) && len(tab.Name) > 1 && !says(v.plainTab, tab.Name) {
			t.Name = tab.Name
		}
		underAwards := false
		for _, heading := range b.headings {
			text := firstWords(heading.Cells)
			underAwards, t.ownMeeting = underAwards || v.isAwards(text), t.ownMeeting || says(v.meeting, text)
			t.aboutAwards = t.aboutAwards || underAwards
			if len(blocks) > 1 && filled(heading.Cells) == 1 && isName(text) && !says(v.plainTab, text) && !v.isAwards(text) {
				t.Name = cmp.Or(t.Name, text)
			}
		}
		if t.ownMeeting && i > 0 && len(blocks[i-1].headings) > 0 && labels.Date != v.tabLabels(tab.Name).Date {
			labels.Date = "" // An earlier meeting's date must not stand in for this one's.
		}
		date := labels.Date
		switch labels = v.withHeadings(labels, b.headings); {
		case tab.Hidden:
			t.Omission = OmitHidden
		case b.awards, underAwards && labels.Date == date && slices.ContainsFunc(tables, func(above *Table) bool { return above.has(RoleGame, RoleScore) }):
			t.Omission = OmitAwards
		}
		for _, places := range sideBySide(b) {
			part := t
			part.Labels, part.Key = labels, fmt.Sprintf("%d-%d-%d", index, slices.Concat(b.rows[:min(1, len(b.rows))], b.headings, tab.Rows[:1])[0].Number, places[len(places)-1])
			v.guess(&part, b.titles, places)
			tables = append(tables, &part)
		}
	}
	return tables
}

// sideBySide lists the columns of each table in a block. Another starts where the titles name a bowler
// or a date again, and shares those of the first that it lacks.
func sideBySide(b *block) (tables [][]int) {
	width := max(1, len(b.titles))
	for _, row := range b.rows {
		width = max(width, len(row.Cells))
	}
	has := func(places []int, holds func(Role) bool) bool {
		return slices.ContainsFunc(places, func(place int) bool { return place < len(b.titles) && holds(b.titles[place].role) })
	}
	is := func(role Role) func(Role) bool { return func(other Role) bool { return other == role } }
	tables = [][]int{nil}
	for place := range width {
		if last := tables[len(tables)-1]; place < len(b.titles) && has(last, Role.GivesGames) && has(last, is(b.titles[place].role)) {
			role := b.titles[place].role
			followed := slices.ContainsFunc(b.titles[place:], func(t title) bool { return t.role.GivesGames() || t.role.IsProof() })
			if (role == RoleBowler || role == RoleDate) && followed {
				tables = append(tables, nil)
			}
		}
		tables[len(tables)-1] = append(tables[len(tables)-1], place)
	}
	for i, own := range tables[1:] {
		shared := slices.DeleteFunc(slices.Clone(tables[0]), func(place int) bool {
			role := b.titles[place].role
			return has(own, is(role)) || role != RoleBowler && (has(own, is(RoleDate)) || role != RoleDate && !role.IsDetail())
		})
		tables[i+1] = append(shared, own...)
	}
	return tables
}
