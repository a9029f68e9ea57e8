package gamefile

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/scorebook"
	"strike/internal/table"
)

// The caps, beside those of package table. A file that passes one is refused whole.
const (
	MaxSize   = 5 << 20 // bytes
	MaxTables = table.MaxTabs
	MaxGames  = scorebook.MaxGames
)

// MaxDoubts is how many doubts are listed.
const MaxDoubts = 1000

// Why a whole file is refused, beside the errors of package table.
var (
	ErrTooLarge     = fault.New(fault.LargeFile, "csv-too-large")
	ErrNoHeader     = fault.New(fault.BadFile, "csv-no-header")
	ErrNoGames      = fault.New(fault.BadFile, "csv-no-games")
	ErrTooManyGames = fault.New(fault.BadFile, "csv-too-many-games")
)

// Read reads a CSV file or a workbook. It fails with a refusal of the whole file, or with the context's error.
func Read(ctx context.Context, file []byte, options Options) (Reading, error) {
	switch {
	case len(file) > MaxSize:
		return Reading{}, fault.With(ErrTooLarge, fault.Facts{Limit: MaxSize >> 20})
	case !table.NeedsEncoding(file):
		options.Encoding = ""
	case !slices.Contains(Encodings(), options.Encoding):
		return readInAnyEncoding(ctx, file, options)
	}
	return read(ctx, file, options)
}

// reader reads one file, once.
type reader struct {
	*vocabulary
	options Options
	Reading
	// spellings has the first of each league and centre, and played the number of each bowler's last game on a date.
	spellings map[string]string
	played    map[bowlerDay]int
}

func read(ctx context.Context, file []byte, options Options) (Reading, error) {
	tabs, err := table.Read(ctx, file, cmp.Or(options.Encoding, "utf-8"))
	r := reader{vocabulary: newVocabulary(), options: options, Reading: Reading{Encoding: options.Encoding, Fixed: map[CellKey]string{}}}
	if err == nil {
		err = r.findTables(ctx, tabs)
	}
	if err == nil {
		r.applyChoices()
		err = r.readRows(ctx)
	}
	if err != nil {
		return Reading{}, err
	}
	r.settleDates()
	r.markRepeats()
	if r.collect(); len(r.Entries) > MaxGames {
		return Reading{}, fault.With(ErrTooManyGames, fault.Facts{Limit: MaxGames})
	}
	return r.Reading, nil
}

func (r *reader) findTables(ctx context.Context, tabs []table.Tab) error {
	for at, text := range r.options.Fixes {
		if at.Tab >= 0 && at.Tab < len(tabs) && at.Place >= 0 && at.Place < table.MaxColumns {
			if i, found := tabs[at.Tab].Find(at.Row); found {
				row := &tabs[at.Tab].Rows[i]
				r.Fixed[at], row.Unclosed = row.Cell(at.Place), false
				row.Set(at.Place, text)
			}
		}
	}
	for i, tab := range tabs {
		r.Tabs, r.Tables = append(r.Tabs, tab.Name), append(r.Tables, r.tablesOf(i, tab)...)
		if len(r.Tables) > MaxTables {
			return fault.With(table.ErrTooManyTabs, fault.Facts{Limit: MaxTables})
		}
	}
	r.redateCopiedTabs()
	for _, t := range r.Tables {
		r.knownTitles += count(t.Columns, func(c Column) bool { return r.meaningOf(c.Title).role != "" })
	}
	switch {
	case len(r.Tables) == 0:
		return ErrNoHeader
	case len(r.Tables) == 1 && len(r.Tables[0].Rows) == 0 && r.options.Encoding == "":
		return ErrNoGames
	}
	return ctx.Err()
}

func (r *reader) taken() []*Table {
	return keep(r.Tables, func(t *Table) bool { return t.Omission == "" })
}

func (r *reader) readRows(ctx context.Context) error {
	games := 0
	for _, t := range r.taken() {
		rows := newTableReader(r.vocabulary, t.Mapping)
		t.byRow = make([]rowGames, len(t.Rows))
		for i, row := range t.Rows {
			if t.byRow[i] = rows.readWithLine(row); row.Hidden && (len(t.byRow[i].games) > 0 || t.byRow[i].doubt != nil) {
				if r.HiddenRows++; !r.options.HiddenRows {
					t.byRow[i], t.Outcomes[i] = rowGames{}, RowHidden
				}
			}
			if totals := t.byRow[i].totals; totals != nil {
				totals.prove(t.byRow[:i])
			}
			t.pins += t.byRow[i].pins()
			// Copies are found later, so they have to be allowed for.
			if t.games += len(t.byRow[i].games); games+t.games > MaxGames*min(2, len(r.Tables)) {
				return fault.With(ErrTooManyGames, fault.Facts{Row: row.Number, Limit: MaxGames})
			}
		}
		games += t.games
	}
	r.Entries = slices.Grow(r.Entries, games)
	return ctx.Err()
}

// hasRowPerFrame reports whether a column numbers the frames, or the first ten scores are those of one game, frame by frame.
func (t *Table) hasRowPerFrame() bool {
	return t.numbersFrames || !t.Exact && !t.has(RoleFrames, RoleFrame) && slices.ContainsFunc(t.with(RoleScore, RoleGame), func(c Column) bool {
		cells := keep(columnOf(atMost(t.Rows, 3*frames), c.Place), func(cell string) bool { return cell != "" })
		return len(cells) >= frames && areRunningTotals(cells[:frames])
	})
}

// settleDates gives the games their dates, which have waited until all could be seen together.
func (r *reader) settleDates() {
	var all []fileDate
	known := map[writtenDate]bool{}
	r.eachGame(func(t *Table, i int, game *rowGame) {
		if date := (writtenDate{game.date, t.Year}); game.date != "" && !known[date] {
			known[date] = true
			all = append(all, fileDate{writtenDate: date, at: RowKey{t.Tab, t.Rows[i].Number}})
		}
	})
	var zone *time.Location
	if slices.ContainsFunc(all, func(d fileDate) bool { return r.hasTimeInUTC(d.text) }) {
		zone = r.options.Zone
	}
	for i, date := range all {
		all[i].dateCell = r.read(r.inZone(date.text, zone))
	}
	latest := calendar.Date(math.MaxInt32)
	if r.options.Today != 0 {
		latest = scorebook.LatestDate(r.options.Today)
	}
	if r.Order = r.options.Order; r.Order == AnyOrder {
		var open *fileDate
		if r.Order, open = settleOrder(all, latest); open != nil {
			r.Ambiguous = &Problem{Cause: CauseAmbiguousDate, Tab: r.Tabs[open.at.Tab], Row: open.at.Row, Cell: open.text}
		}
	}
	var meanings map[writtenDate]calendar.Date
	meanings, r.NeedsYear = resolveDates(all, r.Order, r.options.Year)
	lostZero := lostZeros(all)
	r.eachGame(func(t *Table, i int, game *rowGame) {
		date, settled := meanings[writtenDate{game.date, t.Year}]
		switch row := &t.byRow[i]; {
		case row.doubt != nil && !row.doubt.CanBeTaken() && row.doubt.Cause != CauseFuture:
		case settled && date == 0:
			row.doubt = &Problem{Cause: CauseDate, Cell: game.date}
		case date > latest:
			if r.Future++; !r.options.KeepFuture {
				row.doubt = &Problem{Cause: CauseFuture, Cell: game.date, Clash: date.String()}
			}
		case lostZero[game.date] && t.has(RoleDate):
			row.doubt = &Problem{Cause: CauseLostZero, Cell: game.date}
		}
		game.Date = date
	})
	for _, t := range r.taken() {
		for _, row := range t.byRow {
			if row.line != nil {
				row.line.Date = meanings[writtenDate{row.line.date, t.Year}]
			}
		}
	}
}

func (r *reader) eachGame(do func(t *Table, row int, game *rowGame)) {
	for _, t := range r.taken() {
		for i, row := range t.byRow {
			for j := range row.games {
				do(t, i, &row.games[j])
			}
		}
	}
}
