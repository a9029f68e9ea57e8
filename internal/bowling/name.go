package bowling

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// The lengths of a name and of the longest full name, in characters as people count them.
const (
	NameLength        = 3
	maxFullNameLength = 40
)

// maxNameBytes fits three of the longest emoji, and forty Korean syllables.
const maxNameBytes = 120

// Name is a bowler's name: visible characters with single spaces between them, in NFC.
type Name string

// ParseFullName reads a name of one to forty characters.
func ParseFullName(typed string) (Name, error) {
	if length := utf8.RuneCountInString(typed); length > 0 && length <= maxFullNameLength && isPlain(typed) && !strings.Contains(typed, " ") {
		return Name(typed), nil
	}
	whole, length := norm.NFC.String(strings.Join(strings.Fields(TrimName(typed)), " ")), 0
	for characters := graphemes.FromString(whole); characters.Next(); length++ {
		if characters.Value() != " " && !isVisible(characters.Value()) {
			return "", ErrFullName
		}
	}
	if length == 0 || length > maxFullNameLength || len(whole) > maxNameBytes {
		return "", ErrFullName
	}
	return Name(whole), nil
}

// IsFull reports whether only ParseFullName takes the name.
func (n Name) IsFull() bool {
	length := 0
	for characters := graphemes.FromString(string(n)); characters.Next(); {
		length++
	}
	return length != NameLength || strings.Contains(string(n), " ")
}

// ParseName reads a name of exactly three characters, none of them a space.
func ParseName(typed string) (Name, error) {
	name, err := ParseFullName(typed)
	if err != nil || name.IsFull() {
		return "", ErrName
	}
	return name, nil
}

// TrimName removes the spaces and direction marks that pasting leaves around a name.
func TrimName(typed string) string { return strings.TrimFunc(typed, isBlank) }

// Same reports whether two names differ at most in case and width.
func (n Name) Same(other Name) bool { return n == other || n.Key() == other.Key() }

// Key is equal for names that are the Same. The store keeps it, so it must not change.
func (n Name) Key() string { return strings.ToLower(strings.ToUpper(n.ordinaryWidth())) }

// ordinaryWidth composes again, since a half-width kana and its voicing mark are one character at full width.
func (n Name) ordinaryWidth() string {
	if isPlain(string(n)) {
		return string(n)
	}
	return norm.NFC.String(width.Fold.String(string(n)))
}

// JoinNames lists names for a sentence.
func JoinNames(names []Name) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(name)
	}
	return strings.Join(texts, ", ")
}

// isPlain is a quick test for ASCII and Hangul names. It matters because every move decodes every name.
func isPlain(text string) bool {
	unusual := func(r rune) bool { return (r < ' ' || r > '~') && (r < '가' || r > '힣') }
	return !strings.ContainsFunc(text, unusual)
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || unicode.Is(unicode.Bidi_Control, r)
}

func isVisible(character string) bool {
	const brailleBlank = '\u2800'
	first, _ := utf8.DecodeRuneInString(character)
	return utf8.ValidString(character) && first != brailleBlank && first != utf8.RuneError &&
		!unicode.In(first, unicode.Cc, unicode.Cf, unicode.M, unicode.Z, unicode.Other_Default_Ignorable_Code_Point)
}

// JoinSyllables closes up a Korean name that was spaced out to fill its cell, such as 홍 길 동.
func JoinSyllables(name string) string {
	syllables := strings.Fields(norm.NFC.String(name))
	for _, syllable := range syllables {
		if r, size := utf8.DecodeRuneInString(syllable); size < len(syllable) || r < '가' || r > '힣' {
			return name
		}
	}
	return strings.Join(syllables, "")
}
