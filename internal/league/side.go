package league

import "strike/internal/bowling"

// Kind is what fills a box of a match's sheet.
type Kind int

// The kinds.
const (
	ToBowl Kind = iota
	Bowled
	Absent
	Vacant
)

// Box is one bowler's game. In a line-up, only a Bowled one has pins.
type Box struct {
	Kind Kind
	Pins int
}

// Line is a place in a line-up. One without a name is vacant.
type Line struct {
	Name    bowling.Name
	Average bowling.Average
	Boxes   [MaxGames]Box
}

// LineUp is a team's places, in order. Those past the league's team size are not used.
type LineUp [MaxTeamSize]Line

// Score is the pins of a bowler or a team, in a game or a series, and the points that they won.
type Score struct {
	Scratch, Handicap int
	Won               Points
	// target is the scratch pins that earn unopposed points.
	target int
}

// Total is scratch and handicap.
func (s Score) Total() int { return s.Scratch + s.Handicap }

func (s *Score) add(game Score) {
	s.Scratch, s.Handicap, s.target = s.Scratch+game.Scratch, s.Handicap+game.Handicap, s.target+game.target
}

// Scores is the games of a bowler or a team, and their sum.
type Scores struct {
	Games  [MaxGames]Score
	Series Score
}

// Won adds up their points.
func (s Scores) Won() Points {
	won := s.Series.Won
	for _, game := range s.Games {
		won += game.Won
	}
	return won
}

// Row is a line as it counts: with an average, and with pins in every box that is not ToBowl.
type Row struct {
	Line
	// IsNew means that the average is that of this match's games.
	IsNew    bool
	Handicap int
	Scores
}

// Progress is how far a team's game has got.
type Progress int

// The stages.
const (
	NotBegun Progress = iota
	Begun
	Complete
	Forfeited
)

// Side is one team's half of a match. A game has pins once it is Begun, and none if it is Forfeited.
type Side struct {
	Rows     []Row
	Handicap int
	Progress [MaxGames]Progress
	Scores
	// Won and Lost are the match's points so far, head to head too.
	Won, Lost Points
}

func (r Rules) row(line Line) Row {
	row := Row{Line: line}
	pins, games := 0, 0
	for _, box := range line.Boxes[:r.Games] {
		if box.Kind == Bowled {
			pins, games = pins+box.Pins, games+1
		}
	}
	absentee := max(0, line.Average.Pins-r.AbsentLess)
	switch {
	case line.Average.Known:
	case games > 0:
		row.Average, row.IsNew = bowling.Average{Pins: pins / games, Known: true}, true
		absentee = max(0, row.Average.Pins-r.AbsentLess)
	default:
		row.Average.Pins, absentee = r.Vacancy, r.Vacancy
	}
	for game := range r.Games {
		if line.Name == "" {
			row.Boxes[game] = Box{Vacant, r.Vacancy}
		} else if line.Boxes[game].Kind == Absent {
			row.Boxes[game].Pins = absentee
		}
	}
	row.Handicap = r.Handicap(row.Average.Pins)
	return row
}

func (r Rules) side(lineUp LineUp) (side Side) {
	var averages []int
	for _, line := range lineUp[:r.TeamSize] {
		row := r.row(line)
		side.Rows, averages = append(side.Rows, row), append(averages, row.Average.Pins)
	}
	side.Handicap = r.TeamHandicap(averages)
	for game := range r.Games {
		if side.Progress[game] = r.progress(side.Rows, game); side.Progress[game] == Begun || side.Progress[game] == Complete {
			side.addGame(game)
		}
	}
	return side
}

func (r Rules) progress(rows []Row, game int) Progress {
	var boxes [Vacant + 1]int
	for _, row := range rows {
		boxes[row.Boxes[game].Kind]++
	}
	switch {
	case boxes[Bowled]+boxes[ToBowl] < r.LegalLineUp:
		return Forfeited
	case boxes[ToBowl] == 0:
		return Complete
	case boxes[Bowled] > 0:
		return Begun
	}
	return NotBegun
}

func (s *Side) addGame(game int) {
	for i := range s.Rows {
		if row := &s.Rows[i]; row.Boxes[game].Kind != ToBowl {
			row.Games[game] = Score{Scratch: row.Boxes[game].Pins, Handicap: row.Handicap, target: row.Average.Pins - EarnWithin}
			row.Series.add(row.Games[game])
			s.Games[game].add(row.Games[game])
		}
	}
	s.Games[game].Handicap = s.Handicap
	s.Series.add(s.Games[game])
}
