package scorebook

import "slices"

const (
	// seriesLength is the number of games in a league series.
	seriesLength = 3
	// MaxNumber is the most games that one person bowls in a day.
	MaxNumber = 30
	// NotBowled stands for the score of a game that was missed.
	NotBowled = -1
)

// HighSeries is the best of a day's games 1-3, 4-6 and so on, given its scores in the
// order of their numbers. It is 0 unless all three games of some series were bowled.
func HighSeries(scores []int) (best int) {
	for series := range slices.Chunk(scores, seriesLength) {
		if len(series) == seriesLength && !slices.Contains(series, NotBowled) {
			best = max(best, series[0]+series[1]+series[2])
		}
	}
	return best
}

// withScoreOf adds a game to the scores of its day, after any that were missed.
func withScoreOf(day []int, entry Entry) []int {
	for len(day)+1 < entry.Number {
		day = append(day, NotBowled)
	}
	return append(day, entry.Score())
}
