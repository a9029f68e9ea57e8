package scorebook

import (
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
