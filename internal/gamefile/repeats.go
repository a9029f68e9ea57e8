package gamefile

import (
	"cmp"
	"slices"

	"strike/internal/calendar"
)

// bowlerDay is a bowler on one date, or on anyDate.
type bowlerDay struct {
	bowler string
	date   calendar.Date
}

const anyDate = -1

// seenGames is the games of the tables that have been taken so far.
type seenGames struct {
	scores map[bowlerDay]map[int]int
	// series is the last table that gave a bowler a series on a date.
	series map[bowlerDay]*Table
}

// markRepeats finds the rows that only repeat other tables: sorted copies, awards, and a tab of averages.
// The record itself is the table that has dates, is not about awards, has the most games, and comes first.
func markRepeats(tables []*Table, options Options) {
	standing := func(t *Table) (rank int) {
		for _, row := range t.byRow {
			rank -= len(row.games)
		}
		if t.aboutAwards {
			rank += 2 * MaxGames
		}
		if !t.has(RoleDate) && t.Date == "" {
			rank += MaxGames
		}
		return rank
	}
	ranks := map[*Table]int{}
	for _, t := range tables {
		ranks[t] = standing(t)
	}
	seen := seenGames{map[bowlerDay]map[int]int{}, map[bowlerDay]*Table{}}
	ranked := slices.SortedStableFunc(slices.Values(tables), func(a, b *Table) int { return ranks[a] - ranks[b] })
	for i, t := range ranked {
		if i > 0 && !options.Tables[t.Key] && !t.Exact {
			seen.mark(t)
		}
		if i+1 < len(ranked) {
			seen.add(t)
		}
	}
}

// dayOf lets an award without a date stand for a game on any.
func (t *Table) dayOf(game rowGame) bowlerDay {
	if game.date == "" && t.aboutAwards {
		return bowlerDay{game.Bowler.Key(), anyDate}
	}
	return bowlerDay{game.Bowler.Key(), game.Date}
}

func (s seenGames) add(t *Table) {
	for i, row := range t.byRow {
		for _, game := range row.games {
			if t.Outcomes[i] == RowRepeats {
				continue
			}
			for _, day := range []bowlerDay{{game.Bowler.Key(), game.Date}, {game.Bowler.Key(), anyDate}} {
				if s.scores[day] == nil {
					s.scores[day] = map[int]int{}
				}
				if s.scores[day][game.Score()]++; row.boxes > 1 {
					s.series[day] = t
				}
			}
		}
	}
}

func (s seenGames) mark(t *Table) {
	isKnown := func(row rowGames) bool {
		return len(row.games) > 0 && !slices.ContainsFunc(row.games, func(game rowGame) bool { return s.scores[t.dayOf(game)][game.Score()] == 0 })
	}
	known, rows := count(t.byRow, isKnown), count(t.byRow, func(row rowGames) bool { return len(row.games) > 0 })
	for i, row := range t.byRow {
		if len(row.games) == 0 {
			continue
		}
		day := t.dayOf(row.games[0])
		switch {
		// One score may be the same by chance, but not a series, or most of a table.
		case isKnown(row) && (len(row.games) > 1 || known > 1 && 2*known > rows),
			t.aboutAwards && (s.series[day] != nil || len(row.games) == 1 && s.scores[day] != nil):
			t.Outcomes[i], t.byRow[i].doubt = RowRepeats, nil
		case !t.bowlsAgain(s.series[day]):
		case isKnown(row):
			t.Outcomes[i], t.byRow[i].doubt = RowRepeats, nil
		default:
			t.byRow[i].doubt = cmp.Or(row.doubt, &Error{Cause: CauseAgain, Cell: string(row.games[0].Bowler)})
		}
	}
}

// bowlsAgain reports whether a table lists the bowlers of a meeting once more, with nothing to say that these are further games.
func (t *Table) bowlsAgain(before *Table) bool {
	if before == nil || before.Tab != t.Tab || t.has(RoleDate) || t.ownMeeting || before.ownMeeting && before.Rows[0].Number > t.Rows[0].Number {
		return false
	}
	titles := func(t *Table) (numbers []int) {
		for _, c := range t.with(RoleGame) {
			numbers = append(numbers, firstNumber(c.Title))
		}
		return numbers
	}
	own := titles(t)
	return len(own) == 0 || slices.Contains(titles(before), own[0])
}
