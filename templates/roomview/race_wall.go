package roomview

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"strike/internal/bowling"
	"strike/internal/room"
)

// How many players fit a wall in its large type, and in the smallest that can be read across a room.
const (
	fewOnWall  = 12
	mostOnWall = 30
)

func (v *Race) crowd() string {
	if len(v.entrants()) <= fewOnWall {
		return "few"
	}
	return "class"
}

// pages are shown in turn.
func (v *Race) pages() [][]room.Entrant { return slices.Collect(slices.Chunk(v.listed(), mostOnWall)) }

// nameLength names the size of type at which a name fits its tile. A Korean syllable is as wide as two letters,
// and a capital, digit, m or w as one and a half.
func nameLength(name bowling.Name) string {
	letters := 0.0
	for _, r := range name {
		switch {
		case utf8.RuneLen(r) > 2:
			letters += 2
		case unicode.IsUpper(r) || unicode.IsDigit(r) || r == 'm' || r == 'w':
			letters += 1.5
		default:
			letters++
		}
	}
	switch {
	case letters <= 11:
		return "short"
	case letters <= 16:
		return "long"
	}
	return "longest"
}
