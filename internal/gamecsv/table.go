package gamecsv

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// maxTitleRows is how many filled rows may stand above the header.
	maxTitleRows = 50
	// MaxGames is the most games read from one file: more than any scorebook holds.
	MaxGames = 1000
)

type column int

const (
	dateColumn column = iota
	bowlerColumn
	framesColumn
	scoreColumn
	scoringColumn
	leavesColumn
	versionColumn
	columnCount

	// neededColumns is how many of the columns, from the first, every game must have.
	neededColumns = framesColumn + 1
)

// row is the cells of one game, by column.
type row struct {
	number int
	cells  [columnCount]string
}

// header gives each column's place in a row, from 1. Absent columns have 0.
type header [columnCount]int

// readTable finds the delimiter and the header, and returns the filled rows below it.
func readTable(text string) ([]row, error) {
	for _, delimiter := range ",;\t|" {
		reader := newRowReader(text, delimiter)
		columns, found, err := reader.findHeader()
		if err != nil {
			return nil, err
		}
		if found {
			return reader.rows(columns)
		}
	}
	return nil, Error{Cause: CauseNoHeader}
}

// rowReader reads rows and numbers them as a spreadsheet would: empty lines
// count, and line breaks within a cell do not.
type rowReader struct {
	text   string
	reader *csv.Reader
	// titles is the header as the file spells it.
	titles       row
	number       int
	quotedBreaks int
}

func newRowReader(text string, delimiter rune) *rowReader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = delimiter, -1, true
	reader.LazyQuotes, reader.TrimLeadingSpace = true, delimiter != '\t'
	return &rowReader{text: text, reader: reader}
}

// next returns the next row that is not empty, with its cells trimmed.
func (r *rowReader) next() ([]string, error) {
	for {
		cells, err := r.reader.Read()
		if err != nil {
			return nil, err
		}
		line, _ := r.reader.FieldPos(0)
		r.number = line - r.quotedBreaks
		for i, cell := range cells {
			r.quotedBreaks += strings.Count(cell, "\n")
			cells[i] = strings.TrimSpace(cell)
		}
		if slices.Max(cells) != "" {
			return cells, nil
		}
	}
}

func (r *rowReader) findHeader() (_ header, found bool, _ error) {
	for range maxTitleRows + 1 {
		cells, err := r.next()
		if err != nil {
			break
		}
		columns, repeated := readHeader(cells)
		if columns.usable() && repeated != "" {
			return columns, false, Error{Cause: CauseTwoColumns, Row: r.number, Cell: repeated}
		}
		if columns.usable() {
			r.titles = columns.pick(r.number, cells)
			return columns, true, nil
		}
	}
	return header{}, false, nil
}

func (r *rowReader) rows(columns header) ([]row, error) {
	var rows []row
	for {
		breaks, offset := r.quotedBreaks, r.reader.InputOffset()
		cells, err := r.next()
		switch {
		case errors.Is(err, io.EOF):
			return rows, nil
		case err != nil || r.quotedBreaks > breaks && !r.wellQuoted(offset):
			return nil, Error{Cause: CauseQuotes, Row: r.number}
		case len(rows) == MaxGames:
			return nil, Error{Cause: CauseTooManyGames, Row: r.number}
		}
		// Two exports joined end to end repeat the header.
		if again, _ := readHeader(cells); again == columns {
			continue
		}
		picked := columns.pick(r.number, cells)
		if empty := slices.Index(picked.cells[:neededColumns], ""); empty >= 0 {
			return nil, Error{Cause: CauseEmptyCell, Row: r.number, Cell: r.titles.cells[empty]}
		}
		rows = append(rows, picked)
	}
}

// wellQuoted reads the text from an offset to the end of the last row again,
// strictly. A lenient reading lets a quote that is never closed swallow rows.
func (r *rowReader) wellQuoted(from int64) bool {
	strict := newRowReader(r.text[from:r.reader.InputOffset()], r.reader.Comma).reader
	strict.LazyQuotes = false
	_, err := strict.ReadAll()
	return err == nil
}

func (h header) usable() bool { return !slices.Contains(h[:neededColumns], 0) }

func (h header) pick(number int, cells []string) row {
	picked := row{number: number}
	for column, place := range h {
		if place > 0 && place <= len(cells) {
			picked.cells[column] = cells[place-1]
		}
	}
	return picked
}

// readHeader takes a column's own name before any of its aliases, and returns a name that stands twice.
func readHeader(cells []string) (columns header, repeated string) {
	var named [columnCount]bool
	for i, cell := range cells {
		name := keyword(cell)
		for column, names := range columnNames() {
			switch {
			case name == names[0] && named[column]:
				repeated = cell
			case name == names[0]:
				columns[column], named[column] = i+1, true
			case columns[column] == 0 && slices.Contains(names, name):
				columns[column] = i + 1
			}
		}
	}
	return columns, repeated
}

func columnNames() [columnCount][]string {
	return [...][]string{
		dateColumn:    {"date", "날짜", "일자"},
		bowlerColumn:  {"bowler", "name", "player", "볼러", "이름"},
		framesColumn:  {"frames", "line", "프레임"},
		scoreColumn:   {"score", "점수"},
		scoringColumn: {"scoring", "규칙", "점수방식"},
		leavesColumn:  {"leaves", "남은핀"},
		versionColumn: {"version"},
	}
}

// keyword reduces a cell to its letters and digits, in lower case.
func keyword(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(cell))
}
