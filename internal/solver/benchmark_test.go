package solver

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"strike/internal/baseball"
)

// timeEach runs work once a loop, on what prepare returns, and reports the slowest runs.
func timeEach(b *testing.B, prepare func() (work func() (exact bool))) {
	b.Helper()
	var times []time.Duration
	exact := 0
	for b.Loop() {
		b.StopTimer()
		work := prepare()
		b.StartTimer()
		began := time.Now()
		if work() {
			exact++
		}
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
	b.ReportMetric(100*float64(exact)/float64(len(times)), "%exact")
}

// BenchmarkHint asks after one to four random guesses.
func BenchmarkHint(b *testing.B) {
	coach := newTestCoach(b)
	for variant := range baseball.Variant(baseball.VariantCount) {
		b.Run(variant.String(), func(b *testing.B) {
			random := rand.New(rand.NewPCG(6, 6))
			timeEach(b, func() func() bool {
				guesses := 1 + random.IntN(4)
				clues := randomClues(random, variant, func(clues []baseball.Clue) bool { return len(clues) == guesses })
				return func() bool {
					hint, err := coach.Hint(b.Context(), variant, clues)
					return err == nil && hint.Exact
				}
			})
		})
	}
}

// BenchmarkReview reviews six random guesses and a win.
func BenchmarkReview(b *testing.B) {
	coach := newTestCoach(b)
	for variant := range baseball.Variant(baseball.VariantCount) {
		b.Run(variant.String(), func(b *testing.B) {
			random := rand.New(rand.NewPCG(7, 7))
			timeEach(b, func() func() bool {
				game := randomWin(random, variant, 6)
				return func() bool {
					review, err := coach.Review(b.Context(), game)
					return err == nil && !slices.ContainsFunc(review, func(step Step) bool { return !step.Exact })
				}
			})
		})
	}
}

// BenchmarkEstimate plays every secret by estimates alone, and reports the guesses needed.
func BenchmarkEstimate(b *testing.B) {
	for _, variant := range []baseball.Variant{baseball.FourOfNine, baseball.FourOfTen} {
		b.Run(variant.String(), func(b *testing.B) {
			s := newSpace(variant)
			for b.Loop() {
				b.ReportMetric(float64(s.totalByEstimate(s.all)), "guesses")
			}
		})
	}
}

func (s *space) totalByEstimate(set []rank) int {
	if len(set) == 0 {
		return 0
	}
	guess, _ := s.estimateBest(set)
	total := len(set)
	for _, part := range s.split(set, guess, make([]rank, len(set))) {
		total += s.totalByEstimate(part)
	}
	return total
}
