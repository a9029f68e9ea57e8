package table

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"

	"strike/internal/fault"
)

func readCSV(file []byte, encoding string) ([]Tab, error) {
	text, err := Decode(file, encoding)
	if err != nil {
		return nil, err
	}
	// Files joined end to end have a byte order mark each.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	var tab Tab
	var seen tally
	r := csvReader{rest: text, delimiter: delimiterOf(text), buffer: bufio.NewReader(nil)}
	for number := 1; r.rest != "" && err == nil; number++ {
		var row Row
		if row, err = r.next(number); err == nil {
			err = seen.add(&tab, row)
		}
	}
	return []Tab{tab}, err
}

// delimiterOf takes the delimiter that splits the most of the first rows.
func delimiterOf(text string) string {
	const trialRows = 60
	best, most := ",", 0
	for _, delimiter := range []string{"\t", ";", ",", "|"} {
		r, split := csvReader{rest: text, delimiter: delimiter, buffer: bufio.NewReader(nil)}, 0
		for range trialRows {
			if row, _ := r.next(0); len(row.Cells) > 1 {
				split++
			}
		}
		if split > most {
			best, most = delimiter, split
		}
	}
	return best
}

// csvReader gives encoding/csv one row at a time, so that a stray quote costs only its own line.
type csvReader struct {
	rest, delimiter string
	buffer          *bufio.Reader
	width           int // of the row before
}

func (r *csvReader) next(number int) (Row, error) {
	row := Row{Number: number}
	line, below, _ := strings.Cut(r.rest, "\n")
	switch {
	case strings.Trim(line, r.delimiter+" ") == "":
		r.rest = below
		return row, nil
	case len(line) >= maxRowText && strings.Count(line, r.delimiter) > MaxColumns:
		return row, fault.With(ErrTooManyColumns, fault.Facts{Row: number, Limit: MaxColumns})
	case len(line) >= maxRowText:
		return row, fault.With(ErrLongCell, fault.Facts{Row: number, Limit: MaxCellLength})
	}
	r.buffer.Reset(strings.NewReader(r.rest[:min(len(r.rest), maxRowText)]))
	reader := csv.NewReader(r.buffer)
	reader.Comma, reader.TrimLeadingSpace = rune(r.delimiter[0]), r.delimiter != "\t"
	cells, err := reader.Read()
	// Two ditto marks pass for the quotes around one cell, which then starts where a cell ended.
	liesBetweenDittos := func(cell string) bool {
		return strings.HasPrefix(cell, "\n") || strings.HasPrefix(cell, r.delimiter) && (strings.Contains(cell, "\n") || len(cells) < r.width)
	}
	if err == nil && !slices.ContainsFunc(cells, liesBetweenDittos) {
		row.Cells, r.rest = cells, r.rest[reader.InputOffset():]
	} else {
		row.Cells, row.Unclosed = splitLine(line, r.delimiter)
		r.rest = below
	}
	r.width = len(row.Cells)
	return row, nil
}

// splitLine reads a line whose quotes break the rules, such as "Big" Al, a ditto mark, or ="007".
func splitLine(line, delimiter string) (cells []string, unclosed bool) {
	for cell := range strings.SplitSeq(line, delimiter) {
		cell = trim(cell)
		inside, opened := strings.CutPrefix(strings.TrimPrefix(cell, "="), `"`)
		if inside, closed := strings.CutSuffix(inside, `"`); opened && closed {
			cell = strings.ReplaceAll(inside, `""`, `"`)
		}
		cells, unclosed = append(cells, cell), unclosed || opened && inside != "" && !strings.Contains(inside, `"`)
	}
	return cells, unclosed
}
