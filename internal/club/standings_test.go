package club_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"strike/internal/bowling"
	"strike/internal/club"
)

// randomNight has few different scores and averages, so that there are ties, and boxes that stay empty.
func randomNight(random *rand.Rand) club.Night {
	night := club.Night{Date: 20000, Settings: club.Settings{
		Games: 1 + random.IntN(4), Handicap: club.HandicapRule(random.IntN(3)), Formula: bowling.Handicap{Basis: 180, Percent: 85}, OverAverage: random.IntN(2) == 0,
		Teams: random.IntN(6), Lanes: random.IntN(6), FirstLane: 3, Balanced: true,
	}}
	if !night.Settings.OverAverage {
		night.Settings.Blind = 140 * random.IntN(2)
	}
	for i := range 1 + random.IntN(24) {
		average := bowling.Average{Pins: 120 + 7*random.IntN(13), Known: true}
		if random.IntN(6) == 0 {
			average = bowling.Average{}
		}
		night, _ = night.Enter(club.Person{Profile: bowling.Profile{Name: bowling.Name(strconv.Itoa(i)), Average: average, Flat: 10*random.IntN(3) - 10}})
		for box := range night.Settings.Games {
			night, _, _ = night.Type(0, []club.Typed{{Entrant: i + 1, Box: box, Score: []int{0, 150, 160, 200}[random.IntN(4)]}})
		}
	}
	return night.Draw(random)
}

// naive works out a group's total and its merit game by game. A higher tier beats any merit. Only teams have mostGames.
func naive(s club.Settings, group []club.Entrant, mostGames int) (total, tier int, merit *big.Rat) {
	var games, over, overGames int
	for _, e := range group {
		for _, score := range e.Scores() {
			if games, total = games+1, total+score; s.Handicap == club.FlatHandicap {
				total += e.Flat
			} else if s.Handicap == club.PercentHandicap && e.Average.Known && e.Average.Pins < 180 {
				total += (180 - e.Average.Pins) * 85 / 100
			}
			if e.Average.Known {
				over, overGames = over+score-e.Average.Pins, overGames+1
			}
		}
	}
	for ; s.Blind > 0 && games > 0 && games < mostGames; games++ {
		total += s.Blind
	}
	pins, tier := total, min(games, 1)
	if s.OverAverage && overGames > 0 {
		pins, games, tier = over, overGames, 2
	}
	if mostGames == 0 || games == 0 {
		games = 1
	}
	return total, tier, big.NewRat(int64(pins), int64(games))
}

func naiveRank(s club.Settings, own []club.Entrant, all [][]club.Entrant, areTeams bool) (total, rank int) {
	mostGames := 0
	for _, group := range all {
		games := 0
		for _, e := range group {
			games += len(e.Scores())
		}
		if areTeams {
			mostGames = max(mostGames, games)
		}
	}
	total, tier, merit := naive(s, own, mostGames)
	for _, other := range all {
		if _, otherTier, otherMerit := naive(s, other, mostGames); otherTier > tier || otherTier == tier && otherMerit.Cmp(merit) > 0 {
			rank++
		}
	}
	return total, rank + 1
}

func teamsIn(night club.Night) [][]club.Entrant {
	teams := make([][]club.Entrant, min(night.Settings.Teams, len(night.Entrants)))
	for _, e := range night.Entrants {
		if e.Team > 0 {
			teams[e.Team-1] = append(teams[e.Team-1], e)
		}
	}
	return teams
}

func TestStandingsAgreeWithANaiveVersion(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(13, 1))
	for range 300 {
		night := randomNight(random)
		got, teams, high := night.Standings(), teamsIn(night), 0
		for _, row := range got.Rows {
			high = slices.Max(append(row.Scores(), high))
			if total, rank := naiveRank(night.Settings, []club.Entrant{row.Entrant}, slices.Collect(slices.Chunk(night.Entrants, 1)), false); row.Total() != total || row.Rank != rank {
				t.Fatalf("under %+v, got %+v; want %d and rank %d", night.Settings, row, total, rank)
			}
		}
		for _, team := range got.Teams {
			if total, rank := naiveRank(night.Settings, teams[team.Team-1], teams, true); team.Total() != total || team.Rank != rank {
				t.Fatalf("under %+v, got %+v; want %d and rank %d", night.Settings, team, total, rank)
			}
		}
		if len(got.Rows) != len(night.Entrants) || len(got.Teams) != len(teams) || got.HighGame.Pins != high {
			t.Fatalf("got %+v", got)
		}
	}
}

func gap(teams [][]int) *big.Rat {
	var means []*big.Rat
	for _, team := range teams {
		pins := 0
		for _, average := range team {
			pins += average
		}
		means = append(means, big.NewRat(int64(pins), int64(len(team))))
	}
	return new(big.Rat).Sub(slices.MaxFunc(means, (*big.Rat).Cmp), slices.MinFunc(means, (*big.Rat).Cmp))
}

func TestNoSwapNarrowsABalancedDraw(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(13, 2))
	for range 100 {
		night := randomNight(random).Change(func(e *club.Entrant) { e.Average = bowling.Average{Pins: 90 + random.IntN(140), Known: true} })
		night.Settings.Teams++
		night = night.Draw(random)
		var teams [][]int
		for g, team := range teamsIn(night) {
			teams = append(teams, nil)
			for _, e := range team {
				teams[g] = append(teams[g], e.Average.Pins)
			}
		}
		drawn := gap(teams)
		for _, one := range teams {
			for _, other := range teams {
				for pair := range len(one) * len(other) {
					a, b := &one[pair/len(other)], &other[pair%len(other)]
					if *a, *b = *b, *a; gap(teams).Cmp(drawn) < 0 || len(one) > len(other)+1 {
						t.Fatalf("%v is closer than the gap of %v that was drawn", teams, drawn)
					}
					*a, *b = *b, *a
				}
			}
		}
		if lanes := night.Lanes(); len(lanes) != min(night.Settings.Lanes, len(night.Entrants)) || len(lanes) > 0 && lanes[0] != 3 {
			t.Fatalf("under %+v, the lanes are %v", night.Settings, lanes)
		}
	}
}

func TestABalancedDrawSharesOutThoseWithoutAnAverage(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(13, 3))
	for range 100 {
		night := randomNight(random).Change(func(e *club.Entrant) { e.Average.Known = random.IntN(2) == 0 })
		night.Settings.Teams, night.Settings.Balanced = 2+random.IntN(3), true
		var unrated []int
		for _, team := range teamsIn(night.Draw(random)) {
			unrated = append(unrated, len(slices.DeleteFunc(team, func(e club.Entrant) bool { return e.Average.Known })))
		}
		if slices.Max(unrated) > slices.Min(unrated)+1 {
			t.Fatalf("the teams have %v without an average", unrated)
		}
	}
}
