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
func (c dateCell) only(orders []Order) (only dateParts, _ bool) {
	for _, order := range orders {
		parts := c.parts(order)
		if !parts.plausible() {
			continue
		}
		if only != (dateParts{}) && only != parts {
			return dateParts{}, false
		}
		only = parts
	}
	return only, only != dateParts{}
}

// fileDate is one of a file's different date cells, and where it first stands.
type fileDate struct {
	dateCell
	text string
	at   place
}

// fileDates is all of them. Together they say what a cell such as 01/02/2026 means.
type fileDates []fileDate

// settle picks the order. If it had to guess, it also returns a date that is in doubt.
func (all fileDates) settle(latest calendar.Date) (Order, *fileDate) {
	var open fileDates
	against := map[Order]int{}
	for _, date := range all {
		if !date.plausible() {
			continue
		}
		if _, certain := date.only(Orders()); !certain {
			open = append(open, date)
		}
		for _, order := range Orders() {
			if !date.parts(order).plausible() {
				against[order]++
			}
		}
	}
	allowed := slices.DeleteFunc(Orders(), func(order Order) bool { return against[order] > 0 })
	if len(open) == 0 {
		if len(allowed) == 1 {
			return allowed[0], nil
		}
		return AnyOrder, nil
	}
	likeliest := slices.MinFunc(open[0].usualOrders(), func(a, b Order) int { return all.fit(a, latest).compare(all.fit(b, latest)) })
	for i, date := range open {
		meaning, agreed := date.only(allowed)
		if date.namesMonth && !agreed {
			meaning, agreed = date.parts(DayFirst), true
		}
		if !agreed || meaning != date.parts(likeliest) {
			return likeliest, &open[i]
		}
	}
	// One mistyped date must not scatter over the years what another order keeps together.
	const year = 366
	for _, other := range Orders() {
		if fit, own := open.fit(other, latest), open.fit(likeliest, latest); against[other] == 1 && fit.bad == 0 && own.span > year+10*fit.span {
			return likeliest, &open[0]
		}
	}
	return likeliest, nil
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

// fit is how well an order suits some dates: how many are impossible or in the future, and how the rest lie.
type fit struct {
	bad        int
	span, last calendar.Date
}

func (all fileDates) fit(order Order, latest calendar.Date) (f fit) {
	var first calendar.Date
	for _, cell := range all {
		date := cell.parts(order).date()
		if date == 0 || date > latest {
			f.bad++
			continue
		}
		first, f.last = min(cmp.Or(first, date), date), max(f.last, date)
	}
	f.span = f.last - first
	return f
}

// compare puts the better fit first. Between equals, dates that are a decade older lose.
func (f fit) compare(other fit) int {
	const decade = 3652
	return cmp.Or(cmp.Compare(f.bad, other.bad), cmp.Compare(f.span, other.span), int(other.last-f.last)/decade)
}
