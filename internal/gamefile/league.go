package gamefile

import (
	"cmp"
	"slices"
	"strconv"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/league"
	"strike/internal/table"
)

// Choices lists the roles that the player can give a column.
func (o Options) Choices() []Role {
	if o.League {
		return append(Roles(), RoleMatch, RoleTeam, RoleWeekAverage)
	}
	return Roles()
}

// guessLeague looks for a match and a team. Beside those, an average is that of the week, and proves nothing.
func (v *vocabulary) guessLeague(t *Table) {
	match := slices.IndexFunc(t.Columns, func(c Column) bool { return says(v.match, c.Title) })
	team := slices.IndexFunc(t.Columns, func(c Column) bool { return v.meaningOf(c.Title).hint == teamName })
	if match < 0 || team < 0 {
		return
	}
	t.Columns[match].Role, t.Columns[team].Role = RoleMatch, RoleTeam
	if i := slices.IndexFunc(t.Columns, func(c Column) bool { return v.meaningOf(c.Title).role == RoleAverage }); i >= 0 {
		t.Columns[i].Role = RoleWeekAverage
	}
}

// rowLine is a place in a line-up, while its date is as the file writes it.
type rowLine struct {
	club.FileLine
	date string
}

// readWithLine also reads the row's place in a line-up, if the table has them.
func (r *tableReader) readWithLine(row table.Row) rowGames {
	found := r.read(row)
	if !r.has(RoleMatch) || !r.has(RoleTeam) || row.Unclosed {
		return found
	}
	var borrowed rowGames
	match, team := r.carried(RoleMatch, true, &borrowed), r.carried(RoleTeam, true, &borrowed)
	line, isVacant := r.marks()
	name := r.text(RoleBowler)
	switch {
	case len(team) > 0 && says(r.bye, team[0]):
		return rowGames{}
	case isVacant || says(r.vacant, name):
		found, name, line = rowGames{}, "", rowLine{}
	case name == "" || found.doubt == nil && len(found.games) == 0 && line.Games > 0 && line.Absent == 0:
		return found // It is a total.
	}
	if len(match) == 0 || len(team) == 0 {
		found.doubt = &Problem{Cause: CauseEmptyCell, Cell: r.columns[RoleMatch][0].Name() + ", " + r.columns[RoleTeam][0].Name()}
		return found
	}
	var dateDoubt, nameDoubt, teamDoubt, averageDoubt *Problem
	line.date, dateDoubt = r.date(&borrowed)
	line.Name, nameDoubt = r.bowler(name)
	line.Team, teamDoubt = r.bowler(team[0])
	line.Average, averageDoubt = r.weekAverage()
	if doubt := cmp.Or(dateDoubt, nameDoubt, teamDoubt, averageDoubt); doubt != nil {
		found.doubt = doubt
	}
	if cmp.Or(dateDoubt, nameDoubt, teamDoubt) == nil {
		line.Match, found.line = keyword(ballMark(match[0])), &line
	}
	return found
}

// marks reads which of the row's games are filled, and which are absences.
func (r *tableReader) marks() (line rowLine, isVacant bool) {
	line.Columns = len(r.series)
	for game, c := range r.series {
		switch cell := r.ownCell(c); {
		case says(r.vacant, cell):
			isVacant = true
		case isBlank(cell) && hasLetter(cell) && !isMissing(cell):
			line.Absent |= 1 << min(game, league.MaxGames)
			line.Games = game + 1
		case !RoleGame.IsNotBowled(cell):
			line.Games = game + 1
		}
	}
	return line, isVacant
}

// weekAverage takes 0 for none, as a league's sheet has it for a newcomer.
func (r *tableReader) weekAverage() (bowling.Average, *Problem) {
	cell := r.text(RoleWeekAverage)
	value, isNumber := number(cell)
	if isBlank(cell) || isNumber && value == 0 {
		return bowling.Average{}, nil
	}
	average, err := bowling.ParseAverage(strconv.FormatFloat(value, 'f', -1, 64))
	if !isNumber || err != nil {
		return average, &Problem{Cause: CauseWeekAverage, Cell: cell}
	}
	return average, nil
}

// collectLine leaves out a line on a date without games.
func (r *reader) collectLine(line *rowLine) {
	if line == nil {
		return
	}
	if line.date == "" {
		line.Date = r.options.Date
	}
	if line.Date != 0 {
		r.Lines = append(r.Lines, line.FileLine)
	}
}
