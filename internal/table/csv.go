package table

import "strings"

// trialRows is how many rows are tried with each delimiter.
const trialRows = 60

func openText(file []byte, isHeader func([]string) bool) (File, error) {
	text, err := decodeText(file)
	if err != nil {
		return File{}, err
	}
	reader := csvReader{rest: text, delimiter: delimiterOf(text, isHeader)}
	return File{Tabs: []Tab{{Rows: reader.rows}}}, nil
}

// delimiterOf takes the delimiter that gives a header, or else the one that splits most rows alike.
func delimiterOf(text string, isHeader func([]string) bool) byte {
	best, bestAlike := byte(','), 0
	for _, delimiter := range []byte("\t;,|") {
		reader, tried, byWidth := csvReader{rest: text, delimiter: delimiter}, 0, map[int]int{}
		for row, err := range reader.rows {
			if tried++; err != nil || tried > trialRows {
				break
			}
			if reader.width < 2 {
				continue
			}
			if isHeader(row.Cells) {
				return delimiter
			}
			if byWidth[reader.width]++; byWidth[reader.width] > bestAlike {
				best, bestAlike = delimiter, byWidth[reader.width]
			}
		}
	}
	return best
}

// csvReader stands in for encoding/csv, which keeps some 40 bytes for every
// comma of a row, and lets a quote that is never closed swallow the rows below.
type csvReader struct {
	rest      string
	delimiter byte
	width     int // of the last row, with its empty cells
}

func (r *csvReader) rows(yield func(Row, error) bool) {
	var seen tally
	for number := 1; r.rest != ""; number++ {
		row, err := r.row(number)
		if err == nil && len(row.Cells) == 0 {
			continue
		}
		if err == nil {
			err = seen.admit(row)
		}
		if !yield(row, err) || err != nil {
			return
		}
	}
}

func (r *csvReader) row(number int) (Row, error) {
	row := Row{Number: number}
	for r.width = 1; ; r.width++ {
		cell, closed := r.cell()
		row.Unclosed = row.Unclosed || !closed
		if cell = trim(cell); cell != "" {
			if r.width > MaxColumns {
				return row, Error{TooManyColumns, number}
			}
			for len(row.Cells) < r.width-1 {
				row.Cells = append(row.Cells, "")
			}
			row.Cells = append(row.Cells, cell)
		}
		if r.rest == "" || r.rest[0] != r.delimiter {
			r.rest = strings.TrimPrefix(strings.TrimPrefix(r.rest, "\r"), "\n")
			return row, nil
		}
		r.rest = r.rest[1:]
	}
}

// cell reads up to the next delimiter or line end.
func (r *csvReader) cell() (_ string, closed bool) {
	inside, quoted := strings.CutPrefix(strings.TrimLeft(r.rest, " "), `"`)
	closed = true
	if quoted {
		var end int
		if end, closed = r.closingQuote(inside); end >= 0 {
			r.rest = strings.TrimLeft(inside[end+1:], " ")
			return strings.ReplaceAll(inside[:end], `""`, `"`), true
		}
	}
	end := 0
	for !r.endsCell(r.rest[end:]) {
		end++
	}
	cell := r.rest[:end]
	r.rest = r.rest[end:]
	return unwrapText(cell), closed
}

// closingQuote finds the quote that ends a cell, or returns -1. A stray quote,
// as in "Big" Al, is forgiven within one line; it leaves the cell closed.
func (r *csvReader) closingQuote(inside string) (end int, closed bool) {
	stray, broken := false, false
	for i := 0; i < len(inside); i++ {
		switch c := inside[i]; {
		case stray && r.endsCell(inside[i:]):
			return -1, true
		case c != '"':
			broken = broken || c == '\n' || c == '\r'
		case strings.HasPrefix(inside[i:], `""`):
			i++
		case r.endsCell(strings.TrimLeft(inside[i+1:], " ")):
			return i, true
		case broken:
			return -1, false
		default:
			stray = true
		}
	}
	return -1, stray
}

func (r *csvReader) endsCell(text string) bool {
	return text == "" || text[0] == r.delimiter || text[0] == '\n' || text[0] == '\r'
}

// unwrapText reads ="007", which programs write to keep a spreadsheet from changing a cell.
func unwrapText(cell string) string {
	if inside, wrapped := strings.CutPrefix(cell, `="`); wrapped && strings.HasSuffix(inside, `"`) {
		return inside[:len(inside)-1]
	}
	return cell
}
