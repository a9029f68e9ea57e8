package record

import (
	"regexp"
	"strings"

	"strike/internal/calendar"
	"strike/internal/wire"
)

// version is that of the stored format, which docs/formats.md lays out.
const version = 2

// maxCount is where a stored count stops growing.
const maxCount = 1 << 24

// Encode packs the record for a cookie or a link.
func (r Record) Encode() []byte {
	w := wire.NewWriter(version)
	r.lastDaily.Pack(w)
	for _, count := range r.counts(version) {
		w.Count(min(*count, maxCount))
	}
	return w.Bytes()
}

// Decode reverses Record.Encode.
func Decode(data []byte) (Record, error) {
	r := wire.NewReader(data, version)
	record := Record{lastDaily: calendar.Unpack(r)}
	for _, count := range record.counts(r.Version()) {
		*count = r.Count(maxCount)
	}
	for _, tally := range record.tallies() {
		r.Require(tally.Streak <= tally.BestStreak && tally.BestStreak <= tally.Won())
	}
	return record, r.Close()
}

// Code spells the record for keeping elsewhere. It needs no key to open.
func (r Record) Code() string { return wire.ToLink(r.Encode()) }

// OpenCode reverses Record.Code. It finds the code in whatever was pasted: the
// code alone, its link, or a sentence around either.
func OpenCode(pasted string) (Record, error) {
	// A link that was wrapped in another has escapes such as %3D next to the code.
	pasted = regexp.MustCompile(`%(25)*[[:xdigit:]]{2}`).ReplaceAllString(pasted, " ")
	for word := range strings.FieldsFuncSeq(pasted, wire.OutsideLink) {
		if data, err := wire.FromLink(strings.TrimLeft(word, "-_")); err == nil {
			if record, err := Decode(data); err == nil {
				return record, nil
			}
		}
	}
	return Record{}, wire.ErrMalformed
}

// counts lists the numbers that a version stores, in order.
func (r *Record) counts(stored int) []*int {
	tallies := r.tallies()
	if stored == 1 {
		tallies = tallies[:len(tallies)-1] // It had no archive.
	}
	var counts []*int
	for _, t := range tallies {
		counts = append(counts, &t.Lost, &t.Guesses, &t.Streak, &t.BestStreak)
		for bar := range t.Wins {
			counts = append(counts, &t.Wins[bar])
		}
	}
	return counts
}
