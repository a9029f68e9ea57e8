package scorebook

import (
	"strike/internal/bowling"
	"strike/internal/calendar"
)

// placedScore is a score at its place in a bowler's day, whatever the bowler is called.
type placedScore struct {
	date         calendar.Date
	place, score int
}

func placedScores(entries []Entry) []placedScore {
	placed, played := make([]placedScore, len(entries)), map[outline]int{}
	for i, entry := range entries {
		day := outline{bowler: entry.Bowler.Key(), date: entry.Date}
		played[day] = max(played[day]+1, entry.Number)
		placed[i] = placedScore{entry.Date, played[day], entry.Score()}
	}
	return placed
}

func bowlersIn(entries []Entry) map[string]bool {
	bowlers := map[string]bool{}
	for _, entry := range entries {
		bowlers[entry.Bowler.Key()] = true
	}
	return bowlers
}

// renames finds the bowlers of earlier imports whom a file calls by a new name: it lacks
// the old one, and has most of their scores in the same places. Fewer than three could be chance.
func (b Book) renames(file []Entry) (corrections []Correction) {
	type importedBowler struct {
		number int
		key    string
	}
	type rename struct {
		from importedBowler
		to   bowling.Name
	}
	known, listed, newcomers := bowlersIn(b.entries), bowlersIn(file), map[placedScore]bowling.Name{}
	for g, score := range placedScores(file) {
		if name := file[g].Bowler; name != "" && !known[name.Key()] {
			newcomers[score] = name
		}
	}
	games, agreeing := map[importedBowler][]Entry{}, map[rename]int{}
	var likely []rename
	for h, score := range placedScores(b.entries) {
		entry := b.entries[h]
		if from := (importedBowler{b.importOf(entry), entry.Bowler.Key()}); from.number != 0 && !listed[from.key] && !entry.Past.open().shared {
			change := rename{from, newcomers[score]}
			if games[from], agreeing[change] = append(games[from], entry), agreeing[change]+1; agreeing[change] == 3 && change.to != "" {
				likely = append(likely, change)
			}
		}
	}
	for _, change := range likely {
		for _, was := range games[change.from] {
			if now := was; 2*agreeing[change] > len(games[change.from]) {
				now.Bowler = change.to
				corrections = append(corrections, Correction{was, now})
			}
		}
	}
	return corrections
}
