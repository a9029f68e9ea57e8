package scorebook

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Detail is one of the optional facts about a game.
type Detail int

// The details. Their order is part of the stored formats.
const (
	League Detail = iota
	Centre
	Lane
	Ball
	Note

	DetailCount Detail = 5
)

// Details holds the text of each detail, or "".
type Details [DetailCount]string

func (d Detail) String() string { return [...]string{"league", "centre", "lane", "ball", "note"}[d] }

// MaxLength is the longest text of the detail, in code points.
func (d Detail) MaxLength() int {
	if d == Note {
		return 500
	}
	return 60
}

// Parse makes one line of typed text. With ErrLongDetail, it returns as much as fits, ending in "…".
func (d Detail) Parse(typed string) (string, error) {
	isGap := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\ufffe' || r == '\uffff'
	}
	text := norm.NFC.String(strings.Join(strings.FieldsFunc(strings.ToValidUTF8(typed, "\uFFFD"), isGap), " "))
	if utf8.RuneCountInString(text) > d.MaxLength() {
		return string([]rune(text)[:d.MaxLength()-1]) + "…", ErrLongDetail
	}
	return text, nil
}

// detailJoint stands between what two sources said of one game.
const detailJoint = " / "

func partsOf(detail string) []string {
	if detail == "" {
		return nil
	}
	return strings.Split(detail, detailJoint)
}

// joinDetail keeps both texts, in an order that does not depend on which came first. Case makes no difference.
func joinDetail(held, given string) string {
	if held == "" || held == given {
		return given
	}
	compare := func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
	distinct := func(parts []string) []string {
		slices.SortStableFunc(parts, compare)
		return slices.CompactFunc(parts, func(a, b string) bool { return compare(a, b) == 0 })
	}
	switch all := distinct(append(partsOf(held), partsOf(given)...)); len(all) {
	case len(distinct(partsOf(held))):
		return held
	case len(distinct(partsOf(given))):
		return given
	default:
		return strings.Join(all, detailJoint)
	}
}

// with adds another source's details. Where both do not fit, it keeps its own.
func (d Details) with(other Details) Details {
	for detail := range DetailCount {
		if joined := joinDetail(d[detail], other[detail]); utf8.RuneCountInString(joined) <= detail.MaxLength() {
			d[detail] = joined
		}
	}
	return d
}

// clash reports whether two sources each say something of a detail that the other does not.
func (d Details) clash(other Details) bool {
	for detail := range DetailCount {
		if joined := joinDetail(d[detail], other[detail]); joined != d[detail] && joined != other[detail] {
			return true
		}
	}
	return false
}
