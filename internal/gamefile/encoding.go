package gamefile

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"strike/internal/scorebook"
)

const (
	korean  = "euc-kr"
	western = "windows-1252"
)

// Encodings lists the WHATWG names that a player can choose.
func Encodings() []string {
	return []string{korean, western, "shift_jis", "windows-1250", "windows-1251", "utf-16le", "utf-16be"}
}

// readInAnyEncoding presets the encoding by the page's language. Strike has always taken the files of its
// other language too, and UTF-16, so one of those is read instead if only there its titles or names make sense.
func readInAnyEncoding(ctx context.Context, file []byte, options Options) (best Reading, bestErr error) {
	encodings := []string{western, korean, "utf-16le", "utf-16be"}
	if options.Language == "ko" {
		encodings[0], encodings[1] = korean, western
	}
	garbled := regexp.MustCompile(`\p{Hangul}(?:[a-z]|[A-Z]{2})|[A-Za-z]{2}\p{Hangul}|[\x{80}-\x{BF}]|[\x{C0}-\x{FF}]{3}|^[\x{C0}-\x{FF}]+$`)
	mostSense := -1
	for i, encoding := range encodings {
		options.Encoding = encoding
		reading, err := read(ctx, file, options)
		reading.Plain = reading.Plain && !slices.ContainsFunc(reading.Entries, func(e scorebook.Entry) bool { return garbled.MatchString(string(e.Bowler)) })
		if reading.Plain {
			return reading, nil
		}
		if sense := reading.knownTitles; i == 0 || sense > mostSense {
			best, bestErr, mostSense = reading, err, sense
		}
	}
	return best, bestErr
}

// SampleNames returns the first few names that an encoding affects, as it reads them, and whether it can read the file at all.
func SampleNames(ctx context.Context, file []byte, encoding string) (names []string, readable bool) {
	const sampleSize, most = 64 << 10, 3
	reading, err := read(ctx, atMost(file, sampleSize), Options{Encoding: encoding})
	var all []string
	for _, t := range reading.Tables {
		for _, c := range append(t.with(RoleBowler), t.Columns...) {
			all = append(append(all, columnOf(atMost(t.Rows, sampleRows), c.Place)...), c.Title)
		}
	}
	for _, cell := range all {
		if len(names) < most && len(cell) != utf8.RuneCountInString(cell) && !slices.Contains(names, cell) {
			names = append(names, cell)
		}
	}
	return names, err == nil && strings.HasPrefix(encoding, "utf-16") == bytes.Contains(file, []byte{0})
}
