package gamefile

import (
	"cmp"
	"fmt"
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
	shapes map[seriesShape]bool
}

// seriesShape is what a series has in common with itself with a handicap.
type seriesShape struct {
	bowlerDay
	differences string
}

func (t *Table) shapeOf(row rowGames) seriesShape {
	return seriesShape{t.dayOf(row.games[0]), row.differences()}
}

// differences spells how far each game is from the first.
func (r rowGames) differences() string {
	var pins []int
	for _, game := range r.games {
		pins = append(pins, game.Score()-r.games[0].Score())
	}
	return fmt.Sprint(pins)
}

// markRepeats finds the rows that only repeat other tables: sorted copies, awards, and a tab of averages.
func (r *reader) markRepeats() {
	seen, tables := seenGames{map[bowlerDay]map[int]int{}, map[bowlerDay]*Table{}, map[seriesShape]bool{}}, r.taken()
	// Between equals, the one with fewer pins is without handicaps.
	slices.SortStableFunc(tables, func(a, b *Table) int { return cmp.Or(a.rank()-b.rank(), a.pins-b.pins) })
	for i := 1; i < len(tables); i++ {
		seen.add(tables[i-1])
		if t := tables[i]; !r.options.Tables[t.Key] && !t.Exact {
			seen.mark(t)
		}
	}
}

// rank is lowest for the record itself: the table that is not about awards, has dates, and has the most games.
func (t *Table) rank() int {
	rank := -t.games
	if t.aboutAwards {
		rank += 2 * MaxGames
	}
	if !t.has(RoleDate) && t.Date == "" {
		rank += MaxGames
	}
	return rank
}

// dayOf lets an award without a date stand for a game on any.
func (t *Table) dayOf(game rowGame) bowlerDay {
	if game.date == "" && t.aboutAwards {
		return bowlerDay{game.Bowler.Key(), anyDate}
	}
	return bowlerDay{game.Bowler.Key(), game.Date}
}

func (s seenGames) add(t *Table) {
	for _, row := range t.byRow {
		if len(row.games) > 1 {
			s.shapes[t.shapeOf(row)] = true
		}
		for _, game := range row.games {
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
	hasKnownShape := func(row rowGames) bool { return len(row.games) > 1 && s.shapes[t.shapeOf(row)] }
	alike := count(t.byRow, hasKnownShape)
	for i, row := range t.byRow {
		if len(row.games) == 0 {
			continue
		}
		day := t.dayOf(row.games[0])
		// A team event's tab is named like one of awards, but has a series of its own, with its total.
		isOwnSeries := len(row.games) > 1 && row.proved && t.has(RoleTotal) && 2*alike < rows
		switch again := t.bowlsAgain(s.series[day]); {
		// One score may be the same by chance, but not a series, or most of a table.
		case isKnown(row) && (len(row.games) > 1 || known > 1 && 2*known > rows),
			hasKnownShape(row) && alike > 1 && 2*alike > rows,
			t.aboutAwards && !isOwnSeries && (s.series[day] != nil || len(row.games) == 1 && s.scores[day] != nil),
			again && isKnown(row):
			t.Outcomes[i], t.byRow[i] = RowRepeats, rowGames{}
		case again:
			t.byRow[i].doubt = cmp.Or(row.doubt, &Problem{Cause: CauseAgain, Cell: string(row.games[0].Bowler)})
		}
	}
}

// bowlsAgain reports whether a table lists the bowlers of a meeting once more, with nothing to say that these are further games.
func (t *Table) bowlsAgain(before *Table) bool {
	if before == nil || before.Tab != t.Tab || t.has(RoleDate) || t.ownMeeting || before.ownMeeting && before.Rows[0].Number > t.Rows[0].Number {
		return false
	}
	own := t.with(RoleGame)
	return len(own) == 0 || slices.ContainsFunc(before.with(RoleGame), func(c Column) bool { return firstNumber(c.Title) == firstNumber(own[0].Title) })
}
