package gamefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"strike/internal/calendar"
)

const (
	// dayNumberOf1970 is a spreadsheet's number for the day from which calendar.Date counts.
	dayNumberOf1970 = 25569
	maxDateLength   = 80 // bytes
	// anyYear stands in for a year that a date lacks. It has a 29 February.
	anyYear = "2000"
)

// dateParts is a cell's three parts, taken in one order.
type dateParts struct {
	year, month, day int16
}

func (p dateParts) date() calendar.Date {
	date, _ := calendar.New(int(p.year), int(p.month), int(p.day))
	return date
}

// plausible also holds for a slip such as 31 April, which says nothing against an order.
func (p dateParts) plausible() bool {
	return p.day >= 1 && p.day <= 31 && dateParts{p.year, p.month, 1}.date() != 0
}

// dateCell is what a cell means in each of Orders.
type dateCell struct {
	in [3]dateParts
	// namesMonth holds for 26-Nov-02, which is day first unless something speaks against it.
	namesMonth bool
	// yearless holds for 11/8 and 9월 10일, whose parts have anyYear.
	yearless bool
}

func inAnyOrder(p dateParts) dateCell { return dateCell{in: [3]dateParts{p, p, p}} }

func (c dateCell) plausible() bool { return slices.ContainsFunc(c.in[:], dateParts.plausible) }

type dateReader struct {
	clock, weekday, part, serial, inText *regexp.Regexp
	year, monthAndDay, inUTC             *regexp.Regexp
}

func newDateReader() dateReader {
	const month = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	const wholeMonth = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)`
	const day = `\d{1,2}(?:st|nd|rd|th)?`
	return dateReader{
		clock:       regexp.MustCompile(`(t|,?\s+(at\s+|오전|오후)?\s*)\d{1,2}(:\d\d|시|\s*[ap]m).*$`),
		weekday:     regexp.MustCompile(`\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\bof\b|[월화수목금토일]요일|\([월화수목금토일]\)|\s[월화수목금토일]$`),
		part:        regexp.MustCompile(`(\d+)(?:st|nd|rd|th|년|월|일|年|月|日)?|\pL+`),
		serial:      regexp.MustCompile(`^(\d{5}|\d{8})([.,]\d+)?$`),
		year:        regexp.MustCompile(`\b(20\d\d)\b( ?[-/~–] ?\d\d)?`),
		monthAndDay: regexp.MustCompile(`(?i)\b(?:\d{1,2}\s*[월月]\s*\d{1,2}\s*[일日]|\d{1,2}/\d{1,2}\b|` + wholeMonth + `\.? ` + day + `\b|` + day + `[- ]` + wholeMonth + `\b)`),
		inUTC:       regexp.MustCompile(`(?i)^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)[\d:.]* ?(?:Z|UTC|GMT|\+00(?::?00)?)$`),
		inText: regexp.MustCompile(`(?i)\b(?:\d{2,4}\s*년\s*\d{1,2}\s*월\s*\d{1,2}|(?:\d{4}|\d{1,2})[-./_] ?\d{1,2}[-./_] ?(?:\d{4}|\d{1,2})\b|20\d{6}\b|` +
			month + ` ` + day + `,? \d{4}|` + day + `[- ]` + month + `[-, ]+\d{2,4})`),
	}
}

// isDate holds for a whole date, with its year.
func (d dateReader) isDate(cell string) bool {
	if len(cell) < len("46381") || !hasDigit(cell) {
		return false
	}
	date := d.read(cell)
	return date.plausible() && !date.yearless
}

// looksLikeDate is for a cell that nothing calls a date, where few numbers are day numbers, and 7-8 is a pair of lanes.
func (d dateReader) looksLikeDate(cell string) bool {
	const year2000, year2040 = 36526, 51136
	if value, numeric := number(cell); numeric {
		return (value >= year2000 && value < year2040 || value > 2e7) && d.isDate(cell)
	}
	return d.isDate(cell) || len(cell) < maxDateLength && hasDigit(cell) && d.monthAndDay.MatchString(cell) && d.read(cell).plausible()
}

// find returns the date in a title, unless it has none or gives a period.
func (d dateReader) find(title string) string {
	if !hasDigit(title) || len(title) > 3*maxDateLength {
		return ""
	}
	if d.looksLikeDate(title) {
		return title
	}
	found := d.inText.FindAllString(plainText(title), 2)
	if found == nil {
		found = d.monthAndDay.FindAllString(plainText(title), 2)
	}
	if len(found) == 1 && d.read(found[0]).plausible() {
		return found[0]
	}
	return ""
}

// inZone gives a time in UTC as a date in the player's zone. Midnight is how programs write a date without a time.
func (d dateReader) inZone(cell string, zone *time.Location) string {
	if match := d.inUTC.FindStringSubmatch(cell); match != nil && match[2] != "00:00" && zone != nil {
		if moment, err := time.Parse("2006-01-02 15:04", match[1]+" "+match[2]); err == nil {
			return moment.In(zone).Format(time.DateOnly)
		}
	}
	return cell
}

func (d dateReader) read(cell string) dateCell {
	if len(cell) > maxDateLength {
		return dateCell{}
	}
	text := strings.ToLower(plainText(cell))
	if match := d.serial.FindStringSubmatch(text); match != nil {
		if text = match[1]; len(text) == len("46381") {
			return inAnyOrder(fromDayNumber(text))
		}
	}
	parts := d.split(text)
	if len(parts) == 2 {
		return withoutYear(parts[0], parts[1], strings.ContainsAny(text, "월月"))
	}
	if len(parts) != 3 {
		return dateCell{}
	}
	a, b, c := parts[0], parts[1], parts[2]
	switch {
	case len(a) == 4 && monthNamed(a) == 0 || strings.ContainsAny(text, "년年"):
		return inAnyOrder(partsOf(a, b, c))
	case monthNamed(a) > 0:
		return inAnyOrder(partsOf(c, a, b))
	case monthNamed(b) > 0 && len(c) <= 2:
		return dateCell{in: [3]dateParts{partsOf(a, b, c), partsOf(c, b, a), partsOf(c, b, a)}, namesMonth: true}
	case monthNamed(b) > 0:
		return inAnyOrder(partsOf(c, b, a))
	}
	return dateCell{in: [3]dateParts{partsOf(a, b, c), partsOf(c, b, a), partsOf(c, a, b)}}
}

func withoutYear(a, b string, monthFirst bool) dateCell {
	month, day := partsOf(anyYear, a, b), partsOf(anyYear, b, a)
	switch {
	case monthFirst || monthNamed(a) > 0:
		day = month
	case monthNamed(b) > 0:
		month = day
	}
	return dateCell{in: [3]dateParts{month, day, month}, yearless: true}
}

// split returns a date's numbers and words, without any time or weekday.
func (d dateReader) split(text string) []string {
	var parts []string
	for _, match := range d.part.FindAllStringSubmatch(d.weekday.ReplaceAllString(d.clock.ReplaceAllString(text, ""), " "), -1) {
		if match[1] != "" {
			match[0] = match[1]
		}
		parts = append(parts, match[0])
	}
	if len(parts) == 1 && len(parts[0]) == len("20261225") {
		return []string{parts[0][:4], parts[0][4:6], parts[0][6:]}
	}
	if len(parts) == 1 && len(parts[0]) == len("261225") && isNumber(parts[0]) {
		return []string{parts[0][:2], parts[0][2:4], parts[0][4:]}
	}
	return parts
}

// fromDayNumber reads what a spreadsheet shows for a date that has lost its format.
func fromDayNumber(digits string) dateParts {
	days, _ := strconv.Atoi(digits)
	year, month, day := time.Date(1970, time.January, 1+days-dayNumberOf1970, 0, 0, 0, 0, time.UTC).Date()
	return dateParts{int16(year), int16(month), int16(day)}
}

func partsOf(yearText, monthText, dayText string) dateParts {
	year, badYear := strconv.ParseInt(yearText, 10, 16)
	day, _ := strconv.ParseInt(dayText, 10, 16)
	month, err := strconv.ParseInt(monthText, 10, 16)
	if err != nil {
		month = int64(monthNamed(monthText))
	}
	if badYear == nil && len(yearText) == 2 {
		year = 1970 + (year+30)%100
	}
	return dateParts{int16(year), int16(month), int16(day)}
}

func monthNamed(text string) int {
	for month := time.January; month <= time.December; month++ {
		if len(text) >= 3 && text[0] > '9' && strings.HasPrefix(strings.ToLower(month.String()), text) {
			return int(month)
		}
	}
	return 0
}
