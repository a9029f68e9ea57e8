package daily

import (
	"slices"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/challenge"
	"strike/internal/wire"
)

// archiveVersion is that of the stored format, which docs/formats.md lists.
const archiveVersion = 1

// keptResults is the most that a cookie holds.
const keptResults = 300

const (
	guessBits       = 7
	longestAttempts = 4096
)

// Result is how a puzzle ended.
type Result struct {
	Date calendar.Date
	// WonIn is the number of guesses, or 0 for a puzzle that was lost.
	WonIn int
}

// Archive is a player's games at past puzzles.
type Archive struct {
	// Games holds the moves of the latest few, each under its date.
	Games challenge.Attempts
	// results are from before the statistics had dates. None are added.
	results []Result
}

// Result returns how the first game at a date's puzzle ended, if one has.
func (a Archive) Result(date calendar.Date) (Result, bool) {
	if i := slices.IndexFunc(a.results, func(r Result) bool { return r.Date == date }); i >= 0 {
		return a.results[i], true
	}
	return Result{}, false
}

// Encode packs the archive for a cookie: the encoded Games as text; a count, and for each result, the latest first, its
// date and the guesses in a win or 0 (7).
func (a Archive) Encode() []byte {
	w := wire.NewWriter(archiveVersion)
	w.Text(string(a.Games.Encode()))
	w.Count(len(a.results))
	for _, result := range a.results {
		result.Date.Pack(w)
		w.Bits(result.WonIn, guessBits)
	}
	return w.Bytes()
}

// DecodeArchive reverses Archive.Encode.
func DecodeArchive(data []byte) (Archive, error) {
	r := wire.NewReader(data, archiveVersion)
	games, err := challenge.Decode([]byte(r.Text(longestAttempts)))
	r.Require(err == nil)
	results := make([]Result, r.Count(keptResults))
	for i := range results {
		results[i] = Result{calendar.Unpack(r), r.Bits(guessBits)}
		r.Require(results[i].Date >= First && results[i].WonIn <= baseball.GuessLimit)
	}
	return Archive{games, results}, r.Close()
}
