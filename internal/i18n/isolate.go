package i18n

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// isolated keeps what a player wrote from reordering the sentence around it.
func (a Args) isolated() Args {
	a.Name, a.Mark, a.Cell, a.Clash = isolate(a.Name), isolate(a.Mark), isolate(a.Cell), isolate(a.Clash)
	if strings.ContainsFunc(a.Names, turnsText) {
		names := strings.Split(a.Names, ", ")
		for i, name := range names {
			names[i] = isolate(name)
		}
		a.Names = strings.Join(names, ", ")
	}
	return a
}

// isolate leaves ordinary text as it is.
func isolate(text string) string {
	if !strings.ContainsFunc(text, turnsText) {
		return text
	}
	// An isolate of the text's own could close ours early, or leave it open.
	return "\u2068" + strings.NewReplacer("\u2066", "", "\u2067", "", "\u2068", "", "\u2069", "").Replace(text) + "\u2069"
}

// turnsText reports whether a character runs right to left, or sets a direction.
func turnsText(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN || unicode.Is(unicode.Bidi_Control, r)
}
