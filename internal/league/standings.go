package league

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
)

// Standing is a team's line in the standings. Its pins are those of its complete Games.
type Standing struct {
	Team
	Rank, Games    int
	Won, Lost      Points
	Scratch, Total int
}

// Permille is the share of its points that the team has won, rounded.
func (s Standing) Permille() int { return int((1000*s.Won + (s.Won+s.Lost)/2) / max(1, s.Won+s.Lost)) }

// Average is the team's scratch pins in a game.
func (s Standing) Average() int { return s.Scratch / max(1, s.Games) }

// Standings ranks by points won, and then by total pins. Teams that tie in both share a rank.
func Standings(teams []Team, results []Result) []Standing {
	standings, byID := make([]Standing, len(teams)), map[TeamID]*Standing{}
	for i, team := range teams {
		standings[i].Team, byID[team.ID] = team, &standings[i]
	}
	for _, result := range results {
		for side, team := range result.Teams {
			if result.Counts && team != Bye {
				byID[team].add(result.Sides[side])
			}
		}
	}
	compare := func(a, b Standing) int { return cmp.Or(int(b.Won-a.Won), b.Total-a.Total) }
	slices.SortStableFunc(standings, compare)
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

func (s *Standing) add(side Side) {
	s.Won, s.Lost = s.Won+side.Won, s.Lost+side.Lost
	for game, score := range side.Games {
		if side.Progress[game] == Complete {
			s.Games, s.Scratch, s.Total = s.Games+1, s.Scratch+score.Scratch, s.Total+score.Total()
		}
	}
}

// High is someone's best.
type High struct {
	Name bowling.Name
	Pins int
}

// Best has each name's best pins.
type Best map[bowling.Name]int

// Top lists the best three, and whoever ties with the third.
func (b Best) Top() (top []High) {
	const places = 3
	for name, pins := range b {
		top = append(top, High{name, pins})
	}
	slices.SortFunc(top, func(a, b High) int { return cmp.Or(b.Pins-a.Pins, cmp.Compare(a.Name, b.Name)) })
	if len(top) <= places {
		return top
	}
	third := top[places-1].Pins
	return slices.DeleteFunc(top, func(h High) bool { return h.Pins < third })
}

// Highs is the season's best scores. A series needs all its games.
type Highs struct {
	Game, Series, HandicapGame, HandicapSeries Best
}

func (h Highs) offer(name bowling.Name, games int, gameAt func(game int) (_ Score, counts bool)) {
	var sum Score
	whole := true
	for game := range games {
		score, counts := gameAt(game)
		if whole = whole && counts; counts {
			h.Game[name], h.HandicapGame[name] = max(h.Game[name], score.Scratch), max(h.HandicapGame[name], score.Total())
			sum.add(score)
		}
	}
	if whole {
		h.Series[name], h.HandicapSeries[name] = max(h.Series[name], sum.Scratch), max(h.HandicapSeries[name], sum.Total())
	}
}

// Highs finds those of the teams, and those that bowlers bowled themselves.
func (r Rules) Highs(schedule Schedule, results []Result) (teams, bowlers Highs) {
	teams, bowlers = Highs{Best{}, Best{}, Best{}, Best{}}, Highs{Best{}, Best{}, Best{}, Best{}}
	for _, result := range results {
		for i, side := range result.Sides {
			teams.offer(schedule.Team(result.Teams[i]).Name, r.Games, func(game int) (Score, bool) { return side.Games[game], side.Progress[game] == Complete })
			for _, row := range side.Rows {
				bowlers.offer(row.Name, r.Games, func(game int) (Score, bool) {
					return Score{Scratch: row.Boxes[game].Pins, Handicap: row.Handicap}, row.Boxes[game].Kind == Bowled
				})
			}
		}
	}
	return teams, bowlers
}
