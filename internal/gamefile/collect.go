package gamefile

import (
	"cmp"
	"slices"
	"strings"

	"strike/internal/scorebook"
	"strike/internal/table"
)

// collect lists the games and the doubts, table by table.
func (r *reader) collect() {
	r.Plain = true
	r.spellings, r.played, r.Guests = map[string]string{}, map[bowlerDay]int{}, map[string]bool{}
	for _, t := range r.Tables {
		before, doubts := len(r.Entries), r.DoubtCount
		if t.Omission == OmitFrames {
			r.doubt(t, nil, Problem{Cause: CauseRowPerFrame})
			r.BadRows++
		}
		// Of the unread columns, the first is named.
		for _, doubt := range slices.CompactFunc(t.doubts, func(a, b Problem) bool { return a.Cause == b.Cause }) {
			if t.Omission == "" && !t.aboutAwards && (t.games > 0 || doubt.Cause == CauseUnread) {
				r.doubt(t, nil, doubt)
			}
		}
		for i := range t.byRow {
			if t.Omission == "" && t.Outcomes[i] == "" {
				t.Outcomes[i] = r.collectRow(t, i)
			}
		}
		switch {
		case t.Omission != "" || len(r.Entries) > before || r.DoubtCount > doubts || slices.Contains(t.Outcomes, RowHidden):
		case slices.Contains(t.Outcomes, RowRepeats):
			t.Omission = OmitRepeat
		default:
			t.Omission = OmitNoGames
		}
		// Strike's own files, and text files of written lines, prove themselves.
		provesItself := t.Exact || r.Tabs[0] == "" && t.has(RoleFrames) && t.has(RoleDate) && t.has(RoleBowler) && t.with(RoleFrames)[0].Title != ""
		r.Plain = r.Plain && (len(t.Rows) == 0 || provesItself && t.Omission == "")
		t.keepSample()
	}
	r.Plain = r.Plain && len(r.Entries) > 0 && r.DoubtCount+r.HiddenRows == 0 && r.Ambiguous == nil && !r.NeedsYear
}

// keepSample drops the rows that no preview shows, since a large file's cells take more memory than its games.
func (t *Table) keepSample() {
	rows, outcomes := t.Rows, t.Outcomes
	t.RowCount, t.Taken = len(rows), count(outcomes, Outcome.IsTaken)
	t.Rows, t.Outcomes, t.byRow = nil, nil, nil
	for i, row := range rows {
		if i < sampleRows || outcomes[i] == RowInDoubt && len(t.Rows) < 2*sampleRows {
			t.Rows, t.Outcomes = append(t.Rows, row), append(t.Outcomes, outcomes[i])
		}
	}
}

func (r *reader) collectRow(t *Table, i int) Outcome {
	row := t.byRow[i]
	r.collectLine(row.line)
	if r.NotBowled += row.notBowled; len(row.games) == 0 && row.doubt == nil {
		return ""
	}
	if r.Rows++; row.doubt != nil && slices.Contains([]Cause{CauseSum, CauseColumnSum, CauseAverage, CauseScore}, row.doubt.Cause) {
		r.Disagreeing++
	}
	if row.doubt != nil && (!row.doubt.CanBeTaken() || !r.options.Vouched[RowKey{t.Tab, t.Rows[i].Number}]) {
		r.doubt(t, new(t.Rows[i]), *row.doubt)
		r.BadRows++
		return RowInDoubt
	}
	for j, game := range row.games {
		// A row's games go on from the bowler's earlier rows of that day, unless they are numbered through.
		missed, day := game.Number-1, bowlerDay{game.Bowler.Key(), game.Date}
		if j > 0 && row.games[j-1].Number < game.Number {
			missed -= row.games[j-1].Number
		} else if t.Numbered && (row.boxes == 1 || t.GamesDown) {
			missed -= r.played[day]
		}
		if r.played[day], game.Number = r.played[day]+max(0, missed)+1, 0; missed > 0 && r.played[day] <= scorebook.MaxNumber {
			game.Number = r.played[day]
		}
		if game.guest {
			r.Guests[day.bowler] = true
		}
		if game.Bowler == "" {
			game.Bowler, r.NeedsBowler = r.options.Bowler, true
		}
		if game.date == "" {
			game.Date, r.NeedsDate = r.options.Date, true
		}
		// A league is one league however it is capitalised.
		for _, detail := range []scorebook.Detail{scorebook.League, scorebook.Centre} {
			if text := &game.Details[detail]; !t.Exact {
				r.spellings[strings.ToLower(*text)] = cmp.Or(r.spellings[strings.ToLower(*text)], *text)
				*text = r.spellings[strings.ToLower(*text)]
			}
		}
		r.Entries, r.Plain = append(r.Entries, game.Entry), r.Plain && !row.borrowed && (t.Exact || game.HasBalls())
	}
	if !row.proved {
		return RowTaken
	}
	r.Confirmed++
	return RowConfirmed
}

func (r *reader) doubt(t *Table, row *table.Row, err Problem) {
	if r.DoubtCount++; len(r.Doubts) < MaxDoubts {
		err.Tab, err.Row = r.Tabs[t.Tab], cmp.Or(row, &t.Rows[0]).Number
		r.Doubts = append(r.Doubts, Doubt{err, t, row})
	}
}
