package club

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Draw sets every entrant's team and lane. Teams stay together on the lanes, as far as the numbers allow.
func (n Night) Draw(random *rand.Rand) Night {
	n = n.clone()
	s, people := n.Settings, len(n.Entrants)
	groups := min(max(1, cmp.Or(s.Teams, s.Lanes)), people)
	order := random.Perm(people)
	if s.Balanced {
		// Dealt out last, those without an average are shared evenly.
		slices.SortStableFunc(order, func(a, b int) int { return unrated(n.Entrants[a]) - unrated(n.Entrants[b]) })
	}
	split := make([][]int, groups)
	for place, i := range order {
		split[place%groups] = append(split[place%groups], i)
	}
	if s.Balanced {
		balance(split, n.strengths(), func(a, b int) bool { return n.Entrants[a].Average.Known && n.Entrants[b].Average.Known })
	}
	place, lanes := 0, min(s.Lanes, people)
	for group, members := range split {
		for _, i := range members {
			e := &n.Entrants[i]
			if e.Team = 0; s.Teams > 0 {
				e.Team = group + 1
			}
			switch lanes {
			case 0:
				e.MoveTo(0)
			case groups:
				e.MoveTo(s.FirstLane + group)
			default:
				e.MoveTo(s.FirstLane + place*lanes/people)
			}
			place++
		}
	}
	return n
}

func unrated(e Entrant) int {
	if e.Average.Known {
		return 0
	}
	return 1
}

// strengths is each entrant's average. One without takes the mean of the others, its fraction dropped.
func (n Night) strengths() []int {
	pins, known := 0, 0
	for _, e := range n.Entrants {
		if e.Average.Known {
			pins, known = pins+e.Average.Pins, known+1
		}
	}
	strengths := make([]int, len(n.Entrants))
	for i, e := range n.Entrants {
		if strengths[i] = pins / max(1, known); e.Average.Known {
			strengths[i] = e.Average.Pins
		}
	}
	return strengths
}

// balance swaps people until no swap narrows the gap between the strongest
// group's mean and the weakest's. It evens out all groups first, since two that tie at an end would stop it early.
func balance(groups [][]int, strengths []int, maySwap func(a, b int) bool) {
	means := make([]float64, len(groups))
	for g, members := range groups {
		for _, i := range members {
			means[g] += float64(strengths[i]) / float64(len(members))
		}
	}
	spread := func() (squares float64) {
		for g, mean := range means {
			squares += mean * mean * float64(len(groups[g]))
		}
		return squares
	}
	gap := func() float64 { return slices.Max(means) - slices.Min(means) }
	swap := func(g, i, h, j int) {
		if !maySwap(groups[g][i], groups[h][j]) {
			return
		}
		gain := float64(strengths[groups[h][j]] - strengths[groups[g][i]])
		means[g], means[h] = means[g]+gain/float64(len(groups[g])), means[h]-gain/float64(len(groups[h]))
		groups[g][i], groups[h][j] = groups[h][j], groups[g][i]
	}
	for _, cost := range []func() float64{spread, gap} {
		for len(groups) > 1 && improve(groups, swap, cost) { //nolint:revive // Each pass does the work.
		}
	}
}

// improve tries every swap once, and keeps those that lower the cost.
func improve(groups [][]int, swap func(g, i, h, j int), cost func() float64) (improved bool) {
	// Smaller than any true difference between means, and larger than rounding.
	const least = 1e-5
	best := cost()
	for g := range groups {
		for h := range g {
			for i := range groups[g] {
				for j := range groups[h] {
					if swap(g, i, h, j); cost() < best-least {
						best, improved = cost(), true
					} else {
						swap(g, i, h, j)
					}
				}
			}
		}
	}
	return improved
}
