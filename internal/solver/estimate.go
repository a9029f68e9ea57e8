package solver

import "math"

// typicalTotals estimates the least total of a set from its size alone. The
// curve follows the exact totals of positions in the four-digit strategies.
func typicalTotals(largest int) []float64 {
	const guessesPerNat = 0.49
	totals := make([]float64, largest+1)
	for size := 1; size <= largest; size++ {
		n := float64(size)
		totals[size] = max(2*n-1, n*(1+guessesPerNat*math.Log(n)))
	}
	return totals
}

// estimateAfter estimates the total of the secrets in blocks when guess comes first.
func (s *space) estimateAfter(blocks []block, size int, guess rank) float64 {
	total := float64(size)
	for _, part := range s.partSizes(blocks, guess) {
		total += s.typical[part]
	}
	return total
}

// estimateBest returns the guess with the lowest estimate, looking one move ahead.
func (s *space) estimateBest(set []rank) (best rank, total float64) {
	blocks := s.appendBlocks(nil, set)
	total = math.Inf(1)
	for _, guess := range s.all {
		if estimate := s.estimateAfter(blocks, len(set), guess); estimate < total {
			best, total = guess, estimate
		}
	}
	return best, total
}
