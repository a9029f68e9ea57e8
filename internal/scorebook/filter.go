package scorebook

import (
	"maps"
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// Filter picks among one bowler's games. Its zero fields pick all.
type Filter struct {
	Scoring  bowling.Scoring
	From, To calendar.Date
	// Details must be among a game's, in any case. A note need only contain its text.
	Details Details
}

// Narrows reports whether the filter asks for more than a scoring.
func (f Filter) Narrows() bool { return f != Filter{Scoring: f.Scoring} }

func (f Filter) picks(entry Entry) bool {
	for detail := range Note {
		if f.Details[detail] != "" && joinDetail(entry.Details[detail], f.Details[detail]) != entry.Details[detail] {
			return false
		}
	}
	return entry.scoring == f.Scoring && entry.Date >= f.From && (f.To == 0 || entry.Date <= f.To) &&
		(f.Details[Note] == "" || strings.Contains(strings.ToLower(entry.Details[Note]), strings.ToLower(f.Details[Note])))
}

// Filter returns the games that a filter picks.
func (b Book) Filter(filter Filter) Book { return b.only(filter.picks) }

// Of returns one bowler's games.
func (b Book) Of(bowler bowling.Name) Book {
	return b.only(func(entry Entry) bool { return entry.Bowler.Same(bowler) })
}

func (b Book) only(keep func(Entry) bool) Book {
	drop := func(entry Entry) bool { return !keep(entry) }
	if slices.ContainsFunc(b.entries, drop) {
		b.entries = slices.DeleteFunc(slices.Clone(b.entries), drop)
	}
	return b
}

// Choices is what the games of a book can be filtered by.
type Choices struct {
	Scorings []bowling.Scoring
	// Years has the latest first.
	Years   []int
	Details [DetailCount][]string
}

// Choices lists the values that occur, and of each detail no more than the 200 used last.
func (b Book) Choices() Choices {
	const most = 200
	var choices Choices
	for _, entry := range slices.Backward(b.entries) {
		if !slices.Contains(choices.Scorings, entry.scoring) {
			choices.Scorings = append(choices.Scorings, entry.scoring)
		}
		if year := entry.Date.Year(); !slices.Contains(choices.Years, year) {
			choices.Years = append(choices.Years, year)
		}
	}
	slices.Sort(choices.Scorings)
	for detail := range DetailCount {
		used := map[string]string{}
		for i := b.Len() - 1; i >= 0 && len(used) < most; i-- {
			for _, text := range partsOf(b.entries[i].Details[detail]) {
				used[strings.ToLower(text)] = text
			}
		}
		choices.Details[detail] = slices.Sorted(maps.Values(used))
	}
	return choices
}
