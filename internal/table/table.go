// Package table streams the rows of a CSV file or of each tab of a workbook, in
// little memory and without the disk. It does not know what the rows mean.
package table

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The caps.
const (
	MaxUnzipped   = 48 << 20 // bytes in the parts of a workbook that are read
	MaxTabs       = 1000
	MaxRows       = 200_000 // filled rows, over all tabs
	MaxColumns    = 300     // up to the last filled cell of a row
	MaxCellLength = 5000    // characters

	maxRowText = 64 << 10 // bytes
)

// Fault is why a file cannot be read.
type Fault string

// The faults.
const (
	NotText        Fault = "not text"
	OldWorkbook    Fault = "an .xls workbook"
	Encrypted      Fault = "an encrypted workbook"
	NotWorkbook    Fault = "an archive that is not a workbook"
	Damaged        Fault = "a damaged workbook"
	TooMuchInside  Fault = "too large when unzipped"
	TooMuchText    Fault = "too much different text"
	TooManyTabs    Fault = "too many tabs"
	TooManyRows    Fault = "too many rows"
	TooManyColumns Fault = "too many columns"
	LongCell       Fault = "a cell is too long"
)

// Error is a fault, and its row if it has one.
type Error struct {
	Fault Fault
	Row   int
}

func (e Error) Error() string { return string(e.Fault) }

// Row is a row that is not empty.
type Row struct {
	// Number is as a spreadsheet shows it: empty rows count, and line breaks within a cell do not.
	Number int
	// Cells are trimmed, and the last is filled. A date-typed cell is its day number, and a formula its
	// saved value. A cell may share memory with the whole file, so clone one that is kept.
	Cells []string
	// Unclosed says that a quotation mark is never closed.
	Unclosed bool
}

// Cell returns a cell, which is empty beyond the end of the row.
func (r Row) Cell(place int) string {
	if place < len(r.Cells) {
		return r.Cells[place]
	}
	return ""
}

// Tab is one sheet of a workbook, or a whole text file, which has no name.
type Tab struct {
	Name string
	// Rows can be read once. It ends at its first error, which is an Error.
	Rows iter.Seq2[Row, error]
}

// File is an opened file.
type File struct {
	Tabs     []Tab
	Workbook bool
	// From1904 says that day numbers count from 1904, not from 1900.
	From1904 bool
}

// Open tells a file's format from its content. In a text file, a row that isHeader accepts settles the delimiter.
func Open(file []byte, isHeader func(cells []string) bool) (File, error) {
	const compoundFile = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	switch {
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		return openWorkbook(file)
	case !bytes.HasPrefix(file, []byte(compoundFile)):
		return openText(file, isHeader)
	case bytes.Contains(file, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")):
		return File{}, Error{Fault: Encrypted}
	}
	return File{}, Error{Fault: OldWorkbook}
}

// tally holds a file's rows to the caps.
type tally struct {
	rows, text int
}

func (t *tally) admit(row Row) error {
	text := 0
	for _, cell := range row.Cells {
		text += len(cell)
		if text > maxRowText || len(cell) > MaxCellLength && utf8.RuneCountInString(cell) > MaxCellLength {
			return Error{LongCell, row.Number}
		}
	}
	t.rows, t.text = t.rows+1, t.text+text
	switch {
	case t.rows > MaxRows:
		return Error{TooManyRows, row.Number}
	case t.text > MaxUnzipped: // Many cells can show one long shared string.
		return Error{Fault: TooMuchInside}
	}
	return nil
}

func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}
