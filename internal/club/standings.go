package club

import (
	"cmp"
	"maps"
	"slices"

	"strike/internal/bowling"
)

// Tally adds up the games that were bowled.
type Tally struct {
	Played, Scratch, Handicap int
	// Over is scratch pins over the bowlers' own averages, in the OverGames of those who have one.
	Over, OverGames int
}

// Total is scratch and handicap.
func (t Tally) Total() int { return t.Scratch + t.Handicap }

// Tenths is the scratch average in tenths of a pin, the rest dropped.
func (t Tally) Tenths() int { return 10 * t.Scratch / max(1, t.Played) }

func (t Tally) plus(u Tally) Tally {
	return Tally{t.Played + u.Played, t.Scratch + u.Scratch, t.Handicap + u.Handicap, t.Over + u.Over, t.OverGames + u.OverGames}
}

// Row is an entrant's line in the standings.
type Row struct {
	Entrant
	Tally
	Rank int
}

// TeamRow is a team's line.
type TeamRow struct {
	Team int
	// Tally has the Blinds, as games played.
	Tally
	Blinds int
	// Games is the team's scratch pins in each box.
	Games []int
	Rank  int
}

// Award is a best figure, and all who have it. Without a name, there is none.
type Award struct {
	Pins  int
	Names []bowling.Name
}

func (a *Award) offer(pins int, name bowling.Name) {
	if len(a.Names) == 0 || pins > a.Pins {
		*a = Award{Pins: pins}
	}
	if pins == a.Pins {
		a.Names = append(a.Names, name)
	}
}

// Standings is a night's result so far, the best first.
type Standings struct {
	Rows  []Row
	Teams []TeamRow
	// PerGame means that the teams differ in their number of games, so their sums do not give their ranks.
	PerGame                        bool
	HighGame, HighSeries, BestOver Award
}

// Standings works out the night.
func (n Night) Standings() (s Standings) {
	for _, e := range n.Entrants {
		row, scores := Row{Entrant: e}, e.Scores()
		for _, score := range scores {
			row.Tally = row.plus(Tally{Played: 1, Scratch: score, Handicap: n.Settings.HandicapOf(e.Profile)})
			if e.Average.Known {
				row.Tally = row.plus(Tally{Over: score - e.Average.Pins, OverGames: 1})
			}
		}
		if s.Rows = append(s.Rows, row); row.Played > 0 {
			s.HighGame.offer(slices.Max(scores), e.Name)
		}
		if series := e.HighSeries(); series > 0 {
			s.HighSeries.offer(series, e.Name)
		}
		if row.OverGames > 0 {
			s.BestOver.offer(row.Over, e.Name)
		}
	}
	rank(s.Rows, func(r *Row) (Tally, *int) { return r.Tally, &r.Rank }, ranking{overAverage: n.Settings.OverAverage})
	s.Teams = teamsOf(s.Rows, n.Boxes())
	addBlinds(s.Teams, n.Settings.Blind)
	by := ranking{overAverage: n.Settings.RanksTeamsOver(), perGame: true}
	rank(s.Teams, func(t *TeamRow) (Tally, *int) { return t.Tally, &t.Rank }, by)
	s.PerGame = slices.ContainsFunc(s.Teams, func(t TeamRow) bool {
		_, _, games := by.merit(t.Tally)
		_, _, leaders := by.merit(s.Teams[0].Tally)
		return t.Played > 0 && games != leaders
	})
	return s
}

// addBlinds gives none to a team that has not bowled.
func addBlinds(teams []TeamRow, blind int) {
	most := 0
	for _, team := range teams {
		most = max(most, team.Played)
	}
	for i := range teams {
		if team := &teams[i]; blind > 0 && team.Played > 0 {
			team.Blinds = most - team.Played
			team.Tally = team.plus(Tally{Played: team.Blinds, Scratch: team.Blinds * blind})
		}
	}
}

func teamsOf(rows []Row, boxes int) []TeamRow {
	teams := map[int]TeamRow{}
	for _, row := range rows {
		team, known := teams[row.Team]
		if !known {
			team = TeamRow{Team: row.Team, Games: make([]int, boxes)}
		}
		for box, game := range row.Games {
			team.Games[box] += game.Score()
		}
		team.Tally = team.plus(row.Tally)
		teams[row.Team] = team
	}
	delete(teams, 0)
	return slices.SortedFunc(maps.Values(teams), func(a, b TeamRow) int { return a.Team - b.Team })
}

type ranking struct {
	overAverage, perGame bool
}

// merit is a tier and a fraction. Over average, those without one follow by total. Those without a game come last.
func (r ranking) merit(t Tally) (tier, pins, games int) {
	switch {
	case t.Played == 0:
		return 0, 0, 1
	case r.overAverage && t.OverGames > 0:
		tier, pins, games = 2, t.Over, t.OverGames
	default:
		tier, pins, games = 1, t.Total(), t.Played
	}
	if !r.perGame {
		games = 1
	}
	return tier, pins, games
}

// rank sorts lines, and gives ties the same rank.
func rank[Line Row | TeamRow](lines []Line, parts func(*Line) (Tally, *int), by ranking) {
	compare := func(a, b Line) int {
		tallyA, _ := parts(&a)
		tallyB, _ := parts(&b)
		tierA, pinsA, gamesA := by.merit(tallyA)
		tierB, pinsB, gamesB := by.merit(tallyB)
		return cmp.Or(tierB-tierA, pinsB*gamesA-pinsA*gamesB)
	}
	slices.SortStableFunc(lines, compare)
	place := 0
	for i := range lines {
		if i == 0 || compare(lines[i-1], lines[i]) != 0 {
			place = i + 1
		}
		_, own := parts(&lines[i])
		*own = place
	}
}
