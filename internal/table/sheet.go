package table

import (
	"archive/zip"
	"errors"
	"io"
	"iter"

	"github.com/xuri/excelize/v2"
)

const (
	batchSize = 32 << 10
	// maxRowSize is the XML of a row, which may have a styled empty cell in each of 16,384 columns.
	maxRowSize = 512 << 10

	// The names in a new excelize workbook.
	batchSheet = "Sheet1"
	batchPart  = "xl/worksheets/sheet1.xml"
	sharedPart = "xl/sharedStrings.xml"
)

// sheetReader hands excelize a batch of rows at a time. Given the whole file,
// excelize would hold every part unzipped in memory, or write it to disk.
type sheetReader struct {
	workbook *excelize.File
	tags     tagReader
	seen     tally
}

// batch is the XML of some rows, without their attributes, and their numbers.
type batch struct {
	xml     []byte
	numbers []int
}

func newSheetReader(sharedStrings []byte) *sheetReader {
	workbook := excelize.NewFile(excelize.Options{RawCellValue: true})
	workbook.Sheet.Delete(batchPart)
	workbook.Pkg.Store(sharedPart, sharedStrings)
	return &sheetReader{workbook: workbook, tags: newTagReader(nil)}
}

func (s *sheetReader) rows(part *zip.File) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		content, err := part.Open()
		if err != nil {
			yield(Row{}, Error{Fault: Damaged})
			return
		}
		defer content.Close()
		s.tags.Reset(content)
		for b, err := range s.batches {
			if err != nil {
				yield(Row{}, err)
				return
			}
			if !s.decode(b, yield) {
				return
			}
		}
	}
}

// batches reads to the end of the part, where its checksum is tested.
func (s *sheetReader) batches(yield func(batch, error) bool) {
	var b batch
	var number, start, values int
	inRow, ended := false, false
	for {
		t, err := s.tags.next()
		switch name := string(t.name()); {
		case errors.Is(err, io.EOF) && ended && !inRow:
			yield(b, nil)
			return
		case errors.Is(err, io.EOF), name == "row" && inRow:
			err = Error{Fault: Damaged}
		case name == "row":
			number = max(number+1, t.rowNumber())
			if inRow, start, values = !t.closesItself(), len(b.xml), 0; inRow {
				b.xml = append(b.xml, "<row>"...)
			}
		case !inRow:
			ended = ended || t.closes("worksheet")
		case t.closes("row") && values == 0:
			inRow, b.xml = false, b.xml[:start]
		case t.closes("row"):
			inRow, b.xml, b.numbers = false, append(b.xml, "</row>"...), append(b.numbers, number)
		default:
			b.xml = append(append(b.xml, '<'), t...)
			if (name == "v" || name == "is") && !t.closesItself() {
				values++
			}
			if values > MaxColumns || len(b.xml)-start > maxRowSize {
				err = Error{TooManyColumns, number}
			}
		}
		if errors.Is(err, Error{Fault: LongCell}) {
			err = Error{LongCell, number}
		}
		if err != nil {
			yield(batch{}, err)
			return
		}
		if !inRow && len(b.xml) > batchSize {
			if !yield(b, nil) {
				return
			}
			b = batch{b.xml[:0], b.numbers[:0]}
		}
	}
}

// decode yields a batch's rows, and reports whether to go on.
func (s *sheetReader) decode(b batch, yield func(Row, error) bool) bool {
	// excelize stops at bad XML without an error, so a last, empty row shows that it got through.
	s.workbook.Pkg.Store(batchPart, append(b.xml, "<row/>"...))
	rows, err := s.workbook.Rows(batchSheet)
	for _, number := range b.numbers {
		row := Row{Number: number}
		if err == nil {
			row.Cells, err = nextCells(rows)
		}
		if err != nil {
			break
		}
		if err := s.admit(&row); err != nil {
			yield(row, err)
			return false
		}
		if len(row.Cells) > 0 && !yield(row, nil) {
			return false
		}
	}
	if err == nil {
		_, err = nextCells(rows)
	}
	if err != nil {
		yield(Row{}, Error{Fault: Damaged})
		return false
	}
	s.workbook.Pkg.Delete(sharedPart) // excelize has parsed it by now.
	return true
}

func nextCells(rows *excelize.Rows) (_ []string, err error) {
	defer func() {
		if recover() != nil {
			err = Error{Fault: Damaged}
		}
	}()
	if !rows.Next() {
		return nil, Error{Fault: Damaged}
	}
	return rows.Columns()
}

// admit trims a row and holds it to the caps.
func (s *sheetReader) admit(row *Row) error {
	if len(row.Cells) > MaxColumns {
		return Error{TooManyColumns, row.Number}
	}
	err := s.seen.admit(*row)
	filled := 0
	for i, cell := range row.Cells {
		if row.Cells[i] = trim(cell); row.Cells[i] != "" {
			filled = i + 1
		}
	}
	row.Cells = row.Cells[:filled]
	return err
}
