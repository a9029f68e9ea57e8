package gamefile

import (
	"context"
	"slices"
	"strings"

	"strike/internal/table"
)

// lookahead is how many rows are held at once: enough for the titles, a header and a sample.
const lookahead = maxTitleRows + 2 + sampleRows

// tabReader follows one tab from top to bottom. A tab may hold several tables.
type tabReader struct {
	*reader
	index   int
	header  table.Row
	layouts []*layout
	labels  labels
	repeats repeats
	sums    columnSums
	// lastRow is the number of the row before, and lastDate and lastName the last such cells that were filled.
	lastRow            int
	lastDate, lastName string
	// lastGames is the last row that gave games.
	lastGames row
	year      tabYear
}

func (r *reader) readTab(ctx context.Context, index int, tab table.Tab) error {
	t := tabReader{reader: r, index: index}
	var rows []table.Row
	advance := func(keep int) error {
		for len(rows) > keep && r.refusal == nil && ctx.Err() == nil {
			used := t.step(rows)
			t.lastRow = rows[max(used, 1)-1].Number
			rows = slices.Delete(rows, 0, used)
		}
		if r.refusal != nil {
			return *r.refusal
		}
		return ctx.Err()
	}
	for row, err := range tab.Rows {
		if err != nil {
			return fileError(err, tab.Name)
		}
		rows = append(rows, row)
		r.rows++
		if err := advance(lookahead); err != nil {
			return err
		}
	}
	return advance(0)
}

// step reads from the first of the rows, and returns how many it is done with.
func (t *tabReader) step(rows []table.Row) int {
	if t.layouts == nil {
		h, index := t.words.findHeader(rows)
		t.labels = t.words.readTitles(t.tabs[t.index], rows[:index])
		t.year = t.words.yearOf(t.tabs[t.index], rows[:index])
		t.dateFromTitles(rows[:index])
		t.lastDate = t.labels[RoleDate]
		t.startTable(h, rows[index:])
		t.plain = t.plain && !slices.ContainsFunc(rows[:index], func(row table.Row) bool { return slices.ContainsFunc(row.Cells, isLine) })
		return index + h.height
	}
	cells := rows[0]
	if cells.Number > t.lastRow+1 {
		t.repeats.part++
	}
	if cells.Unclosed {
		t.report(t.at(cells), Error{Cause: CauseQuotes})
		return 1
	}
	if slices.EqualFunc(cells.Cells, t.header.Cells, strings.EqualFold) {
		t.repeats.passHeader()
		return 1
	}
	read := make([]row, len(t.layouts))
	for i, l := range t.layouts {
		read[i] = readRow(cells, l)
	}
	if !slices.ContainsFunc(read, row.isSurelyGame) {
		if used := t.readHeading(rows, read[0]); used > 0 {
			return used
		}
	}
	t.file(read, len(rows) <= 3)
	return 1
}

func (t *tabReader) at(row table.Row) place { return place{int32(t.index), int32(row.Number)} }

func (t *tabReader) startTable(h header, rows []table.Row) {
	if t.tables++; t.tables > MaxTabs {
		t.refusal = &Error{Cause: CauseTooManyTabs, Limit: MaxTabs}
	}
	t.words.sample(&h, rows[h.height:])
	t.words.guessRoles(h)
	t.layouts, t.sums, t.header = t.words.layouts(h, t.chooseRoles(h)), columnSums{}, table.Row{}
	if h.height > 0 {
		t.header = rows[h.height-1]
	}
	for _, l := range t.layouts {
		if place, found := l.doubled(); found {
			t.report(t.at(rows[0]), Error{Cause: CauseTwoColumns, Cell: l.titles[place]})
		}
		t.plain = t.plain && l.released && (l.own || !t.workbook)
	}
}

// readHeading deals with a row that may start another table, another meeting, or the awards.
// It returns how many rows that took, or 0 for an ordinary row.
func (t *tabReader) readHeading(rows []table.Row, r row) int {
	if r.problem == nil && 2*t.words.strayNumbers(r.Cells) > filled(r.Cells) {
		return 0 // an absence, or a row whose columns the player has yet to choose
	}
	h := t.words.headerAt(rows)
	words := firstWords(r.Cells)
	switch {
	case h.certainty == gamesHeader:
		t.repeats.passHeader()
		if h.height == 1 || !slices.Equal(rows[1].Cells, t.header.Cells) || slices.ContainsFunc(r.Cells, t.words.looksLikeDate) {
			t.startTable(h, rows)
		}
		return h.height
	case hasDigit(r.text(RoleDate)) && !t.words.isAward(r.text(RoleDate)), len(r.games) > 0:
		return 0
	case h.certainty == someHeader && !slices.ContainsFunc(r.Cells, hasDigit),
		t.words.isAward(words) && t.words.titleDate(r.Row) == "" && len(t.repeats.latest) > 0:
		t.repeats.passHeading(true)
	case t.readDateLine(r):
	case filled(r.Cells) == 1 && r.problem == nil && hasDigit(words):
		t.repeats.passHeading(false)
	default:
		return 0
	}
	t.plain = false
	return 1
}

// readDateLine takes the labels, or the date, that a line between tables gives to the games below it.
func (t *tabReader) readDateLine(r row) bool {
	if slices.ContainsFunc(r.scoreCells(), isLikelyScore) {
		return false
	}
	labelled := t.words.readLabels(t.labels, r.Row, table.Row{})
	if !labelled || t.labels[RoleDate] == "" {
		date, dated := t.lineDate(r, labelled)
		if !dated && !labelled {
			return false
		}
		t.labels[RoleDate] = date
	}
	t.lastDate = t.labels[RoleDate]
	t.repeats.passHeading(false)
	return true
}

// lineDate leaves out a date that is only part of a bowler's row. A date whose year is unknown is
// empty, so that it is asked for, and an earlier meeting's does not stand in for it.
func (t *tabReader) lineDate(r row, labelled bool) (date string, dated bool) {
	name := r.text(RoleBowler)
	if date := t.words.titleDate(r.Row); date != "" && !labelled {
		return date, (name == "" || t.words.find(name) != "") && (slices.ContainsFunc(r.Cells, hasLetter) || filled(r.Cells) == 1)
	}
	if name != "" && !labelled && !t.words.monthAndDay.MatchString(name) {
		return "", false
	}
	return t.dateWithoutYear(r.Row)
}
