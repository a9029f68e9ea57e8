package gamefile

import (
	"context"
	"slices"

	"strike/internal/scorebook"
	"strike/internal/table"
)

// The caps. A file that passes one is refused whole.
const (
	MaxSize       = 5 << 20 // bytes
	MaxUnzipped   = table.MaxUnzipped
	MaxTabs       = table.MaxTabs
	MaxRows       = table.MaxRows
	MaxColumns    = table.MaxColumns
	MaxCellLength = table.MaxCellLength
	MaxGames      = scorebook.MaxGames
)

// MaxProblems is how many bad rows are listed.
const MaxProblems = 1000

// place is a row of a tab.
type place struct {
	tab, row int32
}

// source is where an entry came from, and its index in the file's dates, or noDate.
type source struct {
	place
	date int32
}

const noDate = -1

type problem struct {
	place
	err Error
}

// reader reads one file, once. Dates wait until the end, when their order is known.
type reader struct {
	options  Options
	words    *vocabulary
	tabs     []string
	workbook bool

	reading   Reading
	sources   []source // one for each entry
	problems  []problem
	maxListed int
	refusal   *Error
	plain     bool

	dates       fileDates
	dateIndexes map[string]int32
	listed      map[string]int // the index of each key in reading.Columns
	texts       map[string]string

	rows, tables, keptText int
}

// Read reads a CSV file or a workbook. It fails with an Error about the whole file, or with the context's error.
func Read(ctx context.Context, file []byte, options Options) (Reading, error) {
	if len(file) > MaxSize {
		return Reading{}, Error{Cause: CauseTooLarge, Limit: MaxSize >> 20}
	}
	words := newVocabulary()
	opened, err := table.Open(file, words.isHeader)
	if err != nil {
		return Reading{}, fileError(err, "")
	}
	words.from1904 = opened.From1904
	r := &reader{
		options: options, words: words, workbook: opened.Workbook, plain: true, maxListed: MaxProblems,
		dateIndexes: map[string]int32{}, listed: map[string]int{}, texts: map[string]string{},
	}
	for i, tab := range opened.Tabs {
		r.tabs = append(r.tabs, excerpt(tab.Name))
		if err := r.readTab(ctx, i, tab); err != nil {
			return Reading{}, err
		}
	}
	switch {
	case r.rows == 0:
		return Reading{}, Error{Cause: CauseNoHeader}
	case r.rows == 1 && len(r.sources) == 0 && r.reading.BadRows == 0 && !r.hasSamples():
		return Reading{}, Error{Cause: CauseNoGames}
	}
	r.fillIn(r.settleOrder())
	return r.finish(), nil
}

func (r *reader) hasSamples() bool {
	return slices.ContainsFunc(r.reading.Columns, func(c Column) bool { return c.Sample != "" })
}

// report counts a bad row, and lists it if there is room.
func (r *reader) report(at place, err Error) {
	r.reading.BadRows++
	if len(r.problems) < r.maxListed {
		err.Tab, err.Row, err.Cell, err.Line.Mark = r.tabs[at.tab], int(at.row), excerpt(err.Cell), excerpt(err.Line.Mark)
		r.problems = append(r.problems, problem{at, err})
	}
}

func (r *reader) dateIndex(cell string, at place) int32 {
	if cell == "" {
		return noDate
	}
	index, known := r.dateIndexes[cell]
	if !known {
		date := fileDate{r.words.read(cell), excerpt(cell), at}
		index, r.dates = int32(len(r.dates)), append(r.dates, date)
		r.dateIndexes[date.text] = index
	}
	return index
}
