package table

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"strike/internal/fault"
)

func readWorkbook(ctx context.Context, file []byte) (tabs []Tab, err error) {
	if err := checkArchive(file); err != nil {
		return nil, err
	}
	defer func() {
		// A damaged file can also make excelize panic.
		if recover() != nil || err != nil && fault.Of(err).Code == "" && ctx.Err() == nil {
			tabs, err = nil, ErrDamaged
		}
	}()
	// With equal limits nothing goes to disk.
	f, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: MaxUnzipped, UnzipXMLSizeLimit: MaxUnzipped, ShortDatePattern: isoDate})
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if len(f.GetSheetList()) > MaxTabs {
		return nil, fault.With(ErrTooManyTabs, fault.Facts{Limit: MaxTabs})
	}
	showWholeDates(f)
	editSheets(f, showUnsavedFormulas)
	var seen tally
	for _, name := range f.GetSheetList() {
		tab, err := readTab(ctx, f, name, &seen)
		if err != nil {
			return nil, err
		}
		tabs = append(tabs, tab)
	}
	// To list a tab's merged cells, excelize loads all of it: 130 MB if it has a height for row 1,048,576.
	editSheets(f, withoutCells)
	for _, tab := range tabs {
		if err := fillMerged(f, tab); err != nil {
			return nil, err
		}
	}
	return tabs, nil
}

func readTab(ctx context.Context, f *excelize.File, name string, seen *tally) (Tab, error) {
	visible, err := f.GetSheetVisible(name)
	if err != nil {
		return Tab{}, err
	}
	rows, err := f.Rows(name)
	if err != nil {
		return Tab{}, err
	}
	tab := Tab{Name: name, Hidden: !visible}
	for number := 1; err == nil && ctx.Err() == nil && rows.Next(); number++ {
		row := Row{Number: number, Hidden: rows.GetRowOpts().Hidden}
		if row.Cells, err = rows.Columns(); err == nil {
			err = seen.add(&tab, row)
		}
	}
	return tab, errors.Join(err, ctx.Err(), rows.Close())
}

// showWholeDates gives every date one format, since a workbook's own may hide the year or the order.
func showWholeDates(f *excelize.File) {
	const shortDate = 14
	if f.Styles.CellXfs == nil {
		return
	}
	dates := map[int]bool{}
	for _, id := range []int{15, 16, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58} {
		dates[id] = true
	}
	if literal := regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.|(?i)standard`); f.Styles.NumFmts != nil {
		for _, format := range f.Styles.NumFmts.NumFmt {
			code := strings.ToLower(literal.ReplaceAllString(format.FormatCode, ""))
			dates[format.NumFmtID] = strings.Contains(code, "d") && strings.Contains(code, "m")
		}
	}
	for _, style := range f.Styles.CellXfs.Xf {
		if style.NumFmtID != nil && dates[*style.NumFmtID] {
			*style.NumFmtID = shortDate
		}
	}
}

func editSheets(f *excelize.File, edit func(xml []byte) []byte) {
	for name, part := range f.Pkg.Range {
		if xml, _ := part.([]byte); bytes.Contains(xml, []byte("sheetData>")) {
			f.Pkg.Store(name, edit(xml))
		}
	}
}

// showUnsavedFormulas gives such a formula its own text as a value, or it would pass for an empty cell.
// It is not computed: a formula can take any amount of time.
func showUnsavedFormulas(xml []byte) []byte {
	if !bytes.Contains(xml, []byte("</f>")) {
		return xml
	}
	xml = regexp.MustCompile(`(<f[^>]*>([^<]*)</f>)</c>`).ReplaceAll(xml, []byte("$1<v>=$2</v></c>"))
	// An empty value is a true result only in a cell of the type str.
	return regexp.MustCompile(`(<c r="\w+"(?: s="\d+"| t="n")*><f[^>]*>([^<]*)</f>)(?:<v ?/>|<v></v>)`).ReplaceAll(xml, []byte("$1<v>=$2</v>"))
}

func withoutCells(xml []byte) []byte {
	name := []byte("sheetData>")
	return slices.Concat(xml[:bytes.Index(xml, name)+len(name)], xml[bytes.LastIndex(xml[:bytes.LastIndex(xml, name)], []byte("<")):])
}

// fillMerged repeats a merged cell in each row that it covers.
func fillMerged(f *excelize.File, tab Tab) error {
	if len(tab.Rows) == 0 {
		return nil // It may be a chart.
	}
	ranges, err := f.GetMergeCells(tab.Name, true)
	for _, merged := range ranges {
		column, first, _ := excelize.CellNameToCoordinates(merged.GetStartAxis())
		_, last, _ := excelize.CellNameToCoordinates(merged.GetEndAxis())
		top, found := tab.Find(first)
		if !found || tab.Rows[top].Cell(column-1) == "" {
			continue
		}
		for i := top + 1; i < len(tab.Rows) && tab.Rows[i].Number <= last; i++ {
			tab.Rows[i].Set(column-1, tab.Rows[top].Cell(column-1))
			tab.Rows[i].Merged = append(tab.Rows[i].Merged, column-1)
		}
	}
	return err
}
