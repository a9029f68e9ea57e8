package table

import (
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// WorkbookType is a workbook's content type.
const WorkbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

const isoDate = "yyyy-mm-dd"

// Kind is the type of a written column's cells.
type Kind int

// The kinds. The cells of a Day column are day numbers, shown like 2026-12-25. A cell that is no number is text in any column.
const (
	Text Kind = iota
	Number
	Day
)

// Heading describes a written column. Its width is in characters.
type Heading struct {
	Title string
	Kind  Kind
	Width int
}

// Written is one tab of a workbook to write.
type Written struct {
	Name     string
	Headings []Heading
	Rows     iter.Seq[[]string]
}

// WriteWorkbook writes a workbook of one tab.
func WriteWorkbook(w io.Writer, headings []Heading, rows iter.Seq[[]string]) error {
	return WriteTabs(w, Written{"Strike", headings, rows})
}

// WriteTabs does not stream, because excelize shares no strings when it does.
func WriteTabs(w io.Writer, tabs ...Written) error {
	f := excelize.NewFile()
	defer func() { _ = f.Close() }()
	err := f.SetSheetName("Sheet1", tabs[0].Name)
	for _, tab := range tabs {
		err = errors.Join(err, tab.writeHeadings(f))
		number := 1
		for cells := range tab.Rows {
			number++
			for i, cell := range cells {
				if cell != "" && err == nil {
					err = tab.writeCell(f, i+1, number, tab.Headings[i].Kind, cell)
				}
			}
		}
	}
	if err != nil {
		return err
	}
	return f.Write(w)
}

func (t Written) writeHeadings(f *excelize.File) error {
	// As text, 007 or 7-8 stays as it is when its cell is edited.
	const textFormat = 49
	text, textErr := f.NewStyle(&excelize.Style{NumFmt: textFormat})
	day, dayErr := f.NewStyle(&excelize.Style{CustomNumFmt: new(isoDate)})
	_, tabErr := f.NewSheet(t.Name)
	err := errors.Join(textErr, dayErr, tabErr, f.SetPanes(t.Name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	for i, heading := range t.Headings {
		column := ColumnName(i)
		err = errors.Join(err, f.SetColWidth(t.Name, column, column, float64(heading.Width)),
			f.SetColStyle(t.Name, column, [...]int{Text: text, Day: day}[heading.Kind]), t.writeCell(f, i+1, 1, Text, heading.Title))
	}
	return err
}

func (t Written) writeCell(f *excelize.File, column, row int, kind Kind, cell string) error {
	address := ColumnName(column-1) + strconv.Itoa(row)
	if value, err := strconv.ParseFloat(cell, 64); kind != Text && err == nil && strings.Trim(cell, "+-.0123456789") == "" {
		return f.SetCellFloat(t.Name, address, value, -1, 64)
	}
	// A workbook spells a character as _x0041_, and excelize does not escape a true _x in a shared string.
	return f.SetCellStr(t.Name, address, strings.ReplaceAll(cell, "_x", "_x005F_x"))
}

// ColumnName is the letters over the column at a place: A for 0.
func ColumnName(place int) string {
	name, _ := excelize.ColumnNumberToName(place + 1)
	return name
}
