package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"strike/internal/fault"
)

const (
	// maxElements is the XML elements that excelize keeps in memory, which is all but those of rows.
	maxElements = 600_000
	maxMerged   = 30_000 // in a tab; excelize compares each with all the others
)

// checkArchive refuses a workbook that would take excelize too much memory, or at
// which it would stop reading without an error.
func checkArchive(file []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return ErrDamaged
	}
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasSuffix(part.Name, "workbook.xml") }) {
		return ErrNotWorkbook
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, MaxUnzipped+1); size > MaxUnzipped {
			return fault.With(ErrTooMuchInside, fault.Facts{Limit: MaxUnzipped >> 20})
		}
	}
	elements := 0
	for _, part := range archive.File {
		if path.Ext(part.Name) == ".xml" && err == nil {
			err = checkPart(part, &elements)
		}
	}
	return err
}

func checkPart(part *zip.File, elements *int) error {
	content, err := part.Open()
	if err != nil {
		return ErrDamaged
	}
	defer content.Close()
	decoder, inRows := xml.NewDecoder(content), false
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	// A row's values and a shared string's text are counted from their start.
	var values, text, merged int
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			switch token.Name.Local {
			case "sheetData":
				inRows = true
			case "row", "si":
				values, text = 0, 0
			case "v":
				values++
			case "mergeCell":
				merged++
			}
			if !inRows {
				*elements++
			}
		case xml.EndElement:
			inRows = inRows && token.Name.Local != "sheetData"
		case xml.CharData:
			text += len(bytes.TrimSpace(token))
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return ErrDamaged
		case *elements > maxElements || merged > maxMerged:
			return ErrTooMuchText
		case inRows && values > MaxColumns:
			return fault.With(ErrTooManyColumns, fault.Facts{Limit: MaxColumns})
		case text > maxRowText && path.Base(part.Name) == "sharedStrings.xml":
			return fault.With(ErrLongCell, fault.Facts{Limit: MaxCellLength})
		}
	}
}
