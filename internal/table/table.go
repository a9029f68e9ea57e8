// Package table reads the cells of a CSV file or a workbook, and writes workbooks.
// It does not know what the cells mean.
package table

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"strike/internal/fault"
)

// The caps.
const (
	MaxUnzipped   = 48 << 20 // bytes
	MaxTabs       = 1000
	MaxRows       = 200_000 // filled rows, over all tabs
	MaxColumns    = 300     // up to the last filled cell of a row
	MaxCellLength = 5000    // characters

	maxRowText = 64 << 10 // bytes
	cellSize   = 16       // the bytes that a cell takes besides its text
)

// Why a file cannot be read.
var (
	ErrNotText        = fault.New(fault.BadFile, "csv-not-text")
	ErrOldWorkbook    = fault.New(fault.BadFile, "csv-old-workbook")
	ErrEncrypted      = fault.New(fault.BadFile, "csv-encrypted")
	ErrNotWorkbook    = fault.New(fault.BadFile, "csv-not-workbook")
	ErrDamaged        = fault.New(fault.BadFile, "csv-damaged")
	ErrTooMuchInside  = fault.New(fault.BadFile, "csv-unzipped")
	ErrTooMuchText    = fault.New(fault.BadFile, "csv-too-much-text")
	ErrTooManyTabs    = fault.New(fault.BadFile, "csv-too-many-tabs")
	ErrTooManyRows    = fault.New(fault.BadFile, "csv-too-many-rows")
	ErrTooManyColumns = fault.New(fault.BadFile, "csv-too-many-columns")
	ErrLongCell       = fault.New(fault.BadFile, "csv-long-cell")
)

// Row is a row that is not empty.
type Row struct {
	// Number is as a spreadsheet shows it: empty rows count, and line breaks within a cell do not.
	Number int
	// Cells are trimmed, and the last is filled. A workbook's are as it shows them, but that a date
	// reads 2026-12-25, and a formula saved without a value reads =A2+7.
	Cells []string
	// Merged is the places that repeat a merged cell from a row above.
	Merged []int
	// Unclosed says that a quotation mark is never closed.
	Hidden, Unclosed bool
}

// Cell returns a cell, which is empty beyond the end of the row.
func (r Row) Cell(place int) string {
	if place < len(r.Cells) {
		return r.Cells[place]
	}
	return ""
}

// Set changes a cell.
func (r *Row) Set(place int, text string) {
	r.Cells = append(r.Cells, make([]string, max(0, place+1-len(r.Cells)))...)
	r.Cells[place] = trim(text)
}

// Tab is one sheet of a workbook, or a whole text file, which has no name.
type Tab struct {
	Name   string
	Hidden bool
	Rows   []Row
}

// Find returns the index of the first row with at least a number, and whether it has that number.
func (t Tab) Find(number int) (int, bool) {
	return slices.BinarySearchFunc(t.Rows, number, func(row Row, number int) int { return row.Number - number })
}

const (
	zipFile      = "PK\x03\x04"
	compoundFile = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
)

// Read tells a file's format from its content. The encoding, a WHATWG name, is for
// a file that NeedsEncoding. It fails with one of the errors above, or with the context's.
func Read(ctx context.Context, file []byte, encoding string) ([]Tab, error) {
	switch {
	case bytes.HasPrefix(file, []byte(zipFile)):
		return readWorkbook(ctx, file)
	case !bytes.HasPrefix(file, []byte(compoundFile)):
		return readCSV(file, encoding)
	case bytes.Contains(file, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")):
		return nil, ErrEncrypted
	}
	return nil, ErrOldWorkbook
}

// tally holds a file's rows to the caps.
type tally struct {
	rows, size int
}

// add trims a row, and adds it to a tab unless it is empty.
func (t *tally) add(tab *Tab, row Row) error {
	text, width := 0, 0
	for i, cell := range row.Cells {
		if text += len(cell); text > maxRowText || utf8.RuneCountInString(cell) > MaxCellLength {
			return fault.With(ErrLongCell, fault.Facts{Row: row.Number, Limit: MaxCellLength})
		}
		if row.Cells[i] = trim(cell); row.Cells[i] != "" {
			width = i + 1
		}
	}
	if width == 0 {
		return nil
	}
	switch t.rows, t.size = t.rows+1, t.size+text+width*cellSize; {
	case width > MaxColumns:
		return fault.With(ErrTooManyColumns, fault.Facts{Row: row.Number, Limit: MaxColumns})
	case t.rows > MaxRows:
		return fault.With(ErrTooManyRows, fault.Facts{Row: row.Number, Limit: MaxRows})
	case t.size > MaxUnzipped:
		return ErrTooMuchText
	}
	row.Cells = slices.Clone(row.Cells[:width])
	tab.Rows = append(tab.Rows, row)
	return nil
}

func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}
