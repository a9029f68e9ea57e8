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

// dateCell is what a cell means in each of Orders, or 0 where it is no date.
type dateCell struct {
	in [3]calendar.Date
	// namesMonth holds for 26-Nov-02, which is day first unless something speaks against it.
	// yearless holds for 11/8 and 9월 10일, which are given anyYear.
	namesMonth, yearless bool
}

func (c dateCell) valid() bool { return c.in != [3]calendar.Date{} }

type dateReader struct {
	clock, weekday, part, inText, year, shortYear, monthAndDay, period, inUTC *regexp.Regexp
}

func newDateReader() dateReader {
	const month = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b\.?`
	const day = `\d{1,2}(?:st|nd|rd|th)?`
	is := regexp.MustCompile
	return dateReader{
		clock:       is(`(t|,?\s+(at\s+|오전|오후)?\s*)\d{1,2}(:\d\d|시|\s*[ap]m).*$`),
		weekday:     is(`\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\bof\b|[월화수목금토일]요일|\([월화수목금토일]\)|\s[월화수목금토일]$`),
		part:        is(`(\d+)(?:st|nd|rd|th|년|월|일|年|月|日)?|(\pL+)`),
		year:        is(`\b(20\d\d)\b( ?[-/~–] ?(?:20)?\d\d)?`),
		monthAndDay: is(`(?i)\b(?:\d{1,2}\s*[월月]\s*\d{1,2}\s*[일日]|\d{1,2}/\d{1,2}\b|` + month + ` ` + day + `\b|` + day + `[- ]` + month + `)`),
		period:      is(`(?i)(?:\b` + month + ` ` + day + `|\d[일日]) ?[-–~] ?` + day + `(?:[,일日]|$)`),
		shortYear:   is(`^([12]\d)년`),
		inUTC:       is(`(?i)^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)[\d:.]* ?(?:Z|UTC|GMT|\+00(?::?00)?)$`),
		inText: is(`(?i)\b(?:\d{2,4}\s*[년年]\s*\d{1,2}\s*[월月]\s*\d{1,2}[일日]?|(?:\d{4}|\d{1,2})[-./_] ?\d{1,2}[-./_] ?(?:\d{4}|\d{1,2})\b|20\d{6}\b|` +
			month + ` ` + day + `,? \d{4}|` + day + `[- ]` + month + `[-, ]+\d{2,4})`),
	}
}

// looksLikeDate is for a cell that nothing calls a date, where few numbers are day numbers, and 7-8 is a pair of lanes.
func (d dateReader) looksLikeDate(cell string) bool {
	const year2000, year2040 = 36526, 51136
	if value, numeric := number(cell); !hasDigit(cell) || numeric && (value < year2000 || value > year2040 && value < 2e7) {
		return false
	}
	date := d.read(cell)
	return date.valid() && (!date.yearless || d.monthAndDay.MatchString(cell))
}

// isSameDay reports whether two dates can have one month and day.
func (d dateReader) isSameDay(a, b string) bool {
	monthAndDay := func(date calendar.Date) [2]int { month, day := date.MonthAndDay(); return [2]int{month, day} }
	these, those := d.read(a), d.read(b)
	return slices.ContainsFunc(these.in[:], func(this calendar.Date) bool {
		return this != 0 && slices.ContainsFunc(those.in[:], func(that calendar.Date) bool { return that != 0 && monthAndDay(this) == monthAndDay(that) })
	})
}

// find returns the date in a title, unless it has none or gives a period.
func (d dateReader) find(title string) string {
	if d.looksLikeDate(title) {
		return title
	}
	if !hasDigit(title) || len(title) > 3*maxDateLength || d.period.MatchString(title) {
		return ""
	}
	found := d.inText.FindAllString(plainText(title), 2)
	if found == nil {
		found = d.monthAndDay.FindAllString(plainText(title), 2)
	}
	if len(found) == 1 && d.read(found[0]).valid() {
		return found[0]
	}
	return ""
}

// hasTimeInUTC is false for midnight, which is how programs write a date without a time.
func (d dateReader) hasTimeInUTC(cell string) bool {
	match := d.inUTC.FindStringSubmatch(cell)
	return match != nil && match[2] != "00:00"
}

// inZone gives a time in UTC as a date in the player's zone.
func (d dateReader) inZone(cell string, zone *time.Location) string {
	if match := d.inUTC.FindStringSubmatch(cell); match != nil && zone != nil {
		if moment, err := time.Parse("2006-01-02 15:04", match[1]+" "+match[2]); err == nil {
			return moment.In(zone).Format(time.DateOnly)
		}
	}
	return cell
}

func (d dateReader) read(cell string) dateCell {
	// A spreadsheet shows a day number for a date that has lost its format.
	if days, numeric := number(cell); numeric && days >= 1e4 && days < 1e5 {
		if date := calendar.Date(days - dayNumberOf1970); date.Valid() {
			return dateCell{in: [3]calendar.Date{date, date, date}}
		}
		return dateCell{}
	}
	parts := d.split(cell)
	yearless := len(parts) == 2
	if yearless {
		parts = append(parts, anyYear)
	}
	if len(parts) != 3 {
		return dateCell{}
	}
	a, b, c := parts[0], parts[1], parts[2]
	ymd, dmy, mdy := dateOf(a, b, c), dateOf(c, b, a), dateOf(c, a, b)
	switch {
	case monthNamed(a) > 0, yearless && strings.ContainsAny(cell, "월月"):
		ymd, dmy = mdy, mdy
	case len(a) == 4 || strings.ContainsAny(cell, "년年"):
		dmy, mdy = ymd, ymd
	case monthNamed(b) > 0 && len(c) > 2:
		ymd, mdy = dmy, dmy
	case monthNamed(b) > 0:
		mdy = dmy
	case yearless:
		ymd = mdy
	}
	return dateCell{[3]calendar.Date{ymd, dmy, mdy}, monthNamed(b) > 0, yearless}
}

// split returns a date's numbers and words, without any time or weekday.
func (d dateReader) split(cell string) (parts []string) {
	if len(cell) > maxDateLength {
		return nil
	}
	text := d.clock.ReplaceAllString(strings.ToLower(plainText(cell)), "")
	if whole, isWhole := wholeNumber(cell); isWhole && whole > 1e5 {
		text = strconv.Itoa(whole) // 20261225.0
	}
	for _, match := range d.part.FindAllStringSubmatch(d.weekday.ReplaceAllString(text, " "), -1) {
		parts = append(parts, match[1]+match[2])
	}
	if len(parts) == 1 && isNumber(parts[0]) && slices.Contains([]int{len("261225"), len("20261225")}, len(parts[0])) {
		month := len(parts[0]) - len("1225")
		return []string{parts[0][:month], parts[0][month : month+2], parts[0][month+2:]}
	}
	return parts
}

func dateOf(yearText, monthText, dayText string) calendar.Date {
	year, badYear := strconv.Atoi(yearText)
	month, _ := strconv.Atoi(monthText)
	day, _ := strconv.Atoi(dayText)
	if badYear == nil && len(yearText) == 2 {
		year = 1970 + (year+30)%100
	}
	date, _ := calendar.New(year, max(month, monthNamed(monthText)), day)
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
