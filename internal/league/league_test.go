package league_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/league"
)

func average(pins int) bowling.Average { return bowling.Average{Pins: pins, Known: true} }

func TestHandicapDropsItsFractionOnce(t *testing.T) {
	t.Parallel()
	averages := []int{155, 155, 215}
	for want, rules := range map[int]league.Rules{
		80: {By: league.ByBowler}, 67: {By: league.ByTeam}, 60: {By: league.ByBowler, Cap: 30}, 30: {By: league.ByTeam, Cap: 30}, 0: {By: league.NoHandicap},
	} {
		rules.Formula = bowling.Handicap{Basis: 200, Percent: 90}
		if got := rules.TeamHandicap(averages); got != want {
			t.Errorf("%+v gives %d, want %d", rules, got, want)
		}
	}
}

func randomRules(random *rand.Rand) league.Rules {
	half := func() league.Points { return league.Points(random.IntN(5)) * league.Point / 2 }
	size := 1 + random.IntN(league.MaxTeamSize)
	return league.Rules{
		TeamSize: size, LegalLineUp: 1 + random.IntN(size), Games: 1 + random.IntN(league.MaxGames), By: league.HandicapWays()[random.IntN(3)],
		Formula: bowling.Handicap{Basis: 152, Percent: 100}, Team: league.Stakes{Game: half() + league.Point, Series: half()}, Head: league.Stakes{Game: half(), Series: half()},
		Earned: random.IntN(2) == 0, AbsentLess: 1, Vacancy: 150,
	}
}

// randomLineUp has figures so close that ties are common.
func randomLineUp(random *rand.Rand) (lineUp league.LineUp) {
	for place := range lineUp {
		if place > 0 && random.IntN(8) == 0 {
			continue
		}
		lineUp[place] = league.Line{Name: "A", Average: average(150 + random.IntN(3))}
		for game := range league.MaxGames {
			if lineUp[place].Boxes[game] = (league.Box{Kind: league.Bowled, Pins: 149 + random.IntN(3)}); random.IntN(8) == 0 {
				lineUp[place].Boxes[game] = league.Box{Kind: league.Absent}
			}
		}
	}
	return lineUp
}

func TestAMatchsPointsAddUp(t *testing.T) {
	t.Parallel()
	random, match, contested := rand.New(rand.NewPCG(1, 2)), league.Match{Teams: [2]league.TeamID{1, 2}}, 0
	for range 5000 {
		rules, a, b := randomRules(random), randomLineUp(random), randomLineUp(random)
		result, mirrored := rules.Score(match, [2]league.LineUp{a, b}, true), rules.Score(match, [2]league.LineUp{b, a}, true)
		forfeits := slices.Contains(result.Sides[0].Progress[:], league.Forfeited) || slices.Contains(result.Sides[1].Progress[:], league.Forfeited)
		if won := result.Sides[0].Won + result.Sides[1].Won; !result.Finished || won > rules.AtStake() || !forfeits && won != rules.AtStake() {
			t.Fatalf("%+v gives out %v of %v: %+v", rules, won, rules.AtStake(), result)
		}
		for i, side := range result.Sides {
			shown := side.Scores.Won()
			for _, row := range side.Rows {
				shown += row.Won()
			}
			if shown != side.Won || side.Won+side.Lost != rules.AtStake() || side.Won != mirrored.Sides[1-i].Won {
				t.Fatalf("%+v: the boxes show %v of %+v", rules, shown, side)
			}
		}
		if !forfeits {
			contested++
		}
	}
	if contested < 1000 || contested > 4000 {
		t.Errorf("%d matches had no forfeit", contested)
	}
}

func bowled(pins int, games ...int) league.Line {
	line := league.Line{Name: "A", Average: average(pins)}
	for game, score := range games {
		if line.Boxes[game] = (league.Box{Kind: league.Bowled, Pins: score}); score < 0 {
			line.Boxes[game] = league.Box{Kind: league.Absent}
		}
	}
	return line
}

func TestWhatEachSideWinsAndLoses(t *testing.T) {
	t.Parallel()
	const absent = -1
	rules := league.Rules{
		TeamSize: 2, LegalLineUp: 1, Games: 2, By: league.ByBowler, Formula: bowling.Handicap{Basis: 200, Percent: 100},
		Team: league.Stakes{Game: 10 * league.Point, Series: 40 * league.Point}, Head: league.Stakes{Game: league.Point, Series: 2 * league.Point},
		Earned: true, AbsentLess: 10, Vacancy: 120,
	}
	own := league.LineUp{bowled(150, 140, 139), bowled(180, 170, 175)}
	for _, c := range []struct {
		against, want string
		lineUp        league.LineUp
	}{
		{"a bye", "65-3 0-68", league.LineUp{}},
		{"a forfeit", "65-3 0-68", league.LineUp{bowled(150, absent, absent), bowled(150, absent, absent)}},
		{"a vacancy, with ties", "8.5-59.5 59.5-8.5", league.LineUp{bowled(150, 130, 139)}},
		{"a forfeit of one game", "56-12 12-56", league.LineUp{bowled(150, absent, 200), bowled(150, absent, 200)}},
		{"a game to go", "6-6 6-6", league.LineUp{bowled(150, 140), bowled(150, 140, 300)}},
	} {
		sides := rules.Score(league.Match{Teams: [2]league.TeamID{1, 2}}, [2]league.LineUp{own, c.lineUp}, true).Sides
		if got := fmt.Sprintf("%v-%v %v-%v", sides[0].Won, sides[0].Lost, sides[1].Won, sides[1].Lost); got != c.want {
			t.Errorf("against %s: got %s, want %s", c.against, got, c.want)
		}
	}
}

func teams(count int) (schedule league.Schedule) {
	for id := range league.TeamID(count) {
		schedule.Teams = append(schedule.Teams, league.Team{ID: id + 1})
	}
	return schedule
}

func spread[K comparable](counts map[K]int, keys int) int {
	least, most := 1<<30, 0
	for _, count := range counts {
		least, most = min(least, count), max(most, count)
	}
	if len(counts) < keys {
		least = 0
	}
	return most - least
}

func TestEachPairMeetsEquallyOftenOnLanesThatAreSpread(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for count := league.MinTeams; count <= league.MaxTeams; count++ {
		seats := count + count%2
		for _, weeks := range []int{(seats - 1) * (league.MaxWeeks / (seats - 1)), 2 + random.IntN(league.MaxWeeks-1)} {
			plan := league.Plan{First: 20000, Weeks: weeks, FirstLane: 5}
			// Planning again in mid-season goes on where the schedule had got to.
			schedule := teams(count).Planned(plan, 0).Planned(plan, plan.First+calendar.Date(7*random.IntN(weeks)))
			meetings, lanes := map[[2]league.TeamID]int{}, make([]map[int]int, count+1)
			for _, match := range schedule.Matches {
				meetings[[2]league.TeamID{min(match.Teams[0], match.Teams[1]), max(match.Teams[0], match.Teams[1])}]++
				for _, team := range match.Teams {
					if lanes[team] == nil {
						lanes[team] = map[int]int{}
					}
					lanes[team][match.Lane]++
				}
			}
			if got := spread(meetings, seats*(seats-1)/2); got > min(1, weeks%(seats-1)) || len(schedule.Matches) != weeks*seats/2 || !schedule.Plan().Equal(plan) {
				t.Errorf("%d teams, %d weeks: meetings differ by %d, in %d matches", count, weeks, got, len(schedule.Matches))
			}
			for team := range count {
				if got := spread(lanes[team+1], seats/2); got > 3 {
					t.Errorf("%d teams, %d weeks: a team has the lanes %v", count, weeks, lanes[team+1])
				}
			}
		}
	}
}

func TestAPositionRoundLeavesTheRoundRobinWhole(t *testing.T) {
	t.Parallel()
	plan := league.Plan{First: 20000, Weeks: 4, FirstLane: 1, Off: []calendar.Date{20007}, Positions: []int{3}}
	schedule := teams(3).Planned(plan, 0)
	if !schedule.Plan().Equal(plan) || len(schedule.Where(func(m league.Match) bool { return m.Has(1) && m.Teams[1] == league.Bye })) != 1 {
		t.Errorf("got %+v", schedule)
	}
	seated := schedule.PairByStandings(20021, []league.Standing{{Team: league.Team{ID: 2}}, {Team: league.Team{ID: 3}}, {Team: league.Team{ID: 1}}}).On(20021)
	if got := fmt.Sprint(seated[0].Teams, seated[1].Teams); got != "[2 3] [1 0]" {
		t.Errorf("the position round is %s", got)
	}
}
