package record

import (
	"hash/crc32"
	"regexp"
	"strings"

	"strike/internal/calendar"
	"strike/internal/wire"
)

const (
	version    = 3
	sourceBits = 30
	// maxCount is where a stored count stops growing.
	maxCount = 1 << 24
	// maxSize is in bytes, and holds about three years of daily puzzles. One part alone is never so large.
	maxSize = 1200
)

// Encode packs the record for a cookie or a link: open (1); a count, and for each part its source (30), its last
// daily's date and ten tallies, each used (1) and if so 14 counts; a count, and for each puzzle a count of the
// days since the one before, late (1), and a count of the guesses in its win.
func (r Record) Encode() []byte {
	w := wire.NewWriter(version)
	w.Bool(r.open)
	w.Count(len(r.parts))
	for _, p := range r.parts {
		w.Bits(int(p.source), sourceBits)
		p.lastDaily.Pack(w)
		for _, tally := range p.tallies() {
			if w.Bool(*tally != Tally{}); *tally != (Tally{}) {
				for _, count := range tally.counts() {
					w.Count(min(*count, maxCount))
				}
			}
		}
	}
	w.Count(len(r.puzzles))
	var before calendar.Date
	for _, p := range r.puzzles {
		w.Count(int(p.date - before - 1))
		w.Bool(p.late)
		w.Count(p.wonIn)
		before = p.date
	}
	return w.Bytes()
}

// Decode reverses Record.Encode.
func Decode(data []byte) (record Record, _ error) {
	r := wire.NewReader(data, version)
	if r.Version() < 3 {
		// These were one part with every tally, and version 1 had no archive. Equal sums are taken for the same games.
		if p := unpackPart(r, Source(crc32.ChecksumIEEE(data)%Sources)); p.played() > 0 {
			record.parts = []part{p}
		}
		return record, r.Close()
	}
	r.Require(len(data) <= maxSize)
	record.open = r.Bool()
	for range r.Count(len(data)) {
		record.parts = append(record.parts, unpackPart(r, Source(r.Bits(sourceBits))))
	}
	var date calendar.Date
	for range r.Count(8 * len(data)) {
		date += 1 + calendar.Date(r.Count(maxCount))
		record.puzzles = append(record.puzzles, puzzle{date: date, late: r.Bool(), wonIn: r.Count(maxCount)})
	}
	r.Require((date == 0 || date.Valid()) && (!record.open || len(record.parts) > 0))
	return record, r.Close()
}

// unpackPart also reads the whole of versions 1 and 2: the last daily's date, then nine or ten tallies without their
// used bit. They are the daily, each variant without and with hints, and since version 2 the archive.
func unpackPart(r *wire.Reader, source Source) part {
	p := part{source: source, lastDaily: calendar.Unpack(r)}
	for _, tally := range p.tallies() {
		if r.Version() == 1 && tally == &p.archive || r.Version() >= 3 && !r.Bool() {
			continue
		}
		for _, count := range tally.counts() {
			*count = r.Count(maxCount)
		}
		r.Require(tally.Streak <= tally.BestStreak && (r.Version() >= 3 || tally.BestStreak <= tally.Won()))
	}
	return p
}

// EmptyOfVersion2 is how a record without games was stored before there were sources.
func EmptyOfVersion2() []byte {
	w, p := wire.NewWriter(2), part{}
	p.lastDaily.Pack(w)
	for range len(p.tallies()) * len(p.daily.counts()) {
		w.Count(0)
	}
	return w.Bytes()
}

// Code spells the record for keeping elsewhere. It needs no key to open.
func (r Record) Code() string { return wire.ToLink(r.Copy().Encode()) }

// OpenCode reverses Record.Code. It finds the code in whatever was pasted: the
// code alone, its link, or a sentence around either.
func OpenCode(pasted string) (Record, error) {
	// A link that was wrapped in another has escapes such as %3D next to the code.
	pasted = regexp.MustCompile(`%(25)*[[:xdigit:]]{2}`).ReplaceAllString(pasted, " ")
	for word := range strings.FieldsFuncSeq(pasted, wire.OutsideLink) {
		if data, err := wire.FromLink(strings.TrimLeft(word, "-_")); err == nil {
			if record, err := Decode(data); err == nil {
				return record.Copy(), nil
			}
		}
	}
	return Record{}, wire.ErrMalformed
}

// counts lists the numbers that are stored, in order.
func (t *Tally) counts() []*int {
	counts := []*int{&t.Lost, &t.Guesses, &t.Streak, &t.BestStreak}
	for bar := range t.Wins {
		counts = append(counts, &t.Wins[bar])
	}
	return counts
}
