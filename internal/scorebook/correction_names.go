package scorebook

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// bowlerDay is a bowler's Key and a date.
type bowlerDay struct {
	bowler string
	date   calendar.Date
}

// placedScore is a score at its place in a day, whoever bowled it.
type placedScore struct {
	date         calendar.Date
	place, score int
}

// placeScores also counts each bowler's games on each date.
func placeScores(entries []Entry) (placed []placedScore, played map[bowlerDay]int) {
	placed, played = make([]placedScore, len(entries)), map[bowlerDay]int{}
	for i, entry := range entries {
		day := bowlerDay{entry.Bowler.Key(), entry.Date}
		played[day] = max(played[day]+1, entry.Number)
		placed[i] = placedScore{entry.Date, played[day], entry.Score()}
	}
	return placed, played
}

// Numbered gives each of a file's games its number. A file has one only where a game was missed.
func Numbered(file []Entry) []Entry {
	placed, _ := placeScores(file)
	file = slices.Clone(file)
	for i := range file {
		file[i].Number = placed[i].place
	}
	return file
}

// renames finds the imported games that a file has under another name. On the file's dates, most of
// the old name's scores have to be in the same places under the new one. Fewer than three could be chance,
// though two are enough if the file has others from the same import.
func (b Book) renames(file []Entry) (corrections []Correction) {
	type rename struct {
		from string
		to   bowling.Name
	}
	held, inBook := placeScores(b.entries)
	given, inFile := placeScores(file)
	dates, newNames := map[calendar.Date]bool{}, map[placedScore]bowling.Name{}
	for g, entry := range file {
		if dates[entry.Date] = true; entry.Bowler != "" && inBook[bowlerDay{entry.Bowler.Key(), entry.Date}] == 0 {
			newNames[given[g]] = entry.Bowler
		}
	}
	var lacking []Entry
	continued := map[int]bool{}
	games, agreeing, namesOn := map[string]int{}, map[rename]int{}, map[bowlerDay][]bowling.Name{}
	for h, entry := range b.entries {
		day := bowlerDay{entry.Bowler.Key(), entry.Date}
		if inFile[day] > 0 {
			continued[b.importOf(entry)] = true
		}
		if !dates[day.date] || inFile[day] > 0 || b.importOf(entry) == 0 || entry.Past.open().shared {
			continue
		}
		lacking, games[day.bowler] = append(lacking, entry), games[day.bowler]+1
		if name := newNames[held[h]]; name != "" {
			if agreeing[rename{day.bowler, name}]++; !slices.Contains(namesOn[day], name) {
				namesOn[day] = append(namesOn[day], name)
			}
		}
	}
	for _, was := range lacking {
		for _, name := range namesOn[bowlerDay{was.Bowler.Key(), was.Date}] {
			now, same := was, agreeing[rename{was.Bowler.Key(), name}]
			if (same >= 3 || same == 2 && continued[b.importOf(was)]) && 2*same > games[was.Bowler.Key()] {
				now.Bowler = name
				corrections = append(corrections, Correction{was, now})
			}
		}
	}
	return corrections
}
