package gamefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/table"
)

// highestFlatAlone tells a handicap from an average, where a number has no label.
const highestFlatAlone = 60

// Any label becomes one of these, joined to its figure.
const (
	averageLabel = "avg#"
	flatLabel    = "hcp#"
)

// figure is a number that follows a name.
type figure struct {
	pins      int
	isAverage bool
	// attached is how it was written, if it shares the name's cell.
	attached string
}

// figureOf drops a fraction, as an average does.
func figureOf(word string) (figure, bool) {
	word, isAverage := strings.CutPrefix(plainText(word), averageLabel)
	word, isFlat := strings.CutPrefix(word, flatLabel)
	value, isNumber := number(word)
	return figure{pins: int(max(-1000, min(value, 1000))), isAverage: isAverage || !isFlat && value >= highestFlatAlone+1}, isNumber
}

func isFigure(word string) bool {
	_, is := figureOf(word)
	return is
}

// listLine is the people on one line.
type listLine struct {
	number  int
	entries []listEntry
}

// listReader finds the names and figures in the rows of a list.
type listReader struct {
	*vocabulary
	known []bowling.Name
	// guessed says that a header, a mark or the list's shape had to be interpreted.
	guessed                                                           bool
	averages, flats, numbering, chatLabel, bracketed, marks, notAName *regexp.Regexp
}

func newListReader(known []bowling.Name) *listReader {
	is := regexp.MustCompile
	return &listReader{
		vocabulary: newVocabulary(), known: known,
		averages:  is(`(?i)(?:에버리지|에버|애버|\baverage|\bavg)\s*:?\s*(\d)`),
		flats:     is(`(?i)(?:핸디캡|핸디|\bhandicap|\bhcp|\bhdcp)\s*:?\s*([-+]?\d)`),
		numbering: is(`^(\d+[.)]|[-•*·])\s*|^\d+$`),
		chatLabel: is(`^\[[^\]]*\] ?\[[^\]]*\d:\d\d[^\]]*\]`),
		bracketed: is(`[(\[（]([^)\]）]*)[)\]）]`),
		// Each sets a figure off: 최유진: 128, 박지훈 - 203, 김민수185, or the next name in Al 150 Bo 160.
		marks:    is(`(?:[:=：]|\s[-–—]\s)\s*([-+]?\d)|[-–—]([12]\d\d\b)|(\p{Hangul})([12]\d\d\b)|(\s[12]\d\d)\s+(\pL)`),
		notAName: is(`(?i)^(?:[남여][자성]?|[mf]|(?:fe)?male|부?회장|총무|[정준]회원|\d[-\d./]{6,}|.+@.+\..+)$`),
	}
}

func (r *listReader) linesOf(rows []table.Row) (lines []listLine) {
	// Where figures have cells of their own, a row is about one person unless it gives figures for another.
	inColumns := slices.ContainsFunc(rows, func(row table.Row) bool { return slices.ContainsFunc(row.Cells[1:], isFigure) })
	var titles []title
	for _, row := range rows {
		line := listLine{number: row.Number}
		switch header := r.headerOf(row); {
		case header != nil:
			titles, r.guessed = header, true
		case len(titles) > 1 && len(row.Cells) > 1:
			line.entries = entriesUnder(titles, row)
		default:
			line.entries = r.entriesIn(row, inColumns)
			r.guessed = r.guessed || len(rows) > 1 && len(line.entries) > 1
		}
		if kept := keep(line.entries, r.isSomebody); len(kept) < len(line.entries) {
			line.entries, r.guessed = kept, true
		}
		lines = append(lines, line)
	}
	r.keepNumberedNames(lines)
	return lines
}

// isSomebody is false for a row such as "Average 165.6".
func (r *listReader) isSomebody(e listEntry) bool {
	name := strings.TrimSpace(e.name)
	return r.isKnown(name) || !strings.HasPrefix(name, averageLabel) && (len(e.figures) == 0 || !says(r.summary, name))
}

// headerOf returns a row's titles, if it has one over the names or nothing but those over figures.
func (r *listReader) headerOf(row table.Row) []title {
	titles, words := r.titlesOf(row, table.Row{}), strings.Fields(strings.Join(row.Cells, " "))
	if slices.ContainsFunc(words, isFigure) || r.isKnown(row.Cells[0]) {
		return nil
	}
	overFigures := len(titles) > 1 && !slices.ContainsFunc(titles[1:], func(t title) bool { return !t.role.IsProof() || hasDigit(t.text) })
	inOneCell := len(words) > 1 && r.meaningOf(words[0]).role == RoleBowler && r.meaningOf(words[len(words)-1]).role.IsProof()
	if !slices.ContainsFunc(titles, title.isOverNames) && !overFigures && !inOneCell {
		return nil
	}
	if !slices.ContainsFunc(titles, title.isOverNames) {
		titles[0].role = RoleBowler
	}
	return titles
}

func (t title) isOverNames() bool { return t.role == RoleBowler || t.hint == namePart }

func (r *listReader) isKnown(text string) bool {
	return slices.ContainsFunc(r.known, bowling.Name(text).Same)
}

// entriesUnder reads a row by its titles. A title that comes again starts another person.
func entriesUnder(titles []title, row table.Row) []listEntry {
	entries := []listEntry{{}}
	for place, cell := range row.Cells {
		var t title
		if place < len(titles) {
			t = titles[place]
		}
		if t.role == RoleBowler && slices.Contains(titles[:place], t) {
			entries = append(entries, listEntry{})
		}
		e := &entries[len(entries)-1]
		f, isFigure := figureOf(cell)
		f.isAverage = t.role == RoleAverage
		isFirst := !slices.ContainsFunc(e.figures, func(other figure) bool { return other.isAverage == f.isAverage })
		switch {
		case t.hint == namePart, t.role == RoleBowler && e.name == "":
			e.name += " " + cell
		case isFigure && isFirst && (t.role == RoleAverage || t.role == RoleHandicap):
			e.figures = append(e.figures, f)
		case isFilled(cell) && (place > 0 || !isFigure):
			e.leftOut = append(e.leftOut, cell)
		}
	}
	return keep(entries, func(e listEntry) bool { return strings.TrimSpace(e.name) != "" || len(e.figures) > 0 })
}

func (r *listReader) entriesIn(row table.Row, inColumns bool) (entries []listEntry) {
	cells := r.cellsOf(row)
	for i, cell := range cells {
		if i == 0 && !r.isKnown(cell) && (len(cells) > 1 || !isFigure(cell)) {
			cell = r.numbering.ReplaceAllString(cell, "")
		}
		e := r.entryOf(cell, len(entries) > 0)
		hasFigures := len(e.figures) > 0 || i+1 < len(cells) && isFigure(cells[i+1])
		if last := len(entries) - 1; last >= 0 && (e.name == "" || inColumns && (!hasFigures || len(entries[last].figures) == 0)) {
			entries[last].leftOut = slices.Concat(entries[last].leftOut, strings.Fields(e.name), e.leftOut)
			for _, f := range e.figures {
				entries[last].figures = append(entries[last].figures, figure{pins: f.pins, isAverage: f.isAverage})
			}
		} else if cell != "" {
			entries = append(entries, e)
		}
	}
	return entries
}

// entryOf takes the figures, and words such as 남, from the end of a cell. Only a cell that follows a name may lack one.
func (r *listReader) entryOf(cell string, followsName bool) (e listEntry) {
	if r.isKnown(cell) {
		return listEntry{name: cell}
	}
	words := strings.Fields(cell)
	for len(words) > 1 || len(words) == 1 && followsName {
		last := words[len(words)-1]
		f, isFigure := figureOf(last)
		// A single letter after a name tells namesakes apart.
		isExtra := r.notAName.MatchString(last) && (len(last) > 1 || len(words) == 1)
		if !isFigure && !isExtra || r.isKnown(strings.Join(words, " ")) || bowling.JoinSyllables(strings.Join(words, " ")) != strings.Join(words, " ") {
			break
		}
		if words = words[:len(words)-1]; isExtra {
			e.leftOut = slices.Insert(e.leftOut, 0, last)
		} else {
			f.attached = last
			e.figures = slices.Insert(e.figures, 0, f)
		}
	}
	e.name = strings.Join(words, " ")
	return e
}

// cellsOf parts a row wherever its marks set a name or a figure off, and joins each label to its figure.
func (r *listReader) cellsOf(row table.Row) (cells []string) {
	written := strings.Join(row.Cells, "\t")
	line := r.bracketed.ReplaceAllStringFunc(r.chatLabel.ReplaceAllString(written, ""), func(group string) string {
		if inside := r.bracketed.FindStringSubmatch(group)[1]; hasDigit(inside) || r.notAName.MatchString(inside) && len(inside) > 1 {
			return "\t" + inside + "\t"
		}
		return group
	})
	r.guessed = r.guessed || line != written
	for cell := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune("\t,;，、", r) }) {
		if cell = strings.TrimSpace(cell); !r.isKnown(cell) && !r.notAName.MatchString(cell) {
			labelled := r.flats.ReplaceAllString(r.averages.ReplaceAllString(cell, " "+averageLabel+"$1"), " "+flatLabel+"$1")
			parted := strings.ReplaceAll(r.marks.ReplaceAllString(labelled, "$3$5\t$1$2$4$6"), "/", "\t")
			r.guessed, cell = r.guessed || parted != labelled, parted
		}
		for part := range strings.SplitSeq(cell, "\t") {
			if part = strings.TrimSpace(part); part != "" {
				cells = append(cells, part)
			}
		}
	}
	return cells
}

// keepNumberedNames reads the numbers in "Guest 1" and "Guest 2" as parts of the names.
func (r *listReader) keepNumberedNames(lines []listLine) {
	numberOf := func(e listEntry) (int, bool) {
		if len(e.figures) == 0 || e.figures[0].isAverage {
			return 0, false
		}
		n, err := strconv.Atoi(e.figures[0].attached)
		return n, err == nil
	}
	numbers := map[string][]int{}
	for _, line := range lines {
		for _, e := range line.entries {
			if n, numbered := numberOf(e); numbered && !slices.Contains(numbers[e.name], n) {
				numbers[e.name] = append(numbers[e.name], n)
			}
		}
	}
	for _, line := range lines {
		for i, e := range line.entries {
			if _, numbered := numberOf(e); numbered && len(numbers[e.name]) > 1 {
				r.guessed = r.guessed || !slices.Contains(numbers[e.name], 1)
				line.entries[i].name, line.entries[i].figures = e.name+" "+e.figures[0].attached, e.figures[1:]
			}
		}
	}
}
