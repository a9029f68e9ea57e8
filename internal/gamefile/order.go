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

func (c dateCell) parts(order Order) dateParts { return c.in[max(0, slices.Index(Orders(), order))] }

// only returns the cell's meaning, if the orders in which it is plausible agree on one.
func (c dateCell) only() (dateParts, bool) {
	meanings := slices.Compact(slices.DeleteFunc(c.in[:], func(p dateParts) bool { return !p.plausible() }))
	if len(meanings) != 1 {
		return dateParts{}, false
	}
	return meanings[0], true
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
	for _, cell := range dates {
		date := cell.parts(order).date()
		switch {
		case !cell.parts(order).plausible() && cell.plausible():
			f.impossible++
		case date > latest:
			f.future++
		}
		if date == 0 {
			continue
		}
		if before != 0 && date > before {
			rises++
		} else if date < before {
			falls++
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
	open := slices.DeleteFunc(slices.Clone(dates), func(d fileDate) bool { _, certain := d.only(); return certain || !d.plausible() })
	if len(open) == 0 {
		return AnyOrder, nil
	}
	var fits []fit
	for _, order := range open[0].usualOrders() {
		fits = append(fits, fitOf(dates, order, latest))
	}
	best := slices.MinFunc(fits, fit.compare)
	for _, rival := range fits {
		differing := slices.DeleteFunc(slices.Clone(open), func(d fileDate) bool {
			usual := d.namesMonth && d.parts(best.order) == d.parts(DayFirst)
			return usual || !d.parts(rival.order).plausible() || d.parts(rival.order) == d.parts(best.order)
		})
		if len(differing) > 0 && !rulesOut(best, rival, len(differing)) {
			return best.order, &differing[0]
		}
	}
	return best.order, nil
}

// rulesOut reports whether too many dates are impossible in a rival order to be slips. One
// is enough only against a few others, and if the rival does not keep them far closer together.
func rulesOut(best, rival fit, differing int) bool {
	const year = 366
	if rival.impossible == 1 && best.span > year+10*rival.span {
		return false
	}
	return rival.impossible > 3*best.impossible && 4*rival.impossible >= differing
}

// usualOrders lists the orders, starting with the commonest for a date spelled this way.
func (d fileDate) usualOrders() []Order {
	switch {
	case d.namesMonth:
		return []Order{DayFirst, YearFirst, MonthFirst}
	case strings.Contains(d.text, "/"):
		return []Order{MonthFirst, DayFirst, YearFirst}
	}
	return Orders()
}
