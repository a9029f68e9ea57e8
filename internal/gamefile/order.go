package gamefile

import (
	"cmp"
	"slices"
	"strings"

	"strike/internal/calendar"
)

// Order is the order of the parts of a date: "ymd", "dmy" or "mdy".
type Order string

// The orders. With AnyOrder, the file's own dates settle it, or it is guessed.
const (
	AnyOrder   Order = ""
	YearFirst  Order = "ymd"
	DayFirst   Order = "dmy"
	MonthFirst Order = "mdy"
)

// Orders lists the orders that can be chosen.
func Orders() []Order { return []Order{YearFirst, DayFirst, MonthFirst} }

// under returns the cell's meaning in an order. In AnyOrder that is the one meaning that it has, or 0 if it has several.
func (c dateCell) under(order Order) calendar.Date {
	if order != AnyOrder {
		return c.in[slices.Index(Orders(), order)]
	}
	if meanings := slices.Compact(keep(c.in[:], calendar.Date.Valid)); len(meanings) == 1 {
		return meanings[0]
	}
	return 0
}

// fileDate is one of a file's different dates, and where it first stands.
type fileDate struct {
	dateCell
	writtenDate
	at RowKey
}

// fit is how well an order suits a file's dates.
type fit struct {
	order Order
	// impossible and future count such dates, and turns the steps against the way that the dates mostly run.
	impossible, future, turns int
	span, last                calendar.Date
}

func fitOf(dates []fileDate, order Order, latest calendar.Date) fit {
	f := fit{order: order}
	var first, before calendar.Date
	var rises, falls int
	for _, cell := range keep(dates, fileDate.valid) {
		date := cell.under(order)
		switch {
		case date == 0:
			f.impossible++
			continue
		case date > latest:
			f.future++
		case date < before:
			falls++
		case before != 0:
			rises++
		}
		first, f.last, before = min(cmp.Or(first, date), date), max(f.last, date), date
	}
	f.turns, f.span = min(rises, falls), f.last-first
	return f
}

// compare puts the better fit first. Between equals, dates that are a decade older lose.
func (f fit) compare(other fit) int {
	const decade = 3652
	faults := func(f fit) int { return 2*(f.impossible+f.future) + f.turns }
	return cmp.Or(faults(f)-faults(other), int(f.span-other.span), int(other.last-f.last)/decade)
}

// settleOrder picks the order, if it matters. If it had to guess, it also returns a date that is in doubt.
func settleOrder(dates []fileDate, latest calendar.Date) (Order, *fileDate) {
	open := keep(dates, func(d fileDate) bool { return d.valid() && d.under(AnyOrder) == 0 })
	if len(open) == 0 {
		return AnyOrder, nil
	}
	// Between equal fits, the first is the commonest for a date spelled this way.
	orders := Orders()
	if open[0].namesMonth {
		orders = []Order{DayFirst, YearFirst, MonthFirst}
	} else if strings.Contains(open[0].text, "/") {
		orders = []Order{MonthFirst, DayFirst, YearFirst}
	}
	fits := []fit{fitOf(dates, orders[0], latest), fitOf(dates, orders[1], latest), fitOf(dates, orders[2], latest)}
	best := slices.MinFunc(fits, fit.compare)
	for _, rival := range fits {
		differing := keep(open, func(d fileDate) bool {
			return d.under(rival.order) != 0 && d.under(rival.order) != d.under(best.order) && (!d.namesMonth || d.under(best.order) != d.under(DayFirst))
		})
		// A rival is ruled out by more impossible dates than slips would explain. One is enough only
		// against a few others, and if the rival does not keep them far closer together.
		const year = 366
		scatters := rival.impossible == 1 && best.span > year+10*rival.span
		if len(differing) > 0 && (scatters || rival.impossible <= 3*best.impossible || 4*rival.impossible < len(differing)) {
			return best.order, &differing[0]
		}
	}
	return best.order, nil
}

// lostZeros finds the dates such as 10.2, which is the number that a spreadsheet makes of 10.20, unless the next date is surely between the two.
func lostZeros(dates []fileDate) map[string]bool {
	lost := map[string]bool{}
	for i, date := range dates {
		month, day, _ := strings.Cut(date.text, ".")
		if isNumber(date.text) && slices.Contains([]string{"1", "2", "3"}, day) {
			next, sameMonth := strings.CutPrefix(dates[min(i+1, len(dates)-1)].text, month+".")
			lost[date.text] = !sameMonth || valueOf(next) <= 3 || valueOf(next) > 10*valueOf(day)
		}
	}
	return lost
}
