package club

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"strike/internal/bowling"
)

// highestFlatAlone tells a handicap from an average, where a number has no label.
const highestFlatAlone = 60

const (
	averageLabel = "average:"
	flatLabel    = "flat:"
)

// figure is a number that follows a name.
type figure struct {
	pins      int
	isAverage bool
}

// ListError names the line of a pasted list that cannot be read.
type ListError struct {
	Line  int
	Cause error
}

func (e ListError) Error() string { return e.Cause.Error() }

func (e ListError) Unwrap() error { return e.Cause }

// ParseList reads names, one to a line or parted by commas. A handicap, an average or both may follow each.
func ParseList(text string) ([]bowling.Profile, error) {
	text = joinLabels(text)
	people, err := parseList(text, true)
	whole, wholeErr := parseList(text, false)
	if wholeErr != nil || len(whole) != len(people) {
		return people, err
	}
	// In "Guest 1" and "Guest 2", the numbers are part of the names.
	numbered := map[bowling.Name][]bowling.Name{}
	for i, person := range people {
		if name := whole[i].Name; name != person.Name && !slices.Contains(numbered[person.Name], name) {
			numbered[person.Name] = append(numbered[person.Name], name)
		}
	}
	for i, person := range people {
		if len(numbered[person.Name]) > 1 {
			people[i] = whole[i]
		}
	}
	return people, err
}

// joinLabels joins each label to its number, so that the two are one word.
func joinLabels(text string) string {
	averages := regexp.MustCompile(`(?i)(?:에버리지|에버|애버|\baverage|\bavg)\s*:?\s*(\d)`)
	flats := regexp.MustCompile(`(?i)(?:핸디캡|핸디|\bhandicap|\bhcp|\bhdcp)\s*:?\s*([-+]?\d)`)
	return flats.ReplaceAllString(averages.ReplaceAllString(text, " "+averageLabel+"$1"), " "+flatLabel+"$1")
}

func parseList(text string, spacesPart bool) (people []bowling.Profile, _ error) {
	numbering := regexp.MustCompile(`^\s*(\d+[.)\t,]|[-•*·])\s*`)
	for number, line := range strings.Split(text, "\n") {
		var name string
		var figures []figure
		flush := func() error {
			person, err := profileOf(name, figures)
			people, name, figures = append(people, person), "", nil
			return err
		}
		for _, cell := range cellsOf(numbering.ReplaceAllString(line, ""), spacesPart) {
			if figure, isFigure := figureOf(cell); isFigure && name != "" {
				figures = append(figures, figure)
				continue
			}
			if name != "" {
				if err := flush(); err != nil {
					return nil, ListError{number + 1, err}
				}
			}
			name = cell
		}
		if name != "" {
			if err := flush(); err != nil {
				return nil, ListError{number + 1, err}
			}
		}
	}
	return people, nil
}

func cellsOf(line string, spacesPart bool) (cells []string) {
	for cell := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune("\t,;，、", r) }) {
		words := strings.Fields(cell)
		end := len(words)
		for spacesPart && end > 0 && isFigure(words[end-1]) {
			end--
		}
		if end > 0 {
			cells = append(cells, strings.Join(words[:end], " "))
		}
		cells = append(cells, words[end:]...)
	}
	return cells
}

// figureOf drops a fraction, as an average does.
func figureOf(word string) (figure, bool) {
	word, isAverage := strings.CutPrefix(width.Fold.String(word), averageLabel)
	word, isFlat := strings.CutPrefix(word, flatLabel)
	whole, _, _ := strings.Cut(strings.TrimSuffix(word, "점"), ".")
	pins, err := strconv.Atoi(whole)
	return figure{pins, isAverage || !isFlat && pins > highestFlatAlone}, err == nil
}

func isFigure(word string) bool {
	_, is := figureOf(word)
	return is
}

func profileOf(name string, figures []figure) (person bowling.Profile, err error) {
	if person.Name, err = bowling.ParseFullName(bowling.JoinSyllables(name)); err != nil {
		return person, err
	}
	slices.SortFunc(figures, func(a, b figure) int { return b.pins - a.pins })
	if i := slices.IndexFunc(figures, func(f figure) bool { return f.isAverage }); i >= 0 {
		if person.Average, err = bowling.NewAverage(figures[i].pins); err != nil {
			return person, err
		}
		figures = slices.Delete(figures, i, i+1)
	}
	if len(figures) > 1 {
		return person, bowling.ErrAverage
	}
	if len(figures) == 1 {
		person.Flat, err = bowling.NewFlat(figures[0].pins)
	}
	return person, err
}
