package gamefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"strike/internal/table"
)

// fits reports whether a block has scores where the one above has, as a table has after an empty row.
func (b *block) fits(above *block) bool {
	var scores, others int
	for place := range above.rows[0].Cells {
		if !slices.ContainsFunc(atMost(above.rows, sampleRows), func(r table.Row) bool { return isLikelyScore(r.Cell(place)) }) {
			continue
		}
		for _, row := range atMost(b.rows, sampleRows) {
			if value := valueOf(row.Cell(place)); value >= lowestLikelyScore {
				scores++
			} else if value != 0 {
				others++
			}
		}
	}
	return scores >= others
}

// continues reports whether a block is only more rows of the table above, and not a second list of the same bowlers.
func (b *block) continues(above *block, seen map[string]bool) bool {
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
		if dated = dated || b.kinds[place] == RoleDate; b.kinds[place] == RoleBowler && names.Len() == 0 {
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
		if last := len(blocks) - 1; last >= 0 && b.continues(blocks[last], seen) {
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
	for i, b := range atMost(blocks, MaxTables+1) {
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
		case says(v.exampleTab, tab.Name):
			t.Omission = OmitExample
		case b.awards, underAwards && labels.Date == date && slices.ContainsFunc(tables, func(above *Table) bool { return above.has(RoleGame, RoleScore) }):
			t.Omission = OmitAwards
		}
		for _, places := range sideBySide(b) {
			part := t
			part.Labels, part.Key = labels, fmt.Sprintf("%d-%d-%d", index, slices.Concat(atMost(b.rows, 1), b.headings, tab.Rows[:1])[0].Number, places[len(places)-1])
			part.Outcomes = make([]Outcome, len(b.rows))
			v.guess(&part, b.titles, places)
			tables = append(tables, &part)
		}
	}
	return tables
}

// sideBySide lists the columns of each table in a block. A later one shares the first's bowler, date and details if it lacks them.
func sideBySide(b *block) (tables [][]int) {
	width := max(1, len(b.titles))
	for _, row := range b.rows {
		width = max(width, len(row.Cells))
	}
	tables = [][]int{nil}
	for place, start := 0, 0; place < width; place++ {
		if place < len(b.titles) && startsAgain(b.titles[start:place], b.titles[place:]) {
			tables, start = append(tables, nil), place
		}
		tables[len(tables)-1] = append(tables[len(tables)-1], place)
	}
	for i, places := range tables[1:] {
		own := b.titles[places[0]:min(len(b.titles), places[0]+len(places))]
		shared := keep(tables[0], func(place int) bool {
			role := b.titles[place].role
			return !hasTitle(own, role) && (role == RoleBowler || !hasTitle(own, RoleDate) && (role == RoleDate || role.isDetail()))
		})
		tables[i+1] = append(shared, places...)
	}
	return tables
}

// startsAgain reports whether the titles on the right begin with a second bowler or date, and both sides have games.
func startsAgain(left, right []title) bool {
	if role := right[0].role; role != RoleBowler && role != RoleDate || !hasTitle(left, role) {
		return false
	}
	// Titles such as 1, 2, 3 have no role, but they come again too.
	isGame := func(t title) bool {
		return t.role.GivesGames() || t.role == "" && hasDigit(t.text) && slices.Contains(left, t) && slices.Contains(right, t)
	}
	return slices.ContainsFunc(left, isGame) && slices.ContainsFunc(right, func(t title) bool { return isGame(t) || t.role.IsProof() })
}
