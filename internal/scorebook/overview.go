package scorebook

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// PageSize is the length of a page of games or of bowlers.
const PageSize = 20

// Pages is the number of pages that a list takes. An empty list has one.
func Pages(length int) int { return max(1, (length+PageSize-1)/PageSize) }

// NearestPage returns the page, counted from 1, if a list has it, and else its first or last.
func NearestPage(page, length int) int { return min(max(1, page), Pages(length)) }

// PageOf returns the NearestPage of a list.
func PageOf[T any](list []T, page int) []T {
	start := (NearestPage(page, len(list)) - 1) * PageSize
	return list[start:min(start+PageSize, len(list))]
}

// Summary is one bowler's games under one set of rules.
type Summary struct {
	Bowler                bowling.Name
	Scoring               bowling.Scoring
	Games, Pins, HighGame int
	Latest                calendar.Date
}

// Average is the mean score with its fraction dropped.
func (s Summary) Average() int { return s.Pins / s.Games }

// SortSummaries puts the latest to bowl first, and among those the highest average.
func SortSummaries(summaries []Summary) {
	slices.SortFunc(summaries, func(x, y Summary) int {
		return cmp.Or(cmp.Compare(y.Latest, x.Latest), y.Average()-x.Average(), cmp.Compare(x.Bowler, y.Bowler), cmp.Compare(x.Scoring, y.Scoring))
	})
}

// Overview is what a book's first page shows.
type Overview struct {
	History History
	Games   int
	Bowlers []Summary
	// Latest is one page of the games, the latest first.
	Latest []Entry
}

// Overview sums up the book. A bowler goes by the spelling in the first game added.
func (b Book) Overview(page int) Overview {
	type group struct {
		bowler  string
		scoring bowling.Scoring
	}
	var summaries []Summary
	places := map[group]int{}
	for _, entry := range slices.SortedFunc(slices.Values(b.entries), func(x, y Entry) int { return cmp.Compare(x.ID, y.ID) }) {
		key := group{entry.Bowler.Key(), entry.scoring}
		if _, seen := places[key]; !seen {
			places[key], summaries = len(summaries), append(summaries, Summary{Bowler: entry.Bowler, Scoring: entry.scoring})
		}
		s := &summaries[places[key]]
		s.Games, s.Pins = s.Games+1, s.Pins+entry.Score()
		s.HighGame, s.Latest = max(s.HighGame, entry.Score()), max(s.Latest, entry.Date)
	}
	SortSummaries(summaries)
	return Overview{b.history, b.Len(), summaries, b.LatestFirst(page)}
}

// LatestFirst returns the NearestPage of the games, counted from the latest.
func (b Book) LatestFirst(page int) []Entry {
	end := b.Len() - (NearestPage(page, b.Len())-1)*PageSize
	entries := slices.Clone(b.entries[max(0, end-PageSize):end])
	slices.Reverse(entries)
	return entries
}
