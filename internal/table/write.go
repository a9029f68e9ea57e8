package table

import (
	"archive/zip"
	"bufio"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
)

// WorkbookType is a workbook's content type.
const WorkbookType = contentPrefix + "sheet"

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

const (
	declaration   = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	schemas       = "http://schemas.openxmlformats.org/"
	mainSchema    = schemas + "spreadsheetml/2006/main"
	linkSchema    = schemas + "officeDocument/2006/relationships"
	openLinks     = `<Relationships xmlns="` + schemas + `package/2006/relationships">`
	contentPrefix = "application/vnd.openxmlformats-officedocument.spreadsheetml."

	contentTypesXML = `<Types xmlns="` + schemas + `package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/>` +
		`<Override PartName="/xl/workbook.xml" ContentType="` + contentPrefix + `sheet.main+xml"/>` +
		`<Override PartName="/xl/worksheets/sheet1.xml" ContentType="` + contentPrefix + `worksheet+xml"/>` +
		`<Override PartName="/xl/styles.xml" ContentType="` + contentPrefix + `styles+xml"/></Types>`
	rootLinksXML = openLinks + `<Relationship Id="rId1" Type="` + linkSchema + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`
	linksXML     = openLinks + `<Relationship Id="rId1" Type="` + linkSchema + `/worksheet" Target="worksheets/sheet1.xml"/>` +
		`<Relationship Id="rId2" Type="` + linkSchema + `/styles" Target="styles.xml"/></Relationships>`
	workbookXML = `<workbook xmlns="` + mainSchema + `" xmlns:r="` + linkSchema + `"><bookViews><workbookView/></bookViews>` +
		`<sheets><sheet name="Strike" sheetId="1" r:id="rId1"/></sheets></workbook>`
	// Style 1 is a date. Style 2 is text, so that 007 or 7-8 stays as it is when the cell is edited.
	stylesXML = `<styleSheet xmlns="` + mainSchema + `"><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd"/></numFmts>` +
		`<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
		`<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>` +
		`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
		`<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>` +
		`<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>` +
		`<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>` +
		`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`
	openSheet = `<worksheet xmlns="` + mainSchema + `"><sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>`
)

// WriteWorkbook streams a workbook of one tab, whose cells have no control characters.
// The writer in excelize would keep the whole tab in memory, or on disk.
func WriteWorkbook(w io.Writer, headings []Heading, rows iter.Seq[[]string]) error {
	zipped := zip.NewWriter(w)
	for _, part := range []struct{ name, content string }{
		{"[Content_Types].xml", contentTypesXML}, {"_rels/.rels", rootLinksXML}, {"xl/workbook.xml", workbookXML},
		{"xl/_rels/workbook.xml.rels", linksXML}, {"xl/styles.xml", stylesXML},
	} {
		content, err := zipped.Create(part.name)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(content, declaration+part.content); err != nil {
			return err
		}
	}
	sheet, err := zipped.Create("xl/worksheets/sheet1.xml")
	if err != nil {
		return err
	}
	if err := writeSheet(bufio.NewWriter(sheet), headings, rows); err != nil {
		return err
	}
	return zipped.Close()
}

// writeSheet leaves errors to Flush, which reports the first. Cells have no
// addresses: they are optional, and would double the size of the file.
func writeSheet(w *bufio.Writer, headings []Heading, rows iter.Seq[[]string]) error {
	// A workbook spells a character as _xFFFE_, so a true _x needs escaping.
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "_x", "_x005F_x", "\ufffe", "_xFFFE_", "\uffff", "_xFFFF_")
	write := func(texts ...string) {
		for _, text := range texts {
			_, _ = w.WriteString(text)
		}
	}
	writeText := func(cell string) { write(`<c s="2" t="inlineStr"><is><t>`, escape.Replace(cell), "</t></is></c>") }
	write(declaration, openSheet)
	for i, heading := range headings {
		write(fmt.Sprintf(`<col min="%d" max="%[1]d" width="%d" customWidth="1"/>`, i+1, heading.Width))
	}
	write("</cols><sheetData><row>")
	for _, heading := range headings {
		writeText(heading.Title)
	}
	for cells := range rows {
		write("</row><row>")
		for i, cell := range cells {
			switch {
			case cell == "":
				write("<c/>")
			case headings[i].Kind == Text || !isNumber(cell):
				writeText(cell)
			case headings[i].Kind == Day:
				write(`<c s="1"><v>`, cell, "</v></c>")
			default:
				write("<c><v>", cell, "</v></c>")
			}
		}
	}
	write("</row></sheetData></worksheet>")
	return w.Flush()
}

func isNumber(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil && strings.Trim(cell, "+-.0123456789") == ""
}
