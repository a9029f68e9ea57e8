package record

import (
	"strike/internal/calendar"
	"strike/internal/wire"
)

// version is that of the stored format, which docs/formats.md lays out.
const version = 1

// maxCount is where a stored count stops growing.
const maxCount = 1 << 24

// Encode packs the record for a cookie or a link.
func (r Record) Encode() []byte {
	w := wire.NewWriter(version)
	r.lastDaily.Pack(w)
	for _, count := range r.counts() {
		w.Count(min(*count, maxCount))
	}
	return w.Bytes()
}

// Decode reverses Record.Encode.
func Decode(data []byte) (Record, error) {
	r := wire.NewReader(data, version)
	record := Record{lastDaily: calendar.Unpack(r)}
	for _, count := range record.counts() {
		*count = r.Count(maxCount)
	}
	for _, tally := range record.tallies() {
		r.Require(tally.Streak <= tally.BestStreak && tally.BestStreak <= tally.Won())
	}
	return record, r.Close()
}

// Code spells the record for keeping elsewhere. It needs no key to open.
func (r Record) Code() string { return wire.ToLink(r.Encode()) }

// OpenCode reverses Record.Code.
func OpenCode(code string) (Record, error) {
	data, err := wire.FromLink(code)
	if err != nil {
		return Record{}, err
	}
	return Decode(data)
}

// counts lists every number in the record, in stored order.
func (r *Record) counts() []*int {
	var counts []*int
	for _, t := range r.tallies() {
		counts = append(counts, &t.Lost, &t.Guesses, &t.Streak, &t.BestStreak)
		for bar := range t.Wins {
			counts = append(counts, &t.Wins[bar])
		}
	}
	return counts
}
