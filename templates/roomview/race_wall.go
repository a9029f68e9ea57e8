package roomview

import (
	"slices"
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

// nameLength names the size of type at which a name fits its tile. A Korean syllable counts as two letters.
func nameLength(name bowling.Name) string {
	switch letters := (len(name) + utf8.RuneCountInString(string(name))) / 2; {
	case letters <= 11:
		return "short"
	case letters <= 16:
		return "long"
	}
	return "longest"
}
