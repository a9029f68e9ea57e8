package gamecsv

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"strike/internal/calendar"
)

// Order is the order of the parts of a date: "ymd", "dmy" or "mdy".
type Order string

// The orders. With AnyOrder, the file's own dates have to settle it.
const (
	AnyOrder   Order = ""
	YearFirst  Order = "ymd"
	DayFirst   Order = "dmy"
	MonthFirst Order = "mdy"
)

// Orders lists the orders that can be chosen.
func Orders() []Order { return []Order{YearFirst, DayFirst, MonthFirst} }

// reading is a cell's three parts, taken in one order.
type reading struct {
	year, month, day int
}

func (r reading) date() calendar.Date {
	date, _ := calendar.New(r.year, r.month, r.day)
	return date
}

// plausible also holds for a slip such as 31 April, which says nothing against an order.
func (r reading) plausible() bool {
	return reading{r.year, r.month, 1}.date() != 0 && r.day >= 1 && r.day <= 31
}

// readDates reads every row's date. A cell such as 01/02/2026 follows the order
// chosen, or else the one that the file's other dates allow.
func readDates(rows []row, chosen Order) ([]calendar.Date, error) {
	reader := newDateReader()
	all := make([][]reading, len(rows))
	ruledOut := make([]bool, len(Orders()))
	for i, r := range rows {
		all[i] = reader.read(r.cells[dateColumn], chosen)
		if !slices.ContainsFunc(all[i], reading.plausible) {
			return nil, r.refuse(CauseDate, dateColumn)
		}
		for order, reading := range all[i] {
			ruledOut[order] = ruledOut[order] || !reading.plausible()
		}
	}
	dates := make([]calendar.Date, len(rows))
	for i, readings := range all {
		meaning, settled := settle(readings, ruledOut)
		if !settled {
			return nil, rows[i].refuse(CauseAmbiguousDate, dateColumn)
		}
		if dates[i] = meaning.date(); dates[i] == 0 {
			return nil, rows[i].refuse(CauseDate, dateColumn)
		}
	}
	return dates, nil
}

// settle picks a cell's meaning, if it has only one, or the orders still possible agree on one.
func settle(readings []reading, ruledOut []bool) (reading, bool) {
	var plausible, allowed []reading
	for order, r := range readings {
		if !r.plausible() {
			continue
		}
		if plausible = append(plausible, r); !ruledOut[order] {
			allowed = append(allowed, r)
		}
	}
	for _, meanings := range [][]reading{slices.Compact(plausible), slices.Compact(allowed)} {
		if len(meanings) == 1 {
			return meanings[0], true
		}
	}
	return reading{}, false
}

type dateReader struct {
	clock, weekday, part, serial *regexp.Regexp
}

func newDateReader() dateReader {
	return dateReader{
		clock:   regexp.MustCompile(`(t|,?\s+(오전|오후)?\s*)\d{1,2}(:\d\d|시|\s*[ap]m).*$`),
		weekday: regexp.MustCompile(`\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|[월화수목금토일]요일|\([월화수목금토일]\)|\s[월화수목금토일]$`),
		part:    regexp.MustCompile(`(\d+)(?:st|nd|rd|th|년|월|일|年|月|日)?|\pL+`),
		serial:  regexp.MustCompile(`^(\d{5})([.,]\d+)?$`),
	}
}

// read returns a cell's reading in each of Orders, or its only reading if the
// order was chosen, or the cell names its month or starts with a whole year.
func (d dateReader) read(cell string, chosen Order) []reading {
	text := strings.ToLower(width.Fold.String(strings.TrimPrefix(cell, "'")))
	if match := d.serial.FindStringSubmatch(text); match != nil {
		return []reading{fromSerial(match[1])}
	}
	var parts []string
	for _, match := range d.part.FindAllStringSubmatch(d.weekday.ReplaceAllString(d.clock.ReplaceAllString(text, ""), " "), -1) {
		if match[1] != "" {
			match[0] = match[1]
		}
		parts = append(parts, match[0])
	}
	if len(parts) == 1 && len(parts[0]) == len("20261225") {
		parts = []string{parts[0][:4], parts[0][4:6], parts[0][6:]}
	}
	if len(parts) != 3 {
		return nil
	}
	a, b, c := parts[0], parts[1], parts[2]
	switch {
	case len(a) == 4 && monthNamed(a) == 0 || strings.ContainsAny(text, "년年"):
		return []reading{readingOf(a, b, c)}
	case monthNamed(a) > 0:
		return []reading{readingOf(c, a, b)}
	case monthNamed(b) > 0 && chosen == YearFirst && len(c) <= 2:
		return []reading{readingOf(a, b, c)}
	case monthNamed(b) > 0:
		return []reading{readingOf(c, b, a)}
	}
	readings := []reading{readingOf(a, b, c), readingOf(c, b, a), readingOf(c, a, b)}
	if order := slices.Index(Orders(), chosen); order >= 0 {
		return readings[order : order+1]
	}
	return readings
}

// fromSerial reads the day number that a spreadsheet shows for an unformatted date.
func fromSerial(digits string) reading {
	serial, _ := strconv.Atoi(digits)
	year, month, day := time.Date(1899, time.December, 30+serial, 0, 0, 0, 0, time.UTC).Date()
	return reading{year, int(month), day}
}

func readingOf(yearText, monthText, dayText string) reading {
	year, badYear := strconv.Atoi(yearText)
	day, _ := strconv.Atoi(dayText)
	month, err := strconv.Atoi(monthText)
	if err != nil {
		month = monthNamed(monthText)
	}
	if badYear == nil && len(yearText) == 2 {
		year = 1970 + (year+30)%100
	}
	return reading{year, month, day}
}

func monthNamed(text string) int {
	for month := time.January; month <= time.December; month++ {
		if len(text) >= 3 && strings.HasPrefix(strings.ToLower(month.String()), text) {
			return int(month)
		}
	}
	return 0
}
