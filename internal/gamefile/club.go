package gamefile

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/scorebook"
)

// These two files are for people to read. A club's games come back from its export.
const clubFileVersion = "1"

// guestMark is in an export's last column, for a bowler who is not on the roster.
const guestMark = "yes"

// WriteClubGames is WriteCSV, with a column that marks the guests if there are any.
func WriteClubGames(w io.Writer, archive club.Archive) error {
	entries := archive.Entries()
	members := map[bowling.Name]bool{}
	for _, member := range archive.Roster {
		members[member.Name] = true
	}
	if !slices.ContainsFunc(entries, func(entry scorebook.Entry) bool { return !members[entry.Bowler] }) {
		return WriteCSV(w, entries)
	}
	titles := exportTitles(entries)
	return writeRows(w, append(titles, "is guest"), func(yield func([]string) bool) {
		for cells := range exportRows(entries, len(titles), calendar.Date.String) {
			mark := ""
			if !members[bowling.Name(unescape(cells[1]))] {
				mark = guestMark
			}
			if !yield(append(cells, mark)) {
				return
			}
		}
	})
}

func averageCell(average bowling.Average) string {
	if !average.Known {
		return ""
	}
	return strconv.Itoa(average.Pins)
}

// WriteRoster writes a club's members as CSV.
func WriteRoster(w io.Writer, c club.Club) error {
	return writeRows(w, []string{"name", "handicap", "average", "retired", "club", "version"}, func(yield func([]string) bool) {
		for _, m := range c.Roster {
			if !yield([]string{escape(string(m.Name)), strconv.Itoa(m.Flat), averageCell(m.Average), strconv.FormatBool(m.Retired), escape(c.Name), clubFileVersion}) {
				return
			}
		}
	})
}

// WriteNights writes a row of CSV for each bowler on each night.
func WriteNights(w io.Writer, nights []club.Night) error {
	titles := strings.Split("date,rank,name,team,lane,games,scratch,handicap,total,entering average,flat handicap,rule,basis,percent,over average,version", ",")
	return writeRows(w, titles, func(yield func([]string) bool) {
		for _, night := range nights {
			for _, row := range night.Standings().Rows {
				if !yield(nightCells(night, row)) {
					return
				}
			}
		}
	})
}

func nightCells(night club.Night, row club.Row) []string {
	games, s, number := make([]string, len(row.Games)), night.Settings, strconv.Itoa
	for box, game := range row.Games {
		games[box] = number(game.Score())
	}
	return []string{
		night.Date.String(), number(row.Rank), escape(string(row.Name)), number(row.Team), number(row.Lane), strings.Join(games, " "),
		number(row.Scratch), number(row.Handicap), number(row.Total()), averageCell(row.Average), number(row.Flat),
		s.Handicap.String(), number(s.Formula.Basis), number(s.Formula.Percent), strconv.FormatBool(s.OverAverage), clubFileVersion,
	}
}

// ImportableParts cuts a club's nights into runs whose games are each few and small enough to be imported.
func ImportableParts(archive club.Archive) (parts []club.Archive) {
	// A row's other cells are at most this long, beside its name, its details and its balls.
	const plainRow, balls = 48, 200
	games, size := MaxGames, 0
	for _, night := range archive.Nights {
		entries, bytes := club.Archive{Nights: []club.Night{night}}.Entries(), 0
		for _, entry := range entries {
			if bytes += plainRow + 2*len(entry.Bowler) + 2*len(strings.Join(entry.Details[:], "")); entry.HasBalls() {
				bytes += balls
			}
		}
		if games, size = games+len(entries), size+bytes; games > MaxGames || size > MaxSize || parts == nil {
			parts, games, size = append(parts, club.Archive{Club: archive.Club}), len(entries), bytes
		}
		parts[len(parts)-1].Nights = append(parts[len(parts)-1].Nights, night)
	}
	if parts == nil {
		return []club.Archive{archive}
	}
	return parts
}
