package gamecsv

import (
	"regexp"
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

// readings is what a cell means in each of Orders, or no date where it means nothing.
type readings [3]calendar.Date

func (r readings) first() calendar.Date {
	for _, date := range r {
		if date != 0 {
			return date
		}
	}
	return 0
}

func (r readings) ambiguous() bool {
	for _, date := range r {
		if date != 0 && date != r.first() {
			return true
		}
	}
	return false
}

// readDates reads every row's date. A cell such as 01/02/2026 follows the order
// chosen, or else the one that the file's other dates allow.
func readDates(rows []row, chosen Order) ([]calendar.Date, error) {
	reader := newDateReader()
	all := make([]readings, len(rows))
	var ruledOut [len(readings{})]bool
	for i, r := range rows {
		var telling bool
		all[i], telling = reader.read(r.cells[dateColumn])
		for o, order := range Orders() {
			if telling && chosen != AnyOrder && chosen != order {
				all[i][o] = 0
			}
			ruledOut[o] = ruledOut[o] || telling && all[i][o] == 0
		}
		if all[i].first() == 0 {
			return nil, Error{Cause: CauseDate, Row: r.number, Cell: r.cells[dateColumn]}
		}
	}
	dates := make([]calendar.Date, len(rows))
	for i, meanings := range all {
		if meanings.ambiguous() {
			for o := range meanings {
				if ruledOut[o] {
					meanings[o] = 0
				}
			}
		}
		if dates[i] = meanings.first(); dates[i] == 0 || meanings.ambiguous() {
			return nil, Error{Cause: CauseAmbiguousDate, Row: rows[i].number, Cell: rows[i].cells[dateColumn]}
		}
	}
	return dates, nil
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

// read returns a cell's readings, and whether they tell anything of the file's
// order. A date that names its month or starts with a whole year does not.
func (d dateReader) read(cell string) (_ readings, telling bool) {
	text := strings.ToLower(width.Fold.String(strings.TrimPrefix(cell, "'")))
	if match := d.serial.FindStringSubmatch(text); match != nil {
		return readings{fromSerial(match[1])}, false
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
		return readings{}, false
	}
	a, b, c := parts[0], parts[1], parts[2]
	switch {
	case len(a) == 4 && monthNamed(a) == 0 || strings.ContainsAny(text, "년年"):
		return readings{dateOf(a, b, c)}, false
	case monthNamed(a) > 0:
		return readings{dateOf(c, a, b)}, false
	case monthNamed(b) > 0:
		return readings{dateOf(c, b, a)}, false
	}
	return readings{dateOf(a, b, c), dateOf(c, b, a), dateOf(c, a, b)}, true
}

// fromSerial reads the day number that a spreadsheet shows for an unformatted date.
func fromSerial(digits string) calendar.Date {
	const serialOf1970 = 25569
	serial, _ := strconv.Atoi(digits)
	if date := calendar.Date(serial - serialOf1970); date.Valid() {
		return date
	}
	return 0
}

func dateOf(yearText, monthText, dayText string) calendar.Date {
	year, badYear := strconv.Atoi(yearText)
	day, _ := strconv.Atoi(dayText)
	month, err := strconv.Atoi(monthText)
	if err != nil {
		month = monthNamed(monthText)
	}
	if badYear == nil && len(yearText) == 2 {
		year = 1970 + (year+30)%100
	}
	date, _ := calendar.New(year, month, day)
	return date
}

func monthNamed(text string) int {
	for month := time.January; month <= time.December; month++ {
		if len(text) >= 3 && strings.HasPrefix(strings.ToLower(month.String()), text) {
			return int(month)
		}
	}
	return 0
}
