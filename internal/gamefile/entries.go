package gamefile

import (
	"cmp"
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// maxKeptText is the bytes of different names and details that one file may leave in memory.
const maxKeptText = 6 << 20

// file adds the games of one row, which is read once for each table that stands side by side. A bad row adds none.
func (t *tabReader) file(rows []row, nearEnd bool) {
	before := len(t.reading.Entries)
	for i, r := range rows {
		if t.isNoGame(r, nearEnd) {
			t.plain = false
			continue
		}
		if problem := t.add(r, i); problem != nil {
			t.reading.Entries, t.sources = t.reading.Entries[:before], t.sources[:before]
			t.report(t.at(r.Row), *problem)
			return
		}
	}
	if len(t.reading.Entries) > MaxGames {
		t.refusal = &Error{Cause: CauseTooManyGames, Tab: t.tabs[t.index], Row: rows[0].Number, Limit: MaxGames}
	}
}

// isNoGame holds for totals, absences, notes and the unused rows of a form. It keeps a date for the rows below.
func (t *tabReader) isNoGame(r row, nearEnd bool) bool {
	if !r.hasGames() || t.words.isSummaryRow(r) || t.sums.matches(r, nearEnd) {
		return true
	}
	if t.words.restates(r, t.lastGames) {
		t.reading.Repeats++
		return true
	}
	name, date := r.text(RoleBowler), r.text(RoleDate)
	if hasDigit(date) || date != "" && !isDitto(date) && len(r.games) > 0 {
		*t.dateAbove(r) = date
	}
	if hasDigit(date) {
		t.repeats.awards = false
	}
	anonymous := name == "" && !hasDigit(date)
	switch {
	case r.problem == nil && len(r.games) == 0, anonymous && r.isNote():
		return true
	case r.problem == nil && anonymous && r.has(RoleBowler) && r.games[0].Score() == 0:
		return true
	case t.repeats.inAwards() && (r.problem != nil || name == ""):
		t.reading.Repeats++
		return true
	}
	return false
}

// isDitto holds for the ways to write "as above".
func isDitto(cell string) bool {
	return slices.Contains([]string{"〃", `"`, "”", "''", "상동"}, cell)
}

func (t *tabReader) dateAbove(r row) *string {
	if r.datedApart {
		return &r.lastDate
	}
	return &t.lastDate
}

func (t *tabReader) add(r row, layout int) *Error {
	name, missing := t.nameCell(r)
	if r.problem != nil || missing != nil {
		return cmp.Or(r.problem, missing)
	}
	date, missing := t.dateCell(r)
	if missing != nil {
		return missing
	}
	entries := make([]scorebook.Entry, len(r.games))
	details := t.details(r)
	for i, game := range r.games {
		bowler, problem := t.bowler(cmp.Or(game.bowler, name), r.layout)
		if problem != nil {
			return problem
		}
		entries[i] = scorebook.Entry{Bowler: bowler, Result: game.Result, Details: details}
		t.plain = t.plain && (r.own || game.HasBalls())
	}
	if t.repeats.latest == nil {
		t.repeats.latest = map[bowling.Name]bowled{}
	}
	namesAward := !r.has(RoleDate) && len(r.totals) > 1 && slices.ContainsFunc(r.Cells, t.words.isAward)
	if namesAward && len(entries) == 1 && t.words.isAward(name) || t.repeats.has(r, layout, entries[0].Bowler, date, namesAward) {
		t.reading.Repeats++
		return nil
	}
	t.sums.add(r)
	t.lastGames = r
	t.reading.Entries = append(t.reading.Entries, entries...)
	for _, game := range r.games {
		t.sources = append(t.sources, source{t.at(r.Row), t.dateIndex(cmp.Or(game.date, date), t.at(r.Row))})
	}
	return nil
}

// nameCell takes the name above only for a numbered game: elsewhere a missing name may be anyone's.
func (t *tabReader) nameCell(r row) (string, *Error) {
	name := r.text(RoleBowler)
	continues := isDitto(name) || name == "" && slices.ContainsFunc(r.counters, func(place int) bool {
		n, _ := wholeNumber(r.Cell(place))
		return n > 1 && r.text(RoleDate) == ""
	})
	switch {
	case !r.has(RoleBowler):
		return t.labels[RoleBowler], nil
	case continues && t.lastName != "" && !r.released:
		t.plain = false
		return t.lastName, nil
	case name == "" || !r.released && isBlank(name) && name != "Na" && name != "Nan":
		t.lastName = ""
		return "", r.refuseEmpty(RoleBowler)
	}
	t.lastName = name
	return name, nil
}

// dateCell takes the date above for an empty cell, which is how a merged one is saved.
func (t *tabReader) dateCell(r row) (string, *Error) {
	switch date := r.text(RoleDate); {
	case !r.has(RoleDate):
		return t.labels[RoleDate], nil
	case date != "" && !isDitto(date):
		return t.dateInYear(date), nil
	case *t.dateAbove(r) == "":
		return "", r.refuseEmpty(RoleDate)
	}
	t.plain = false
	return t.dateInYear(*t.dateAbove(r)), nil
}

// dateInYear completes a date such as 5 Mar with the tab's year.
func (t *tabReader) dateInYear(cell string) string {
	if t.year.year == "" || len(cell) > maxDateLength || !hasLetter(cell) || len(t.words.split(strings.ToLower(plainText(cell)))) != 2 {
		return cell // A mistyped year is a bad row.
	}
	if date, _ := t.year.complete(t.words.dateReader, cell); date != "" {
		t.plain = false
		return date
	}
	return cell
}

// bowler returns no name for an empty cell, which leaves it to the player.
func (r *reader) bowler(cell string, l *layout) (bowling.Name, *Error) {
	if cell == "" {
		return "", nil
	}
	text := unescape(cell)
	if !l.released {
		text = bowling.JoinSyllables(text)
	}
	name, err := bowling.ParseFullName(text)
	switch {
	case strings.Trim(text, "? ") == "" && !l.own, strings.ContainsRune(text, '\ufffd') && err != nil:
		// A spreadsheet writes a question mark for each letter that its encoding lacks.
		return "", &Error{Cause: CauseLostName, Cell: cell}
	case err != nil:
		return "", &Error{Cause: CauseName, Cell: cell}
	}
	return bowling.Name(r.keep(string(name))), nil
}

func (t *tabReader) details(r row) (details scorebook.Details) {
	for detail, role := range detailRoles() {
		cell := r.text(role)
		if !r.has(role) && !r.released {
			cell = t.labels[role]
		}
		if cell == "" || !r.own && isMissing(cell) || !r.own && strings.TrimFunc(cell, isDash) == "" {
			continue
		}
		if lane, whole := wholeNumber(cell); whole && role == RoleLane && !r.own && lane > 0 {
			cell = ballMark(cell) // 7.0 is lane 7
		}
		text, _ := scorebook.Detail(detail).Parse(unescape(cell)) // A long detail is cut.
		details[detail] = t.keep(text)
	}
	return details
}

// keep returns the one copy of a text that all entries share.
func (r *reader) keep(text string) string {
	kept, known := r.texts[text]
	if !known {
		const overhead = 48
		kept = strings.Clone(text)
		r.texts[kept] = kept
		if r.keptText += len(kept) + overhead; r.keptText > maxKeptText+MaxGames*overhead {
			r.refusal = &Error{Cause: CauseTooMuchText}
		}
	}
	return kept
}
