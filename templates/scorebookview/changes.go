package scorebookview

import (
	"strconv"
	"strings"

	"strike/internal/scorebook"
)

// changeLine names some games, and what happens to them.
type changeLine struct{ games, change string }

func dayText(entry scorebook.Entry) string {
	return string(entry.Bowler) + " · " + entry.Date.String()
}

// correctionLines lists the scores first. A name, date or detail that changes in many games takes one line.
func (v *Preview) correctionLines() (lines []changeLine) {
	if all := v.effect.Corrections; len(all) == 1 {
		return []changeLine{{games: dayText(all[0].Was)}}
	}
	var others []string
	games := map[string]int{}
	for _, c := range v.effect.Corrections {
		if change := correctionText(c); c.Was.Result != c.Now.Result {
			lines = append(lines, changeLine{dayText(c.Was), change})
		} else if games[change]++; games[change] == 1 {
			others = append(others, change)
		}
	}
	for _, change := range others {
		lines = append(lines, changeLine{v.Count("compare.games", games[change]), change})
	}
	return lines
}

// droppedLines has a line for each bowler's day.
func droppedLines(dropped []scorebook.Entry) (lines []changeLine) {
	places := map[string]int{}
	for _, entry := range dropped {
		day, score := dayText(entry), strconv.Itoa(entry.Score())
		if place, listed := places[day]; listed {
			lines[place].change = excerpt(lines[place].change + ", " + score)
		} else {
			places[day], lines = len(lines), append(lines, changeLine{day, score})
		}
	}
	return lines
}

// correctionText spells a correction like "106 → 196".
func correctionText(c scorebook.Correction) string {
	var changes []string
	note := func(was, now string) {
		if was != now {
			changes = append(changes, excerpt(was)+" → "+excerpt(now))
		}
	}
	if note(strconv.Itoa(c.Was.Score()), strconv.Itoa(c.Now.Score())); changes == nil {
		note(c.Was.Game().Line(), c.Now.Game().Line())
	}
	note(string(c.Was.Bowler), string(c.Now.Bowler))
	note(c.Was.Date.String(), c.Now.Date.String())
	for detail := range scorebook.DetailCount {
		note(c.Was.Details[detail], c.Now.Details[detail])
	}
	return strings.Join(changes, ", ")
}

func (v *Preview) correctedText() string {
	text := v.Count("preview.corrected", v.effect.Corrected)
	if len(v.effect.Corrections) == 1 {
		return text + ": " + correctionText(v.effect.Corrections[0])
	}
	return text
}
